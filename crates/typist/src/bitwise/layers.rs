//! The layers of a breadth-first search, one after another.
//!
//! Two sets hold every layer: one has the even depths, and the other the odd ones. So a layer is
//! read from one set while the next is written to the other. The older layers in a set do no harm,
//! because all their neighbours have been reached.

use fewest_core::Counters;
use fewest_core::store::retain;
use fewest_core::typist::{Key, Keyboard, Screen};
use fewest_space::Width;
use fewest_space::pieces::ones;

use super::layout::{Layout, RowFacts};
use super::row::{Block, Row, RowMarks, SIDE, filter_rows};

/// Up to this size, a layer is quicker to expand one state at a time.
const FEW: usize = 1500;

/// The states that one block gains in a layer.
pub(crate) struct Gain<'a> {
    pub(crate) layout: &'a Layout,
    /// The block's plane.
    pub(crate) cursor: usize,
    /// The block's place in its plane.
    pub(crate) block: usize,
    /// A bit for each row that gains any state. The other rows of `states` mean nothing.
    pub(crate) rows: u16,
    pub(crate) states: &'a Block,
    /// What is known of each of the block's rows.
    pub(crate) facts: &'a [RowFacts],
    /// The block's plane, in the set that has the layer before.
    plane: &'a [Row],
    /// The block's states from which `left`, and `right`, lead into that set.
    sides: [&'a Block; 2],
}

impl Gain<'_> {
    /// A row that has a new state exactly if `key` takes that state to the layer before.
    #[inline(always)]
    pub(crate) fn nearer(&self, key: Key, pivot: usize) -> &Row {
        match key {
            Key::Left => &self.sides[0][pivot],
            Key::Right => &self.sides[1][pivot],
            _ => &self.plane[usize::from(self.facts[pivot].after[key as usize])],
        }
    }
}

/// The states that a search has reached. It keeps its memory for the next search.
pub(crate) struct Layers {
    pub(crate) layout: Layout,
    width: Width,
    /// By cursor, the states whose depth has the parity of the last layer's depth.
    pub(super) last: Vec<Vec<Row>>,
    /// The other states that have been reached.
    pub(super) next: Vec<Vec<Row>>,
    /// The order in which the planes are visited. Each layer begins where the one before ended,
    /// with the planes that are still in the cache.
    cursors: Vec<usize>,
    /// The rows that hold the last layer. Only the rows beside them can gain states.
    grown: [RowMarks; 6],
    /// Rows that are known to have no state left to gain.
    full: [RowMarks; 6],
    /// The cursor, the row and the bit of each state of the last layer, until a layer has many.
    few: Vec<[u16; 3]>,
}

impl Layers {
    pub(crate) fn new(keyboard: Keyboard, width: Width) -> Self {
        let layout = Layout::new(keyboard);
        Self {
            last: layout.empty_set(),
            next: layout.empty_set(),
            cursors: (0..keyboard.places()).collect(),
            grown: [RowMarks::NONE; 6],
            full: [RowMarks::NONE; 6],
            few: Vec::new(),
            layout,
            width,
        }
    }

    /// Forgets the last search, and makes these different states layer 0.
    pub(crate) fn begin(&mut self, states: impl IntoIterator<Item = Screen>) {
        for plane in self.last.iter_mut().chain(&mut self.next) {
            plane.fill(Row::EMPTY);
        }
        let by_block = [u16::MAX << self.layout.pivots; _];
        self.full = [RowMarks { by_block }; 6];
        self.grown = [RowMarks::NONE; 6];
        self.few.clear();
        for state in states {
            let [cursor, row, bit] = self.layout.locate(state);
            self.last[cursor][row].insert(bit);
            self.few.push([cursor, row, bit].map(|it| it as u16));
            self.grown[cursor].mark(row);
        }
    }

    /// Finds the next layer, and shows it to `visit` block by block.
    pub(crate) fn advance(&mut self, visit: impl FnMut(&Gain)) {
        self.width.run(
            #[inline(always)]
            || self.expand(visit),
        );
        std::mem::swap(&mut self.last, &mut self.next);
        self.cursors.reverse();
        self.few.clear();
    }

    #[inline(always)]
    fn expand(&mut self, mut visit: impl FnMut(&Gain)) {
        let (layout, last) = (&self.layout, &self.last);
        let grown = std::mem::replace(&mut self.grown, [RowMarks::NONE; 6]);
        let blocks = layout.base * layout.base;
        let states_per_row = u64::from(layout.keyboard.numbers()) / (blocks * layout.pivots) as u64;
        let [mut spares @ .., mut new] = [[Row::EMPTY; SIDE]; 3];
        for &cursor in &self.cursors {
            let (plane, next) = (&last[cursor][..], &mut self.next[cursor]);
            for block in 0..blocks {
                // A row can gain states only if a key leads from it to a row that has just grown.
                let facts = &layout.facts[cursor][block * SIDE..][..SIDE];
                let has_grown = |&it: &usize| it <= layout.last && grown[it].by_block[block] != 0;
                let beside = [cursor.wrapping_sub(1), cursor + 1];
                let mut open = !self.full[cursor].by_block[block];
                if !beside.iter().any(has_grown) {
                    let is_grown = |&row: &u16| grown[cursor].has(row.into());
                    open = filter_rows(open, |pivot| facts[pivot].after.iter().any(is_grown));
                }
                if open == 0 {
                    continue;
                }
                let mut sides = [&[Row::EMPTY; SIDE]; 2];
                for ((side, from), spare) in sides.iter_mut().zip(beside).zip(&mut spares) {
                    if has_grown(&from) {
                        let block = &last[from].as_chunks().0[block];
                        *side = layout.step(block, from, cursor, spare);
                    }
                }

                for pivot in ones(open.into()) {
                    let row = block * SIDE + pivot;
                    let after = |key: Key| &plane[usize::from(facts[pivot].after[key as usize])];
                    let edited = *after(Key::Up) | *after(Key::Down);
                    let swapped = *after(Key::Swap0) | *after(Key::Swap1);
                    let moved = sides[0][pivot] | sides[1][pivot];
                    let states = (edited | moved | swapped).without(plane[row] | next[row]);
                    next[row] |= states;
                    new[pivot] = states;
                }
                let rows = filter_rows(open, |pivot| !new[pivot].is_empty());
                self.grown[cursor].by_block[block] = rows;

                // A row is worth testing for fullness only if it has just ceased to grow.
                let ceased = open & !rows & grown[cursor].by_block[block];
                self.full[cursor].by_block[block] |= filter_rows(ceased, |pivot| {
                    let row = block * SIDE + pivot;
                    (plane[row] | next[row]).len() == states_per_row
                });
                visit(&Gain {
                    layout,
                    cursor,
                    block,
                    rows,
                    states: &new,
                    facts,
                    plane,
                    sides,
                });
            }
        }
    }

    /// Finds the next layer one state at a time, and gives the cursor, the row and the bit of each
    /// of its states. Once a layer has been large, it does nothing and gives `None`.
    pub(super) fn advance_few(&mut self) -> Option<&[[u16; 3]]> {
        if !(1..=FEW).contains(&self.few.len()) {
            return None;
        }
        let mut successors = Vec::with_capacity(6 * self.few.len());
        for state in self.few.drain(..) {
            let [cursor, row, bit] = state.map(usize::from);
            let after = self.layout.facts[cursor][row].after;
            let changes = [Key::Up, Key::Down, Key::Swap0, Key::Swap1];
            successors.extend(changes.map(|key| [state[0], after[key as usize], state[2]]));
            for to in [cursor.saturating_sub(1), self.layout.last.min(cursor + 1)] {
                let stepped = self.layout.step_one([cursor, row, bit], to);
                successors.push(stepped.map(|it| it as u16));
            }
        }
        let unseen = retain(&mut successors, |state| {
            let [cursor, row, bit] = state.map(usize::from);
            !(self.last[cursor][row].contains(bit) | self.next[cursor][row].contains(bit))
        });
        self.grown = [RowMarks::NONE; 6];
        for &state in unseen {
            let [cursor, row, bit] = state.map(usize::from);
            if !self.next[cursor][row].contains(bit) {
                self.next[cursor][row].insert(bit);
                self.grown[cursor].mark(row);
                self.few.push(state);
            }
        }
        std::mem::swap(&mut self.last, &mut self.next);
        Some(&self.few)
    }

    /// The work of expanding all the layers so far, less the work that is `counted` already.
    pub(super) fn work_beyond(&self, counted: Counters) -> Counters {
        // The start counts as generated.
        let mut work = Counters::new(0, 1);
        self.width.run(
            #[inline(always)]
            || {
                for (cursor, facts) in self.layout.facts.iter().enumerate() {
                    let rows = self.last[cursor].iter().zip(&self.next[cursor]);
                    for ((&last, &next), facts) in rows.zip(facts) {
                        let states = (last | next).len();
                        work.expanded += states;
                        work.generated += states * u64::from(facts.keys);
                    }
                }
            },
        );
        work.expanded -= counted.expanded;
        work.generated -= counted.generated;
        work
    }
}

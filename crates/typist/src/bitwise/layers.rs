//! The layers of a breadth-first search, one after another.
//!
//! Two sets hold every layer: one has the even depths, and the other the odd ones. So a layer is
//! read from one set while the next is written to the other. The older layers in a set do no harm,
//! because all their neighbours have been reached.

use fewest_core::Counters;
use fewest_core::store::retain;
use fewest_core::typist::{Key, Keyboard, Screen};

use super::layout::{Layout, Plane, RowFacts, RowMarks};
use super::row::{Block, Row, SIDE};
use fewest_space::Width;

/// Up to this size, a layer is quicker to expand one state at a time.
const FEW: usize = 1500;

/// The size of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layer {
    /// Its states, by cursor.
    pub by_cursor: [u64; 6],
}

impl Layer {
    /// How many states it has.
    pub fn states(&self) -> u64 {
        self.by_cursor.iter().sum()
    }
}

/// The states that one block gains in a layer.
pub struct Gain<'a> {
    /// The block's plane.
    pub cursor: usize,
    /// Its place there.
    pub block: usize,
    /// The rows that gain any, as in [`RowMarks`]. The others in `states` mean nothing.
    pub rows: u16,
    /// The states.
    pub states: &'a Block,
    around: Around<'a>,
}

impl Gain<'_> {
    /// A row that has a new state exactly if `key` takes it to the layer before.
    #[inline(always)]
    pub fn nearer(&self, key: Key, pivot: usize) -> &Row {
        self.around.after(key, pivot)
    }

    /// What is known of one of the block's rows.
    #[inline(always)]
    pub fn facts(&self, pivot: usize) -> &RowFacts {
        &self.around.facts[pivot]
    }
}

/// The part of a set that the keys lead to from one block.
#[derive(Clone, Copy)]
struct Around<'a> {
    facts: &'a [RowFacts],
    here: &'a [Row],
    left: &'a Block,
    right: &'a Block,
}

impl Around<'_> {
    /// The states of one of the block's rows that `key` takes into the set.
    #[inline(always)]
    fn after(&self, key: Key, pivot: usize) -> &Row {
        match key {
            Key::Left => &self.left[pivot],
            Key::Right => &self.right[pivot],
            _ => &self.here[usize::from(self.facts[pivot].after[key as usize])],
        }
    }
}

/// The states that a search has reached. It keeps its memory for the next search.
#[derive(Clone, Debug)]
pub struct Layers {
    layout: Layout,
    width: Width,
    /// By cursor, the states whose depth is as even or odd as the last layer's.
    last: Vec<Plane>,
    /// The other states that have been reached.
    next: Vec<Plane>,
    /// The order in which the planes are visited. Each layer begins where the one before ended,
    /// with the planes that are still in the cache.
    cursors: Vec<usize>,
    /// The rows that hold the last layer. Only those beside them can gain states.
    grown: [RowMarks; 6],
    /// Rows that are known to have no state left to gain.
    full: [RowMarks; 6],
    /// The cursor, the row and the bit of each state of the last layer, until one has many.
    few: Vec<[u16; 3]>,
}

impl Layers {
    /// The memory for searches of one keyboard.
    pub fn new(keyboard: Keyboard, width: Width) -> Self {
        let layout = Layout::new(keyboard);
        Self {
            last: layout.set(),
            next: layout.set(),
            cursors: (0..keyboard.places()).collect(),
            grown: [RowMarks::NONE; 6],
            full: [RowMarks::NONE; 6],
            few: Vec::new(),
            layout,
            width,
        }
    }

    /// Where the states are kept.
    #[inline(always)]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Forgets the last search, and makes these different states layer 0.
    pub fn begin(&mut self, states: impl IntoIterator<Item = Screen>) -> Layer {
        for plane in self.last.iter_mut().chain(&mut self.next) {
            plane.fill(Row::EMPTY);
        }
        self.grown = [RowMarks::NONE; 6];
        self.full = [RowMarks([u16::MAX << self.layout.pivots(); _]); 6];
        let mut layer = Layer::default();
        self.few.clear();
        for state in states {
            let (cursor, row, bit) = self.layout.locate(state);
            self.last[cursor][row].insert(bit);
            self.few.push([cursor, row, bit].map(|it| it as u16));
            self.grown[cursor].mark(row);
            layer.by_cursor[cursor] += 1;
        }
        layer
    }

    /// Finds the next layer, and shows it to `visit` block by block.
    pub fn advance(&mut self, mut visit: impl FnMut(&Layout, &Gain)) -> Layer {
        let mut layer = Layer::default();
        self.advance_uncounted(
            #[inline(always)]
            |layout, gain| {
                for pivot in RowMarks::pivots(gain.rows) {
                    layer.by_cursor[gain.cursor] += gain.states[pivot].len();
                }
                visit(layout, gain);
            },
        );
        layer
    }

    /// The same, for a search that counts once, by [`reached`](Self::reached).
    pub(super) fn advance_uncounted(&mut self, visit: impl FnMut(&Layout, &Gain)) {
        self.width.run(
            #[inline(always)]
            || self.expand(visit),
        );
        std::mem::swap(&mut self.last, &mut self.next);
        self.cursors.reverse();
        self.few.clear();
    }

    /// The work of expanding all the layers so far.
    pub(super) fn reached(&self) -> Counters {
        let mut work = Counters::new(0, 0);
        self.width.run(
            #[inline(always)]
            || {
                for (cursor, (last, next)) in self.last.iter().zip(&self.next).enumerate() {
                    for ((&last, &next), facts) in
                        last.iter().zip(next).zip(self.layout.facts(cursor))
                    {
                        let states = (last | next).len();
                        work.expanded += states;
                        work.generated += states * u64::from(facts.keys);
                    }
                }
            },
        );
        work
    }

    /// Finds the next layer one state at a time, and shows `visit` the cursor, the row and the bit of
    /// each. It declines once a layer has been large.
    pub(super) fn advance_few(&mut self, mut visit: impl FnMut([usize; 3])) -> bool {
        if !(1..=FEW).contains(&self.few.len()) {
            return false;
        }
        let layout = &self.layout;
        self.grown = [RowMarks::NONE; 6];
        let mut successors = Vec::with_capacity(6 * self.few.len());
        for state in self.few.drain(..) {
            let [cursor, row, bit] = state.map(usize::from);
            let after = layout.facts(cursor)[row].after;
            let edits = [Key::Up, Key::Down, Key::Swap0, Key::Swap1];
            successors.extend(edits.map(|key| [state[0], after[key as usize], state[2]]));
            for to in [
                cursor.saturating_sub(1),
                (cursor + 1).min(self.last.len() - 1),
            ] {
                let (row, bit) = layout.step_one(row, bit, cursor, to);
                successors.push([to, row, bit].map(|it| it as u16));
            }
        }
        let unseen = retain(&mut successors, |state| {
            let [cursor, row, bit] = state.map(usize::from);
            !(self.last[cursor][row].contains(bit) | self.next[cursor][row].contains(bit))
        });
        for &state in unseen {
            let [cursor, row, bit] = state.map(usize::from);
            if !self.next[cursor][row].contains(bit) {
                self.next[cursor][row].insert(bit);
                self.grown[cursor].mark(row);
                self.few.push(state);
                visit([cursor, row, bit]);
            }
        }
        std::mem::swap(&mut self.last, &mut self.next);
        true
    }

    #[inline(always)]
    fn expand(&mut self, mut visit: impl FnMut(&Layout, &Gain)) {
        let (layout, last) = (&self.layout, &self.last);
        let grown = std::mem::replace(&mut self.grown, [RowMarks::NONE; 6]);
        let states_per_row =
            u64::from(layout.keyboard().numbers()) / (layout.blocks() * layout.pivots()) as u64;
        let [mut spare_left, mut spare_right, mut new] = [[Row::EMPTY; SIDE]; 3];

        for &cursor in &self.cursors {
            let next = &mut self.next[cursor];
            for block in 0..layout.blocks() {
                let unfilled = !self.full[cursor].0[block];
                let facts = &layout.facts(cursor)[block * SIDE..][..SIDE];
                let has_grown = |&side: &usize| side < last.len() && grown[side].0[block] != 0;
                let left = cursor.checked_sub(1).filter(has_grown);
                let right = Some(cursor + 1).filter(has_grown);
                let open = match left.or(right) {
                    Some(_) => unfilled,
                    None => RowMarks::filter(unfilled, |pivot| {
                        (facts[pivot].after.iter()).any(|&row| grown[cursor].has(row.into()))
                    }),
                };
                if open == 0 {
                    continue;
                }
                let around = Around {
                    facts,
                    here: &last[cursor],
                    left: stepped(layout, last, block, left, cursor, &mut spare_left),
                    right: stepped(layout, last, block, right, cursor, &mut spare_right),
                };

                for pivot in RowMarks::pivots(open) {
                    let row = block * SIDE + pivot;
                    let after = |key| around.after(key, pivot);
                    let edited = *after(Key::Up) | *after(Key::Down);
                    let moved = *after(Key::Left) | *after(Key::Right);
                    let swapped = *after(Key::Swap0) | *after(Key::Swap1);
                    let states = (edited | moved | swapped).without(around.here[row] | next[row]);
                    next[row] |= states;
                    new[pivot] = states;
                }
                let rows = RowMarks::filter(open, |pivot| !new[pivot].is_empty());
                self.grown[cursor].0[block] = rows;
                // Only a row that has gained nothing is worth testing, and only if it has had some.
                self.full[cursor].0[block] |=
                    RowMarks::filter(open & !rows & grown[cursor].0[block], |pivot| {
                        let row = block * SIDE + pivot;
                        (around.here[row] | next[row]).len() == states_per_row
                    });
                let gain = Gain {
                    cursor,
                    block,
                    rows,
                    states: &new,
                    around,
                };
                visit(layout, &gain);
            }
        }
    }

    /// Whether `state` has been reached, at a depth that is as even or odd as that of the layer
    /// this many `back` from the last.
    pub(super) fn has(&self, back: usize, state: Screen) -> bool {
        let (cursor, row, bit) = self.layout.locate(state);
        [&self.last, &self.next][back % 2][cursor][row].contains(bit)
    }
}

/// The states that step into a block of the plane `to`, if there is a side for them to come `from`.
#[inline(always)]
fn stepped<'a>(
    layout: &Layout,
    set: &'a [Plane],
    block: usize,
    from: Option<usize>,
    to: usize,
    spare: &'a mut Block,
) -> &'a Block {
    match from {
        Some(from) => layout.step(&set[from].as_chunks().0[block], from, to, spare),
        None => &[Row::EMPTY; SIDE],
    }
}

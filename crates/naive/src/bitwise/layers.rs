//! The layers of a breadth-first search, one after another.
//!
//! Two sets hold every layer: one has the even depths, and the other the odd ones. So a layer is
//! read from one set while the next is written to the other. The older layers in a set do no harm,
//! because all their neighbours have been reached.

use fewest_core::typist::{Key, Keyboard, Screen};

use super::layout::{Layout, Plane, RowFacts, RowMarks};
use super::row::{Block, Row, SIDE};
use super::width::Width;

/// The size of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layer {
    /// Its states, by cursor.
    pub by_cursor: [u64; 6],
    /// How many keys change one of them, summed.
    pub successors: u64,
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
    progress: Progress,
}

/// Which rows can gain states. Most cannot, at first because the search is far from them, and
/// later because they are full.
#[derive(Clone, Debug)]
struct Progress {
    /// By cursor and row, the states not yet reached.
    missing: Vec<[u16; SIDE * SIDE * SIDE]>,
    full: [RowMarks; 6],
    /// The rows that hold the last layer.
    grown: [RowMarks; 6],
    layer: Layer,
}

impl Progress {
    fn new(layout: &Layout) -> Self {
        let keyboard = layout.keyboard();
        let states_per_row = keyboard.numbers() as usize / (layout.blocks() * layout.pivots());
        Self {
            missing: vec![[states_per_row as u16; _]; keyboard.places()],
            full: [RowMarks([u16::MAX << layout.pivots(); _]); 6],
            grown: [RowMarks::NONE; 6],
            layer: Layer::default(),
        }
    }

    /// Notes that a row has gained this many states, which may be none.
    #[inline(always)]
    fn count(&mut self, layout: &Layout, cursor: usize, block: usize, pivot: usize, states: u64) {
        let row = block * SIDE + pivot;
        self.layer.by_cursor[cursor] += states;
        self.layer.successors += states * u64::from(layout.facts(cursor)[row].keys);
        self.missing[cursor][row] -= states as u16;
        self.full[cursor].0[block] |= u16::from(self.missing[cursor][row] == 0) << pivot;
        self.grown[cursor].0[block] |= u16::from(states > 0) << pivot;
    }
}

impl Layers {
    /// The memory for searches of one keyboard.
    pub fn new(keyboard: Keyboard, width: Width) -> Self {
        let layout = Layout::new(keyboard);
        Self {
            last: layout.set(),
            next: layout.set(),
            cursors: (0..keyboard.places()).collect(),
            progress: Progress::new(&layout),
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
        self.progress = Progress::new(&self.layout);
        for state in states {
            let (cursor, row, bit) = self.layout.locate(state);
            self.last[cursor][row].insert(bit);
            (self.progress).count(&self.layout, cursor, row / SIDE, row % SIDE, 1);
        }
        self.progress.layer
    }

    /// Finds the next layer, and shows it to `visit` block by block.
    pub fn advance(&mut self, visit: impl FnMut(&Layout, &Gain)) -> Layer {
        self.width.run(
            #[inline(always)]
            || self.expand(visit),
        );
        std::mem::swap(&mut self.last, &mut self.next);
        self.cursors.reverse();
        self.progress.layer
    }

    #[inline(always)]
    fn expand(&mut self, mut visit: impl FnMut(&Layout, &Gain)) {
        let (layout, progress, last) = (&self.layout, &mut self.progress, &self.last);
        let grown = std::mem::replace(&mut progress.grown, [RowMarks::NONE; 6]);
        progress.layer = Layer::default();
        let [mut spare_left, mut spare_right, mut new] = [[Row::EMPTY; SIDE]; 3];

        for &cursor in &self.cursors {
            let next = &mut self.next[cursor];
            for block in 0..layout.blocks() {
                let unfilled = !progress.full[cursor].0[block];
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
                    progress.count(layout, cursor, block, pivot, states.len());
                }
                let gain = Gain {
                    cursor,
                    block,
                    rows: progress.grown[cursor].0[block],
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

//! The nodes of a search in [batches](super::batches), and what a slide does to them.
//!
//! One state at a time, a board and its placements live in registers. A batch lives in memory, where
//! a field costs less than a shift, and whatever the blank's cell and the slide decide is looked up.

use std::array::from_fn;

use fewest_core::tiles::{Board, Slide, Sliding, Tiles};

use super::numbering::count;
use super::tables::{PatternTables, Placements, Table};

pub(super) const SLIDES: usize = Slide::ALL.len();
const CELLS: usize = 16;
/// A partition has at most three, and a power of two needs no check of its index.
const PATTERNS: usize = 4;

/// A state that is within the bound, and not yet expanded.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Node {
    /// A nibble for each cell.
    tiles: u64,
    blank: u8,
    /// By view, how far `f` is below the bound.
    slack: [u8; 2],
    /// By view and by pattern.
    placements: [[Placement; PATTERNS]; 2],
    entries: [[u8; PATTERNS]; 2],
    /// The state of the rule.
    pub(super) memory: u32,
    /// Where the search keeps the path to it.
    pub(super) link: u32,
}

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Placement {
    occupied: u16,
    order: u16,
}

impl Node {
    /// The start of a round.
    pub(super) fn new(tiles: &Tiles, board: Board, estimate: Placements, bound: u32) -> Self {
        let mut node = Self {
            tiles: nibbles(tiles, board),
            blank: board.blank() as u8,
            slack: [bound as u8; 2],
            ..Self::default()
        };
        for view in 0..2 {
            for pattern in 0..PATTERNS {
                let [occupied, order, entry] = estimate.of(view, pattern);
                node.placements[view][pattern] = Placement { occupied, order };
                node.entries[view][pattern] = entry as u8;
                node.slack[view] -= entry as u8;
            }
        }
        node
    }
}

fn nibbles(tiles: &Tiles, board: Board) -> u64 {
    let placements = tiles.shape().placements(board);
    placements
        .map(|(cell, tile)| u64::from(tile) << (4 * cell))
        .sum()
}

/// What a slide does to one view of a node.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Change {
    placement: Placement,
    /// Where the new entry is.
    index: u32,
    pattern: u8,
    /// The least entry that passes the bound.
    too_much: u8,
    entry: u8,
}

impl Change {
    #[inline(always)]
    pub(super) fn look_up(&mut self, entries: &[u8]) {
        self.entry = entries[self.index as usize];
    }

    #[inline(always)]
    pub(super) fn is_within_bound(&self) -> bool {
        self.entry < self.too_much
    }
}

/// One slide from one cell of the blank.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Motion {
    /// The cell that the tile leaves, and the blank goes to.
    from: u8,
    /// By view, sets of cells: the two that change, and the others before each of them.
    ends: [u16; 2],
    before_from: [u16; 2],
    before_to: [u16; 2],
}

/// All that moving a node needs, for one goal.
pub(super) struct Mover<'a> {
    goal: u64,
    /// By the blank's cell and by slide.
    possible: [[bool; SLIDES]; CELLS],
    motions: [[Motion; SLIDES]; CELLS],
    /// By view and by tile, its pattern's index and table.
    patterns: [[(u8, &'a Table); CELLS]; 2],
}

impl<'a> Mover<'a> {
    pub(super) fn new(tables: &'a PatternTables, tiles: &Tiles) -> Self {
        let patterns = tables.views.each_ref().map(|view| {
            view.patterns
                .map(|pattern| (pattern, &tables.tables[usize::from(pattern)]))
        });
        let mut mover = Self {
            goal: nibbles(tiles, tiles.target()),
            possible: Default::default(),
            motions: Default::default(),
            patterns,
        };
        let grid = tiles.grid();
        for to in 0..grid.cells() {
            for slide in Slide::ALL {
                let Some(from) = grid.beside(to, slide) else {
                    continue;
                };
                let seen = |cell: usize| tables.views.each_ref().map(|it| 1_u16 << it.cells[cell]);
                let (left, entered) = (seen(from), seen(to));
                mover.possible[to][slide as usize] = true;
                mover.motions[to][slide as usize] = Motion {
                    from: from as u8,
                    ends: from_fn(|view| left[view] | entered[view]),
                    before_from: left.map(|cell| cell - 1),
                    before_to: from_fn(|view| (entered[view] - 1) & !left[view]),
                };
            }
        }
        mover
    }

    #[inline(always)]
    pub(super) fn is_goal(&self, node: &Node) -> bool {
        node.tiles == self.goal
    }

    /// By slide, whether the blank stays on the board.
    #[inline(always)]
    pub(super) fn possible(&self, node: &Node) -> [bool; SLIDES] {
        self.possible[usize::from(node.blank) % CELLS]
    }

    /// A slide's motion, and the tile that it moves.
    #[inline(always)]
    fn motion(&self, node: &Node, slide: usize) -> (&Motion, u64) {
        let motion = &self.motions[usize::from(node.blank) % CELLS][slide];
        (motion, node.tiles >> (4 * motion.from) & 15)
    }

    /// What a possible slide does, short of the [look-up](Change::look_up).
    #[inline(always)]
    pub(super) fn change(&self, node: &Node, view: usize, slide: usize) -> Change {
        let (motion, tile) = self.motion(node, slide);
        let (pattern, Table { numbering, offset }) = self.patterns[view][tile as usize];
        let lane = usize::from(pattern) % PATTERNS;
        let Placement { occupied, order } = node.placements[view][lane];
        let from = count(occupied & motion.before_from[view]);
        let to = count(occupied & motion.before_to[view]);
        let (occupied, order) = (
            occupied ^ motion.ends[view],
            numbering.carry(order, from, to),
        );
        Change {
            placement: Placement { occupied, order },
            index: (offset + numbering.index(occupied, order)) as u32,
            pattern,
            too_much: node.slack[view] + node.entries[view][lane],
            entry: 0,
        }
    }

    /// Makes a slide whose `changes` are both within the bound.
    #[inline(always)]
    pub(super) fn advance(&self, node: &mut Node, slide: usize, changes: [&Change; 2]) {
        let (motion, tile) = self.motion(node, slide);
        node.tiles ^= tile << (4 * motion.from) | tile << (4 * node.blank);
        node.blank = motion.from;
        for (view, change) in changes.into_iter().enumerate() {
            let lane = usize::from(change.pattern) % PATTERNS;
            node.placements[view][lane] = change.placement;
            node.entries[view][lane] = change.entry;
            node.slack[view] = change.too_much - 1 - change.entry;
        }
    }
}

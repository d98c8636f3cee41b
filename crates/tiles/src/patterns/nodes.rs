//! The nodes of a search in [batches](super::batches), and what a slide does to them.
//!
//! One state at a time, a board and its placements live in registers. A batch lives in memory, where
//! a field costs less than a shift, and whatever the blank's cell and the slide decide is looked up.

use fewest_core::tiles::{Board, Slide, Sliding, Tiles};

use super::numbering::{Numbering, count};
use super::tables::{PatternTables, Placements};

pub(super) const SLIDES: usize = Slide::ALL.len();
const CELLS: usize = 16;
/// A partition has at most three patterns, and a power of two needs no check of its index.
const PATTERNS: usize = 4;

/// A state that is within the bound, and not yet expanded.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Node {
    /// A nibble for each cell.
    pub(super) tiles: u64,
    blank: u8,
    /// By view, how far `f` is below the bound.
    slack: [u8; 2],
    /// By view and by pattern.
    placements: [[Placement; PATTERNS]; 2],
    entries: [[u8; PATTERNS]; 2],
    /// The state of the rule.
    pub(super) memory: u32,
    /// Where the search keeps the path to this node.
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
        for (view, lanes) in estimate.0.into_iter().enumerate() {
            for pattern in 0..PATTERNS {
                let lane = |word: u64| (word >> (16 * pattern)) as u16;
                let (occupied, order) = (lane(lanes.occupied), lane(lanes.orders));
                node.placements[view][pattern] = Placement { occupied, order };
                node.entries[view][pattern] = lane(lanes.moves) as u8;
                node.slack[view] -= lane(lanes.moves) as u8;
            }
        }
        node
    }
}

/// A board in the form of [`Node::tiles`].
pub(super) fn nibbles(tiles: &Tiles, board: Board) -> u64 {
    let nibble = |(cell, tile)| u64::from(tile) << (4 * cell);
    tiles.shape().placements(board).map(nibble).sum()
}

/// What a slide does to one view of a node.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Change {
    placement: Placement,
    /// Where the new entry is.
    pub(super) index: u32,
    pattern: u8,
    /// The least entry that passes the bound.
    pub(super) too_much: u8,
    /// The new entry, once the search has looked it up.
    pub(super) entry: u8,
}

/// One slide from one cell of the blank.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Motion {
    /// The cell that the tile leaves, and the blank goes to.
    from: u8,
    /// By view, the set of the two cells that change.
    ends: [u16; 2],
    /// By view, the cells before the one that the tile leaves.
    before_from: [u16; 2],
    /// By view, the other cells before the one that the tile enters.
    before_to: [u16; 2],
}

/// All that moving a node needs.
pub(super) struct Mover<'a> {
    /// By the blank's cell and by slide, whether the blank stays on the board.
    possible: [[bool; SLIDES]; CELLS],
    motions: [[Motion; SLIDES]; CELLS],
    /// By view and by tile, the index and the numbering of its pattern.
    patterns: [[(u8, &'a Numbering); CELLS]; 2],
}

impl<'a> Mover<'a> {
    pub(super) fn new(tables: &'a PatternTables, tiles: &Tiles) -> Self {
        let views = tables.views.each_ref();
        let numbered = |pattern| (pattern, &tables.numberings[usize::from(pattern)]);
        let mut mover = Self {
            possible: Default::default(),
            motions: Default::default(),
            patterns: views.map(|view| view.patterns.map(numbered)),
        };
        for to in 0..tiles.grid().cells() {
            for slide in Slide::ALL {
                if let Some(from) = tiles.grid().beside(to, slide) {
                    let cells = views.map(|view| (1 << view.cells[from], 1 << view.cells[to]));
                    mover.possible[to][slide as usize] = true;
                    mover.motions[to][slide as usize] = Motion {
                        from: from as u8,
                        ends: cells.map(|(from, to)| from | to),
                        before_from: cells.map(|(from, _)| from - 1),
                        before_to: cells.map(|(from, to): (u16, u16)| (to - 1) & !from),
                    };
                }
            }
        }
        mover
    }

    /// By slide, whether the blank stays on the board.
    pub(super) fn possible(&self, node: &Node) -> [bool; SLIDES] {
        self.possible[usize::from(node.blank) % CELLS]
    }

    /// A slide's motion, and the tile that it moves.
    #[inline(always)]
    fn motion(&self, node: &Node, slide: usize) -> (&Motion, u64) {
        let motion = &self.motions[usize::from(node.blank) % CELLS][slide];
        (motion, node.tiles >> (4 * motion.from) & 15)
    }

    /// What a possible slide does, but for the look-up of the new entry.
    #[inline(always)]
    pub(super) fn change(&self, node: &Node, view: usize, slide: usize) -> Change {
        let (motion, tile) = self.motion(node, slide);
        let (pattern, numbering) = self.patterns[view][tile as usize];
        let lane = usize::from(pattern) % PATTERNS;
        let Placement { occupied, order } = node.placements[view][lane];
        let from = count(occupied & motion.before_from[view]);
        let to = count(occupied & motion.before_to[view]);
        let occupied = occupied ^ motion.ends[view];
        let order = numbering.carry(order, from, to);
        Change {
            placement: Placement { occupied, order },
            index: numbering.index(occupied, order) as u32,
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

//! The count of misplaced tiles.

use fewest_core::Heuristic;
use fewest_core::tiles::{Board, Slide, Tiles};

/// `misplaced`: how many tiles are not in their cell of the goal.
///
/// Admissible and consistent, because a move brings at most one tile home. The blank must not be
/// counted: one move from the goal, the count would be 2.
#[derive(Clone, Debug)]
pub struct Misplaced {
    /// The goal's tile in each cell.
    wanted: [u8; 16],
}

impl Misplaced {
    /// The heuristic for this problem's goal.
    pub fn new(tiles: &Tiles) -> Self {
        let mut wanted = [0; 16];
        for (cell, tile) in tiles.shape().placements(tiles.target()) {
            wanted[cell] = tile;
        }
        Self { wanted }
    }

    #[inline(always)]
    fn count(&self, tile: u8, cell: usize) -> u32 {
        u32::from(tile != self.wanted[cell % 16])
    }
}

impl Heuristic<Tiles> for Misplaced {
    type Estimate = u32;

    #[inline]
    fn estimate(&self, tiles: &Tiles, board: Board) -> u32 {
        let placements = tiles.shape().placements(board);
        placements.map(|(cell, tile)| self.count(tile, cell)).sum()
    }

    #[inline(always)]
    fn update(&self, _: &Tiles, before: u32, board: Board, _: Slide, next: Board) -> u32 {
        let (from, to) = (next.blank(), board.blank());
        let tile = board.slid_tile(next);
        before + self.count(tile, to) - self.count(tile, from)
    }

    fn is_consistent(&self) -> bool {
        true
    }
}

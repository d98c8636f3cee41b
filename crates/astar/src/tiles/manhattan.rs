//! Manhattan distance on tiles, and the count of misplaced tiles, which is a weaker form of it.

use fewest_core::Heuristic;
use fewest_core::tiles::{Board, Slide, Tiles};

/// `manhattan`: the rows plus the columns between each tile and its cell in the goal.
///
/// Admissible and consistent, because a move takes one tile one step. The blank must not be
/// counted: it moves with every tile, so each move would be counted twice.
pub type Manhattan = StepsHome<{ usize::MAX }>;

/// `misplaced`: how many tiles are not in their cell of the goal.
///
/// Admissible and consistent, because a move brings at most one tile home. The blank must not be
/// counted: one move from the goal, the count would be 2.
pub type Misplaced = StepsHome<1>;

/// The sum of the steps from each tile to its cell in the goal, of which at most `MOST` count for
/// one tile. Use it as [`Manhattan`] or as [`Misplaced`].
#[derive(Clone, Debug)]
pub struct StepsHome<const MOST: usize> {
    /// By tile, then by cell.
    steps: [[u8; 16]; 16],
}

impl<const MOST: usize> StepsHome<MOST> {
    /// The heuristic for this problem's goal.
    pub fn new(tiles: &Tiles) -> Self {
        let cells = tiles.shape().cells();
        let columns = tiles.shape().columns();
        let places: [_; 16] = std::array::from_fn(|cell| (cell / columns, cell % columns));
        let mut steps = [[0; 16]; 16];
        for home in (0..cells).filter(|&cell| cell != tiles.target().blank()) {
            let (home_row, home_column) = places[home];
            let by_cell = &mut steps[usize::from(tiles.target().tile(home))];
            for (steps, &(row, column)) in by_cell.iter_mut().zip(&places[..cells]) {
                *steps = MOST.min(row.abs_diff(home_row) + column.abs_diff(home_column)) as u8;
            }
        }
        Self { steps }
    }

    #[inline(always)]
    fn steps(&self, tile: u8, cell: usize) -> u32 {
        self.steps[usize::from(tile % 16)][cell % 16].into()
    }
}

impl<const MOST: usize> Heuristic<Tiles> for StepsHome<MOST> {
    type Estimate = u32;

    #[inline]
    fn estimate(&self, tiles: &Tiles, board: Board) -> u32 {
        let placements = tiles.shape().placements(board);
        placements.map(|(cell, tile)| self.steps(tile, cell)).sum()
    }

    #[inline(always)]
    fn update(&self, _: &Tiles, before: u32, board: Board, _: Slide, next: Board) -> u32 {
        let (from, to) = (next.blank(), board.blank());
        let tile = board.slid_tile(next);
        before + self.steps(tile, to) - self.steps(tile, from)
    }

    fn is_consistent(&self) -> bool {
        true
    }
}

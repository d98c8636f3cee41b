//! The boards of each suite.

use fewest_core::tiles::{Sliding, Tiles};
use fewest_core::{Enumerable, Ranked};
use fewest_naive::Sweep;
use fewest_table::Distances;

use crate::suite::{one_per_depth, per_depth};
use crate::{Instance, Random, Suite};

/// The judge's sample, and a board on which a heuristic that counts the blank goes wrong.
const NOTABLE_BOARDS: [[u8; 9]; 2] = [[2, 8, 3, 1, 0, 4, 7, 6, 5], [7, 6, 3, 5, 0, 8, 2, 4, 1]];

impl Suite {
    /// Its boards. Above 10 cells the other suites take short walks from the goal, which every
    /// strategy can solve.
    #[allow(
        clippy::missing_panics_doc,
        reason = "only a space that is small enough is swept"
    )]
    pub fn tiles(self, tiles: Tiles, seed: u64) -> Vec<Instance<Tiles>> {
        let (shape, goal) = (tiles.shape(), tiles.target());
        let is_small = shape.cells() <= Distances::MAX_CELLS;
        let mut random = Random::new(seed, "boards");
        let sweep = || Sweep::new(tiles).expect("a small board can be swept");
        if self == Self::ByDepth && is_small {
            return per_depth(&sweep(), 50, &mut random);
        }
        let mut boards = Vec::new();
        if matches!(self, Self::Quick | Self::Full) {
            let notable = NOTABLE_BOARDS
                .iter()
                .filter_map(|board| shape.board(board).ok());
            boards.extend(notable.chain([goal, with_two_tiles_exchanged(&tiles, goal)]));
        }
        if self == Self::Fifteen {
            boards.extend((1..=20).map(|step| random.walk(&tiles, goal, 3 * step)));
            boards.extend((0..8).map(|_| tiles.unrank(random.below(tiles.size()))));
        } else if self == Self::ByDepth {
            boards.extend((0..400).map(|index| random.walk(&tiles, goal, 1 + index / 10)));
        } else {
            boards.extend((0..self.random_count()).map(|index| {
                if is_small {
                    tiles.unrank(random.below(tiles.size()))
                } else {
                    random.walk(&tiles, goal, 18 - index % 18)
                }
            }));
        }
        let mut instances: Vec<_> = boards
            .into_iter()
            .map(|it| Instance::new(tiles, it))
            .collect();
        if is_small && matches!(self, Self::Quick | Self::Full) {
            let ladder = one_per_depth(&sweep(), &mut Random::new(seed, "depths"));
            let skipped = if self == Self::Quick {
                ladder.len() - 1
            } else {
                1
            };
            instances.extend(ladder.into_iter().skip(skipped));
        }
        instances
    }
}

/// The board with two tiles exchanged, which gives it the other parity.
pub(super) fn with_two_tiles_exchanged<T: Sliding>(problem: &T, board: T::State) -> T::State {
    let mut tiles = problem.tiles_of(board);
    let first = if T::blank_of(board) < 2 { 2 } else { 0 };
    tiles.swap(first, first + 1);
    problem
        .board_of(&tiles)
        .expect("an exchange keeps every tile")
}

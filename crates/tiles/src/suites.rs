//! The boards of each suite.

use fewest_core::any::{SharedInstance, instance};
use fewest_core::tiles::{Sliding, Tiles, WideTiles};
use fewest_core::{Enumerable, Error, Limits, Random, Ranked};
use fewest_harness::{Suite, one_per_depth, per_depth};

use crate::distances::Distances;
use crate::sweep::plain_sweep;

/// The judge's sample, and a board on which a heuristic that counts the blank goes wrong.
const NOTABLE_BOARDS: [[u8; 9]; 2] = [[2, 8, 3, 1, 0, 4, 7, 6, 5], [7, 6, 3, 5, 0, 8, 2, 4, 1]];

/// The boards of a suite on up to 16 cells. Above 10 cells they are short walks from the goal, which
/// every strategy can solve, except in `fifteen` and `by-depth`.
pub(crate) fn boards(suite: Suite, tiles: Tiles, seed: u64) -> Result<Vec<SharedInstance>, Error> {
    let is_small = tiles.grid().cells() <= Distances::MAX_CELLS;
    let has_edge_cases = matches!(suite, Suite::Quick | Suite::Full);
    let mut random = Random::new(seed, "boards");
    if suite == Suite::ByDepth && is_small {
        return Ok(per_depth(
            &plain_sweep(tiles, &Limits::NONE)?,
            50,
            &mut random,
        ));
    }
    let mut boards = Vec::new();
    if has_edge_cases {
        boards.extend(
            NOTABLE_BOARDS
                .iter()
                .flat_map(|board| tiles.board_of(board)),
        );
        boards.extend([
            tiles.target(),
            with_two_tiles_exchanged(&tiles, tiles.target()),
        ]);
    }
    let (walks, drawn) = match suite {
        Suite::Fifteen => (walk_lengths(suite, 18), 8),
        _ if is_small => (Vec::new(), suite.random_count()),
        _ => (walk_lengths(suite, 18), 0),
    };
    boards.extend(
        walks
            .into_iter()
            .map(|length| random.walk(&tiles, tiles.target(), length)),
    );
    boards.extend((0..drawn).map(|_| tiles.unrank(random.below(tiles.size()))));
    let mut instances: Vec<_> = boards
        .into_iter()
        .map(|board| instance(&tiles, board))
        .collect();
    if is_small && has_edge_cases {
        let ladder = one_per_depth(
            &plain_sweep(tiles, &Limits::NONE)?,
            &mut Random::new(seed, "depths"),
        );
        let skipped = if suite == Suite::Quick {
            ladder.len() - 1
        } else {
            1
        };
        instances.extend(ladder.into_iter().skip(skipped));
    }
    Ok(instances)
}

/// The boards of a suite on more than 16 cells, which are all walks from the goal.
pub(crate) fn wide_boards(suite: Suite, tiles: &WideTiles, seed: u64) -> Vec<SharedInstance> {
    let (goal, mut boards) = (tiles.target(), Vec::new());
    if matches!(suite, Suite::Quick | Suite::Full) {
        boards.extend([goal, with_two_tiles_exchanged(tiles, goal)]);
    }
    let mut random = Random::new(seed, "boards");
    boards.extend(
        walk_lengths(suite, 12)
            .into_iter()
            .map(|length| random.walk(tiles, goal, length)),
    );
    boards
        .into_iter()
        .map(|board| instance(tiles, board))
        .collect()
}

/// The lengths of a suite's walks from the goal. The suites that every strategy must finish have
/// walks of up to `easy` moves.
fn walk_lengths(suite: Suite, easy: usize) -> Vec<usize> {
    match suite {
        Suite::Fifteen => (1..=20).map(|step| 3 * step).collect(),
        Suite::ByDepth => (0..400).map(|index| 1 + index / 10).collect(),
        _ => (0..suite.random_count())
            .map(|index| easy - index % easy)
            .collect(),
    }
}

/// The board with two tiles exchanged, which gives it the other parity.
pub(crate) fn with_two_tiles_exchanged<T: Sliding>(problem: &T, board: T::State) -> T::State {
    let mut tiles = problem.tiles_of(board);
    let first = if T::blank_of(board) < 2 { 2 } else { 0 };
    tiles.swap(first, first + 1);
    problem
        .board_of(&tiles)
        .expect("an exchange keeps every tile")
}

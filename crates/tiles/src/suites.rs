//! The boards of each suite.

use fewest_core::any::{SharedInstance, instance};
use fewest_core::tiles::{Sliding, Tiles};
use fewest_core::{Enumerable, Error, Limits, Random, Ranked};
use fewest_harness::{Suite, one_per_depth, per_depth};

use crate::boards::with_other_parity;
use crate::distances::Distances;
use crate::sweep::plain_sweep;

/// The sample of Luogu P1379.
pub(crate) const LUOGU_SAMPLE: [u8; 9] = [2, 8, 3, 1, 0, 4, 7, 6, 5];
/// A board on which a heuristic that counts the blank goes wrong.
pub(crate) const BLANK_COUNTED: [u8; 9] = [7, 6, 3, 5, 0, 8, 2, 4, 1];

/// Whether each tile has one digit, and any board is quick to solve.
pub(crate) fn is_small(tiles: &Tiles) -> bool {
    tiles.grid().cells() <= Distances::MAX_CELLS
}

/// The instance at the end of a random walk from the goal.
pub(crate) fn walk<T: Sliding>(tiles: &T, random: &mut Random, length: usize) -> SharedInstance {
    instance(tiles, random.walk(tiles, tiles.goal_board(), length))
}

/// The boards of a suite on up to 16 cells. Above 10 cells they are short walks from the goal, which
/// every strategy can solve, except in `fifteen` and `by-depth`.
pub(crate) fn boards(suite: Suite, tiles: Tiles, seed: u64) -> Result<Vec<SharedInstance>, Error> {
    let sweep = || plain_sweep(tiles, &Limits::NONE);
    let mut random = Random::new(seed, "boards");
    if suite == Suite::ByDepth && is_small(&tiles) {
        return Ok(per_depth(&sweep()?, 50, &mut random));
    }
    let mut boards = edge_cases(suite, &tiles);
    let has_edge_cases = !boards.is_empty();
    if suite == Suite::Fifteen || !is_small(&tiles) {
        boards.extend(walks(suite, &tiles, 18, &mut random));
    }
    let scrambled = match suite {
        Suite::Fifteen => 8,
        _ if is_small(&tiles) => suite.random_count(),
        _ => 0,
    };
    for _ in 0..scrambled {
        boards.push(instance(&tiles, tiles.unrank(random.below(tiles.size()))));
    }
    if is_small(&tiles) && has_edge_cases {
        let mut by_depth = one_per_depth(&sweep()?, &mut Random::new(seed, "depths"));
        match suite {
            Suite::Quick => boards.extend(by_depth.pop()),
            _ => boards.extend(by_depth.drain(1..)),
        }
    }
    Ok(boards)
}

/// The boards of a suite on more than 16 cells: the edge cases, and walks from the goal.
pub(crate) fn wide_boards<T: Sliding>(suite: Suite, tiles: &T, seed: u64) -> Vec<SharedInstance> {
    let walks = walks(suite, tiles, 12, &mut Random::new(seed, "boards"));
    [edge_cases(suite, tiles), walks].concat()
}

/// The boards that `quick` and `full` begin with. The other suites have none.
fn edge_cases<T: Sliding>(suite: Suite, tiles: &T) -> Vec<SharedInstance> {
    if !matches!(suite, Suite::Quick | Suite::Full) {
        return Vec::new();
    }
    let goal = tiles.goal_board();
    let notable = [LUOGU_SAMPLE, BLANK_COUNTED].map(|board| tiles.board_of(&board));
    let mut boards: Vec<_> = notable.into_iter().flatten().collect();
    boards.extend([goal, with_other_parity(tiles, goal)]);
    boards.iter().map(|&it| instance(tiles, it)).collect()
}

/// A suite's walks from the goal. In the suites that every strategy must finish, they have at most
/// `easy` moves.
fn walks(
    suite: Suite,
    tiles: &impl Sliding,
    easy: usize,
    random: &mut Random,
) -> Vec<SharedInstance> {
    let mut walk = |length| walk(tiles, random, length);
    let count = suite.random_count();
    match suite {
        Suite::Fifteen => (1..=20).map(|step| walk(3 * step)).collect(),
        Suite::ByDepth => (0..400).map(|index| walk(1 + index / 10)).collect(),
        _ => (0..count).map(|index| walk(easy - index % easy)).collect(),
    }
}

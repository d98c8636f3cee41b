//! The exam for tiles.

use fewest_core::tiles::Tiles;
use fewest_core::{Enumerable, Problem, Ranked};
use fewest_harness::{Cache, Catalog, Error, Instance, Random, Suite};

use crate::blank::counts_the_blank;
use crate::exam::{Exam, Subject};

/// Up to here a tile is one digit, and any board is quick to solve.
const SMALL_CELLS: usize = 10;

impl Exam<Tiles> {
    /// The exam for one goal. A program reads the board on one line, with its digits run together
    /// if it has at most 10 cells. Larger boards are at most 40 moves from the goal.
    ///
    /// # Errors
    ///
    /// If the exact answers cannot be prepared.
    pub fn tiles(tiles: Tiles, seed: u64) -> Result<Self, Error> {
        let suite = Suite::Full.tiles(tiles, seed).into_iter();
        let (unsolvable, solvable): (Vec<_>, Vec<_>) =
            suite.partition(|it| tiles.is_unsolvable(it.start));
        let subject = Subject {
            problem: tiles,
            format: |instance| {
                let is_small = instance.problem.shape().cells() <= SMALL_CELLS;
                instance
                    .to_string()
                    .replace(' ', if is_small { "" } else { " " })
            },
            opening: opening(&tiles, &solvable),
            suspects: vec![counts_the_blank()],
            random: random_board,
            candidate: random_board,
            simpler,
            clutter: |_| 0,
            unsolvable,
        };
        Self::new(subject, &Catalog::tiles(Cache::default()), seed)
    }
}

fn opening(tiles: &Tiles, suite: &[Instance<Tiles>]) -> Vec<(Instance<Tiles>, &'static str)> {
    let given = |board: [u8; 9], purpose| {
        let board = tiles.shape().board(&board).ok();
        board
            .filter(|&board| !tiles.is_unsolvable(board))
            .zip(Some(purpose))
    };
    let mut boards = Vec::from_iter(given([2, 8, 3, 1, 0, 4, 7, 6, 5], "the judge's sample"));
    boards.push((tiles.target(), "the start is the goal"));
    let near = Random::new(0, "near").walk(tiles, tiles.target(), 1);
    boards.push((near, "one move from the goal"));
    boards.extend(given(
        [7, 6, 3, 5, 0, 8, 2, 4, 1],
        "a heuristic that counts the blank has failed on it",
    ));
    let blank_first = suite.iter().filter(|it| it.start.blank() == 0).take(3);
    boards.extend(blank_first.map(|it| (it.start, "a leading zero")));
    // The suite ends with a board at each depth, where it knows the depths.
    let deepest = suite
        .iter()
        .rev()
        .take_while(|it| it.optimal.is_some())
        .take(3);
    boards.extend(deepest.map(|it| (it.start, "one of the deepest boards")));
    boards
        .into_iter()
        .map(|(board, purpose)| (Instance::new(*tiles, board), purpose))
        .collect()
}

fn random_board(tiles: &Tiles, random: &mut Random) -> Instance<Tiles> {
    let board = if tiles.shape().cells() <= SMALL_CELLS {
        tiles.unrank(random.below(tiles.size()))
    } else {
        let length = 1 + random.below(40) as usize;
        random.walk(tiles, tiles.target(), length)
    };
    Instance::new(*tiles, board)
}

/// The boards up to two moves away.
fn simpler(instance: &Instance<Tiles>) -> Vec<Instance<Tiles>> {
    let (tiles, mut near) = (instance.problem, Vec::new());
    tiles.for_each_move(instance.start, |_, next| {
        tiles.for_each_move(next, |_, board| near.push(Instance::new(tiles, board)));
        near.push(Instance::new(tiles, next));
    });
    near
}

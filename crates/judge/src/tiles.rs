//! The exam for tiles.

use fewest_astar::tiles::Manhattan;
use fewest_astar::{AStar, idastar};
use fewest_core::store::Fx;
use fewest_core::tiles::{Board, Tiles};
use fewest_core::{Enumerable, Heuristic, Limits, Problem, Ranked};
use fewest_harness::{Cache, Catalog, Error, Instance, Random, Suite};

use crate::exam::{Exam, Lineup, Subject, Suspect};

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
    let mut boards = Vec::new();
    let sample = tiles.shape().board(&[2, 8, 3, 1, 0, 4, 7, 6, 5]).ok();
    let sample = sample.filter(|&board| !tiles.is_unsolvable(board));
    boards.extend(sample.map(|board| (board, "the judge's sample")));
    boards.push((tiles.target(), "the start is the goal"));
    tiles.for_each_move(tiles.target(), |_, board| {
        boards.push((board, "one move from the goal"));
    });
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

fn counts_the_blank() -> Lineup<Tiles> {
    fn heuristic(tiles: &Tiles) -> impl Fn(&Tiles, Board) -> u32 + use<> {
        let manhattan = Manhattan::new(tiles);
        move |tiles, board| {
            let (blank, home, columns) = (
                board.blank(),
                tiles.target().blank(),
                tiles.shape().columns(),
            );
            let steps = (blank / columns).abs_diff(home / columns)
                + (blank % columns).abs_diff(home % columns);
            manhattan.estimate(tiles, board) + steps as u32
        }
    }
    let mut astar = AStar::new(Fx);
    let suspect = Suspect {
        name: "counts-the-blank",
        flaw: "The Manhattan distance includes the blank. It moves with every tile, so this overestimates: leave it out.",
    };
    let with_astar = move |tiles: &Tiles, start, limits: &Limits| {
        astar.search(tiles, &heuristic(tiles), start, limits)
    };
    let with_idastar =
        |tiles: &Tiles, start, limits: &Limits| idastar(tiles, &heuristic(tiles), start, limits);
    (suspect, vec![Box::new(with_astar), Box::new(with_idastar)])
}

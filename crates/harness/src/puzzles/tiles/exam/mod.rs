//! The boards that a program is tried on.

mod counts_the_blank;
mod crossings;
mod judges;

use fewest_core::tiles::{Board, Tiles};
use fewest_core::{Enumerable, Error, Problem, Ranked};
use fewest_naive::Sweep;
use fewest_table::Distances;

pub(super) use self::judges::JUDGES;
use super::suites::with_two_tiles_exchanged;
use crate::subject::deepest_of;
use crate::{
    Cache, Catalog, Instance, Instances, KnownWrongMethod, Random, Search, Subject, Suite,
};

/// Up to here a tile is one digit, and any board is quick to solve.
const SMALL_CELLS: usize = 10;

/// The subject of one goal.
pub struct TilesSubject(pub Tiles);

impl TilesSubject {
    fn is_small(&self) -> bool {
        self.0.shape().cells() <= SMALL_CELLS
    }

    fn instance(&self, board: Board) -> Instance<Tiles> {
        Instance::new(self.0, board)
    }

    /// This board, if it has the goal's shape and can reach it.
    fn given(&self, board: [u8; 9]) -> Option<Instance<Tiles>> {
        let board = self.0.shape().board(&board).ok()?;
        (!self.0.is_unsolvable(board)).then(|| self.instance(board))
    }

    fn unsolvable_twin(&self, board: Board) -> Instance<Tiles> {
        self.instance(with_two_tiles_exchanged(&self.0, board))
    }
}

impl Subject<Tiles> for TilesSubject {
    /// Luogu's sample, or else POJ's, which has the other parity.
    fn sample(&self) -> Instance<Tiles> {
        let samples = [[2, 8, 3, 1, 0, 4, 7, 6, 5], [2, 3, 4, 1, 5, 0, 7, 6, 8]];
        let sample = samples.into_iter().find_map(|board| self.given(board));
        let walk = || Random::new(0, "sample").walk(&self.0, self.0.target(), 5);
        sample.unwrap_or_else(|| self.instance(walk()))
    }

    fn reference(&self) -> Result<Box<dyn Search<Tiles>>, Error> {
        let catalog = Catalog::tiles(Cache::default());
        Ok(catalog.fastest(&self.0)?.prepare(&self.0, None)?.search())
    }

    fn input(&self, instance: &Instance<Tiles>) -> String {
        let between = if self.is_small() { "" } else { " " };
        instance.to_string().replace(' ', between)
    }

    fn edge_cases(&self, seed: u64) -> Vec<(Instance<Tiles>, &'static str)> {
        let (tiles, goal) = (&self.0, self.0.target());
        let near = Random::new(0, "near").walk(tiles, goal, 1);
        let mut cases = vec![
            (self.instance(goal), "the start is the goal"),
            (self.instance(near), "one move from the goal"),
        ];
        let notable = self.given([7, 6, 3, 5, 0, 8, 2, 4, 1]);
        cases.extend(notable.zip(Some("a heuristic that counts the blank has failed on it")));

        let mut suite = Suite::Full.tiles(*tiles, seed);
        suite.retain(|it| !tiles.is_unsolvable(it.start));
        let distances = Distances::new(tiles);
        let is_telling = |board: Board| {
            // Read as a number, the board loses its zero, and the tiles move to the front.
            let mut misread = tiles.shape().tiles(board);
            misread.rotate_left(1);
            let both = distances.as_ref().zip(tiles.shape().board(&misread).ok());
            both.is_none_or(|(distances, misread)| {
                distances.moves(misread) != distances.moves(board)
            })
        };
        let blank_first = suite.iter().filter(|it| it.start.blank() == 0);
        for instance in blank_first.filter(|it| is_telling(it.start)).take(3) {
            cases.push((self.instance(instance.start), "a leading zero"));
        }
        // The suite ends with a board at each depth, where it knows the depths.
        let deepest = suite.iter().rev().take_while(|it| it.optimal.is_some());
        for instance in deepest.take(3) {
            cases.push((self.instance(instance.start), "one of the deepest boards"));
        }
        cases
    }

    fn random(&self, random: &mut Random) -> Instance<Tiles> {
        let tiles = &self.0;
        self.instance(if self.is_small() {
            tiles.unrank(random.below(tiles.size()))
        } else {
            let length = 1 + random.below(40) as usize;
            random.walk(tiles, tiles.target(), length)
        })
    }

    fn deepest(&self) -> Vec<Instance<Tiles>> {
        let sweep = self.is_small().then(|| Sweep::new(self.0).ok()).flatten();
        sweep.as_ref().map(deepest_of).unwrap_or_default()
    }

    /// A wrong test of parity is right for some cells of the blank, so one board is too few.
    fn unsolvable(&self, seed: u64) -> Vec<Instance<Tiles>> {
        let mut random = Random::new(seed, "unsolvable");
        let mut boards = vec![self.0.target()];
        boards.extend((0..7).map(|_| self.random(&mut random).start));
        let twin = |board| self.unsolvable_twin(board);
        boards.into_iter().map(twin).collect()
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_, Tiles>> {
        let ranks = 0..usize::try_from(self.0.size()).ok()?;
        Some(Box::new(ranks.map(move |rank| {
            let board = self.0.unrank(rank as u64);
            if solvable {
                self.instance(board)
            } else {
                self.unsolvable_twin(board)
            }
        })))
    }

    fn known_wrong_methods(&self) -> Vec<KnownWrongMethod<Tiles>> {
        vec![
            counts_the_blank::counts_the_blank(),
            crossings::two_queues_at_once(&self.0),
        ]
    }
}

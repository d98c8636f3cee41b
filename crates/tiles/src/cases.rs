//! The boards that a program is tried on.

use fewest_core::any::{AnyInstance, SharedInstance, instance};
use fewest_core::tiles::{Board, Tiles, WideTiles};
use fewest_core::{Enumerable, Limits, Problem, Random, Ranked};
use fewest_harness::{AnySweep, Suite};
use fewest_judge::{CaseGenerator, Instances, KnownWrongMethod};

use crate::distances::Distances;
use crate::suites::{boards, with_two_tiles_exchanged};
use crate::sweep::plain_sweep;
use crate::{counts_the_blank, crossings};

/// Up to here a tile is one digit, and any board is quick to solve.
const SMALL_CELLS: usize = 10;

/// Makes the cases of one goal, on up to 16 cells.
pub(crate) struct TilesCases(pub(crate) Tiles);

impl TilesCases {
    fn is_small(&self) -> bool {
        self.0.shape().cells() <= SMALL_CELLS
    }

    fn instance(&self, board: Board) -> SharedInstance {
        instance(&self.0, board)
    }

    /// This board, if it has the goal's shape and can reach it.
    fn given(&self, board: [u8; 9]) -> Option<SharedInstance> {
        let board = self.0.shape().board(&board).ok()?;
        (!self.0.is_unsolvable(board)).then(|| self.instance(board))
    }

    fn unsolvable_twin(&self, board: Board) -> SharedInstance {
        self.instance(with_two_tiles_exchanged(&self.0, board))
    }
}

impl CaseGenerator for TilesCases {
    /// Luogu's sample, or else POJ's, which has the other parity.
    fn sample(&self) -> SharedInstance {
        let samples = [[2, 8, 3, 1, 0, 4, 7, 6, 5], [2, 3, 4, 1, 5, 0, 7, 6, 8]];
        let sample = samples.into_iter().find_map(|board| self.given(board));
        let walk = || Random::new(0, "sample").walk(&self.0, self.0.target(), 5);
        sample.unwrap_or_else(|| self.instance(walk()))
    }

    fn input(&self, instance: &dyn AnyInstance) -> String {
        let between = if self.is_small() { "" } else { " " };
        instance.to_string().replace(' ', between)
    }

    fn edge_cases(&self, seed: u64) -> Vec<(SharedInstance, &'static str)> {
        let (tiles, goal) = (&self.0, self.0.target());
        let near = Random::new(0, "near").walk(tiles, goal, 1);
        let mut cases = vec![
            (self.instance(goal), "the start is the goal"),
            (self.instance(near), "one move from the goal"),
        ];
        let notable = self.given([7, 6, 3, 5, 0, 8, 2, 4, 1]);
        cases.extend(notable.zip(Some("a heuristic that counts the blank has failed on it")));

        let suite = boards(Suite::Full, *tiles, seed).unwrap_or_default();
        let mut suite: Vec<_> = suite.iter().map(|it| it.typed::<Tiles>()).collect();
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
        let deepest = suite.iter().rev().take_while(|it| it.claimed.is_some());
        for instance in deepest.take(3) {
            cases.push((self.instance(instance.start), "one of the deepest boards"));
        }
        cases
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        let tiles = &self.0;
        self.instance(if self.is_small() {
            tiles.unrank(random.below(tiles.size()))
        } else {
            let length = 1 + random.below(40) as usize;
            random.walk(tiles, tiles.target(), length)
        })
    }

    fn deepest(&self) -> Vec<SharedInstance> {
        let sweep = self
            .is_small()
            .then(|| plain_sweep(self.0, &Limits::NONE).ok())
            .flatten();
        sweep
            .map(|it| <dyn AnySweep>::deepest(&it))
            .unwrap_or_default()
    }

    /// A wrong test of parity is right for some cells of the blank, so one board is too few.
    fn unsolvable(&self, seed: u64) -> Vec<SharedInstance> {
        let mut random = Random::new(seed, "unsolvable");
        let mut boards = vec![self.0.target()];
        boards.extend((0..7).map(|_| self.random(&mut random).typed::<Tiles>().start));
        let twin = |board| self.unsolvable_twin(board);
        boards.into_iter().map(twin).collect()
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_>> {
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

    fn known_wrong_methods(&self) -> Vec<KnownWrongMethod> {
        vec![
            counts_the_blank::counts_the_blank(),
            crossings::two_queues_at_once(&self.0),
        ]
    }
}

/// The longest walk from the goal that makes a case on a wide board. A* can solve it.
const LONGEST_WALK: usize = 30;

/// Makes the cases of one goal on more than 16 cells.
pub(crate) struct WideCases(pub(crate) WideTiles);

impl WideCases {
    fn walk(&self, random: &mut Random, length: usize) -> SharedInstance {
        instance(&self.0, random.walk(&self.0, self.0.target(), length))
    }
}

impl CaseGenerator for WideCases {
    fn sample(&self) -> SharedInstance {
        self.walk(&mut Random::new(0, "sample"), 5)
    }

    fn edge_cases(&self, seed: u64) -> Vec<(SharedInstance, &'static str)> {
        let mut random = Random::new(seed, "near");
        let cases = [
            (0, "the start is the goal"),
            (1, "one move from the goal"),
            (LONGEST_WALK, "a long walk from the goal"),
        ];
        cases
            .map(|(length, purpose)| (self.walk(&mut random, length), purpose))
            .into()
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        let length = 1 + random.below(LONGEST_WALK as u64) as usize;
        self.walk(random, length)
    }

    fn unsolvable(&self, seed: u64) -> Vec<SharedInstance> {
        let mut random = Random::new(seed, "unsolvable");
        let twin = |index: usize| {
            let board = random.walk(&self.0, self.0.target(), 3 * index);
            instance(&self.0, with_two_tiles_exchanged(&self.0, board))
        };
        (0..8).map(twin).collect()
    }
}

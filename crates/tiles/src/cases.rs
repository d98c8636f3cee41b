//! The boards that a program is tried on.

use fewest_core::any::{AnyInstance, SharedInstance, instance};
use fewest_core::tiles::{Board, Sliding, Tiles};
use fewest_core::{Enumerable, Limits, Problem, Random, Ranked};
use fewest_harness::{AnySweep, Suite};
use fewest_judge::{CaseGenerator, Instances, KnownWrongMethod};

use crate::boards::with_other_parity;
use crate::distances::Distances;
use crate::mistakes::{counts_the_blank, two_queues_at_once};
use crate::suites::{BLANK_COUNTED, LUOGU_SAMPLE, boards, is_small, walk};
use crate::sweep::plain_sweep;

/// The sample of POJ 1077, which has the other parity than Luogu's.
const POJ_SAMPLE: [u8; 9] = [2, 3, 4, 1, 5, 0, 7, 6, 8];

/// Makes the cases of one goal, on up to 16 cells.
pub(crate) struct PackedCases {
    pub(crate) tiles: Tiles,
}

impl PackedCases {
    /// The instance of a board, if the board has the goal's shape and can reach the goal.
    fn given(&self, board: [u8; 9]) -> Option<SharedInstance> {
        let board = self.tiles.board_of(&board).ok()?;
        (!self.tiles.is_unsolvable(board)).then(|| instance(&self.tiles, board))
    }
}

impl CaseGenerator for PackedCases {
    fn sample(&self) -> SharedInstance {
        let sample = self.given(LUOGU_SAMPLE).or_else(|| self.given(POJ_SAMPLE));
        sample.unwrap_or_else(|| walk(&self.tiles, &mut Random::new(0, "sample"), 5))
    }

    fn input(&self, instance: &dyn AnyInstance) -> String {
        let between = if is_small(&self.tiles) { "" } else { " " };
        instance.to_string().replace(' ', between)
    }

    fn edge_cases(&self, seed: u64) -> Vec<(SharedInstance, &'static str)> {
        let tiles = &self.tiles;
        let near = walk(tiles, &mut Random::new(0, "near"), 1);
        let mut cases = vec![(instance(tiles, tiles.target()), "the start is the goal")];
        cases.push((near, "one move from the goal"));
        let notable = self.given(BLANK_COUNTED);
        cases.extend(notable.zip(Some("a heuristic that counts the blank has failed on it")));

        let suite = boards(Suite::Full, *tiles, seed).unwrap_or_default();
        let mut suite: Vec<_> = suite.iter().map(|it| it.typed::<Tiles>()).collect();
        suite.retain(|it| !tiles.is_unsolvable(it.start));

        // A program that reads a board as a number loses its leading zero, and the tiles move to
        // the front. A case shows that only if the misread board has another answer.
        let distances = Distances::new(tiles);
        let shows_misreading = |board: Board| {
            let mut misread = tiles.tiles_of(board);
            misread.rotate_left(1);
            let both = distances.as_ref().zip(tiles.board_of(&misread).ok());
            both.is_none_or(|(table, misread)| table.moves(misread) != table.moves(board))
        };
        let blank_first = suite.iter().filter(|it| it.start.blank() == 0);
        for case in blank_first.filter(|it| shows_misreading(it.start)).take(3) {
            cases.push((instance(tiles, case.start), "a leading zero"));
        }

        // The suite ends with a board at each depth, where it knows the depths.
        let deepest = suite.iter().rev().take_while(|it| it.claimed.is_some());
        for case in deepest.take(3) {
            cases.push((instance(tiles, case.start), "one of the deepest boards"));
        }
        cases
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        let tiles = &self.tiles;
        if is_small(tiles) {
            return instance(tiles, tiles.unrank(random.below(tiles.size())));
        }
        let length = 1 + random.below(40) as usize;
        walk(tiles, random, length)
    }

    fn deepest(&self) -> Vec<SharedInstance> {
        match is_small(&self.tiles).then(|| plain_sweep(self.tiles, &Limits::NONE)) {
            Some(Ok(sweep)) => <dyn AnySweep>::deepest(&sweep),
            _ => Vec::new(),
        }
    }

    /// A wrong test of parity is right for some cells of the blank, so one board is too few.
    fn unsolvable(&self, seed: u64) -> Vec<SharedInstance> {
        let mut random = Random::new(seed, "unsolvable");
        let mut cases = vec![instance(&self.tiles, self.tiles.target())];
        cases.extend((0..7).map(|_| self.random(&mut random)));
        cases.iter().map(unsolvable_twin::<Tiles>).collect()
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_>> {
        let ranks = 0..usize::try_from(self.tiles.size()).ok()?;
        let cases = ranks.map(|rank| instance(&self.tiles, self.tiles.unrank(rank as u64)));
        if solvable {
            return Some(Box::new(cases));
        }
        Some(Box::new(cases.map(|it| unsolvable_twin::<Tiles>(&it))))
    }

    fn known_wrong_methods(&self) -> Vec<KnownWrongMethod> {
        vec![counts_the_blank(), two_queues_at_once(&self.tiles)]
    }
}

/// The longest walk from the goal that makes a case on a wide board. A* can solve it.
const LONGEST_WALK: usize = 30;

/// Makes the cases of one goal on more than 16 cells.
pub(crate) struct WideCases<T> {
    pub(crate) tiles: T,
}

impl<T: Sliding> CaseGenerator for WideCases<T> {
    fn sample(&self) -> SharedInstance {
        walk(&self.tiles, &mut Random::new(0, "sample"), 5)
    }

    fn edge_cases(&self, seed: u64) -> Vec<(SharedInstance, &'static str)> {
        let mut random = Random::new(seed, "near");
        let mut walk = |length| walk(&self.tiles, &mut random, length);
        vec![
            (walk(0), "the start is the goal"),
            (walk(1), "one move from the goal"),
            (walk(LONGEST_WALK), "a long walk from the goal"),
        ]
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        let length = 1 + random.below(LONGEST_WALK as u64) as usize;
        walk(&self.tiles, random, length)
    }

    fn unsolvable(&self, seed: u64) -> Vec<SharedInstance> {
        let mut random = Random::new(seed, "unsolvable");
        let cases = (0..8).map(|index| walk(&self.tiles, &mut random, 3 * index));
        cases.map(|it| unsolvable_twin::<T>(&it)).collect()
    }
}

/// A solvable case with two of its tiles exchanged.
fn unsolvable_twin<T: Sliding>(case: &SharedInstance) -> SharedInstance {
    let case = case.typed::<T>();
    instance(&case.problem, with_other_parity(&case.problem, case.start))
}

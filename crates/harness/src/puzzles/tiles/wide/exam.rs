//! The wide boards that a program is tried on: walks from the goal, which A* can solve.

use fewest_core::Error;
use fewest_core::tiles::WideTiles;

use super::catalog::catalog;
use crate::puzzles::tiles::suites::with_two_tiles_exchanged;
use crate::{Instance, Random, Search, Subject};

const LONGEST_WALK: usize = 30;

pub(super) struct WideSubject(pub(super) WideTiles);

impl WideSubject {
    fn walk(&self, random: &mut Random, length: usize) -> Instance<WideTiles> {
        Instance::new(self.0, random.walk(&self.0, self.0.target(), length))
    }
}

impl Subject<WideTiles> for WideSubject {
    fn sample(&self) -> Instance<WideTiles> {
        self.walk(&mut Random::new(0, "sample"), 5)
    }

    fn reference(&self) -> Result<Box<dyn Search<WideTiles>>, Error> {
        Ok(catalog().fastest(&self.0)?.prepare(&self.0, None)?.search())
    }

    fn edge_cases(&self, seed: u64) -> Vec<(Instance<WideTiles>, &'static str)> {
        let mut random = Random::new(seed, "near");
        let cases = [
            (0, "the start is the goal"),
            (1, "one move from the goal"),
            (LONGEST_WALK, "a long walk from the goal"),
        ];
        let case = |(length, purpose)| (self.walk(&mut random, length), purpose);
        cases.map(case).to_vec()
    }

    fn random(&self, random: &mut Random) -> Instance<WideTiles> {
        let length = 1 + random.below(LONGEST_WALK as u64) as usize;
        self.walk(random, length)
    }

    fn unsolvable(&self, seed: u64) -> Vec<Instance<WideTiles>> {
        let mut random = Random::new(seed, "unsolvable");
        let twin = |index: usize| {
            let board = self.walk(&mut random, 3 * index).start;
            Instance::new(self.0, with_two_tiles_exchanged(&self.0, board))
        };
        (0..8).map(twin).collect()
    }
}

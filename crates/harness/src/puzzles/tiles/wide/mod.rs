//! Sliding tiles on boards of up to 100 cells. Reading, notes and variables are shared with the
//! packed boards; the strategies and instances here are those that need no rank and no table.

mod catalog;
mod exam;

use fewest_core::Error;
use fewest_core::tiles::{Sliding, Tiles, WideBoard, WideTiles};
use fewest_naive::{Region, Sweep};

use super::chosen::Chosen;
use super::suites::with_two_tiles_exchanged;
use super::{TilesFamily, read, too_many_to_sweep, variables};
use crate::{
    Catalog, Family, Flag, Input, Instance, Neighbour, Random, Reach, Scope, Settings, Subject,
    Suite, Targets, Variable,
};

/// Sliding tiles of any size up to 100 cells, for what [`TilesFamily`] refuses.
#[derive(Clone)]
pub struct WideTilesFamily {
    chosen: Chosen<WideTiles>,
}

impl WideTilesFamily {
    /// The same instance as a packed board, if it fits one.
    #[doc(hidden)]
    pub fn narrowed(instance: &Instance<WideTiles>) -> Option<Instance<Tiles>> {
        let wide = &instance.problem;
        let problem = Tiles::with_goal(wide.grid(), &wide.tiles_of(wide.target())).ok()?;
        Some(Instance {
            problem,
            start: problem.board_of(&wide.tiles_of(instance.start)).ok()?,
            optimal: instance.optimal,
            large_optimal: instance.large_optimal,
            claimed_unsolvable: instance.claimed_unsolvable,
        })
    }
}

impl Family for WideTilesFamily {
    type Puzzle = WideTiles;

    const ABOUT: &str = TilesFamily::ABOUT;
    const FLAGS: &[Flag] = TilesFamily::FLAGS;

    fn new(settings: &Settings) -> Result<Self, Error> {
        Ok(Self {
            chosen: Chosen::new(settings)?,
        })
    }

    fn problem(&self) -> WideTiles {
        self.chosen.tiles
    }

    fn parse(&self, text: &str) -> Result<Instance<WideTiles>, Error> {
        read::one(text, &self.chosen.variant)
    }

    fn read(&self, input: &Input) -> Result<Vec<Instance<WideTiles>>, Error> {
        self.chosen.read(input)
    }

    fn read_arguments(&self, arguments: &[String]) -> Result<Vec<Instance<WideTiles>>, Error> {
        self.read(&read::arguments(arguments)?)
    }

    fn recognises(&self, input: &Input) -> Result<bool, Error> {
        read::has_boards(input)
    }

    fn notes(&self, instances: &[Instance<WideTiles>]) -> Vec<String> {
        self.chosen.notes(instances)
    }

    fn catalog(&self) -> Catalog<WideTiles> {
        catalog::catalog()
    }

    /// Walks from the goal. But for `fifteen` and `by-depth`, every strategy can solve them.
    fn suite(&self, suite: Suite, seed: u64) -> Result<Vec<Instance<WideTiles>>, Error> {
        let (tiles, goal) = (self.chosen.tiles, self.chosen.tiles.target());
        let lengths: Vec<_> = match suite {
            Suite::Fifteen => (1..=20).map(|step| 3 * step).collect(),
            Suite::ByDepth => (0..400).map(|index| 1 + index / 10).collect(),
            _ => (0..suite.random_count())
                .map(|index| 12 - index % 12)
                .collect(),
        };
        let mut boards = Vec::new();
        if matches!(suite, Suite::Quick | Suite::Full) {
            boards.extend([goal, with_two_tiles_exchanged(&tiles, goal)]);
        }
        let mut random = Random::new(seed, "boards");
        boards.extend(lengths.iter().map(|&it| random.walk(&tiles, goal, it)));
        Ok(boards.iter().map(|&it| Instance::new(tiles, it)).collect())
    }

    fn variables(&self) -> Vec<Variable<WideTiles>> {
        variables::variables()
    }

    fn sweep(&self, problem: &WideTiles) -> Result<Sweep<WideTiles>, Error> {
        Err(too_many_to_sweep(problem.grid()))
    }

    fn subject(&self) -> Result<Box<dyn Subject<WideTiles>>, Error> {
        Ok(Box::new(exam::WideSubject(self.chosen.tiles)))
    }

    fn targets(&self, scope: &Scope, seed: u64) -> Result<Targets<WideTiles>, Error> {
        let (grid, mut random) = (self.chosen.tiles.grid(), Random::new(seed, "targets"));
        let shuffled = || {
            let mut tiles = grid.ordered();
            tiles.sort_by_cached_key(|_| random.below(u64::MAX));
            WideTiles::new(grid, &tiles).ok()
        };
        self.chosen.targets(scope, |count| {
            std::iter::from_fn(shuffled).take(count).collect()
        })
    }

    fn region(
        &self,
        problem: &WideTiles,
        reach: &Reach,
    ) -> Result<Option<Region<WideBoard>>, Error> {
        reach.backwards(problem, problem, &self.catalog()).map(Some)
    }

    fn neighbours(&self) -> Vec<Neighbour<WideTiles>> {
        self.chosen.neighbours()
    }
}

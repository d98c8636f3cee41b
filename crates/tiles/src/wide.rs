//! Sliding tiles on boards of up to 100 cells, as a [`Family`]. It shares its reading, notes and
//! variables with the packed boards. It has no ranks, so it cannot be swept.

use std::sync::Arc;

use fewest_core::any::{AnyInstance, SharedInstance};
use fewest_core::tiles::{Sliding, Tiles, WideBoard, WideTiles};
use fewest_core::{Error, ErrorKind, Instance, Limits, Random};
use fewest_harness::{
    Catalog, Family, Input, Prepared, Scope, SearchRequest, Settings, Suite, Targets, Variable,
};
use fewest_judge::CaseGenerator;
use fewest_space::{IndexedSweep, Reach, Region};

use crate::cases::WideCases;
use crate::chosen::Chosen;
use crate::{read, strategies, suites, variables};

/// Sliding tiles of any size up to 100 cells, for boards that do not fit in one machine word.
pub struct WideTilesFamily(Chosen<WideTiles>);

/// The same instance with a packed board, if it fits one.
pub(crate) fn narrow(instance: &dyn AnyInstance) -> Option<SharedInstance> {
    let Instance {
        problem: wide,
        start,
        claimed,
    } = instance.typed::<WideTiles>();
    let problem = Tiles::with_goal(wide.grid(), &wide.tiles_of(wide.target())).ok()?;
    let start = problem.board_of(&wide.tiles_of(*start)).ok()?;
    Some(Arc::new(Instance {
        problem,
        start,
        claimed: *claimed,
    }))
}

impl Family for WideTilesFamily {
    type Puzzle = WideTiles;

    fn new(settings: &Settings) -> Result<Self, Error> {
        Chosen::new(settings).map(Self)
    }

    fn problem(&self) -> WideTiles {
        self.0.tiles
    }

    fn parse(&self, text: &str) -> Result<Instance<WideTiles>, Error> {
        read::one(text, &self.0.variant)
    }

    fn read(&self, input: &Input) -> Result<Vec<Instance<WideTiles>>, Error> {
        self.0.read(input)
    }

    fn read_arguments(&self, arguments: &[String]) -> Result<Vec<Instance<WideTiles>>, Error> {
        self.read(&read::arguments(arguments)?)
    }

    fn recognises(&self, input: &Input) -> Result<bool, Error> {
        read::has_boards(input)
    }

    fn notes(&self, instances: &[&Instance<WideTiles>]) -> Vec<String> {
        self.0.notes(instances)
    }

    fn catalog(&self) -> Catalog<WideTiles> {
        strategies::wide_catalog()
    }

    fn search(&self, request: &SearchRequest<WideTiles>) -> Result<Prepared, Error> {
        Ok(strategies::wide_search(request))
    }

    fn suite(&self, suite: Suite, seed: u64) -> Result<Option<Vec<SharedInstance>>, Error> {
        Ok(Some(suites::wide_boards(suite, &self.0.tiles, seed)))
    }

    fn variables(&self) -> Vec<Variable<WideTiles>> {
        variables::variables()
    }

    fn sweep(
        &self,
        tiles: &WideTiles,
        _: &Limits,
    ) -> Result<Option<IndexedSweep<WideTiles>>, Error> {
        let grid = tiles.grid();
        Err(ErrorKind::TooLarge.error(format!(
            "a {grid} board has too many states to sweep; choose a smaller `size`"
        )))
    }

    fn region(&self, tiles: &WideTiles, reach: &Reach) -> Result<Option<Region<WideBoard>>, Error> {
        reach.backwards(tiles, tiles).map(Some)
    }

    fn cases(&self) -> Result<Option<Box<dyn CaseGenerator>>, Error> {
        Ok(Some(Box::new(WideCases(self.0.tiles))))
    }

    fn targets(&self, scope: &Scope, seed: u64) -> Result<Targets, Error> {
        let (grid, mut random) = (self.0.tiles.grid(), Random::new(seed, "targets"));
        let shuffled = std::iter::from_fn(|| {
            let mut tiles = grid.ordered();
            tiles.sort_by_cached_key(|_| random.below(u64::MAX));
            WideTiles::new(grid, &tiles).ok()
        });
        self.0.targets(scope, shuffled)
    }

    fn neighbours(&self) -> Vec<(&'static str, &'static str)> {
        self.0.neighbours()
    }
}

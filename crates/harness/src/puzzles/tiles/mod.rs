//! Sliding tiles.

mod catalog;
mod chosen;
mod exam;
mod notes;
mod read;
mod suites;
mod sweep;
mod tables;
mod variables;
mod wide;

use fewest_core::tiles::{Board, Tiles};
use fewest_core::{Enumerable, Error, ErrorKind, Limits, Ranked};
use fewest_naive::{Region, Sweep};

pub use exam::TilesSubject;
pub use wide::WideTilesFamily;

use self::chosen::Chosen;
use crate::{
    Catalog, Census, Family, Flag, Input, Instance, Judge, Neighbour, Random, Reach, Scope,
    Settings, Strategy, Subject, Suite, Targets, Variable,
};

/// Sliding tiles, with the size and the goal that the user chose, if any.
#[derive(Clone)]
pub struct TilesFamily {
    chosen: Chosen<Tiles>,
    settings: Settings,
}

impl Family for TilesFamily {
    type Puzzle = Tiles;

    const ABOUT: &str = "slide tiles into the blank (Luogu P1379)";
    const FLAGS: &[Flag] = &[
        Flag::new(
            "size",
            "RxC",
            "Tiles: rows x columns, up to 100 cells [default: the board's square, or 3x3]",
        ),
        Flag::new(
            "goal",
            "GOAL",
            "Tiles: a board, ordered, blank-first or snail [default: snail on 3x3, else ordered]",
        ),
    ];
    const JUDGES: &[Judge] = exam::JUDGES;

    fn new(settings: &Settings) -> Result<Self, Error> {
        Ok(Self {
            chosen: Chosen::new(settings)?,
            settings: settings.clone(),
        })
    }

    fn problem(&self) -> Tiles {
        self.chosen.tiles
    }

    fn parse(&self, text: &str) -> Result<Instance<Tiles>, Error> {
        read::one(text, &self.chosen.variant)
    }

    fn read(&self, input: &Input) -> Result<Vec<Instance<Tiles>>, Error> {
        self.chosen.read(input)
    }

    fn read_arguments(&self, arguments: &[String]) -> Result<Vec<Instance<Tiles>>, Error> {
        self.read(&read::arguments(arguments)?)
    }

    fn recognises(&self, input: &Input) -> Result<bool, Error> {
        read::has_boards(input)
    }

    fn notes(&self, instances: &[Instance<Tiles>]) -> Vec<String> {
        self.chosen.notes(instances)
    }

    fn remedy(&self, tiles: &Tiles, strategy: &Strategy<Tiles>) -> Option<String> {
        tables::suggest_large(tiles, strategy)
    }

    fn catalog(&self) -> Catalog<Tiles> {
        Catalog::tiles(self.settings.cache.clone())
    }

    fn suite(&self, suite: Suite, seed: u64) -> Result<Vec<Instance<Tiles>>, Error> {
        let mut variant = self.chosen.variant.clone();
        if suite == Suite::Fifteen {
            variant.size.get_or_insert("4x4".to_owned());
        }
        Ok(suite.tiles(variant.problem()?, seed))
    }

    fn variables(&self) -> Vec<Variable<Tiles>> {
        variables::variables()
    }

    fn sweep(&self, problem: &Tiles) -> Result<Sweep<Tiles>, Error> {
        self.sweep_within(problem, &Limits::NONE)
    }

    fn sweep_within(&self, problem: &Tiles, limits: &Limits) -> Result<Sweep<Tiles>, Error> {
        sweep::distances(problem, &self.settings, limits)
    }

    fn count_within(
        &self,
        problem: &Tiles,
        limits: &Limits,
    ) -> Result<Option<Census<Tiles>>, Error> {
        sweep::census(problem, &self.settings, limits).map(Some)
    }

    fn subject(&self) -> Result<Box<dyn Subject<Tiles>>, Error> {
        Ok(Box::new(TilesSubject(self.chosen.tiles)))
    }

    fn targets(&self, scope: &Scope, seed: u64) -> Result<Targets<Tiles>, Error> {
        let tiles = self.chosen.tiles;
        // Goals of the other parity are these with two labels exchanged, so they add nothing.
        let ranks = Random::new(seed, "targets").shuffled(tiles.size());
        let problems = ranks.map(|rank| Tiles::new(tiles.shape(), tiles.unrank(rank)));
        self.chosen
            .targets(scope, |count| problems.take(count).collect())
    }

    fn region(&self, problem: &Tiles, reach: &Reach) -> Result<Option<Region<Board>>, Error> {
        reach.backwards(problem, problem, &self.catalog()).map(Some)
    }

    fn neighbours(&self) -> Vec<Neighbour<Tiles>> {
        self.chosen.neighbours()
    }
}

fn too_many_to_sweep(shape: impl std::fmt::Display) -> Error {
    ErrorKind::TooLarge.error(format!(
        "a {shape} board has too many states to sweep; choose a smaller `size`"
    ))
}

//! Sliding tiles on boards of up to 16 cells, as a [`Family`]: its flags, and where each verb finds
//! what it needs.

use fewest_core::any::SharedInstance;
use fewest_core::tiles::{Board, Tiles};
use fewest_core::{Enumerable, Error, Instance, Limits, Random, Ranked};
use fewest_harness::{
    Catalog, Census, Family, Flag, Input, PartCompiler, Prepared, PuzzleKind, Scope, SearchRequest,
    Settings, Suite, Targets, Variable,
};
use fewest_judge::{CaseGenerator, Judge};
use fewest_space::{IndexedSweep, Reach, Region};

use crate::cases::TilesCases;
use crate::chosen::Chosen;
use crate::tables::{LARGE, is_4x4};
use crate::wide::{WideTilesFamily, narrow};
use crate::{judges, read, strategies, suites, sweep, variables};

/// Tiles as a kind of puzzle that the verbs can load. Each board gets the narrow state if it fits.
pub fn kind(
    narrow_parts: PartCompiler<TilesFamily>,
    wide_parts: PartCompiler<WideTilesFamily>,
) -> PuzzleKind {
    PuzzleKind::ranked(narrow_parts).or_wider(PuzzleKind::unranked(wide_parts), Some(narrow))
}

/// Sliding tiles, with the size and the goal that the user chose, if any.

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
    const JUDGES: &[Judge] = judges::JUDGES;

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

    fn notes(&self, instances: &[&Instance<Tiles>]) -> Vec<String> {
        self.chosen.notes(instances)
    }

    fn remedy(&self, tiles: &Tiles, strategy: &str) -> Option<String> {
        (is_4x4(tiles) && strategy != LARGE).then(|| format!("`strategy` {LARGE} solves any 4x4 board in seconds, once it has built its large tables"))
    }

    fn catalog(&self) -> Catalog<Tiles> {
        strategies::catalog()
    }

    fn search(&self, request: &SearchRequest<Tiles>) -> Result<Prepared, Error> {
        strategies::search(request, &self.settings.cache)
    }

    fn suite(&self, suite: Suite, seed: u64) -> Result<Option<Vec<SharedInstance>>, Error> {
        let mut variant = self.chosen.variant.clone();
        if suite == Suite::Fifteen {
            variant.size.get_or_insert("4x4".to_owned());
        }
        suites::boards(suite, variant.problem()?, seed).map(Some)
    }

    fn variables(&self) -> Vec<Variable<Tiles>> {
        variables::variables()
    }

    fn sweep(&self, tiles: &Tiles, limits: &Limits) -> Result<Option<IndexedSweep<Tiles>>, Error> {
        sweep::distances(tiles, &self.settings, limits).map(Some)
    }

    fn census(&self, tiles: &Tiles, limits: &Limits) -> Result<Option<Census>, Error> {
        sweep::census(tiles, &self.settings, limits).map(Some)
    }

    fn region(&self, tiles: &Tiles, reach: &Reach) -> Result<Option<Region<Board>>, Error> {
        reach.backwards(tiles, tiles).map(Some)
    }

    fn cases(&self) -> Result<Option<Box<dyn CaseGenerator>>, Error> {
        Ok(Some(Box::new(TilesCases(self.chosen.tiles))))
    }

    fn targets(&self, scope: &Scope, seed: u64) -> Result<Targets, Error> {
        let tiles = self.chosen.tiles;
        // A goal of the other parity is one of these with two labels exchanged, so it adds nothing.
        let ranks = Random::new(seed, "targets").shuffled(tiles.size());
        self.chosen.targets(
            scope,
            ranks.map(|rank| Tiles::new(tiles.shape(), tiles.unrank(rank))),
        )
    }

    fn neighbours(&self) -> Vec<(&'static str, &'static str)> {
        self.chosen.neighbours()
    }
}

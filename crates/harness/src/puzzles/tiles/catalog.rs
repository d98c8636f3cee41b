//! The strategies, rules and heuristics of tiles.

use std::sync::Arc;

use fewest_astar::idastar;
use fewest_astar::tiles::{Manhattan, PatternTables};
use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::{Limit, Limits, Meter, Outcome};
use fewest_pruned::NeverUndo;
use fewest_table::Distances;

use crate::{Cache, Catalog, Claim, Error, Prepared, Search, Strategy};

impl Catalog<Tiles> {
    /// Everything that the project has for tiles. Only `idastar-pdb-large` uses the `cache`.
    pub fn tiles(cache: Cache) -> Self {
        let table = |tiles: &Tiles| {
            let distances = Distances::new(tiles).ok_or(Error::new("the board is too large"))?;
            let distances = LookUp(Arc::new(distances));
            Ok(Prepared::new(move || distances.clone()))
        };
        let manhattan = |tiles: &Tiles, start, limits: &Limits| {
            idastar(tiles, &Manhattan::new(tiles), start, limits)
        };
        let small = |tiles: &Tiles| Ok(with_patterns(PatternTables::build(tiles)));
        let large = move |tiles: &Tiles| cache.tables(tiles).map(with_patterns);
        let mut large = Strategy::with_tables("idastar-pdb-large", large)
            .described("IDA* with 7-8 pattern tables, kept in the cache folder")
            .only_for("4x4 boards", |tiles| {
                (tiles.shape().rows(), tiles.shape().columns()) == (4, 4)
            });
        large.only_when_named = true;
        let strategies = vec![
            Strategy::naive(),
            Strategy::naive_parallel(),
            Strategy::pruned("pruned", NeverUndo)
                .described("breadth-first search under the rule never-undo"),
            Strategy::bidir(),
            Strategy::alternating(),
            Strategy::astar("astar", Manhattan::new).described("A* with the heuristic manhattan"),
            Strategy::with_tables("table", table)
                .described("look-up in one sweep from the goal")
                .only_for("boards of up to 10 cells", |tiles| {
                    tiles.shape().cells() <= Distances::MAX_CELLS
                }),
            Strategy::new("idastar", manhattan).described("IDA* with the heuristic manhattan"),
            Strategy::with_tables("idastar-pdb", small)
                .described("IDA* with the heuristic pdb: pattern tables, built on the spot"),
            large,
        ];
        let claims = vec![
            Claim::rule("never-undo", |_| NeverUndo).used_by("pruned"),
            Claim::heuristic("manhattan", Manhattan::new).used_by("astar"),
            Claim::heuristic("pdb", PatternTables::build).used_by("idastar-pdb"),
        ];
        Self { strategies, claims }
    }
}

impl Cache {
    fn tables(&self, tiles: &Tiles) -> Result<PatternTables, Error> {
        const REMEDY: &str = "name a folder with room in --cache-dir";
        let folder = self
            .folder
            .clone()
            .or_else(|| Some(dirs::cache_dir()?.join("fewest")));
        let folder = folder.ok_or(Error::new(format!("there is no cache folder; {REMEDY}")))?;
        let progress = |done, total| self.progress.iter().for_each(|it| it(&folder, done, total));
        let tables = PatternTables::large(tiles, &folder, progress);
        tables.map_err(|error| Error::new(format!("{error}; {REMEDY}")))
    }
}

fn with_patterns(tables: PatternTables) -> Prepared<Tiles> {
    let (mapped_bytes, tables) = (tables.mapped_bytes(), Arc::new(tables));
    let mut prepared = Prepared::new(move || {
        let tables = Arc::clone(&tables);
        move |tiles: &Tiles, start, limits: &Limits| idastar(tiles, &*tables, start, limits)
    });
    prepared.mapped_bytes = mapped_bytes;
    prepared
}

/// A table as a search. It expands nothing, so no limit stops it.
#[derive(Clone)]
struct LookUp(Arc<Distances>);

impl Search<Tiles> for LookUp {
    fn solve(&mut self, tiles: &Tiles, start: Board, _: &Limits) -> Outcome<Slide> {
        Meter::run(tiles, start, &Limits::NONE, |_| Ok(self.0.path(start)))
    }

    fn moves(&mut self, _: &Tiles, start: Board, _: &Limits) -> Result<Option<u32>, Limit> {
        Ok(self.0.moves(start))
    }
}

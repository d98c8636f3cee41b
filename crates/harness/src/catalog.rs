//! Where each strategy, rule and heuristic is registered, once.

use std::sync::Arc;

use fewest_astar::tiles::PatternTables;
use fewest_astar::{idastar, tiles, typist};
use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::typist::{Key, Screen, Typist};
use fewest_core::{Enumerable, Limit, Limits, Meter, Outcome, Problem, Puzzle, Reversible};
use fewest_pruned::{LastTouch, NeverUndo, Published};
use fewest_table::{Distances, Skeletons};

use crate::{Cache, Claim, Error, Prepared, Search, Strategy};

/// The strategies of one puzzle, and the claims about its rules and heuristics. Push your own.
#[non_exhaustive]
pub struct Catalog<P: Problem> {
    /// In the order in which they are run and shown.
    pub strategies: Vec<Strategy<P>>,
    /// About rules and heuristics. [`Catalog::all_claims`] adds those about the strategies.
    pub claims: Vec<Claim<P>>,
}

impl<P: Problem + 'static> Catalog<P> {
    /// A catalog of these strategies, and no claims yet.
    pub fn new(strategies: impl IntoIterator<Item = Strategy<P>>) -> Self {
        Self {
            strategies: strategies.into_iter().collect(),
            claims: Vec::new(),
        }
    }
}

impl<P: Puzzle> Catalog<P> {
    /// The strategy with this name.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn strategy(&self, name: &str) -> Result<&Strategy<P>, Error> {
        let what = format!("{} strategy", P::NAME);
        let found = self.strategies.iter().find(|it| it.name() == name);
        found.ok_or_else(|| Error::unknown(&what, name, self.strategies.iter().map(Strategy::name)))
    }

    /// The fastest strategy that promises the optimum on this problem: `table` where it applies,
    /// then `idastar-pdb`, `astar`, `bidir` and `naive`.
    ///
    /// # Errors
    ///
    /// If the catalog has none of those.
    pub fn fastest(&self, problem: &P) -> Result<&Strategy<P>, Error> {
        let names = ["table", "idastar-pdb", "astar", "bidir", "naive"].into_iter();
        let mut present = names.filter_map(|name| self.strategy(name).ok());
        let fastest = present.find(|it| it.runs_by_default(problem));
        fastest.ok_or_else(|| Error::new("no strategy is the default here; name one"))
    }
}

impl<P: Puzzle + Enumerable + Reversible> Catalog<P> {
    /// The [`claims`](Self::claims), and one for each strategy that runs on `problem` by default.
    pub fn all_claims(&self, problem: &P) -> Vec<Claim<P>> {
        let strategies = self
            .strategies
            .iter()
            .filter(|it| it.runs_by_default(problem));
        let claims = self.claims.iter().cloned();
        claims
            .chain(strategies.cloned().map(Claim::strategy))
            .collect()
    }
}

impl Catalog<Typist> {
    /// Everything that the project has for the typist.
    pub fn typist() -> Self {
        let table = |typist: &Typist| {
            let skeletons = LookUp(Arc::new(Skeletons::new(typist.keyboard())));
            Ok(Prepared::new(move || skeletons.clone()))
        };
        let strategies = vec![
            Strategy::naive(),
            Strategy::naive_parallel(),
            Strategy::pruned("pruned", LastTouch)
                .described("breadth-first search under the rule last-touch"),
            Strategy::pruned("pruned-published", Published::Both)
                .described("breadth-first search under the rule published")
                .known_wrong(),
            Strategy::bidir(),
            Strategy::alternating().known_wrong(),
            Strategy::astar("astar", typist::Manhattan::new)
                .described("A* with the heuristic manhattan"),
            Strategy::astar("astar-positional", typist::Positional::new)
                .described("A* with the heuristic positional")
                .known_wrong(),
            Strategy::with_tables("table", table).described("look-up of move skeletons"),
        ];
        let claims = vec![
            Claim::rule("last-touch", |_| LastTouch).used_by("pruned"),
            Claim::rule("published", |_| Published::Both)
                .used_by("pruned-published")
                .known_wrong(),
            Claim::rule("published-cursor", |_| Published::Cursor).known_wrong(),
            Claim::rule("published-edit", |_| Published::Edit).known_wrong(),
            Claim::heuristic("manhattan", typist::Manhattan::new).used_by("astar"),
            Claim::heuristic("positional", typist::Positional::new)
                .used_by("astar-positional")
                .known_wrong(),
        ];
        Self { strategies, claims }
    }
}

impl Catalog<Tiles> {
    /// Everything that the project has for tiles. Only `idastar-pdb-large` uses the `cache`.
    pub fn tiles(cache: Cache) -> Self {
        let table = |tiles: &Tiles| {
            let distances = Distances::new(tiles).ok_or(Error::new("the board is too large"))?;
            let distances = LookUp(Arc::new(distances));
            Ok(Prepared::new(move || distances.clone()))
        };
        let manhattan = |tiles: &Tiles, start, limits: &Limits| {
            idastar(tiles, &tiles::Manhattan::new(tiles), start, limits)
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
            Strategy::astar("astar", tiles::Manhattan::new)
                .described("A* with the heuristic manhattan"),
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
            Claim::heuristic("manhattan", tiles::Manhattan::new).used_by("astar"),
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
struct LookUp<T>(Arc<T>);

impl Search<Typist> for LookUp<Skeletons> {
    fn solve(&mut self, typist: &Typist, start: Screen, _: &Limits) -> Outcome<Key> {
        let path = |_: &mut Meter| Ok(Some(self.0.path(start, typist.target())));
        Meter::run(typist, start, &Limits::NONE, path)
    }

    fn moves(&mut self, typist: &Typist, start: Screen, _: &Limits) -> Result<Option<u32>, Limit> {
        Ok(Some(self.0.moves(start, typist.target())))
    }
}

impl Search<Tiles> for LookUp<Distances> {
    fn solve(&mut self, tiles: &Tiles, start: Board, _: &Limits) -> Outcome<Slide> {
        Meter::run(tiles, start, &Limits::NONE, |_| Ok(self.0.path(start)))
    }

    fn moves(&mut self, _: &Tiles, start: Board, _: &Limits) -> Result<Option<u32>, Limit> {
        Ok(self.0.moves(start))
    }
}

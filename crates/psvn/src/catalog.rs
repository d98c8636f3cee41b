//! The strategies of a PSVN puzzle.

use std::sync::Arc;

use fewest_core::{Error, Limits, Problem};
use fewest_harness::{Catalog, Prepared, Settings, Strategy};

use crate::bidir;
use crate::derived::{Derived, auto};
use crate::model::Model;
use crate::puzzle::PsvnPuzzle;

/// What the user has chosen. It is read once, with the file, so that a fault shows before any work.
pub(crate) struct Choices {
    pub(crate) settings: Settings,
    pub(crate) derived: Arc<Derived>,
}

impl Choices {
    pub(crate) fn new(model: &Model, settings: &Settings) -> Result<Self, Error> {
        Ok(Self {
            settings: settings.clone(),
            derived: Arc::new(Derived::new(model, settings)?),
        })
    }
}

/// It is never inlined, so that other crates share the copies that `family` has compiled.
#[inline(never)]
pub(crate) fn catalog<const W: usize>(choices: &Choices) -> Catalog<PsvnPuzzle<W>> {
    let mut catalog = Catalog::new([]);
    catalog.is_optimum_quicker = choices.derived.needs_gaps;
    catalog.parts.extend(choices.derived.parts());
    let composed = |name, parts| {
        let strategy = catalog.compose(parts).expect("the catalog has these parts");
        strategy.listed_as(name)
    };
    let (derived, by_gaps) = (
        Arc::clone(&choices.derived),
        catalog.compose("idastar+gaps").ok(),
    );
    catalog.strategies = vec![
        Strategy::hashed_naive(),
        bidir::strategy(),
        composed("astar", "astar+pdb")
            .described("A* with the heuristic pdb: pattern tables, derived from the rules")
            .preferred(0),
        composed("idastar-pdb", "idastar+pdb+no-repeats").tuned(move |problem| derived.idastar(problem))
            .described("IDA* with the heuristic pdb and the rule no-repeats"),
        auto::strategy(Arc::clone(&choices.derived), blind, by_gaps)
            .described("bidir, or with costs ucs, and on a hard instance idastar-pdb and astar in turns with it"),
        table(choices.settings.clone()),
    ];
    let [pdb, no_repeats] = [0, 1].map(|place| catalog.parts[place].claim().clone());
    catalog.claims = vec![pdb.used_by("astar"), no_repeats.used_by("idastar-pdb")];
    catalog
}

/// The best search that needs no tables.
fn blind<const W: usize>(problem: &PsvnPuzzle<W>) -> Strategy<PsvnPuzzle<W>> {
    if problem.has_costs() {
        return Strategy::hashed_ucs();
    }
    let bidir = Some(bidir::strategy()).filter(|it| it.runs_by_default(problem));
    bidir.unwrap_or_else(Strategy::hashed_naive)
}

/// The space may be vast, so it runs only when named.
fn table<const W: usize>(settings: Settings) -> Strategy<PsvnPuzzle<W>> {
    let prepare = move |problem: &PsvnPuzzle<W>| {
        let sweep = Arc::new(problem.sweep(&settings, &settings.limits.for_tables())?);
        let solve = move |problem: &PsvnPuzzle<W>, start, limits: &Limits| {
            fewest_core::Context::from(limits)
                .run_by_cost(problem, start, |_, _| Ok(sweep.path(start)))
        };
        Ok(Prepared::new(move || solve.clone()))
    };
    Strategy::with_tables("table", prepare)
        .described("look-up in a sweep of all that can reach a goal")
        .only_when_named()
}

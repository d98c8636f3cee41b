//! The strategies of a script.

use std::sync::Arc;

use fewest_core::{Error, ErrorKind, Limit, Limits, Meter, Outcome};
use fewest_harness::{Catalog, Prepared, Strategy};
use fewest_naive::Sweep;

use super::backward::Backward;
use super::name::MoveName;
use super::problem::ScriptPuzzle;
use super::space::START;

pub(super) fn catalog() -> Catalog<ScriptPuzzle> {
    let bidir = over_whole_space("bidir", |it| Ok(Backward::new(it)), Backward::search);
    let sweep = |problem: ScriptPuzzle| {
        let limits = problem.space.limits.for_tables();
        Ok(Sweep::directed_within(problem, &limits)?)
    };
    let table = over_whole_space("table", sweep, |sweep, start, limits| {
        fewest_core::Context::from(limits)
            .run_by_cost(sweep.problem(), start, |_, _| Ok(sweep.path(start)))
    });
    let mut catalog = Catalog::unranked();
    catalog.strategies.extend([
        bidir
            .counting_moves()
            .described("two queues, the second from every goal; explores the whole space first"),
        table.described("look-up in a sweep; explores the whole space first"),
    ]);
    catalog
}

/// A strategy whose tables are built from all that `start()` leads to. The space may be endless,
/// so it runs only when named.
fn over_whole_space<T: Send + Sync + 'static>(
    name: &str,
    build: fn(ScriptPuzzle) -> Result<T, Error>,
    search: fn(&T, u32, &Limits) -> Outcome<MoveName>,
) -> Strategy<ScriptPuzzle> {
    let prepare = move |problem: &ScriptPuzzle| {
        let ranked = problem.ranked_from(START, &problem.space.limits)?;
        let tables = Arc::new(build(ranked.clone())?);
        let solve = move |problem: &ScriptPuzzle, start, limits: &Limits| {
            if ranked.has_rank(start) {
                return search(&tables, start, limits);
            }
            // An instance that `start()` does not lead to gets tables of its own.
            let meter = Meter::new(limits);
            match problem.ranked_from(start, limits).and_then(build) {
                Ok(tables) => search(&tables, start, limits),
                Err(error) => {
                    let otherwise =
                        if error.kind() == ErrorKind::Stopped && limits.expanded.is_some() {
                            Limit::Expansion
                        } else {
                            Limit::Memory
                        };
                    fewest_core::Context::from(limits)
                        .run(problem, start, |_, _| meter.check(0).and(Err(otherwise)))
                }
            }
        };
        Ok(Prepared::new(move || solve.clone()))
    };
    Strategy::with_tables(name, prepare).only_when_named()
}

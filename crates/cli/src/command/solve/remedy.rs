//! What to try when a search is long, or was stopped.

use fewest_core::Limit;
use fewest_harness::{Family, Strategy};

use crate::command::own::Workbench;

/// The hint about the ways to an answer that need no larger limit, if there are any.
pub(super) fn quicker<F: Family>(
    bench: &Workbench<F>,
    problem: &F::Puzzle,
    strategy: &Strategy<F::Puzzle>,
) -> Option<String> {
    let bounded = match strategy.within() {
        Some(_) => Some("a larger `within` is quicker, and may give a longer answer"),
        None if bench.catalog.has_heuristic() => {
            Some("`within` 2 is quicker, and gives at most twice the fewest moves")
        }
        None => None,
    };
    let own = bench.family.remedy(problem, strategy);
    let ways: Vec<_> = own.as_deref().into_iter().chain(bounded).collect();
    (!ways.is_empty()).then(|| format!("hint: {}", ways.join("; ")))
}

/// The hint about the limit that stopped a search. Ctrl-C is none.
pub(super) fn raise(limit: Limit) -> Option<String> {
    let flag = match limit {
        Limit::Cancelled => return None,
        Limit::Time => "--time-limit",
        Limit::Memory => "--memory-limit",
        _ => "--max-expanded",
    };
    Some(format!(
        "hint: a search was stopped; raise {flag}, or choose another --strategy"
    ))
}

//! The textbook twins as strategies, so that the benchmarks show what the tuning buys.

use fewest_astar::textbook::{astar, idastar};
use fewest_bidir::textbook::bidir;
use fewest_core::{Heuristic, Limits, Reversible};
use fewest_harness::Strategy;
use fewest_naive::textbook::bfs;

/// A textbook search. It ignores limits.
pub struct Twin<P> {
    /// The name of the tuned strategy that does the same work.
    pub tuned: &'static str,
    /// The search.
    pub strategy: Strategy<P>,
}

/// The four twins. `new` makes the heuristic of `astar` and `idastar`.
pub fn twins<P, H>(new: fn(&P) -> H) -> Vec<Twin<P>>
where
    P: Reversible + 'static,
    H: Heuristic<P> + 'static,
{
    let bfs = |problem: &P, start, _: &Limits| bfs(problem, start);
    let bidir = |problem: &P, start, _: &Limits| bidir(problem, start);
    let astar = move |problem: &P, start, _: &Limits| astar(problem, &new(problem), start);
    let idastar = move |problem: &P, start, _: &Limits| idastar(problem, &new(problem), start);
    let twin = |tuned, strategy| Twin { tuned, strategy };
    vec![
        twin("naive", Strategy::new("textbook-naive", bfs)),
        twin("bidir", Strategy::new("textbook-bidir", bidir)),
        twin("astar", Strategy::new("textbook-astar", astar)),
        twin("idastar", Strategy::new("textbook-idastar", idastar)),
    ]
}

//! The project's searches as strategies, for any puzzle.

use fewest_astar::AStar;
use fewest_bidir::{Bidir, Turns};
use fewest_core::store::{AHash, BTree, Dense, Fx, Std};
use fewest_core::{Enumerable, Heuristic, Limits, Ranked, Reversible, Rule};
use fewest_naive::{Bfs, parallel_bfs};
use fewest_pruned::PrunedBfs;

use super::store::{DEFAULT_DENSE_BYTES, StoreName, Stores};
use super::{Prepared, Strategy};

/// Compiles `$prepared` once for each store, as `$store`, and picks one by name.
macro_rules! for_store {
    ($name:expr, |$store:ident| $prepared:expr) => {
        for_store!($name, $store, $prepared, Dense Fx AHash Std BTree)
    };
    ($name:expr, $store:ident, $prepared:expr, $($kind:ident)*) => {
        Ok(match $name.unwrap_or(StoreName::Fx) {
            $(StoreName::$kind => {
                let $store = $kind;
                $prepared
            })*
        })
    };
}

impl<P: Ranked + Clone + Send + 'static> Strategy<P> {
    /// `naive`: unpruned breadth-first search.
    pub fn naive() -> Self {
        let stores = Stores::Any(|problem: &P| problem.size() / 8);
        Self::from_parts("naive", stores, |_, name| {
            for_store!(name, |store| Prepared::new(move || {
                let mut bfs = Bfs::new(store);
                move |problem: &P, start, limits: &Limits| bfs.search(problem, start, limits)
            }))
        })
        .described("unpruned breadth-first search")
    }

    /// Breadth-first search under a rule.
    pub fn pruned<R: Rule<P> + Clone + Send + Sync + 'static>(name: &str, rule: R) -> Self {
        let dense = |problem: &P| problem.size().saturating_mul(R::IDENTITIES.into()) / 8;
        Self::from_parts(name, Stores::Any(dense), move |_, name| {
            let rule = rule.clone();
            for_store!(name, |store| Prepared::new(move || {
                let mut bfs = PrunedBfs::new(rule.clone(), store);
                move |problem: &P, start, limits: &Limits| bfs.search(problem, start, limits)
            }))
        })
    }

    /// A*, with the heuristic that `heuristic` makes for each instance as part of its search.
    pub fn astar<H>(name: &str, heuristic: fn(&P) -> H) -> Self
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        Self::from_parts(name, Stores::Any(P::size), move |_, name| {
            for_store!(name, |store| Prepared::new(move || {
                let mut astar = AStar::new(store);
                move |problem: &P, start, limits: &Limits| {
                    astar.search(problem, &heuristic(problem), start, limits)
                }
            }))
        })
    }
}

impl<P: Ranked + Reversible + 'static> Strategy<P> {
    /// `bidir`: two queues, a whole layer at a time.
    pub fn bidir() -> Self {
        Self::two_queues("bidir", Turns::Layers)
            .described("two queues, a whole layer at a time, smaller side first")
    }

    pub(crate) fn alternating() -> Self {
        Self::two_queues("bidir-alternating", Turns::Alternating)
            .described("two queues, one state each in turn, as published")
    }

    fn two_queues(name: &str, turns: Turns) -> Self {
        let stores = Stores::Any(|problem: &P| problem.size() / 4);
        Self::from_parts(name, stores, move |_, name| {
            for_store!(name, |store| Prepared::new(move || {
                let mut bidir = Bidir::new(turns, store);
                move |problem: &P, start, limits: &Limits| bidir.search(problem, start, limits)
            }))
        })
    }
}

impl<P: Enumerable + Reversible + Sync + 'static> Strategy<P> {
    /// `naive-parallel`: unpruned breadth-first search on all the threads of the rayon pool.
    pub fn naive_parallel() -> Self {
        let strategy = Self {
            stores: Stores::DenseOnly,
            is_parallel: true,
            ..Self::new("naive-parallel", parallel_bfs)
        };
        strategy
            .described("unpruned breadth-first search, each layer shared between threads")
            .only_for("spaces that fit the store dense in 64 MiB", |problem| {
                problem.size() / 8 <= DEFAULT_DENSE_BYTES
            })
    }
}

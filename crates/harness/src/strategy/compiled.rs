//! The searches that are compiled for one heuristic or one rule, and the strategies that are just
//! one of them.
//!
//! Each with a visited set has two copies: one for `dense`, and one that calls any of the four
//! other stores through a pointer.

use crate::strategy::search::ctx;
use std::sync::Arc;

use fewest_astar::shared::idastar_shared;
use fewest_astar::{AStar, NoRule, Zero};
use fewest_bidir::{Bidir, Turns};
use fewest_core::store::{Dense, Store};
use fewest_core::{Enumerable, Heuristic, Problem, Ranked, Reversible, Rule};
use fewest_naive::{Bfs, Dfs, parallel_bfs};
use fewest_pruned::Pruned;
use fewest_records::Promise;

use super::engine::{Algorithm, Compiled, HeuristicPart, Recipe, RulePart};
use super::erased::Make;
use super::search::{Boxed, boxed, under_rule};
use super::store::{DEFAULT_DENSE_BYTES, StoreName, Stores};
use super::{Directed, Guarantee, Prepared, Strategy};

/// A heuristic that a search on any thread can hold.
pub(crate) trait Portable<P: Problem>: Heuristic<P, Estimate: Send> + 'static {}

impl<P: Problem, H: Heuristic<P, Estimate: Send> + 'static> Portable<P> for H {}

fn astar<P: Problem + 'static, H: Portable<P>>(
    store: impl Store<P> + 'static,
    make: &Make<P, H>,
) -> Boxed<P> {
    let (mut astar, make) = (AStar::new(store), Arc::clone(make));
    boxed(move |problem, start, limits, observer| {
        astar.search(problem, &make(problem), start, ctx(limits, observer))
    })
}

fn hashed_astar<P: Problem + 'static, H: Portable<P>>(
    make: &Make<P, H>,
    recipe: &Recipe<P>,
    store: Option<StoreName>,
) -> Option<Boxed<P>> {
    let is_it =
        recipe.algorithm == Algorithm::AStar && recipe.rule.is_none() && recipe.factor.is_none();
    is_it.then(|| astar(StoreName::hashed(store), make))
}

fn weighted<P: Ranked + 'static, H: Portable<P>>(
    make: &Make<P, H>,
    recipe: &Recipe<P>,
    store: Option<StoreName>,
) -> Boxed<P> {
    let (mut weighted, make) = (recipe.weighted(store), Arc::clone(make));
    if P::HAS_RANKS && store == Some(StoreName::Dense) {
        weighted = weighted.with_store(Dense);
    }
    boxed(move |problem, start, limits, observer| {
        weighted.search(problem, &make(problem), start, ctx(limits, observer))
    })
}

/// A* alone on every store, and weighted A* on `dense`.
pub(crate) fn any_astar<P: Ranked + 'static, H: Portable<P>>(
    make: &Make<P, H>,
    recipe: &Recipe<P>,
    store: Option<StoreName>,
) -> Option<Boxed<P>> {
    if P::HAS_RANKS && store == Some(StoreName::Dense) {
        return Some(if recipe.is_weighted() {
            weighted(make, recipe, store)
        } else {
            astar(Dense, make)
        });
    }
    hashed_astar(make, recipe, store)
}

/// A*, weighted A*, greedy search, and IDA* alone or under an automaton.
pub(crate) fn guided<P: Ranked + Sync + 'static, H: Portable<P>>(
    make: &Make<P, H>,
    recipe: &Recipe<P>,
    store: Option<StoreName>,
) -> Option<Boxed<P>> {
    let heuristic = Arc::clone(make);
    Some(match (recipe.algorithm, recipe.automaton().cloned()) {
        (Algorithm::IdaStar, Some(rule)) => boxed(move |problem, start, limits, observer| {
            idastar_shared(
                problem,
                || (heuristic(problem), rule(problem)),
                start,
                ctx(limits, observer),
            )
        }),
        _ if recipe.rule.is_some() => return None,
        (Algorithm::IdaStar, ..) => boxed(move |problem, start, limits, observer| {
            idastar_shared(
                problem,
                || (heuristic(problem), NoRule),
                start,
                ctx(limits, observer),
            )
        }),
        _ if recipe.is_weighted() => weighted(make, recipe, store),
        _ => return any_astar(make, recipe, store),
    })
}

fn pruned<P, R>(store: impl Store<Pruned<P, R>> + 'static, make: &Make<P, R>) -> Boxed<P>
where
    P: Problem + Clone + 'static,
    R: Rule<P> + 'static,
{
    let (mut bfs, make) = (Bfs::new(store), Arc::clone(make));
    under_rule(
        move |problem: &P| Pruned::new(problem.clone(), make(problem)),
        move |_, pruned, start, limits, observer| bfs.search(pruned, start, ctx(limits, observer)),
    )
}

fn hashed_bfs<P: Problem + Clone + 'static, R: Rule<P> + 'static>(
    make: &Make<P, R>,
    recipe: &Recipe<P>,
    store: Option<StoreName>,
) -> Option<Boxed<P>> {
    (recipe.algorithm == Algorithm::Naive).then(|| pruned(StoreName::hashed(store), make))
}

/// Breadth-first search on `dense`.
pub(crate) fn dense_bfs<P: Ranked + Clone + 'static, R: Rule<P> + 'static>(
    make: &Make<P, R>,
    _: &Recipe<P>,
    store: Option<StoreName>,
) -> Option<Boxed<P>> {
    if P::HAS_RANKS && store == Some(StoreName::Dense) {
        return Some(pruned(Dense, make));
    }
    None
}

/// Breadth-first search on every store.
pub(crate) fn any_bfs<P: Ranked + Clone + 'static, R: Rule<P> + 'static>(
    make: &Make<P, R>,
    recipe: &Recipe<P>,
    store: Option<StoreName>,
) -> Option<Boxed<P>> {
    dense_bfs(make, recipe, store).or_else(|| hashed_bfs(make, recipe, store))
}

impl<P: Problem + 'static> HeuristicPart<P> {
    /// A heuristic that each search makes for itself.
    pub(crate) fn unshared<H: Portable<P>>(make: Make<P, H>, compiled: Compiled<P, H>) -> Self {
        Self::new(Arc::new(move |_| Arc::clone(&make)), compiled)
    }
}

impl<P: Ranked + 'static> HeuristicPart<P> {
    /// The same part, whose searches include A* on `dense`.
    pub(crate) fn with_dense(mut self) -> Self {
        if P::HAS_RANKS {
            self.dense = Some(Arc::new(P::size));
        }
        self
    }
}

impl<P: Ranked + 'static> RulePart<P> {
    /// A rule whose searches include breadth-first search on `dense`.
    pub(crate) fn with_dense<R: Rule<P> + 'static>(
        make: Make<P, R>,
        compiled: Compiled<P, R>,
    ) -> Self {
        let mut part = Self::new(Arc::clone(&make), compiled);
        if P::HAS_RANKS {
            part.dense = Some(Arc::new(move |problem| {
                let identities = match R::IDENTITIES {
                    u32::MAX => make(problem).identities(),
                    known => known,
                };
                problem.size().saturating_mul(identities.into()) / 8
            }));
        }
        part
    }
}

fn bfs<P: Problem + 'static>(store: impl Store<P> + 'static) -> Boxed<P> {
    let mut bfs = Bfs::new(store);
    boxed(move |problem, start, limits, observer| bfs.search(problem, start, ctx(limits, observer)))
}

fn dfs<P: Problem + 'static>(store: impl Store<P> + 'static) -> Boxed<P> {
    let mut dfs = Dfs::new(store);
    boxed(move |problem, start, limits, observer| dfs.search(problem, start, ctx(limits, observer)))
}

fn ucs<P: Problem + 'static>(store: impl Store<P> + 'static) -> Boxed<P> {
    let mut astar = AStar::new(store);
    boxed(move |problem, start, limits, observer| {
        astar.search(problem, &Zero, start, ctx(limits, observer))
    })
}

fn bidir<P: Reversible + 'static>(store: impl Store<P> + 'static, turns: Turns) -> Boxed<P> {
    let mut bidir = Bidir::new(turns, store);
    boxed(move |problem: &P, start, limits, observer| {
        bidir.search(problem, start, ctx(limits, observer))
    })
}

fn any_bidir<P: Ranked + Reversible + 'static>(store: Option<StoreName>, turns: Turns) -> Boxed<P> {
    match store {
        Some(StoreName::Dense) => bidir(Dense, turns),
        _ => bidir(StoreName::hashed(store), turns),
    }
}

const NAIVE: &str = "unpruned breadth-first search";
const BIDIR: &str = "two queues, a whole layer at a time, smaller side first";

impl<P: Problem + 'static> Strategy<P> {
    /// A strategy with no parts, whose `search` counts moves and takes any of the `stores`.
    fn stored(name: &str, stores: Stores<P>, search: fn(Option<StoreName>) -> Boxed<P>) -> Self {
        let prepare = move |_: &P, store| Ok(Prepared::boxed(Box::new(move || search(store))));
        Self::from_parts(name, stores, Arc::new(prepare))
            .traced()
            .counting_moves()
    }

    fn ucs_on(stores: Stores<P>, search: fn(Option<StoreName>) -> Boxed<P>) -> Self {
        let strategy = Self::stored(Algorithm::Ucs.name(), stores, search);
        Self {
            aim: None,
            ..strategy.described("uniform-cost search").preferred(2)
        }
    }

    fn dfs_on(stores: Stores<P>, search: fn(Option<StoreName>) -> Boxed<P>) -> Self {
        let strategy = Self::stored(Algorithm::Dfs.name(), stores, search).only_when_named();
        Self {
            aim: Some(Promise::Path),
            guarantee: Guarantee::Path,
            ..strategy
        }
    }

    /// `ucs`: uniform-cost search, for a puzzle with no rank.
    #[doc(hidden)]
    pub fn hashed_ucs() -> Self {
        Self::ucs_on(Stores::Hashed, |store| ucs(StoreName::hashed(store)))
    }

    pub(crate) fn hashed_dfs() -> Self {
        Self::dfs_on(Stores::Hashed, |store| dfs(StoreName::hashed(store)))
    }

    fn of_heuristic(name: &str, heuristic: HeuristicPart<P>) -> Self {
        Recipe {
            heuristic: Some(heuristic),
            ..Recipe::new(Algorithm::AStar)
        }
        .strategy(name, None)
    }

    fn of_rule(name: &str, rule: RulePart<P>) -> Self {
        Recipe {
            rule: Some(rule),
            ..Recipe::new(Algorithm::Naive)
        }
        .strategy(name, None)
    }

    pub(crate) fn hashed_guided<H: Portable<P>>(name: &str, make: Make<P, H>) -> Self {
        Self::of_heuristic(name, HeuristicPart::unshared(make, hashed_astar))
    }
}

impl<P: Problem + Clone + 'static> Strategy<P> {
    /// [`naive`](Self::naive), for a puzzle with no rank.
    pub fn hashed_naive() -> Self {
        let strategy = Self::stored("naive", Stores::Hashed, |store| {
            bfs(StoreName::hashed(store))
        });
        strategy.described(NAIVE).preferred(1)
    }

    /// [`pruned`](Self::pruned), for a puzzle with no rank.
    pub fn hashed_pruned<R: Rule<P> + Clone + Send + Sync + 'static>(name: &str, rule: R) -> Self {
        Self::of_rule(
            name,
            RulePart::new(Arc::new(move |_| rule.clone()), hashed_bfs),
        )
    }

    /// [`astar`](Self::astar), for a puzzle with no rank. It estimates with a closure.
    pub fn hashed_astar(
        name: &str,
        estimate: impl Fn(&P, P::State) -> u32 + Clone + Send + Sync + 'static,
    ) -> Self {
        Self::hashed_guided(name, Arc::new(move |_| estimate.clone()))
    }
}

impl<P: Ranked + Clone + Send + 'static> Strategy<P> {
    /// `naive`: unpruned breadth-first search.
    pub fn naive() -> Self {
        let stores = Stores::of_ranks(|problem: &P| problem.size() / 8);
        let strategy = Self::stored("naive", stores, |store| match store {
            Some(StoreName::Dense) => bfs(Dense),
            _ => bfs(StoreName::hashed(store)),
        });
        strategy.described(NAIVE).preferred(1)
    }

    /// `ucs` and `dfs`, on every store.
    pub(crate) fn ucs_and_dfs() -> [Self; 2] {
        let stores = || Stores::of_ranks(|problem: &P| problem.size() / 8);
        [
            Self::ucs_on(stores(), |store| match store {
                Some(StoreName::Dense) if P::HAS_RANKS => ucs(Dense),
                _ => ucs(StoreName::hashed(store)),
            }),
            Self::dfs_on(stores(), |store| match store {
                Some(StoreName::Dense) if P::HAS_RANKS => dfs(Dense),
                _ => dfs(StoreName::hashed(store)),
            }),
        ]
    }

    /// Breadth-first search under a rule.
    pub fn pruned<R: Rule<P> + Clone + Send + Sync + 'static>(name: &str, rule: R) -> Self {
        Self::of_rule(
            name,
            RulePart::with_dense(Arc::new(move |_| rule.clone()), any_bfs),
        )
    }

    /// A*, with the heuristic that `heuristic` makes for each instance as part of its search.
    pub fn astar<H>(name: &str, heuristic: fn(&P) -> H) -> Self
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        Self::of_heuristic(
            name,
            HeuristicPart::unshared(Arc::new(heuristic), any_astar).with_dense(),
        )
    }
}

impl<P: Reversible + 'static> Strategy<P> {
    /// [`bidir`](Self::bidir), for a puzzle with no rank.
    pub fn hashed_bidir() -> Self {
        let search = |store| bidir(StoreName::hashed(store), Turns::Layers);
        Self::stored("bidir", Stores::Hashed, search)
            .described(BIDIR)
            .preferred(2)
    }
}

impl<P: Directed + 'static> Strategy<P> {
    /// [`hashed_bidir`](Self::hashed_bidir), for a puzzle whose moves may be one-way.
    #[doc(hidden)]
    pub fn directed_bidir() -> Self {
        let search = |store| {
            let mut bidir = Bidir::new(Turns::Layers, StoreName::hashed(store));
            boxed(move |problem: &P, start, limits, observer| {
                bidir.search_with(problem, &problem.backwards(), start, ctx(limits, observer))
            })
        };
        Self::stored("bidir", Stores::Hashed, search)
            .described("two queues, the second from every goal by the moves reversed")
            .preferred(2)
    }
}

impl<P: Ranked + Reversible + 'static> Strategy<P> {
    /// `bidir`: two queues, a whole layer at a time.
    pub fn bidir() -> Self {
        let stores = Stores::of_ranks(|problem: &P| problem.size() / 4);
        Self::stored("bidir", stores, |store| any_bidir(store, Turns::Layers))
            .described(BIDIR)
            .preferred(2)
    }

    pub(crate) fn alternating() -> Self {
        let stores = Stores::of_ranks(|problem: &P| problem.size() / 4);
        Self::stored("bidir-alternating", stores, |store| {
            any_bidir(store, Turns::Alternating)
        })
        .described("two queues, one state each in turn, as published")
    }
}

impl<P: Enumerable + Reversible + Sync + 'static> Strategy<P> {
    /// `naive-parallel`: unpruned breadth-first search on all the threads of the rayon pool.
    pub fn naive_parallel() -> Self {
        let strategy = Self {
            stores: Stores::DenseOnly,
            is_parallel: true,
            ..Self::new("naive-parallel", parallel_bfs).counting_moves()
        };
        strategy
            .described("unpruned breadth-first search, each layer shared between threads")
            .only_for("spaces that fit the store dense in 64 MiB", |problem| {
                problem.size() / 8 <= DEFAULT_DENSE_BYTES
            })
    }
}

//! The project's searches as strategies, for any puzzle.
//!
//! Each is first made for the four stores that need no rank, and a ranked puzzle adds `dense`.

use std::sync::Arc;

use fewest_astar::{AStar, idastar, idastar_under};
use fewest_bidir::{Bidir, Turns};
use fewest_core::store::{AHash, BTree, Dense, Fx, Std, Store};
use fewest_core::{Enumerable, Heuristic, Limits, Problem, Ranked, Reversible, Rule};
use fewest_naive::{Bfs, parallel_bfs};
use fewest_pruned::{Pruned, UnderRule};

use super::erased::{AnyRule, Make, RuleSource, Source};
use super::store::{DEFAULT_DENSE_BYTES, StoreName, Stores};
use super::trace::{BothWays, OneWay, Tracer, erase};
use super::{Directed, Prepared, Strategy};

/// A strategy whose `$prepared` is compiled once for each `$store` that needs no rank.
macro_rules! hashed {
    ($name:expr, |$problem:pat_param, $store:ident| $prepared:expr) => {
        hashed!($name, $problem, $store, $prepared, AHash Std BTree)
    };
    ($name:expr, $problem:pat_param, $store:ident, $prepared:expr, $($kind:ident)*) => {
        Strategy::from_parts($name, Stores::Hashed, move |$problem, wanted| {
            Ok(match wanted {
                $(Some(StoreName::$kind) => {
                    let $store = $kind;
                    $prepared
                })*
                _ => {
                    let $store = Fx;
                    $prepared
                }
            })
        })
    };
}

/// What a store needs to be kept in a search that any thread may run.
trait Kind<P: Problem>: Store<P> + Copy + Send + Sync + 'static {}

impl<P: Problem, S: Store<P> + Copy + Send + Sync + 'static> Kind<P> for S {}

fn bfs<P: Problem + 'static>(store: impl Kind<P>) -> Prepared<P> {
    Prepared::new(move || {
        let mut bfs = Bfs::new(store);
        move |problem: &P, start, limits: &Limits| bfs.search(problem, start, limits)
    })
}

fn pruned<P, R>(store: impl Kind<Pruned<P, R>>, rule: Make<P, R>) -> Prepared<P>
where
    P: Problem + Clone + 'static,
    R: Rule<P> + 'static,
{
    Prepared::new(move || {
        let (mut bfs, rule) = (Bfs::new(store), Arc::clone(&rule));
        move |problem: &P, start, limits: &Limits| {
            let pruned = Pruned::new(problem.clone(), rule(problem));
            bfs.search(&pruned, pruned.start(start), limits)
        }
    })
}

fn bidir<P: Reversible + 'static>(store: impl Kind<P>, turns: Turns) -> Prepared<P> {
    Prepared::new(move || {
        let mut bidir = Bidir::new(turns, store);
        move |problem: &P, start, limits: &Limits| bidir.search(problem, start, limits)
    })
}

fn directed_bidir<P: Directed + 'static>(store: impl Kind<P>) -> Prepared<P> {
    Prepared::new(move || {
        let mut bidir = Bidir::new(Turns::Layers, store);
        move |problem: &P, start, limits: &Limits| {
            let (reversed, goals) = (problem.reversed(), problem.goal_states());
            bidir.search_directed(problem, &reversed, start, goals, limits)
        }
    })
}

fn astar<P, H>(store: impl Kind<P>, heuristic: Make<P, H>) -> Prepared<P>
where
    P: Problem + 'static,
    H: Heuristic<P, Estimate: Send> + 'static,
{
    Prepared::new(move || {
        let (mut astar, heuristic) = (AStar::new(store), Arc::clone(&heuristic));
        move |problem: &P, start, limits: &Limits| {
            astar.search(problem, &heuristic(problem), start, limits)
        }
    })
}

fn pruned_astar<P, H>(
    store: impl Kind<Pruned<P, AnyRule<P>>>,
    heuristic: Make<P, H>,
    rule: Make<P, AnyRule<P>>,
) -> Prepared<P>
where
    P: Problem + Clone + 'static,
    H: Heuristic<P, Estimate: Send> + 'static,
{
    Prepared::new(move || {
        let mut astar = AStar::new(store);
        let (heuristic, rule) = (Arc::clone(&heuristic), Arc::clone(&rule));
        move |problem: &P, start, limits: &Limits| {
            let pruned = Pruned::new(problem.clone(), rule(problem));
            let heuristic = UnderRule(heuristic(problem));
            astar.search(&pruned, &heuristic, pruned.start(start), limits)
        }
    })
}

impl<P: Problem + 'static> Strategy<P> {
    fn traced(mut self, tracer: impl Tracer<P> + 'static) -> Self {
        self.tracer = Some(Arc::new(tracer));
        self
    }

    /// The same strategy with the store `dense` too, which takes so many `bytes`.
    fn with_dense(
        mut self,
        bytes: impl Fn(&P) -> u64 + Send + Sync + 'static,
        dense: impl Fn(&P) -> Prepared<P> + Send + Sync + 'static,
    ) -> Self {
        let hashed = self.prepare;
        self.prepare = Arc::new(move |problem, store| match store {
            Some(StoreName::Dense) => Ok(dense(problem)),
            _ => hashed(problem, store),
        });
        self.stores = Stores::Any(Arc::new(bytes));
        self
    }
}

impl<P: Problem + Clone + 'static> Strategy<P> {
    /// [`naive`](Self::naive), for a puzzle with no rank.
    pub fn hashed_naive() -> Self {
        hashed!("naive", |_, store| bfs(store))
            .traced((OneWay::BreadthFirst, None))
            .described("unpruned breadth-first search")
            .preferred(1)
    }

    /// [`pruned`](Self::pruned), for a puzzle with no rank.
    pub fn hashed_pruned<R: Rule<P> + Clone + Send + Sync + 'static>(name: &str, rule: R) -> Self {
        Self::under_rule(name, Arc::new(move |_| rule.clone()))
    }

    /// [`astar`](Self::astar), for a puzzle with no rank. It estimates with a closure.
    pub fn hashed_astar(
        name: &str,
        estimate: impl Fn(&P, P::State) -> u32 + Clone + Send + Sync + 'static,
    ) -> Self {
        Self::guided(name, Source::new(move |_| estimate.clone()))
    }

    fn under_rule<R: Rule<P> + 'static>(name: &str, rule: Make<P, R>) -> Self {
        let tracer = (OneWay::BreadthFirst, Some(AnyRule::maker(&rule)));
        hashed!(name, |_, store| pruned(store, Arc::clone(&rule))).traced(tracer)
    }

    pub(crate) fn guided<H: Heuristic<P, Estimate: Send> + 'static>(
        name: &str,
        source: Source<P, H>,
    ) -> Self {
        let (tracer, has_tables) = ((OneWay::AStar(erase(&source)), None), source.has_tables);
        let strategy = hashed!(name, |problem, store| astar(
            store,
            (source.prepare)(problem)
        ));
        Self {
            has_tables,
            ..strategy.traced(tracer).preferred(3)
        }
    }

    pub(crate) fn guided_under_rule<H: Heuristic<P, Estimate: Send> + 'static>(
        name: &str,
        source: Source<P, H>,
        rule: RuleSource<P>,
    ) -> Self {
        let tracer = (OneWay::AStar(erase(&source)), Some(Arc::clone(&rule.any)));
        let has_tables = source.has_tables;
        let strategy = hashed!(name, |problem, store| {
            rule.prepare(problem);
            pruned_astar(store, (source.prepare)(problem), Arc::clone(&rule.any))
        });
        Self {
            has_tables,
            ..strategy.traced(tracer)
        }
    }

    /// IDA*, perhaps under a rule.
    pub(crate) fn deepening<H: Heuristic<P> + 'static>(
        name: &str,
        source: Source<P, H>,
        rule: Option<RuleSource<P>>,
    ) -> Self {
        let any_rule = rule.as_ref().map(|it| Arc::clone(&it.any));
        let tracer = (OneWay::IdaStar(erase(&source)), any_rule);
        let has_tables = source.has_tables;
        let strategy = Self::from_parts(name, Stores::None, move |problem, _| {
            let (heuristic, rule) = ((source.prepare)(problem), rule.clone());
            if let Some(rule) = &rule {
                rule.prepare(problem);
            }
            let search = move |problem: &P, start, limits: &Limits| {
                let heuristic = heuristic(problem);
                let Some(rule) = &rule else {
                    return idastar(problem, &heuristic, start, limits);
                };
                if let Some(automaton) = &rule.automaton {
                    return idastar_under(problem, &heuristic, &automaton(problem), start, limits);
                }
                let pruned = Pruned::new(problem.clone(), (rule.any)(problem));
                idastar(&pruned, &UnderRule(heuristic), pruned.start(start), limits)
            };
            Ok(Prepared::new(move || search.clone()))
        });
        Self {
            has_tables,
            ..strategy.traced(tracer)
        }
    }
}

impl<P: Ranked + Clone + Send + 'static> Strategy<P> {
    /// `naive`: unpruned breadth-first search.
    pub fn naive() -> Self {
        Self::hashed_naive().with_dense(|problem| problem.size() / 8, |_| bfs(Dense))
    }

    /// Breadth-first search under a rule.
    pub fn pruned<R: Rule<P> + Clone + Send + Sync + 'static>(name: &str, rule: R) -> Self {
        Self::ranked_under_rule(name, Arc::new(move |_| rule.clone()))
    }

    /// A*, with the heuristic that `heuristic` makes for each instance as part of its search.
    pub fn astar<H>(name: &str, heuristic: fn(&P) -> H) -> Self
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        Self::ranked_guided(name, Source::new(heuristic))
    }

    pub(crate) fn ranked_under_rule<R: Rule<P> + 'static>(name: &str, rule: Make<P, R>) -> Self {
        let make = Arc::clone(&rule);
        let bytes = move |problem: &P| {
            let identities = match R::IDENTITIES {
                u32::MAX => make(problem).identities(),
                known => known,
            };
            problem.size().saturating_mul(identities.into()) / 8
        };
        Self::under_rule(name, Arc::clone(&rule))
            .with_dense(bytes, move |_| pruned(Dense, Arc::clone(&rule)))
    }

    pub(crate) fn ranked_guided<H: Heuristic<P, Estimate: Send> + 'static>(
        name: &str,
        source: Source<P, H>,
    ) -> Self {
        Self::guided(name, source.clone()).with_dense(P::size, move |problem| {
            astar(Dense, (source.prepare)(problem))
        })
    }
}

impl<P: Reversible + 'static> Strategy<P> {
    /// [`bidir`](Self::bidir), for a puzzle with no rank.
    pub fn hashed_bidir() -> Self {
        hashed!("bidir", |_, store| bidir(store, Turns::Layers))
            .traced(Turns::Layers)
            .described("two queues, a whole layer at a time, smaller side first")
            .preferred(2)
    }
}

impl<P: Directed + 'static> Strategy<P> {
    /// [`hashed_bidir`](Self::hashed_bidir), for a puzzle whose moves may be one-way.
    #[doc(hidden)]
    pub fn directed_bidir() -> Self {
        hashed!("bidir", |_, store| directed_bidir(store))
            .traced(BothWays)
            .described("two queues, the second from every goal by the moves reversed")
            .preferred(2)
    }
}

impl<P: Ranked + Reversible + 'static> Strategy<P> {
    /// `bidir`: two queues, a whole layer at a time.
    pub fn bidir() -> Self {
        Self::hashed_bidir().with_dense(
            |problem| problem.size() / 4,
            |_| bidir(Dense, Turns::Layers),
        )
    }

    pub(crate) fn alternating() -> Self {
        hashed!("bidir-alternating", |_, store| bidir(
            store,
            Turns::Alternating
        ))
        .with_dense(
            |problem: &P| problem.size() / 4,
            |_| bidir(Dense, Turns::Alternating),
        )
        .traced(Turns::Alternating)
        .described("two queues, one state each in turn, as published")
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

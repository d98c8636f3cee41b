//! Turns the description of a search into code that runs.
//!
//! A search is quick only if it is compiled for its heuristic, its rule and its store. Compiling
//! every combination would take too long. So each family lists the combinations that people wait for
//! in one `match`, in [`Family::search`](crate::Family::search), whose arms call the methods here.
//! All else goes to [`SearchRequest::general`], which calls its parts through pointers.

use std::sync::Arc;

use fewest_astar::shared::{Plain, idastar_shared, is_shared, share};
use fewest_astar::{
    AStar, Beam, Blind, NoRule, Subgoals, WeightedAStar, Zero, idastar_under, ids_under,
};
use fewest_bidir::{Bidir, Turns};
use fewest_core::any::{AnyInstance, AnySearch};
use fewest_core::store::{ByPointer, Store};
use fewest_core::{Backwards, Context, Expansion, Heuristic, Outcome, Problem, Puzzle, Rule};
use fewest_naive::{Bfs, Dfs};
use fewest_pruned::{Pruned, UnderRule};

use crate::any_part::{AnyHeuristic, AnyRule};
use crate::part::{Make, Tables};
use crate::spec::{Algorithm, Spec};
use crate::store::StoreName;

/// Gives the number of moves of an instance, or `None` if it is unsolvable.
type LookUp = Box<dyn Fn(&dyn AnyInstance) -> Option<u32> + Send + Sync>;

/// A strategy with its tables built. It makes a search for each thread.
pub struct Prepared {
    make: Box<dyn Fn() -> AnySearch + Send + Sync>,
    /// A way to the number of moves that is quicker than a search, and that no limit stops.
    pub look_up: Option<LookUp>,
    /// The bytes of tables that are mapped from a file, which no allocator counts.
    pub mapped_bytes: u64,
}

impl Prepared {
    /// A maker of searches. Whatever `make` holds on to counts as the strategy's tables.
    pub fn new(make: impl Fn() -> AnySearch + Send + Sync + 'static) -> Self {
        Self {
            make: Box::new(make),
            look_up: None,
            mapped_bytes: 0,
        }
    }

    /// A maker of searches that keep nothing from one instance to the next, and all call `search`.
    pub fn stateless<P: Puzzle>(
        search: impl Fn(&P, P::State, Context<P::State>) -> Outcome<P::Move> + Send + Sync + 'static,
    ) -> Self {
        let search = Arc::new(search);
        Self::new(move || {
            let search = Arc::clone(&search);
            AnySearch::new(move |problem, start, context| search(problem, start, context))
        })
    }

    /// A search that holds no memory yet.
    pub fn search(&self) -> AnySearch {
        (self.make)()
    }
}

/// Evaluates an expression with the store that a [`SearchRequest`] asks for. The expression is
/// compiled twice: for `dense`, and for the four other stores behind one pointer.
#[macro_export]
macro_rules! on_any_store {
    ($request:expr, |$store:ident| $search:expr) => {
        if $request.is_dense() {
            let $store = fewest_core::store::Dense;
            $search
        } else {
            let $store = $request.hashed();
            $search
        }
    };
}

/// A store that can be named in every search of a [`Prepared`].
pub trait SharedStore<P: Problem>: Store<P> + Copy + Send + Sync + 'static {}

impl<P: Problem, S: Store<P> + Copy + Send + Sync + 'static> SharedStore<P> for S {}

/// A search that a family is asked to prepare.
pub struct SearchRequest<'a, P> {
    /// The problem to build any tables for.
    pub problem: &'a P,
    /// Whether an observer is to follow the search, so that it must expand one state at a time.
    pub is_traced: bool,
    pub(crate) spec: &'a Spec,
    pub(crate) store: Option<StoreName>,
    pub(crate) tables: &'a Tables,
}

impl<P: Puzzle> SearchRequest<'_, P> {
    /// What to match on: the search, the name of its heuristic, and the name of its rule.
    pub fn parts(&self) -> (Algorithm, Option<&str>, Option<&str>) {
        let Spec {
            algorithm,
            heuristic,
            rule,
            ..
        } = self.spec;
        (
            *algorithm,
            heuristic.as_ref().map(|it| &*it.name),
            rule.as_ref().map(|it| &*it.name),
        )
    }

    /// Whether the store is `dense`.
    pub fn is_dense(&self) -> bool {
        self.store == Some(StoreName::Dense)
    }

    /// The store, if it is one that needs no ranks, and otherwise `fx`.
    pub fn hashed(&self) -> ByPointer {
        match self.store {
            Some(StoreName::AHash) => ByPointer::AHash,
            Some(StoreName::Std) => ByPointer::Std,
            Some(StoreName::BTree) => ByPointer::BTree,
            Some(StoreName::Fx | StoreName::Dense) | None => ByPointer::Fx,
        }
    }

    /// The tables of the heuristic, which `build` makes unless a sister search has made them. They
    /// must have the type that the heuristic's [`Part`](crate::Part) builds.
    pub fn tables<T: Send + Sync + 'static>(&self, build: impl FnOnce(&P) -> T) -> Arc<T> {
        self.tables.get(|| build(self.problem))
    }

    /// Breadth-first, depth-first or uniform-cost search, with no parts.
    pub fn blind(&self, store: impl SharedStore<P>) -> Prepared {
        match self.spec.algorithm {
            Algorithm::Naive => Prepared::new(move || {
                let mut bfs = Bfs::new(store);
                AnySearch::new(move |problem, start, context| bfs.search(problem, start, context))
            }),
            Algorithm::Dfs => Prepared::new(move || {
                let mut dfs = Dfs::new(store);
                AnySearch::new(move |problem, start, context| dfs.search(problem, start, context))
            }),
            _ => astar(store, Arc::new(|_| Zero)),
        }
    }

    /// Breadth-first search from both ends.
    pub fn bidir(&self, store: impl SharedStore<P>, turns: Turns) -> Prepared
    where
        P: Backwards<P::State>,
    {
        Prepared::new(move || {
            let mut bidir = Bidir::new(turns, store);
            AnySearch::new(move |problem, start, context| bidir.search(problem, start, context))
        })
    }

    /// Breadth-first search under a rule.
    pub fn pruned<R>(&self, store: impl SharedStore<Pruned<P, R>>, rule: R) -> Prepared
    where
        R: Rule<P> + Clone + Send + Sync + 'static,
    {
        let rule: Make<P, R> = Arc::new(move |_| rule.clone());
        Prepared::new(move || {
            let mut bfs = Bfs::new(store);
            under_rule(&rule, move |_, pruned, start, context| {
                bfs.search(pruned, start, context)
            })
        })
    }

    /// A search that is compiled for its heuristic: A*, weighted A*, greedy search or IDA*, each
    /// with no rule. Any other request gets the general search.
    pub fn guided<H>(
        &self,
        store: impl SharedStore<P>,
        make: impl Fn(&P) -> H + Send + Sync + 'static,
    ) -> Prepared
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        match self.parts() {
            (Algorithm::AStar | Algorithm::Greedy, _, None) => {
                self.best_first(store, Arc::new(make))
            }
            (Algorithm::IdaStar, _, None) => self.idastar(make, NoRule),
            _ => self.general(),
        }
    }

    /// A*, weighted A* or greedy search with no rule, which calls its heuristic through a pointer.
    pub fn best_first_by_pointer(&self, store: impl SharedStore<P>) -> Prepared {
        self.best_first(store, self.any_heuristic())
    }

    fn best_first<H>(&self, store: impl SharedStore<P>, make: Make<P, H>) -> Prepared
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        if !self.spec.is_weighted() {
            return astar(store, make);
        }
        let new_search = self.weighted(store);
        Prepared::new(move || {
            let (mut weighted, make) = (new_search(), Arc::clone(&make));
            AnySearch::new(move |problem, start, context| {
                weighted.search(problem, &make(problem), start, context)
            })
        })
    }

    /// Makes weighted A* or greedy search. Unless a store is named, it uses a table of its own.
    fn weighted<Q: Problem + 'static, S: SharedStore<Q>>(
        &self,
        store: S,
    ) -> impl Fn() -> WeightedAStar<Q> + use<P, Q, S> {
        let (factor, is_named) = (self.spec.factor, self.store.is_some());
        move || {
            let search = factor.map_or_else(WeightedAStar::greedy, WeightedAStar::new);
            if is_named {
                search.with_store(store)
            } else {
                search
            }
        }
    }

    /// IDA* that is compiled for a heuristic and a rule. Spare threads share it.
    pub fn idastar<H: Heuristic<P>, R>(
        &self,
        make: impl Fn(&P) -> H + Send + Sync + 'static,
        rule: R,
    ) -> Prepared
    where
        R: Rule<P> + Clone + Send + Sync + 'static,
    {
        Prepared::stateless(move |problem, start, context| {
            idastar_shared(problem, || (make(problem), rule.clone()), start, context)
        })
    }

    /// IDA* or iterative deepening that is compiled for a rule, and calls its heuristic through a
    /// pointer.
    pub fn deepening<R: Rule<P> + Clone + Send + Sync + 'static>(&self, rule: R) -> Prepared {
        let make = self.any_heuristic();
        if self.spec.algorithm != Algorithm::Ids {
            return self.idastar(move |problem| make(problem), rule);
        }
        Prepared::stateless(move |problem, start, context| {
            ids_under(problem, &make(problem), &rule, start, context)
        })
    }

    /// A beam that solves the puzzle by way of `subgoals`, each with a score of its own.
    pub fn beam_by_subgoals(&self, subgoals: impl Subgoals<P> + Send + Sync + 'static) -> Prepared {
        let beam = Beam::new(self.spec.width);
        Prepared::stateless(move |problem, start, context| {
            beam.by_stages(problem, &subgoals, start, context)
        })
    }

    fn any_heuristic(&self) -> Make<P, AnyHeuristic<P>> {
        match &self.spec.heuristic {
            Some(part) => part.heuristic(self.problem, self.tables),
            None if self.spec.algorithm == Algorithm::Ucs => Arc::new(|_| AnyHeuristic::new(Zero)),
            None => Arc::new(|_| AnyHeuristic::new(Blind)),
        }
    }

    /// Any search with any parts, on a store that needs no ranks. It calls the parts through
    /// pointers, which takes about three times as long as a search that is compiled for them.
    ///
    /// # Panics
    ///
    /// If the request is for `dense` or for an [`Algorithm::Own`], which only the family can compile.
    pub fn general(&self) -> Prepared {
        use Algorithm::{AStar, Dfs, Greedy, IdaStar, Ids, Naive, Ucs};
        assert!(
            !self.is_dense(),
            "the family must compile this search for the store dense"
        );
        match self.parts() {
            (Naive | Dfs | Ucs, _, None) => self.blind(self.hashed()),
            (AStar | Greedy, _, None) => self.best_first_by_pointer(self.hashed()),
            (Ids, None, None) => Prepared::stateless(|problem: &P, start, context| {
                ids_under(problem, &Blind, &NoRule, start, context)
            }),
            (IdaStar, None, None) => Prepared::stateless(|problem: &P, start, context| {
                idastar_under(problem, &Blind, &NoRule, start, context)
            }),
            _ => self.under_any_rule(),
        }
    }

    fn under_any_rule(&self) -> Prepared {
        let (algorithm, store, heuristic) =
            (self.spec.algorithm, self.hashed(), self.any_heuristic());
        let rule = self.any_rule();
        let heuristic = move |problem: &P| UnderRule(heuristic(problem));
        match algorithm {
            Algorithm::Naive => Prepared::new(move || {
                let mut bfs = Bfs::new(store);
                under_rule(&rule, move |_, pruned, start, context| {
                    bfs.search(pruned, start, context)
                })
            }),
            Algorithm::Dfs => Prepared::new(move || {
                let mut dfs = Dfs::new(store);
                under_rule(&rule, move |_, pruned, start, context| {
                    dfs.search(pruned, start, context)
                })
            }),
            Algorithm::Beam => {
                let beam = Beam::new(self.spec.width);
                Prepared::new(move || {
                    let heuristic = heuristic.clone();
                    under_rule(&rule, move |problem, pruned, start, context| {
                        beam.search(pruned, &heuristic(problem), start, context)
                    })
                })
            }
            Algorithm::AStar | Algorithm::Ucs if !self.spec.is_weighted() => {
                Prepared::new(move || {
                    let (mut astar, heuristic) = (AStar::new(store), heuristic.clone());
                    under_rule(&rule, move |problem, pruned, start, context| {
                        astar.search(pruned, &heuristic(problem), start, context)
                    })
                })
            }
            Algorithm::AStar | Algorithm::Ucs | Algorithm::Greedy => {
                let new_search = self.weighted(store);
                Prepared::new(move || {
                    let (mut weighted, heuristic) = (new_search(), heuristic.clone());
                    under_rule(&rule, move |problem, pruned, start, context| {
                        weighted.search(pruned, &heuristic(problem), start, context)
                    })
                })
            }
            Algorithm::Ids | Algorithm::IdaStar => Prepared::new(move || {
                let (heuristic, for_thread) = (heuristic.clone(), Arc::clone(&rule));
                under_rule(&rule, move |problem, pruned, start, context| {
                    if is_shared(pruned, &context) {
                        // A rule numbers its memories as it meets them, so each thread needs its own.
                        return share(problem, start.state(), context.limits, &|borrow| {
                            let pruned = Pruned::new(problem.clone(), for_thread(problem));
                            let start = pruned.start(start.state());
                            borrow(&mut Plain::new(
                                &pruned,
                                &heuristic(problem),
                                &NoRule,
                                start,
                            ));
                        });
                    }
                    match algorithm {
                        Algorithm::Ids => {
                            ids_under(pruned, &heuristic(problem), &NoRule, start, context)
                        }
                        _ => idastar_under(pruned, &heuristic(problem), &NoRule, start, context),
                    }
                })
            }),
            Algorithm::Own(name) => panic!("the family must compile its own search {name}"),
        }
    }

    fn any_rule(&self) -> Make<P, AnyRule<P>> {
        let Some(part) = &self.spec.rule else {
            return Arc::new(|_| AnyRule::NONE);
        };
        let make = part.rule::<P>();
        // A rule may compute an automaton when it is first made, which no search should be timed with.
        drop(make(self.problem));
        if self.spec.algorithm != Algorithm::IdaStar || !self.problem.has_costs() {
            return make;
        }
        // With costs IDA* remembers some states, and must stay safe for every rule.
        Arc::new(move |problem| {
            let mut rule = make(problem);
            rule.tell_all_apart();
            rule
        })
    }
}

fn astar<P: Puzzle, H>(store: impl SharedStore<P>, make: Make<P, H>) -> Prepared
where
    H: Heuristic<P, Estimate: Send> + 'static,
{
    Prepared::new(move || {
        let (mut astar, make) = (AStar::new(store), Arc::clone(&make));
        AnySearch::new(move |problem, start, context| {
            astar.search(problem, &make(problem), start, context)
        })
    })
}

/// A state together with a rule's memory.
type Node<P, R> = <Pruned<P, R> as Problem>::State;

/// A search of the problem under a rule. `search` is given the plain problem too, and an observer
/// is shown plain states.
fn under_rule<P: Puzzle, R: Rule<P> + 'static>(
    rule: &Make<P, R>,
    mut search: impl FnMut(&P, &Pruned<P, R>, Node<P, R>, Context<Node<P, R>>) -> Outcome<P::Move>
    + Send
    + 'static,
) -> AnySearch {
    let rule = Arc::clone(rule);
    AnySearch::new(move |problem: &P, start, Context { limits, observer }| {
        let pruned = Pruned::new(problem.clone(), rule(problem));
        let mut observer = observer.map(|observe| {
            move |it: Expansion<Node<P, R>>| it.relay(|it| it.of(it.state.state()), &mut *observe)
        });
        let observer = observer.as_mut().map(|it| it as _);
        search(
            problem,
            &pruned,
            pruned.start(start),
            Context { limits, observer },
        )
    })
}

//! From a description to a strategy: a search, a heuristic, a rule and a store.
//!
//! A part brings along the searches that are [compiled](super::compiled) for its own type, which
//! are those that a user waits for. Any other description gets the [`general`] search, which is
//! compiled once for each puzzle and calls its parts through pointers.

use crate::strategy::search::ctx;
use std::sync::Arc;

use fewest_astar::shared::{Plain, idastar_shared, is_shared, share};
use fewest_astar::{AStar, Beam, Blind, NoRule, WeightedAStar, Zero, idastar_under, ids_under};
use fewest_core::{Factor, Heuristic, Outcome, Problem, Rule};
use fewest_naive::{Bfs, Dfs};
use fewest_pruned::{Automaton, Pruned, UnderRule};
use fewest_records::{ClaimKind, Promise};

use super::beams::{Staged, or_beams};
use super::erased::{AnyHeuristic, AnyRule, Make};
use super::search::{Boxed, boxed, under_rule};
use super::store::{StoreName, Stores};
use super::{Guarantee, Prepared, Strategy};

/// A search that takes parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Algorithm {
    Naive,
    Ids,
    AStar,
    IdaStar,
    Ucs,
    Dfs,
    Greedy,
    Beam,
}

impl Algorithm {
    pub const ALL: [Self; 8] = [
        Self::Naive,
        Self::Ids,
        Self::AStar,
        Self::IdaStar,
        Self::Ucs,
        Self::Dfs,
        Self::Greedy,
        Self::Beam,
    ];

    pub fn name(self) -> &'static str {
        [
            "naive", "ids", "astar", "idastar", "ucs", "dfs", "greedy", "beam",
        ][self as usize]
    }

    /// The search with this name, or with this second name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "bfs" => Some(Self::Naive),
            "dijkstra" => Some(Self::Ucs),
            _ => Self::ALL.into_iter().find(|it| it.name() == name),
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Naive => "or bfs: breadth-first search, which counts moves; takes a rule",
            Self::Ids => "iterative deepening, which counts moves; takes a rule",
            Self::AStar => "A*; takes a heuristic and a rule",
            Self::IdaStar => "IDA*; takes a heuristic and a rule",
            Self::Ucs => "or dijkstra: uniform-cost search; takes a rule",
            Self::Dfs => "depth-first search, for any path; takes a rule",
            Self::Greedy => {
                "best first by the estimate alone, for any path; takes a heuristic and a rule"
            }
            Self::Beam => {
                "or beam-N: the best N states of each layer, for any path; takes a heuristic and a rule"
            }
        }
    }

    pub fn takes(self, kind: ClaimKind) -> bool {
        kind == ClaimKind::Rule
            || matches!(
                self,
                Self::AStar | Self::IdaStar | Self::Greedy | Self::Beam
            )
    }

    fn has_visited_set(self) -> bool {
        !matches!(self, Self::Ids | Self::IdaStar)
    }

    pub(crate) fn aim(self) -> Option<Promise> {
        match self {
            Self::Naive | Self::Ids => Some(Promise::FewestMoves),
            Self::AStar | Self::IdaStar | Self::Ucs => None,
            Self::Dfs | Self::Greedy | Self::Beam => Some(Promise::Path),
        }
    }
}

/// What a search is made of.
pub(crate) struct Recipe<P: Problem> {
    pub(crate) algorithm: Algorithm,
    /// It makes A* weighted.
    pub(crate) factor: Option<Factor>,
    pub(crate) heuristic: Option<HeuristicPart<P>>,
    pub(crate) rule: Option<RulePart<P>>,
    /// Of a beam.
    pub(crate) width: usize,
    /// What a beam goes by, in place of the heuristic.
    pub(crate) stages: Option<Staged<P>>,
    /// Whether weighted A* turns to beams when it is slow.
    pub(crate) turns_to_beams: bool,
}

/// The search of a recipe, if it is compiled for this heuristic or rule.
pub(crate) type Compiled<P, T> = fn(&Make<P, T>, &Recipe<P>, Option<StoreName>) -> Option<Boxed<P>>;

/// The search of any recipe.
pub(crate) type General<P> =
    fn(&Recipe<P>, Option<Arc<dyn Maker<P, AnyHeuristic<P>>>>, Option<StoreName>) -> Boxed<P>;

/// Makes a heuristic or a rule for each search, whatever its type. `T` is the type that stands for any.
pub(crate) trait Maker<P: Problem, T>: Send + Sync {
    fn any(&self, problem: &P) -> T;

    fn compiled(&self, recipe: &Recipe<P>, store: Option<StoreName>) -> Option<Boxed<P>>;
}

struct Typed<P: Problem, U, T> {
    make: Make<P, U>,
    erase: fn(U) -> T,
    compiled: Compiled<P, U>,
}

impl<P: Problem, U, T> Maker<P, T> for Typed<P, U, T> {
    fn any(&self, problem: &P) -> T {
        (self.erase)((self.make)(problem))
    }

    fn compiled(&self, recipe: &Recipe<P>, store: Option<StoreName>) -> Option<Boxed<P>> {
        (self.compiled)(&self.make, recipe, store)
    }
}

pub(crate) struct HeuristicPart<P: Problem> {
    /// Called once for all the problems that share tables.
    pub(crate) prepare: Make<P, Arc<dyn Maker<P, AnyHeuristic<P>>>>,
    pub(crate) has_tables: bool,
    /// The bytes of the store `dense`, if A* is compiled for that.
    pub(crate) dense: Option<Make<P, u64>>,
}

impl<P: Problem + 'static> HeuristicPart<P> {
    /// `prepare` gives what makes the heuristic for each search, which must be quick.
    pub(crate) fn new<H: Heuristic<P> + 'static>(
        prepare: Make<P, Make<P, H>>,
        compiled: Compiled<P, H>,
    ) -> Self {
        Self {
            prepare: Arc::new(move |problem| {
                Arc::new(Typed {
                    make: prepare(problem),
                    erase: AnyHeuristic::new,
                    compiled,
                })
            }),
            has_tables: false,
            dense: None,
        }
    }
}

impl<P: Problem> Clone for HeuristicPart<P> {
    fn clone(&self) -> Self {
        Self {
            prepare: Arc::clone(&self.prepare),
            dense: self.dense.clone(),
            ..*self
        }
    }
}

pub(crate) struct RulePart<P: Problem> {
    pub(crate) maker: Arc<dyn Maker<P, AnyRule<P>>>,
    /// The same rule, if it is an automaton. That is one type for every puzzle, so IDA* is compiled
    /// for it beside each heuristic.
    pub(crate) automaton: Option<Make<P, Automaton>>,
    /// The bytes of the store `dense`, if breadth-first search is compiled for that.
    pub(crate) dense: Option<Make<P, u64>>,
    /// A visited set keeps the first path to each node. If the rule remembers what a node does not
    /// tell apart, that path may be forbidden a move which a later one is allowed.
    pub(crate) is_safe_with_visited_set: bool,
}

impl<P: Problem + 'static> RulePart<P> {
    pub(crate) fn new<R: Rule<P> + 'static>(make: Make<P, R>, compiled: Compiled<P, R>) -> Self {
        let hides_memory = size_of::<R::Memory>() > 0 && R::IDENTITIES == 1;
        Self {
            maker: Arc::new(Typed {
                make,
                erase: AnyRule::new,
                compiled,
            }),
            automaton: None,
            dense: None,
            is_safe_with_visited_set: !hides_memory || R::FORBIDS_ONLY_SEEN_STATES,
        }
    }
}

impl<P: Problem> Clone for RulePart<P> {
    fn clone(&self) -> Self {
        Self {
            maker: Arc::clone(&self.maker),
            automaton: self.automaton.clone(),
            dense: self.dense.clone(),
            ..*self
        }
    }
}

impl<P: Problem + 'static> Recipe<P> {
    pub(crate) fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            factor: None,
            heuristic: None,
            rule: None,
            width: Beam::DEFAULT_WIDTH,
            stages: None,
            turns_to_beams: false,
        }
    }

    /// Whether its rule may lose the optimum in this search, however sound it is.
    pub(crate) fn is_unsafe(&self) -> bool {
        let is_unsafe = |rule: &RulePart<P>| !rule.is_safe_with_visited_set;
        self.algorithm.has_visited_set() && self.rule.as_ref().is_some_and(is_unsafe)
    }

    /// The strategy. Without the `general` search, one of its parts must bring the search along.
    pub(crate) fn strategy(self, name: &str, general: Option<General<P>>) -> Strategy<P> {
        let dense = match (&self.heuristic, &self.rule) {
            (Some(heuristic), None) => heuristic.dense.clone(),
            (None, Some(rule)) if self.algorithm == Algorithm::Naive => rule.dense.clone(),
            _ => None,
        };
        let stores = match dense.map_or(Stores::Hashed, Stores::Any) {
            _ if !self.algorithm.has_visited_set() || self.algorithm == Algorithm::Beam => {
                Stores::None
            }
            stores if self.is_weighted() => Stores::OwnOr(Box::new(stores)),
            stores => stores,
        };
        let aim = self.algorithm.aim();
        let (factor, rule) = (
            self.factor,
            self.rule.as_ref().map(|it| Arc::clone(&it.maker)),
        );
        let has_tables = self.heuristic.as_ref().is_some_and(|it| it.has_tables);
        let is_plain_astar =
            self.algorithm == Algorithm::AStar && rule.is_none() && factor.is_none();
        let recipe = Arc::new(self);
        let strategy = Strategy::from_parts(
            name,
            stores,
            Arc::new(
                move |problem, store| Ok(Arc::clone(&recipe).prepare(problem, store, general)),
            ),
        );
        Strategy {
            guarantee: if aim == Some(Promise::Path) {
                Guarantee::Path
            } else {
                factor.map_or(Guarantee::Optimal, Guarantee::Within)
            },
            aim,
            preference: if is_plain_astar { 3 } else { 0 },
            factor,
            has_tables,
            rule,
            ..strategy.traced()
        }
    }

    fn prepare(
        self: Arc<Self>,
        problem: &P,
        store: Option<StoreName>,
        general: Option<General<P>>,
    ) -> Prepared<P> {
        let heuristic = self.heuristic.as_ref().map(|it| (it.prepare)(problem));
        // An automaton is computed when it is first asked for, which no search should be timed with.
        if let Some(automaton) = self.automaton() {
            automaton(problem);
        }
        Prepared::boxed(Box::new(move || {
            let search = self.search(heuristic.clone(), store, general);
            let Some(factor) = self.factor.filter(|_| self.turns_to_beams) else {
                return search;
            };
            let beam = |width| {
                let recipe = Self {
                    rule: self.rule.clone(),
                    width,
                    stages: self.stages.clone(),
                    ..Self::new(Algorithm::Beam)
                };
                recipe.search(heuristic.clone(), None, general)
            };
            or_beams(search, factor, &beam, self.stages.is_some())
        }))
    }

    fn search(
        &self,
        heuristic: Option<Arc<dyn Maker<P, AnyHeuristic<P>>>>,
        store: Option<StoreName>,
        general: Option<General<P>>,
    ) -> Boxed<P> {
        let compiled = match (&heuristic, &self.rule) {
            _ if self.algorithm == Algorithm::Beam => self.stages.as_ref().map(|it| it(self.width)),
            (Some(heuristic), _) => heuristic.compiled(self, store),
            (None, Some(rule)) => rule.maker.compiled(self, store),
            (None, None) => None,
        };
        compiled
            .or_else(|| Some(general?(self, heuristic, store)))
            .expect("a part has compiled this search")
    }

    /// Whether it is weighted A*, or greedy search, which is the same with no weight on the way so far.
    pub(super) fn is_weighted(&self) -> bool {
        self.factor.is_some() || self.algorithm == Algorithm::Greedy
    }

    /// That search, on a store that needs no rank or else on its own table.
    pub(super) fn weighted<Q: Problem + 'static>(
        &self,
        store: Option<StoreName>,
    ) -> WeightedAStar<Q> {
        let search = self
            .factor
            .map_or_else(WeightedAStar::greedy, WeightedAStar::new);
        match store {
            Some(_) => search.with_store(StoreName::hashed(store)),
            None => search,
        }
    }

    pub(super) fn automaton(&self) -> Option<&Make<P, Automaton>> {
        self.rule.as_ref()?.automaton.as_ref()
    }
}

/// The search of any recipe. With no heuristic it takes [`Blind`].
#[allow(clippy::too_many_lines, reason = "it has an arm for each search")]
pub(crate) fn general<P: Problem + Clone + Sync + 'static>(
    recipe: &Recipe<P>,
    heuristic: Option<Arc<dyn Maker<P, AnyHeuristic<P>>>>,
    store: Option<StoreName>,
) -> Boxed<P> {
    let (algorithm, is_blind, hashed) = (
        recipe.algorithm,
        heuristic.is_none(),
        StoreName::hashed(store),
    );
    let heuristic = move |problem: &P| match &heuristic {
        Some(maker) => maker.any(problem),
        None if algorithm == Algorithm::Ucs => AnyHeuristic::new(Zero),
        None => AnyHeuristic::new(Blind),
    };
    let rule = recipe.rule.as_ref().map(|it| Arc::clone(&it.maker));
    let pruned = move |problem: &P| {
        let mut rule = rule.as_ref().map_or(AnyRule::NONE, |it| it.any(problem));
        // With costs IDA* remembers some states, and must stay safe for every rule.
        if algorithm == Algorithm::IdaStar && problem.has_costs() {
            rule.tell_all_apart();
        }
        Pruned::new(problem.clone(), rule)
    };
    match (algorithm, recipe.automaton().cloned()) {
        (Algorithm::Naive, _) => {
            let mut bfs = Bfs::new(hashed);
            under_rule(pruned, move |_, pruned, start, limits, observer| {
                bfs.search(pruned, start, ctx(limits, observer))
            })
        }
        (Algorithm::Dfs, _) => {
            let mut dfs = Dfs::new(hashed);
            under_rule(pruned, move |_, pruned, start, limits, observer| {
                dfs.search(pruned, start, ctx(limits, observer))
            })
        }
        (Algorithm::Beam, _) => {
            let beam = Beam::new(recipe.width);
            under_rule(pruned, move |problem, pruned, start, limits, observer| {
                beam.search(
                    pruned,
                    &UnderRule(heuristic(problem)),
                    start,
                    ctx(limits, observer),
                )
            })
        }
        _ if recipe.is_weighted() => {
            let mut weighted = recipe.weighted(store);
            under_rule(pruned, move |problem, pruned, start, limits, observer| {
                weighted.search(
                    pruned,
                    &UnderRule(heuristic(problem)),
                    start,
                    ctx(limits, observer),
                )
            })
        }
        (Algorithm::AStar | Algorithm::Ucs, _) => {
            let mut astar = AStar::new(hashed);
            under_rule(pruned, move |problem, pruned, start, limits, observer| {
                astar.search(
                    pruned,
                    &UnderRule(heuristic(problem)),
                    start,
                    ctx(limits, observer),
                )
            })
        }
        (_, Some(automaton)) => boxed(move |problem, start, limits, observer| {
            let make = || (heuristic(problem), automaton(problem));
            if algorithm == Algorithm::IdaStar {
                return idastar_shared(problem, make, start, ctx(limits, observer));
            }
            let (heuristic, rule) = make();
            ids_under(problem, &heuristic, &rule, start, ctx(limits, observer))
        }),
        _ if is_blind && recipe.rule.is_none() => boxed(move |problem, start, limits, observer| {
            deepening(algorithm)(problem, &Blind, &NoRule, start, ctx(limits, observer))
        }),
        _ => {
            let parts = (pruned.clone(), heuristic.clone());
            let mut alone = under_rule(pruned, move |problem, pruned, start, limits, observer| {
                deepening(algorithm)(
                    pruned,
                    &UnderRule(heuristic(problem)),
                    &NoRule,
                    start,
                    ctx(limits, observer),
                )
            });
            boxed(move |problem, start, limits, observer| {
                if observer.is_some() || !is_shared(problem, &limits.into()) {
                    return alone.observed(problem, start, limits, observer);
                }
                share(problem, start, limits, &|borrow| {
                    let (pruned, heuristic) = (parts.0(problem), UnderRule(parts.1(problem)));
                    borrow(&mut Plain::new(
                        &pruned,
                        &heuristic,
                        &NoRule,
                        pruned.start(start),
                    ));
                })
            })
        }
    }
}

type Deepening<P, H, R> = fn(
    &P,
    &H,
    &R,
    <P as Problem>::State,
    fewest_core::Context<<P as Problem>::State>,
) -> Outcome<<P as Problem>::Move>;

fn deepening<P: Problem, H: Heuristic<P>, R: Rule<P>>(algorithm: Algorithm) -> Deepening<P, H, R> {
    if algorithm == Algorithm::Ids {
        |p, h, r, s, c| ids_under(p, h, r, s, c)
    } else {
        |p, h, r, s, c| idastar_under(p, h, r, s, c)
    }
}

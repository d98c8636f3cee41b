//! The heuristics and rules that a search can be composed with.

use std::sync::Arc;

use fewest_core::{Enumerable, Factor, Heuristic, Problem, Puzzle, Rule};
use fewest_pruned::Automaton;

use crate::claim::Claim;
use crate::strategy::{AnyRule, Guarantee, Make, RuleSource, Source, Strategy};

/// A heuristic or a rule under a name, so that a [`Catalog`](crate::Catalog) can check it and
/// compose it with a search, as in `astar+misplaced`.
#[derive(Clone)]
pub struct Part<P: Problem> {
    pub(crate) claim: Claim<P>,
    pub(crate) guarantee: Guarantee,
    pub(crate) role: Role<P>,
}

/// What a part makes of each search that takes it.
#[derive(Clone)]
pub(crate) enum Role<P: Problem> {
    Heuristic(Arc<dyn Guide<P>>),
    Rule(Box<Pruning<P>>),
}

/// A heuristic, whatever its type.
pub(crate) trait Guide<P: Problem>: Send + Sync {
    fn astar(&self, name: &str, rule: Option<RuleSource<P>>) -> Strategy<P>;
    fn idastar(&self, name: &str, rule: Option<RuleSource<P>>) -> Strategy<P>;
    fn weighted(&self, name: &str, factor: Factor) -> Strategy<P>;
}

impl<P: Puzzle + Enumerable, H: Heuristic<P, Estimate: Send> + 'static> Guide<P> for Source<P, H> {
    fn astar(&self, name: &str, rule: Option<RuleSource<P>>) -> Strategy<P> {
        match rule {
            Some(rule) => Strategy::guided_under_rule(name, self.clone(), rule),
            None => Strategy::ranked_guided(name, self.clone()),
        }
    }

    fn idastar(&self, name: &str, rule: Option<RuleSource<P>>) -> Strategy<P> {
        Strategy::deepening(name, self.clone(), rule)
    }

    fn weighted(&self, name: &str, factor: Factor) -> Strategy<P> {
        Strategy::weighted(name, self.clone(), factor)
    }
}

/// A rule, whatever its type.
#[derive(Clone)]
pub(crate) struct Pruning<P: Problem> {
    pub(crate) breadth_first: Strategy<P>,
    pub(crate) rule: RuleSource<P>,
    /// A visited set keeps the first path to each node. If the rule remembers what a node does not
    /// tell apart, that path may be forbidden a move which a later one is allowed.
    pub(crate) is_safe_with_visited_set: bool,
}

impl<P: Puzzle + Enumerable> Part<P> {
    /// The heuristic that `make` gives for each search. A closure from a problem and a state to a
    /// `u32` is one.
    pub fn heuristic<H>(name: &str, make: impl Fn(&P) -> H + Send + Sync + 'static) -> Self
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        Self::from_source(name, Source::new(make))
    }

    /// The heuristic that `build` gives, once for all the problems that share tables.
    #[doc(hidden)]
    pub fn heuristic_with_tables<H>(
        name: &str,
        build: impl Fn(&P) -> H + Send + Sync + 'static,
    ) -> Self
    where
        H: Heuristic<P, Estimate: Send> + Send + Sync + 'static,
    {
        Self::from_source(name, Source::with_tables(build))
    }

    fn from_source<H>(name: &str, source: Source<P, H>) -> Self
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        let prepare = Arc::clone(&source.prepare);
        Self {
            claim: Claim::heuristic(name, move |problem| prepare(problem)(problem)),
            guarantee: Guarantee::Optimal,
            role: Role::Heuristic(Arc::new(source)),
        }
    }

    /// The rule that `make` gives for each search. [`Forbid`](fewest_core::Forbid) makes one of a closure.
    pub fn rule<R: Rule<P> + Clone + 'static>(
        name: &str,
        make: impl Fn(&P) -> R + Send + Sync + 'static,
    ) -> Self {
        Self::from_rule(name, Arc::new(make), None)
    }

    /// A rule that IDA* runs without an indirect call. `make` is called for each search, so it
    /// should compute the automaton once and then clone it.
    #[doc(hidden)]
    pub fn automaton(name: &str, make: impl Fn(&P) -> Automaton + Send + Sync + 'static) -> Self {
        let make: Make<P, Automaton> = Arc::new(make);
        let mut part = Self::from_rule(name, Arc::clone(&make), Some(make));
        // It is for searches with no visited set, so what it costs breadth-first search says nothing.
        part.claim.search = None;
        part
    }

    fn from_rule<R: Rule<P> + Clone + 'static>(
        name: &str,
        make: Make<P, R>,
        automaton: Option<Make<P, Automaton>>,
    ) -> Self {
        let hides_memory = size_of::<R::Memory>() > 0 && R::IDENTITIES == 1;
        let pruning = Pruning {
            breadth_first: Strategy::ranked_under_rule(name, Arc::clone(&make)),
            rule: RuleSource {
                any: AnyRule::maker(&make),
                automaton,
            },
            is_safe_with_visited_set: !hides_memory || R::FORBIDS_ONLY_SEEN_STATES,
        };
        Self {
            claim: Claim::rule(name, move |problem| make(problem)),
            guarantee: Guarantee::Optimal,
            role: Role::Rule(Box::new(pruning)),
        }
    }
}

impl<P: Puzzle> Part<P> {
    /// The same part, with this promise.
    #[must_use]
    pub fn promising(mut self, guarantee: Guarantee) -> Self {
        self.claim.promises_optimum = guarantee != Guarantee::KnownWrong;
        self.guarantee = guarantee;
        self
    }

    /// The claim that it is admissible, or sound. It has the part's name and kind.
    pub fn claim(&self) -> &Claim<P> {
        &self.claim
    }
}

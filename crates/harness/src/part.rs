//! The heuristics and rules that a search can be composed with.

use std::sync::Arc;

use fewest_core::store::ByPointer;
use fewest_core::{Enumerable, Heuristic, Problem, Puzzle, Rule};
use fewest_pruned::{Automaton, Pruned};

use crate::claim::{Claim, optimal};
use crate::strategy::Guarantee;
use crate::strategy::compiled::{Portable, any_astar, any_bfs, dense_bfs, guided};
use crate::strategy::engine::{Compiled, HeuristicPart, RulePart};
use crate::strategy::erased::Make;

/// A heuristic or a rule under a name, so that a [`Catalog`](crate::Catalog) can check it and
/// compose it with a search, as in `astar+misplaced`.
#[derive(Clone)]
pub struct Part<P: Problem> {
    pub(crate) claim: Claim<P>,
    pub(crate) guarantee: Guarantee,
    /// It is one of these two.
    pub(crate) heuristic: Option<HeuristicPart<P>>,
    pub(crate) rule: Option<RulePart<P>>,
}

impl<P: Puzzle + Enumerable> Part<P> {
    /// The heuristic that `make` gives for each search. A closure from a problem and a state to a
    /// `u32` is one.
    pub fn heuristic<H>(name: &str, make: impl Fn(&P) -> H + Send + Sync + 'static) -> Self
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        Self::unshared(name, Arc::new(make), guided)
    }

    /// The same for a heuristic that takes far longer than a call through a pointer, so that few
    /// searches are compiled for it.
    #[doc(hidden)]
    pub fn slow_heuristic<H>(name: &str, make: impl Fn(&P) -> H + Send + Sync + 'static) -> Self
    where
        H: Heuristic<P, Estimate: Send> + 'static,
    {
        Self::unshared(name, Arc::new(make), any_astar)
    }

    fn unshared<H: Portable<P>>(name: &str, make: Make<P, H>, compiled: Compiled<P, H>) -> Self {
        let part = HeuristicPart::unshared(Arc::clone(&make), compiled);
        Self::of_heuristic(Claim::heuristic(name, move |problem| make(problem)), part)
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
        let prepare: Make<P, Make<P, Shared<H>>> = Arc::new(move |problem| {
            let tables = Arc::new(build(problem));
            Arc::new(move |_| Shared(Arc::clone(&tables)))
        });
        let mut part = HeuristicPart::new(Arc::clone(&prepare), guided);
        part.has_tables = true;
        Self::of_heuristic(
            Claim::heuristic(name, move |problem| prepare(problem)(problem)),
            part,
        )
    }

    fn of_heuristic(claim: Claim<P>, part: HeuristicPart<P>) -> Self {
        Self {
            claim,
            guarantee: Guarantee::Optimal,
            heuristic: Some(part.with_dense()),
            rule: None,
        }
    }

    /// The rule that `make` gives for each search. [`Forbid`](fewest_core::Forbid) makes one of a closure.
    pub fn rule<R: Rule<P> + Clone + 'static>(
        name: &str,
        make: impl Fn(&P) -> R + Send + Sync + 'static,
    ) -> Self {
        let make: Make<P, R> = Arc::new(make);
        let part = RulePart::with_dense(Arc::clone(&make), any_bfs);
        let mut claim = Claim::rule_without_search(name, Arc::clone(&make));
        claim.search = Some(Arc::new(move |problem, start, limits| {
            let pruned = Pruned::new(problem.clone(), make(problem));
            optimal(&pruned, ByPointer::Fx, pruned.start(start), limits)
        }));
        Self::of_rule(claim, part)
    }

    /// The same for a rule that takes far longer than a call through a pointer, so that no search
    /// is compiled for it.
    #[doc(hidden)]
    pub fn slow_rule<R: Rule<P> + 'static>(
        name: &str,
        make: impl Fn(&P) -> R + Send + Sync + 'static,
    ) -> Self {
        let make: Make<P, R> = Arc::new(make);
        let part = RulePart::new(Arc::clone(&make), |_, _, _| None);
        let claim = Claim::rule_without_search(name, make);
        Self::of_rule(claim.searching_under(Arc::clone(&part.maker)), part)
    }

    /// A rule that IDA* runs without an indirect call. `make` is called for each search, so it
    /// should compute the automaton once and then clone it.
    #[doc(hidden)]
    pub fn automaton(name: &str, make: impl Fn(&P) -> Automaton + Send + Sync + 'static) -> Self {
        let make: Make<P, Automaton> = Arc::new(make);
        let mut part = RulePart::with_dense(Arc::clone(&make), dense_bfs);
        part.automaton = Some(Arc::clone(&make));
        // It is for searches with no visited set, so what it costs breadth-first search says nothing.
        Self::of_rule(Claim::rule_without_search(name, make), part)
    }

    fn of_rule(claim: Claim<P>, part: RulePart<P>) -> Self {
        Self {
            claim,
            guarantee: Guarantee::Optimal,
            heuristic: None,
            rule: Some(part),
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

/// A heuristic that is built once, and shared by the searches.
struct Shared<H>(Arc<H>);

impl<P: Problem, H: Heuristic<P>> Heuristic<P> for Shared<H> {
    type Estimate = H::Estimate;

    #[inline(always)]
    fn estimate(&self, problem: &P, state: P::State) -> H::Estimate {
        self.0.estimate(problem, state)
    }

    #[inline(always)]
    fn update(
        &self,
        problem: &P,
        before: H::Estimate,
        state: P::State,
        mv: P::Move,
        next: P::State,
    ) -> H::Estimate {
        self.0.update(problem, before, state, mv, next)
    }

    fn is_consistent(&self) -> bool {
        self.0.is_consistent()
    }

    #[inline(always)]
    fn is_dead_end(&self, estimate: H::Estimate) -> bool {
        self.0.is_dead_end(estimate)
    }
}

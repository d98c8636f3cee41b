//! What a check finds.

use fewest_core::{Answer, Enumerable, Problem};
use fewest_naive::Sweep;

/// What one check found for one goal.
#[derive(Debug)]
#[non_exhaustive]
pub struct Check<P: Problem> {
    /// Whether every start was checked. For a heuristic, every state.
    pub exhaustive: bool,
    /// How many starts, or states, were checked.
    pub pairs: u64,
    /// On how many of them the claim fails.
    pub wrong: u64,
    /// The searches that a limit stopped. They are not among the pairs.
    pub stopped: u64,
    /// The smallest wrong one: a start if any is, then the fewest moves, then the least rank.
    pub counterexample: Option<Counterexample<P>>,
    /// For a heuristic, how good it is.
    pub quality: Option<Quality>,
}

/// An instance on which a claim fails.
#[derive(Debug)]
#[non_exhaustive]
pub struct Counterexample<P: Problem> {
    /// Where it begins.
    pub start: P::State,
    /// A shortest path.
    pub optimal: Vec<P::Move>,
    /// What goes wrong.
    pub fault: Fault,
    /// What the search under test answers, where one was run.
    pub found: Option<Answer<P::Move>>,
}

impl<P: Problem> Counterexample<P> {
    /// The wrong number: the heuristic's estimate, or the length of the path that was found.
    pub fn figure(&self) -> Option<u32> {
        match self.fault {
            Fault::Overestimates(estimate) => Some(estimate),
            _ => Some(self.found.as_ref()?.path()?.len() as u32),
        }
    }
}

/// How a claim fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The rule cuts every optimal path. On the one given, it forbids the move with this index.
    Forbids(usize),
    /// The heuristic's estimate, which is above the true distance.
    Overestimates(u32),
    /// After some move from here, the heuristic's update differs from its estimate from scratch.
    Drifts,
    /// The strategy's answer is too long, missing, or does not replay.
    Misses,
}

/// How good a heuristic is, over every state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quality {
    /// The states from which one move lowers the estimate by more than one. It is *consistent* if
    /// there are none.
    pub inconsistent: u64,
    /// The sum of the estimates.
    pub estimates: u64,
    /// The sum of the true distances.
    pub distances: u64,
}

/// Every state that can reach the goal, with its distance, in order of rank.
pub(crate) fn states<P: Enumerable>(sweep: &Sweep<P>) -> impl Iterator<Item = (P::State, u32)> {
    let problem = sweep.problem();
    (0..problem.size()).filter_map(|rank| Some((problem.unrank(rank), sweep.distance_at(rank)?)))
}

/// Every start that can reach the goal, in order of rank.
pub fn starts<P: Enumerable>(sweep: &Sweep<P>) -> impl Iterator<Item = P::State> {
    let states = states(sweep).map(|(state, _)| state);
    states.filter(|&state| sweep.problem().is_start(state))
}

/// Counts the instances of a check, and keeps what is known of the smallest wrong one.
pub(crate) struct Tally<'a, P: Problem, T> {
    sweep: &'a Sweep<P>,
    pub(crate) pairs: u64,
    wrong: u64,
    smallest: Option<(P::State, T)>,
}

impl<'a, P: Enumerable, T> Tally<'a, P, T> {
    pub(crate) fn new(sweep: &'a Sweep<P>) -> Self {
        Self {
            sweep,
            pairs: 0,
            wrong: 0,
            smallest: None,
        }
    }

    #[inline]
    pub(crate) fn count(&mut self, state: P::State, failure: Option<T>) {
        self.pairs += 1;
        let Some(failure) = failure else { return };
        self.wrong += 1;
        let size = |state| {
            let problem = self.sweep.problem();
            let rank = problem.rank(state);
            (!problem.is_start(state), self.sweep.distance_at(rank), rank)
        };
        if self
            .smallest
            .as_ref()
            .is_none_or(|(other, _)| size(state) < size(*other))
        {
            self.smallest = Some((state, failure));
        }
    }

    /// An exhaustive check, whose smallest failure `explain` describes from its optimal path.
    pub(crate) fn finish(
        self,
        explain: impl FnOnce(P::State, &[P::Move], T) -> (Fault, Option<Answer<P::Move>>),
    ) -> Check<P> {
        let counterexample = self.smallest.map(|(start, failure)| {
            let optimal = self
                .sweep
                .path(start)
                .expect("only solvable states are counted");
            let (fault, found) = explain(start, &optimal, failure);
            Counterexample {
                start,
                optimal,
                fault,
                found,
            }
        });
        Check {
            exhaustive: true,
            pairs: self.pairs,
            wrong: self.wrong,
            stopped: 0,
            counterexample,
            quality: None,
        }
    }
}

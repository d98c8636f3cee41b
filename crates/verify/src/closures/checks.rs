//! The checks of a heuristic, a rule and a solver, given as closures over the user's own states.

use std::hash::Hash;

use super::explored::Explored;
use super::refutation::{Reason, Refutation};
use super::solution::{Solution, widen};
use crate::heuristic::{Failure, compare};
use crate::rule::check_steps;
use crate::space::{Edge, Space};

use crate::tally::Tally;

/// A refutation holds two paths, and is boxed so that a passing result stays small.
type Verdict<S> = Result<(), Box<Refutation<S>>>;

impl<S: Clone + Eq + Hash> Explored<S> {
    /// Checks that `heuristic` is *admissible*: never above the true distance, and never negative.
    /// It may return any integer type. It is not asked about dead ends, where any estimate is right.
    ///
    /// # Errors
    ///
    /// The smallest state on which it is not.
    pub fn check_admissible<C: TryInto<i128>>(&self, heuristic: impl FnMut(&S) -> C) -> Verdict<S> {
        self.check_heuristic(heuristic, false)
    }

    /// Checks that `heuristic` is admissible and also *consistent*: no move lowers it by more than
    /// the move costs, unless the move leads into a dead end.
    ///
    /// # Errors
    ///
    /// The smallest state on which it is not.
    pub fn check_consistent<C: TryInto<i128>>(&self, heuristic: impl FnMut(&S) -> C) -> Verdict<S> {
        self.check_heuristic(heuristic, true)
    }

    fn check_heuristic<C: TryInto<i128>>(
        &self,
        mut heuristic: impl FnMut(&S) -> C,
        must_be_consistent: bool,
    ) -> Verdict<S> {
        let mut estimate = |number| widen(heuristic(self.state(number)));
        // A negative estimate keeps the largest value too, so it fails as an overestimate does.
        let mut estimates = vec![u64::MAX; self.ranks() as usize];
        for (number, _) in self.solvable() {
            estimates[number as usize] = estimate(number).try_into().unwrap_or(u64::MAX);
        }
        let fails = |_: &Edge<_, _>, drops| drops && must_be_consistent;
        let tally = compare(self, &estimates, |_| fails).tally;
        self.verdict(tally, |start, _, failure| match failure {
            Failure::Overestimates => match estimate(start) {
                estimate @ ..0 => Reason::Negative(estimate),
                estimate => Reason::Overestimates(estimate),
            },
            Failure::OnMove { mv: next, .. } => Reason::Inconsistent {
                before: estimates[start as usize],
                next: self.state(next).clone(),
                after: estimates[next as usize],
                cost: self.cost_between(start, next).unwrap_or_default(),
            },
        })
    }

    /// Checks that a pruning rule is *sound*: it leaves an optimal path from every state that can
    /// reach a goal. `forbids(state, next)` is true where that move is not allowed.
    ///
    /// # Errors
    ///
    /// The smallest state from which it leaves none.
    pub fn check_rule(&self, mut forbids: impl FnMut(&S, &S) -> bool) -> Verdict<S> {
        self.check_steps(|(), state, next| {
            (!forbids(self.state(state), self.state(next))).then_some(())
        })
    }

    /// As [`check_rule`](Self::check_rule), for a rule that also sees the state before:
    /// `forbids(previous, state, next)`. There is no previous state at the start of a path.
    ///
    /// It tells apart the ways into a state. A search that keeps only the first can still lose the
    /// optimum under a sound rule, which [`check_solver`](Self::check_solver) would show.
    ///
    /// # Errors
    ///
    /// The smallest state from which the rule leaves no optimal path.
    pub fn check_rule_with_previous(
        &self,
        mut forbids: impl FnMut(Option<&S>, &S, &S) -> bool,
    ) -> Verdict<S> {
        self.check_steps(|previous: Option<u32>, state, next| {
            let previous = previous.map(|number| self.state(number));
            (!forbids(previous, self.state(state), self.state(next))).then_some(Some(state))
        })
    }

    fn check_steps<M: Copy + Default + Eq + Hash>(
        &self,
        mut step: impl FnMut(M, u32, u32) -> Option<M>,
    ) -> Verdict<S> {
        let tally = check_steps(self, |_| true, &mut step);
        self.verdict(tally, |_, optimal, ()| {
            let mut memory = M::default();
            let allowed = optimal.windows(2).map_while(|pair| {
                memory = step(memory, pair[0], pair[1])?;
                Some(())
            });
            Reason::Forbids(allowed.count())
        })
    }

    /// Runs `solver` from every state. It must return an optimal [`Solution`], or `None` from a dead
    /// end. For a large space, see [`check_solver_on`](Self::check_solver_on).
    ///
    /// # Errors
    ///
    /// The smallest state from which it does not.
    pub fn check_solver<A: Solution<S>>(&self, solver: impl FnMut(&S) -> Option<A>) -> Verdict<S> {
        self.check_solver_on(usize::MAX, solver)
    }

    /// As [`check_solver`](Self::check_solver), from only `count` states: the start, and others
    /// spread evenly over [`states`](Self::states).
    ///
    /// # Errors
    ///
    /// The smallest of them from which the solver is wrong.
    pub fn check_solver_on<A: Solution<S>>(
        &self,
        count: usize,
        mut solver: impl FnMut(&S) -> Option<A>,
    ) -> Verdict<S> {
        let states = u64::from(self.ranks());
        let count = (count as u64).clamp(1, states);
        let mut tally = Tally::new();
        for index in 0..count {
            let start = (index * states / count) as u32;
            tally.count(self, start, self.flaw(start, solver(self.state(start))));
        }
        self.verdict(tally, |_, _, reason| reason)
    }

    /// What is wrong with a solver's answer from `start`, if anything is.
    fn flaw(&self, start: u32, solution: Option<impl Solution<S>>) -> Option<Reason<S>> {
        let distance = self.true_distance(start);
        let (path, reported) = solution.map_or((None, None), Solution::into_parts);
        if let Some(path) = path {
            match self.replay(start, &path) {
                None => return Some(Reason::InvalidPath(path)),
                Some(paid) if Some(paid) != distance => return Some(Reason::Longer(path, paid)),
                Some(_) => {}
            }
        } else if reported.is_none() {
            return distance.map(|_| Reason::NoPath);
        }
        let wrong = reported.filter(|&cost| Some(cost) != distance.map(i128::from));
        wrong.map(Reason::WrongCost)
    }

    /// `explain` is given the smallest failure, its state, and an optimal path from there.
    fn verdict<T>(
        &self,
        tally: Tally<T>,
        explain: impl FnOnce(u32, &[u32], T) -> Reason<S>,
    ) -> Verdict<S> {
        let Some((start, failure)) = tally.smallest else {
            return Ok(());
        };
        let optimal = self.numbers_to_goal(start).unwrap_or_default();
        Err(Box::new(Refutation {
            start: self.state(start).clone(),
            distance: self.true_distance(start),
            reason: explain(start, &optimal, failure),
            optimal: optimal.iter().map(|&it| self.state(it).clone()).collect(),
            checked: tally.checked,
            wrong: tally.wrong,
        }))
    }
}

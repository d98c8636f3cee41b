//! One question for the strategies.

use std::fmt;

use fewest_core::{Problem, Puzzle};

/// A problem and a start.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instance<P: Problem> {
    /// The rules and the goal.
    pub problem: P,
    /// Where the search begins.
    pub start: P::State,
    /// The fewest moves, or the least cost, if the source of the instance claims to know.
    pub optimal: Option<u16>,
    /// The same, where it is too large for that.
    pub(crate) large_optimal: Option<u32>,
    /// Whether that source claims that there is no solution.
    pub claimed_unsolvable: bool,
}

impl<P: Problem> Instance<P> {
    /// An instance whose answer is not known.
    pub fn new(problem: P, start: P::State) -> Self {
        Self {
            problem,
            start,
            optimal: None,
            large_optimal: None,
            claimed_unsolvable: false,
        }
    }

    /// What its source claims as the optimum, however large.
    #[doc(hidden)]
    pub fn claimed(&self) -> Option<u32> {
        self.optimal.map(u32::from).or(self.large_optimal)
    }

    pub(crate) fn claim(&mut self, optimum: u32) {
        self.optimal = optimum.try_into().ok();
        self.large_optimal = self.optimal.is_none().then_some(optimum);
    }

    /// The answer that is given before any search: by a quick proof, or else by the source.
    #[allow(
        clippy::option_option,
        reason = "no answer, or the answer that there is no solution"
    )]
    pub(crate) fn given(&self) -> Option<Option<u32>> {
        if self.claimed_unsolvable || self.problem.is_unsolvable(self.start) {
            return Some(None);
        }
        self.claimed().map(Some)
    }
}

impl<P: Puzzle> fmt::Display for Instance<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.problem.instance(self.start))
    }
}

impl<P: Problem + fmt::Debug> fmt::Debug for Instance<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Instance")
            .field("problem", &self.problem)
            .field("start", &self.problem.describe(self.start))
            .field(
                "optimal",
                &self.optimal.map(u32::from).or(self.large_optimal),
            )
            .field("claimed_unsolvable", &self.claimed_unsolvable)
            .finish()
    }
}

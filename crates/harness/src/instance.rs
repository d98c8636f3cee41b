//! One question for the strategies.

use fewest_core::{Problem, Puzzle};

/// A problem and a start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instance<P: Problem> {
    /// The rules and the goal.
    pub problem: P,
    /// Where the search begins.
    pub start: P::State,
    /// The fewest moves, if the source of the instance claims to know.
    pub optimal: Option<u16>,
}

impl<P: Problem> Instance<P> {
    /// An instance whose answer is not known.
    pub fn new(problem: P, start: P::State) -> Self {
        Self {
            problem,
            start,
            optimal: None,
        }
    }
}

impl<P: Puzzle> std::fmt::Display for Instance<P> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.problem.instance(self.start))
    }
}

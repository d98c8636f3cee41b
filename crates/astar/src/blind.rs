//! The heuristic that knows nothing of a puzzle.

use fewest_core::{Heuristic, Problem};

/// 0 at a goal, and 1 everywhere else. It is admissible and consistent on every problem.
///
/// With it, [`idastar`](crate::idastar()) is iterative deepening: each round goes one move deeper,
/// and tests the states at its last depth without expanding them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blind;

impl<P: Problem> Heuristic<P> for Blind {
    type Estimate = u32;

    #[inline(always)]
    fn estimate(&self, problem: &P, state: P::State) -> u32 {
        u32::from(!problem.is_goal(state))
    }
}

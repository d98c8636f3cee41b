//! The heuristics that know nothing of a puzzle.

use fewest_core::{Heuristic, Problem};

/// The estimate 0 at a goal, and 1 everywhere else. On a problem with costs it is 0 everywhere,
/// because a move may be free. It is admissible and consistent on every problem.
///
/// With it, [`idastar`](crate::idastar()) is iterative deepening: each round goes one move deeper,
/// and tests the states at its last depth without expanding them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blind;

impl<P: Problem> Heuristic<P> for Blind {
    type Estimate = u32;

    #[inline(always)]
    fn estimate(&self, problem: &P, state: P::State) -> u32 {
        u32::from(!problem.has_costs() && !problem.is_goal(state))
    }
}

/// The estimate 0 everywhere. With it, [`AStar`](crate::AStar) is uniform-cost search, which is Dijkstra's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Zero;

/// The estimate of [`Zero`], which takes no room in an open list.
#[derive(Clone, Copy, Debug)]
pub struct Nothing;

impl From<Nothing> for u32 {
    #[inline(always)]
    fn from(Nothing: Nothing) -> Self {
        0
    }
}

impl<P: Problem> Heuristic<P> for Zero {
    type Estimate = Nothing;

    #[inline(always)]
    fn estimate(&self, _: &P, _: P::State) -> Nothing {
        Nothing
    }

    fn is_consistent(&self) -> bool {
        true
    }
}

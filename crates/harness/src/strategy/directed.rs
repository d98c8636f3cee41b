//! What two queues need of a puzzle whose moves may be one-way.

use fewest_core::Problem;

/// A problem that can list its goals, and the predecessors of any state.
pub trait Directed: Problem {
    /// The problem whose moves lead from each state to its predecessors.
    fn reversed(&self) -> impl Problem<State = Self::State>;

    /// Every goal, at least once.
    fn goal_states(&self) -> impl Iterator<Item = Self::State>;
}

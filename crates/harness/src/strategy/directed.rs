//! What two queues need of a puzzle whose moves may be one-way.

use fewest_core::Problem;

/// A problem that can list its goals, and the predecessors of any state.
pub trait Directed: Problem {
    /// Its goals and predecessors.
    fn backwards(&self) -> impl fewest_core::Backwards<Self::State>;
}

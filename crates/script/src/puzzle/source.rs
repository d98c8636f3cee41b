//! Where an explored space gets its states.

use std::any::Any;

use fewest_core::Error;

use super::space::Found;
use super::state::State;

/// A puzzle that is someone's code. It numbers the states as it meets them, and is asked for the
/// moves of each once.
pub(super) trait Source: Any + Send + Sync {
    /// The name for records and messages.
    fn name(&self) -> &str;

    /// What tells it from an edited puzzle of the same name.
    fn version(&self) -> &str;

    /// As an expression sees it.
    fn start(&self) -> &State;

    /// Whether a move may cost other than one.
    fn has_costs(&self) -> bool;

    /// As how many successors of a compiled puzzle one expansion may take, which paces the limits.
    fn branching(&self) -> usize;

    /// Why its function `cost` gives no costs, if it has one that does not.
    fn warning(&self) -> Option<String>;

    /// The number of the state that an instance names. One that `is_goal` fails on is left out, so
    /// that the next can still be solved.
    fn insert(&self, found: &mut Found, instance: &str) -> Result<u32, Error>;

    /// Gives a state an edge to each other state that a move leads to.
    fn expand(&self, found: &mut Found, state: u32) -> Result<(), Error>;

    /// Shows `read` a state as an expression sees it.
    fn read(&self, found: &Found, state: u32, read: &mut dyn FnMut(&State)) -> Result<(), Error>;

    /// The instance that begins in a state.
    fn describe(&self, found: &Found, state: u32) -> Result<String, Error>;

    /// What it holds of so many states, outside the graph.
    fn held_bytes(&self, _states: usize) -> u64 {
        0
    }

    /// Drops all that it holds but the first so many states.
    fn forget(&self, _states: usize) -> Result<(), Error> {
        Ok(())
    }
}

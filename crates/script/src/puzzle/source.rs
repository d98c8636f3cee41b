//! Where an explored space gets its states.

use std::sync::Arc;

use fewest_core::Error;

use super::program::Program;
use super::state::State;

/// Where a move leads, the label of its name, and its cost.
pub(super) type Successor = (State, u32, u32);

/// A puzzle that is someone's code. It is asked about each state once.
pub(super) trait Source: Send + Sync {
    /// The name for records and messages.
    fn name(&self) -> &str;

    /// What tells it from an edited puzzle of the same name.
    fn version(&self) -> &str;

    fn start(&self) -> &State;

    /// Whether a move may cost other than one.
    fn has_costs(&self) -> bool;

    fn is_goal(&self, state: &State) -> Result<bool, Error>;

    /// Each other state that a move leads to, with what `label` makes of the move's name.
    fn successors(
        &self,
        state: &State,
        label: &mut dyn FnMut(&str) -> u32,
    ) -> Result<Vec<Successor>, Error>;

    /// The script whose functions and constants an expression may use, if it is one.
    fn script(self: Arc<Self>) -> Option<Arc<Program>> {
        None
    }
}

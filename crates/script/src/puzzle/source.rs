//! Where an explored space gets its states.

use fewest_core::Error;

use super::state::State;

/// A puzzle that is someone's code. It is asked about each state once.
pub(super) trait Source: Send + Sync {
    /// The name for records and messages.
    fn name(&self) -> &str;

    /// What tells it from an edited puzzle of the same name.
    fn version(&self) -> &str;

    fn start(&self) -> &State;

    fn is_goal(&self, state: &State) -> Result<bool, Error>;

    /// Each other state that a move leads to, with what `label` makes of the move's name.
    fn successors(
        &self,
        state: &State,
        label: &mut dyn FnMut(&str) -> u32,
    ) -> Result<Vec<(State, u32)>, Error>;
}

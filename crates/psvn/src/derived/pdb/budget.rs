//! What building tables may spend, and the constants that both kinds of table share.

use fewest_core::Limits;

/// The most tables that `pdb` chooses. Each table costs a look-up for every state of every search.
pub(super) const MAX_TABLES: usize = 3;
/// The estimate of a state that cannot reach a goal.
pub(super) const DEAD_END: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// A unit of work is about one predecessor. Work stands in for time, so that every run makes
    /// the same choices.
    pub(crate) work: u64,
    /// The most bytes at any moment.
    pub(crate) memory: u64,
    /// Only cancellation is read from these limits. A hashed table whose building is cancelled is
    /// empty, and so is still sound.
    pub(crate) limits: Limits,
}

impl Budget {
    pub(crate) const fn new(work: u64, memory: u64) -> Self {
        Self {
            work,
            memory,
            limits: Limits::NONE,
        }
    }

    /// One of so many equal `parts` of the budget.
    pub(super) fn divided(mut self, parts: u64) -> Self {
        self.work /= parts;
        self.memory /= parts;
        self
    }

    /// What is left after this much `work` is done, and this much `memory` is taken.
    pub(super) fn less(mut self, work: u64, memory: u64) -> Self {
        self.work = self.work.saturating_sub(work);
        self.memory = self.memory.saturating_sub(memory);
        self
    }
}

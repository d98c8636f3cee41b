//! The heuristic `pdb`: the greatest of the distances in a few smaller puzzles.

mod abstraction;
mod chain;
mod choose;
mod file;
mod hasher;
mod layers;
mod table;

use fewest_core::Heuristic;

pub(crate) use self::abstraction::Abstraction;
use self::table::{DEAD_END, Table};
use super::samples::samples;
use crate::model::Model;
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

/// What building tables may spend.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// A unit is about one predecessor. It stands in for time, so that every run makes one choice.
    pub(super) work: u64,
    /// The most bytes at any moment.
    pub(super) memory: u64,
}

impl Budget {
    fn divided(self, parts: u64) -> Self {
        Self {
            work: self.work / parts,
            memory: self.memory / parts,
        }
    }
}

pub(crate) struct Pdb {
    tables: Vec<Table>,
}

impl Pdb {
    /// With abstractions of its own choice.
    pub(super) fn choose<const W: usize>(problem: &PsvnPuzzle<W>, budget: Budget) -> Self {
        let tables = choose::choose(problem.model(), &samples(problem), budget);
        Self { tables }
    }

    /// With these abstractions. Each gets the budget's work, and the memory that is still free.
    pub(super) fn of(model: &Model, abstractions: &[Abstraction], mut budget: Budget) -> Self {
        let build = |abstraction: &Abstraction| {
            let table = Table::build(model, abstraction.clone(), budget);
            budget.memory = budget.memory.saturating_sub(table.bytes());
            table
        };
        let tables = abstractions.iter().map(build).collect();
        Self { tables }
    }

    /// A sentence on each table.
    pub(super) fn describe(&self, model: &Model) -> Vec<String> {
        self.tables.iter().map(|it| it.describe(model)).collect()
    }
}

impl<const W: usize> Heuristic<PsvnPuzzle<W>> for Pdb {
    type Estimate = u32;

    #[inline(always)]
    fn estimate(&self, _: &PsvnPuzzle<W>, state: State<W>) -> u32 {
        let estimates = self.tables.iter().map(|it| it.estimate(state));
        estimates.fold(0, u32::max)
    }

    #[inline(always)]
    fn is_dead_end(&self, estimate: u32) -> bool {
        estimate == DEAD_END
    }
}

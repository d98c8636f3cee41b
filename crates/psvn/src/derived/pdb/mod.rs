//! The heuristic `pdb`: the greatest of the distances in a few smaller puzzles.

mod abstraction;
mod budget;
mod chain;
mod choose;
mod file;
mod hasher;

mod table;

use fewest_core::Heuristic;

pub(crate) use self::abstraction::Abstraction;
pub(crate) use self::budget::Budget;
use self::table::{DEAD_END, Table};
use super::samples::samples;
use crate::model::Model;
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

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

//! The heuristic `pdb`: the greatest of the distances in a few smaller puzzles.

mod abstraction;
mod budget;
mod chain;
mod choose;
mod file;
mod hasher;
mod ranked;
mod search;
mod shelf;
mod table;

use fewest_core::Heuristic;
use fewest_naive::pieces::{Place, Shuffle};

pub(crate) use self::abstraction::Abstraction;
pub(crate) use self::budget::Budget;
use self::ranked::Ranked;
pub(crate) use self::shelf::Shelf;
use self::table::{DEAD_END, Table};
use super::samples::samples;
use crate::model::Model;
use crate::moves::Move;
use crate::packed::{Layout, State};
use crate::puzzle::PsvnPuzzle;
use crate::shuffles::pieces;

/// Of those that it chooses. Each costs a look-up for every state of every search.
const MAX_TABLES: usize = 3;

/// Its tables are all hashed, or all ranked.
#[derive(Default)]
pub(crate) struct Pdb {
    hashed: Vec<Table>,
    ranked: Vec<Ranked>,
    /// Whether they are ranked, and every rule applies to every state.
    pub(super) is_of_a_group: bool,
}

/// A distance, and the state's place in each ranked table.
#[derive(Clone, Copy, Default)]
pub(crate) struct Estimate {
    distance: u32,
    places: [Place; MAX_TABLES],
}

impl From<Estimate> for u32 {
    #[inline(always)]
    fn from(estimate: Estimate) -> Self {
        estimate.distance
    }
}

impl Pdb {
    /// With abstractions of its own choice. A ranked table has at most so many `entries`.
    pub(super) fn choose<const W: usize>(
        problem: &PsvnPuzzle<W>,
        budget: Budget,
        entries: u64,
        shelf: Option<&Shelf>,
    ) -> Self {
        let model = problem.model();
        let plan =
            pieces(model).and_then(|it| Some((ranked::plan(&it, entries, budget.memory)?, it)));
        // Ranks may far outnumber the states, but only a tiny space is quicker to hash.
        let trial = budget.divided(if plan.is_some() { 16 } else { 1 });
        let hashed = match (choose::whole(model, trial), plan) {
            (Ok(whole), _) => vec![whole],
            (Err(spent), None) => choose::choose(model, &samples(problem), budget, spent),
            (Err(_), Some((plan, pieces))) => {
                let mut left = budget;
                let build = |kept: &Vec<_>| {
                    let table = Ranked::new(&pieces, kept, left, shelf)?;
                    left.memory = left.memory.saturating_sub(table.bytes());
                    Some(table)
                };
                let ranked: Vec<_> = plan.iter().filter_map(build).collect();
                return Self {
                    is_of_a_group: !ranked.is_empty()
                        && pieces.rules().iter().all(Shuffle::is_unconditional),
                    ranked,
                    ..Self::default()
                };
            }
        };
        Self {
            hashed,
            ..Self::default()
        }
    }

    /// With these abstractions. Each gets the budget's work, and the memory that is still free.
    pub(super) fn of(model: &Model, abstractions: &[Abstraction], mut budget: Budget) -> Self {
        let build = |abstraction: &Abstraction| {
            let table = Table::build(model, abstraction.clone(), budget);
            budget.memory = budget.memory.saturating_sub(table.bytes());
            table
        };
        let hashed = abstractions.iter().map(build).collect();
        Self {
            hashed,
            ..Self::default()
        }
    }

    /// A sentence on each table.
    pub(super) fn describe(&self, model: &Model) -> Vec<String> {
        let hashed = self.hashed.iter().map(|it| it.describe(model));
        hashed
            .chain(self.ranked.iter().map(Ranked::describe))
            .collect()
    }

    fn ranked_estimate(&self, layout: &Layout, words: &[u64]) -> Estimate {
        let mut estimate = Estimate::default();
        for (table, place) in self.ranked.iter().zip(&mut estimate.places) {
            let found = table.place(layout, words);
            *place = found.unwrap_or_default();
            estimate.distance = estimate
                .distance
                .max(found.map_or(DEAD_END, |it| table.distance(it)));
        }
        estimate
    }
}

impl<const W: usize> Heuristic<PsvnPuzzle<W>> for Pdb {
    type Estimate = Estimate;

    #[inline(always)]
    fn estimate(&self, problem: &PsvnPuzzle<W>, state: State<W>) -> Estimate {
        if !self.ranked.is_empty() {
            return self.ranked_estimate(problem.layout(), &state.0);
        }
        let distances = self.hashed.iter().map(|it| it.estimate(state));
        Estimate {
            distance: distances.fold(0, u32::max),
            ..Estimate::default()
        }
    }

    #[inline(always)]
    fn update(
        &self,
        problem: &PsvnPuzzle<W>,
        before: Estimate,
        _: State<W>,
        mv: Move,
        next: State<W>,
    ) -> Estimate {
        if self.ranked.is_empty() || before.distance == DEAD_END {
            return self.estimate(problem, next);
        }
        let mut after = Estimate {
            distance: 0,
            ..before
        };
        for (table, place) in self.ranked.iter().zip(&mut after.places) {
            *place = table.moves.after(*place, mv.rule());
            after.distance = after.distance.max(table.distance(*place));
        }
        after
    }

    #[inline(always)]
    fn is_dead_end(&self, estimate: Estimate) -> bool {
        estimate.distance == DEAD_END
    }
}

//! A proof, without search, that a state cannot be solved.
//!
//! Most puzzles only move values about. A state then keeps its tally of values for good, so it can
//! be solved only if it holds all the values that some goal names. One mistyped value breaks that,
//! in a space that may be too large for a search to exhaust.

use crate::model::{Model, Value, constants};
use crate::shuffles::shuffle;

/// Some values, each after the index of its domain, in ascending order.
type Tally = Vec<(usize, Value)>;

/// For each goal, the values that a state must hold to reach it.
pub(crate) struct Needs(Vec<Tally>);

impl Needs {
    pub(crate) fn new(model: &Model) -> Self {
        let keeps_tallies = model.rules.iter().all(|it| shuffle(model, it).is_some());
        let mut needs = Vec::new();
        for goal in &model.goals {
            needs.push(tally(model, constants(goal).filter(|_| keeps_tallies)));
        }
        needs.dedup();
        Self(needs)
    }

    /// Whether a state with these values holds all that some goal needs.
    pub(crate) fn are_met(&self, model: &Model, values: &[Value]) -> bool {
        let held = tally(model, values.iter().copied().enumerate());
        self.0.iter().any(|needed| {
            let mut held = held.iter();
            needed.iter().all(|needed| held.any(|it| it == needed))
        })
    }
}

/// The tally of some values, each of which comes after its position.
fn tally(model: &Model, values: impl Iterator<Item = (usize, Value)>) -> Tally {
    let mut tally: Tally = values.map(|(at, it)| (model.positions[at], it)).collect();
    tally.sort_unstable();
    tally
}

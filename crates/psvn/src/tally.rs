//! A proof, without search, that a state cannot be solved.
//!
//! Most puzzles only move values about. A state then keeps its tally of values for good, and needs
//! all that some goal names. One mistyped value breaks that, in a space too large to exhaust.

use crate::model::{Cell, Model, Value};
use crate::shuffles::shuffle;

/// Cells with their domains, in ascending order.
type Tally = Vec<(usize, Cell)>;

/// The values that each goal needs.
pub(crate) struct Needs(Vec<Tally>);

impl Needs {
    pub(crate) fn new(model: &Model) -> Self {
        let keeps_tallies = model
            .rules
            .iter()
            .all(|rule| shuffle(model, rule).is_some());
        let is_needed =
            |(_, cell): &(usize, Cell)| keeps_tallies && matches!(cell, Cell::Constant(_));
        let needs =
            |goal: &Vec<Cell>| tally(model, goal.iter().copied().enumerate().filter(is_needed));
        let mut needs: Vec<_> = model.goals.iter().map(needs).collect();
        needs.dedup();
        Self(needs)
    }

    /// Whether a state with these values has all that some goal needs.
    pub(crate) fn are_met(&self, model: &Model, values: &[Value]) -> bool {
        let held = tally(
            model,
            values.iter().map(|&it| Cell::Constant(it)).enumerate(),
        );
        self.0.iter().any(|needed| {
            let mut held = held.iter();
            needed.iter().all(|needed| held.any(|it| it == needed))
        })
    }
}

fn tally(model: &Model, by_position: impl Iterator<Item = (usize, Cell)>) -> Tally {
    let with_domain = |(position, cell): (usize, Cell)| (model.positions[position], cell);
    let mut tally: Tally = by_position.map(with_domain).collect();
    tally.sort_unstable();
    tally
}

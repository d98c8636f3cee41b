//! Breadth-first search backwards from the goals of a smaller puzzle, as far as a budget goes.

use std::ops::ControlFlow::{self, Break, Continue};

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

use super::Budget;
use crate::compiled::{Goals, Rules};
use crate::model::Model;
use crate::packed::State;

/// Look-ups that follow one another wait for memory together.
const BATCH: usize = 256;

/// All the states within some distance of a goal.
#[derive(Default)]
pub(super) struct Layers<const W: usize> {
    /// Nearest first.
    pub(super) states: Vec<State<W>>,
    /// By distance, how many of them have it.
    pub(super) sizes: Vec<usize>,
    /// Whether no other state can reach a goal.
    pub(super) is_complete: bool,
    pub(super) work: u64,
}

impl<const W: usize> Layers<W> {
    /// The most that a state takes in a queue and a set, while both grow.
    const BYTES_PER_STATE: u64 = 40 * W as u64 + 8;

    /// At most `most_layers` whole layers.
    pub(super) fn explore(model: &Model, budget: Budget, most_layers: usize) -> Self {
        let mut search = Search {
            layers: Self::default(),
            seen: HashSet::default(),
            batch: Vec::new(),
            most_states: (budget.memory / Self::BYTES_PER_STATE) as usize,
            most_work: budget.work,
        };
        let is_complete = search.run(model, most_layers).is_continue();
        let mut layers = Self {
            is_complete,
            ..search.layers
        };
        layers.states.truncate(layers.sizes.iter().sum());
        layers
    }
}

/// A method breaks once the budget is spent.
struct Search<const W: usize> {
    layers: Layers<W>,
    seen: HashSet<State<W>, FxBuildHasher>,
    batch: Vec<State<W>>,
    most_states: usize,
    most_work: u64,
}

impl<const W: usize> Search<W> {
    fn run(&mut self, model: &Model, most_layers: usize) -> ControlFlow<()> {
        let (goals, backward) = (Goals::<W>::new(model), Rules::<W>::backward(model));
        if goals.least() > self.most_work.min(self.most_states as u64) {
            return Break(());
        }
        let work_to_find_rules = 1 + model.rules.len() as u64 / 64;
        goals.try_for_each(|goal| self.offer(goal))?;
        self.flush()?;
        let mut layer = 0..self.layers.states.len();
        while !layer.is_empty() {
            self.layers.sizes.push(layer.len());
            // Half a layer is of no use, so one that cannot be paid for is not begun.
            let work_per_state = self
                .layers
                .work
                .checked_div(layer.start as u64)
                .unwrap_or(0);
            let foreseen = self.layers.work + work_per_state * layer.len() as u64;
            let is_large = layer.len() > BATCH;
            if is_large && foreseen > self.most_work || self.layers.sizes.len() == most_layers {
                return Break(());
            }
            for place in layer.clone() {
                self.layers.work += work_to_find_rules;
                let state = self.layers.states[place];
                backward.try_for_each(state, |_, _, before| self.offer(before))?;
            }
            self.flush()?;
            layer = layer.end..self.layers.states.len();
        }
        Continue(())
    }

    #[inline(always)]
    fn offer(&mut self, state: State<W>) -> ControlFlow<()> {
        self.batch.push(state);
        if self.batch.len() < BATCH {
            return Continue(());
        }
        self.flush()
    }

    fn flush(&mut self) -> ControlFlow<()> {
        self.layers.work += self.batch.len() as u64;
        self.batch.retain(|it| !self.seen.contains(it));
        let new = self.batch.drain(..).filter(|&it| self.seen.insert(it));
        self.layers.states.extend(new);
        if self.layers.work > self.most_work || self.layers.states.len() > self.most_states {
            return Break(());
        }
        Continue(())
    }
}

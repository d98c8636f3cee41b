//! What building tables may spend, and the search that spends it.

use std::ops::ControlFlow::{Break, Continue};

use fewest_core::Limits;
use fewest_naive::Ball;

use crate::compiled::{Goals, Reverse, Rules};
use crate::model::Model;
use crate::packed::State;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// A unit is about one predecessor. It stands in for time, so that every run makes one choice.
    pub(crate) work: u64,
    /// The most bytes at any moment.
    pub(crate) memory: u64,
    /// For their watch. A table that is cancelled holds fewer layers, and is as sound.
    pub(crate) limits: Limits,
}

/// The states of a smaller puzzle that are nearest to its goals.
#[derive(Default)]
pub(super) struct Layers<const W: usize> {
    /// Nearest first.
    pub(super) states: Vec<State<W>>,
    /// For each layer, the distance of its nearest state, and how many states it has.
    pub(super) sizes: Vec<(u32, u64)>,
    /// No other state is nearer than this.
    pub(super) beyond: u32,
    /// Whether no other state can reach a goal.
    pub(super) is_complete: bool,
    pub(super) work: u64,
}

impl Budget {
    pub(crate) const fn new(work: u64, memory: u64) -> Self {
        Self {
            work,
            memory,
            limits: Limits::NONE,
        }
    }

    pub(super) fn divided(self, parts: u64) -> Self {
        Self {
            work: self.work / parts,
            memory: self.memory / parts,
            ..self
        }
    }

    /// As many whole layers as it pays for, and at most `most_layers`.
    pub(super) fn explore<const W: usize>(&self, model: &Model, most_layers: usize) -> Layers<W> {
        // With room for the array to double, and for the finished table beside it.
        let most_states = self.memory / (40 * W as u64 + 8);
        let (goals, rules) = (&Goals::<W>::new(model), &Rules::<W>::backward(model));
        if goals.least() > self.work.min(most_states) {
            return Layers::default();
        }
        let work_to_find_rules = 1 + model.rules.len() as u64 / 64;
        let work = |ball: &Ball<_>| ball.generated + ball.expanded * work_to_find_rules;
        if model.has_costs() {
            let (ball, end) = Ball::grow_by_cost(&Reverse { goals, rules }, |ball, _| {
                let is_spent = work(ball) > self.work || ball.states.len() as u64 > most_states;
                if is_spent || self.limits.is_cancelled() {
                    Break(())
                } else {
                    Continue(())
                }
            });
            return Layers {
                is_complete: end.is_none(),
                beyond: end.map_or(0, |it| it.0.min(u32::MAX - 1)),
                work: work(&ball),
                sizes: banded(&ball.costs, most_layers),
                states: ball.states,
            };
        }
        let (ball, end) = Ball::grow(&Reverse { goals, rules }, |ball, layer| {
            let is_spent = match layer {
                None => work(ball) > self.work || ball.states.len() as u64 > most_states,
                // Half a layer is of no use, so a large one that cannot be paid for is not begun.
                Some(states) => {
                    let foreseen =
                        work(ball) + work(ball).checked_div(ball.expanded).unwrap_or(0) * states;
                    states > 256 && foreseen > self.work
                        || ball.states_per_depth.len() == most_layers
                }
            };
            if is_spent || self.limits.is_cancelled() {
                Break(())
            } else {
                Continue(())
            }
        });
        Layers {
            is_complete: end.is_none(),
            work: work(&ball),
            states: ball.states,
            beyond: ball.states_per_depth.len() as u32,
            sizes: (0..).zip(ball.states_per_depth).collect(),
        }
    }
}

/// Rising `costs` as at most so many layers. If there are more different costs, neighbours share a
/// layer and count as the least of them, which lowers an estimate by about a thousandth.
fn banded(costs: &[u32], most_layers: usize) -> Vec<(u32, u64)> {
    let runs = costs
        .chunk_by(|a, b| a == b)
        .map(|run| (run[0].min(u32::MAX - 1), run.len() as u64));
    let runs: Vec<_> = runs.collect();
    let bands = runs.chunks(runs.len().div_ceil(most_layers).max(1));
    bands
        .map(|band| (band[0].0, band.iter().map(|it| it.1).sum()))
        .collect()
}

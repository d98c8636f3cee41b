//! A script's moves taken backwards, which is how a search from the goals follows one-way moves.

use std::ops::ControlFlow;

use fewest_bidir::{Bidir, Turns};
use fewest_core::store::Fx;
use fewest_core::{Backwards, Enumerable, Limits, Outcome, Problem, Ranked};
use fewest_naive::Lists;

use super::name::MoveName;
use super::problem::ScriptPuzzle;

/// The predecessors of each state of a ranked puzzle, and its goals.
pub(super) struct Backward {
    forward: ScriptPuzzle,
    /// By rank.
    predecessors: Lists<u32>,
    goals: Vec<u32>,
}

impl Backward {
    pub(super) fn new(forward: ScriptPuzzle) -> Self {
        let (mut edges, mut goals) = (Vec::new(), Vec::new());
        for state in (0..forward.size()).map(|rank| forward.unrank(rank)) {
            forward.for_each_move(state, |_, next| {
                edges.push((forward.rank(next) as u32, state));
            });
            goals.extend(forward.is_goal(state).then_some(state));
        }
        Self {
            predecessors: Lists::group(forward.size() as usize, edges.iter().copied()),
            forward,
            goals,
        }
    }

    /// The two-queue search from a state that has a rank.
    pub(super) fn search(&self, start: u32, limits: &Limits) -> Outcome<MoveName> {
        Bidir::new(Turns::Layers, Fx).search_with(&self.forward, self, start, limits.into())
    }

    fn before(&self, state: u32) -> &[u32] {
        self.predecessors.get(self.forward.rank(state) as u32)
    }
}

impl Backwards<u32> for Backward {
    fn for_each_goal<B>(&self, visit: impl FnMut(u32) -> ControlFlow<B>) -> ControlFlow<B> {
        self.goals.iter().copied().try_for_each(visit)
    }

    fn for_each_predecessor<B>(
        &self,
        state: u32,
        mut visit: impl FnMut(u32, u32) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.before(state)
            .iter()
            .try_for_each(|&before| visit(before, 1))
    }

    fn max_predecessors(&self, state: u32) -> usize {
        self.before(state).len()
    }
}

//! A script's moves taken backwards, which is how a search from the goals follows one-way moves.

use fewest_bidir::{Bidir, Turns};
use fewest_core::store::Fx;
use fewest_core::{Enumerable, Limits, Outcome, Problem, Ranked};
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
        let (mut bidir, goals) = (Bidir::new(Turns::Layers, Fx), self.goals.iter().copied());
        bidir.search_directed(&self.forward, self, start, goals, limits, None)
    }

    fn before(&self, state: u32) -> &[u32] {
        self.predecessors.get(self.forward.rank(state) as u32)
    }
}

/// A move is the predecessor that it leads to.
impl Problem for Backward {
    type State = u32;
    type Move = u32;

    fn moves(&self) -> impl IntoIterator<Item = u32> {
        (0..self.forward.size()).map(|rank| self.forward.unrank(rank))
    }

    fn apply(&self, state: u32, to: u32) -> u32 {
        if self.before(state).contains(&to) {
            to
        } else {
            state
        }
    }

    fn is_goal(&self, _: u32) -> bool {
        false
    }

    fn for_each_move(&self, state: u32, mut visit: impl FnMut(u32, u32)) {
        for &to in self.before(state) {
            visit(to, to);
        }
    }

    fn max_successors(&self, state: u32) -> usize {
        self.before(state).len()
    }
}

//! The two-queue search, whose second queue follows the reversed rules from every goal.

use fewest_core::Problem;
use fewest_harness::{Directed, Strategy};

use crate::compiled::Rules;
use crate::limits::MAX_MOVES;
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

/// Each search begins by storing them all.
const MAX_GOALS: u64 = 1 << 16;

/// It runs by default wherever it can run.
pub(crate) fn strategy<const W: usize>() -> Strategy<PsvnPuzzle<W>> {
    let which =
        "puzzles with at most 65,536 goal states, and 200,000 predecessors by all the rules";
    Strategy::directed_bidir().only_for(which, can_run)
}

fn can_run<const W: usize>(problem: &PsvnPuzzle<W>) -> bool {
    problem.goals().count() <= MAX_GOALS && problem.backward().moves() <= MAX_MOVES
}

impl<const W: usize> Directed for PsvnPuzzle<W> {
    fn reversed(&self) -> impl Problem<State = State<W>> {
        Reversed(self.backward())
    }

    fn goal_states(&self) -> impl Iterator<Item = State<W>> {
        self.goals().states()
    }
}

struct Reversed<'a, const W: usize>(&'a Rules<W>);

/// The path is read off the forward rules, so here a move is only a place among the predecessors.
impl<const W: usize> Problem for Reversed<'_, W> {
    type State = State<W>;
    type Move = u64;

    fn moves(&self) -> impl IntoIterator<Item = u64> {
        0..self.0.moves()
    }

    fn apply(&self, state: State<W>, place: u64) -> State<W> {
        let mut found = state;
        self.for_each_move(state, |other, before| {
            if other == place {
                found = before;
            }
        });
        found
    }

    fn is_goal(&self, _: State<W>) -> bool {
        false
    }

    #[inline(always)]
    fn for_each_move(&self, state: State<W>, mut visit: impl FnMut(u64, State<W>)) {
        let mut place = 0;
        self.0.for_each(state, |_, _, before| {
            visit(place, before);
            place += 1;
        });
    }

    fn branching(&self, _: State<W>) -> usize {
        self.0.moves() as usize
    }

    fn max_successors(&self, state: State<W>) -> usize {
        self.0.max_successors(state)
    }
}

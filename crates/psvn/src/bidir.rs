//! The two-queue search, whose second queue follows the reversed rules from every goal.

use fewest_core::Backwards;
use fewest_harness::{Directed, Strategy};

use crate::compiled::Reverse;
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
    fn backwards(&self) -> impl Backwards<State<W>> {
        Reverse {
            goals: self.goals(),
            rules: self.backward(),
        }
    }
}

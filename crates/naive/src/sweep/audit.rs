//! The broken contracts that a sweep from the goals cannot see, and a list of every state can.

use fewest_core::{Enumerable, find_move, one_way_move};

use super::costs::checked_steps;
use super::{Sweep, SweepError};

impl<P: Enumerable> Sweep<P> {
    /// A state at which `unrank` does not undo `rank`, or which the sweep never reached although it
    /// can reach a goal. It is looked for once.
    #[doc(hidden)]
    pub fn broken_contract(&self) -> Option<(P::State, SweepError)> {
        // A directed sweep has already listed every state.
        let ranks = if self.is_directed {
            0
        } else {
            self.problem.size()
        };
        let search = || (0..ranks).find_map(|rank| Some((rank, self.audit(rank)?)));
        let (rank, error) = (*self.broken_contract.get_or_init(search))?;
        Some((self.problem.unrank(rank), error))
    }

    #[inline]
    fn audit(&self, rank: u64) -> Option<SweepError> {
        let problem = &self.problem;
        let state = problem.unrank(rank);
        if self.distance_at(rank).is_none() {
            return self.audit_unreached(state);
        }
        if problem.rank(state) != rank {
            return Some(SweepError::wrong_unrank(problem, rank, state));
        }
        checked_steps(problem, state, |_, _| ()).err()
    }

    fn audit_unreached(&self, state: P::State) -> Option<SweepError> {
        let problem = &self.problem;
        let is_reached = |state| {
            !problem.is_unsolvable(state)
                && problem.rank(state) < problem.size()
                && self.distance(state).is_some()
        };
        if problem.is_unsolvable(state) || is_reached(state) {
            return None;
        }
        if problem.is_goal(state) {
            return Some(SweepError::wrong_goals(problem, state));
        }
        let (_, next) = find_move(problem, state, is_reached)?;
        Some(SweepError::contract(one_way_move(problem, state, next)))
    }
}

//! Why a space cannot be swept.

use fewest_core::units::counted;
use fewest_core::{Error, ErrorKind, Limit, Problem, Ranked};

/// A space that is too large or too deep to sweep, or a puzzle that breaks a trait's contract.
///
/// It displays as one line. For a broken contract, that names the contract and shows the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SweepError {
    kind: ErrorKind,
    message: &'static str,
}

/// Another name for [`SweepError`].
pub type TooLarge = SweepError;

impl SweepError {
    pub(super) const TOO_LARGE: Self = Self {
        kind: ErrorKind::TooLarge,
        message: "a sweep holds at most 268435456 states, at distances below 65535",
    };

    pub(super) const TOO_DEAR: Self = Self {
        kind: ErrorKind::TooLarge,
        message: "a cheapest path costs 2^32 or more, which is the limit; use smaller costs",
    };

    pub(super) const STOPPED: Self = Self {
        kind: ErrorKind::TooLarge,
        message: "a limit kept the puzzle from listing every move",
    };

    /// [`ErrorKind::TooLarge`], [`ErrorKind::Contract`] or [`ErrorKind::Stopped`].
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    #[cold]
    pub(super) fn stopped(limit: Limit, how_far: &str) -> Self {
        Self {
            kind: ErrorKind::Stopped,
            ..Self::contract(limit.error(format_args!("the sweep {how_far}")).to_string())
        }
    }

    /// The error is `Copy`, so its line is never freed. Only a limit or a fault in a puzzle's code
    /// makes one.
    #[cold]
    pub(super) fn contract(message: String) -> Self {
        Self {
            kind: ErrorKind::Contract,
            message: message.leak(),
        }
    }

    #[cold]
    pub(super) fn rank_past_size<P: Ranked>(problem: &P, state: P::State) -> Self {
        let (rank, size) = (problem.rank(state), problem.size());
        let state = problem.describe(state);
        Self::contract(format!(
            "`Ranked` promises ranks below the size, {size}, but {state} has the rank {rank}"
        ))
    }

    #[cold]
    pub(super) fn shared_rank<P: Ranked>(problem: &P, one: P::State, other: P::State) -> Self {
        let rank = problem.rank(one);
        let (one, other) = (problem.describe(one), problem.describe(other));
        Self::contract(format!(
            "`Ranked` promises each state a rank of its own, \
             but {one} and {other} both have the rank {rank}"
        ))
    }

    #[cold]
    pub(super) fn wrong_unrank<P: Ranked>(problem: &P, rank: u64, state: P::State) -> Self {
        let (actual, state) = (problem.rank(state), problem.describe(state));
        Self::contract(format!(
            "`Enumerable` promises that `unrank` undoes `rank`, \
             but the rank {rank} gives {state}, which has the rank {actual}"
        ))
    }

    #[cold]
    pub(super) fn wrong_cost<P: Problem>(
        problem: &P,
        state: P::State,
        mv: P::Move,
        cost: u32,
    ) -> Self {
        let promise = if problem.has_costs() {
            "costs of at most 10^8"
        } else {
            "the cost 1 unless `has_costs` is true"
        };
        let state = problem.describe(state);
        Self::contract(format!(
            "`Problem` promises {promise}, but the move {mv} from {state} costs {cost}"
        ))
    }

    #[cold]
    pub(super) fn wrong_goals<P: Problem>(problem: &P, state: P::State) -> Self {
        let fault = if problem.is_goal(state) {
            "leaves out"
        } else {
            "includes"
        };
        let state = problem.describe(state);
        Self::contract(format!(
            "`Reversible` promises that `goals` lists the states for which `is_goal` holds, \
             but it {fault} {state}"
        ))
    }
}

impl From<SweepError> for Error {
    fn from(error: SweepError) -> Self {
        error.kind.error(error)
    }
}

/// The end of a sentence on a search from the goals that has found these whole layers.
pub(crate) fn how_far(states_per_depth: &[u64]) -> String {
    let states = counted(states_per_depth.iter().sum(), "state");
    let moves = counted(states_per_depth.len().saturating_sub(1) as u64, "move");
    format!("after the {states} within {moves} of a goal")
}

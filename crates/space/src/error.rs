//! Why a space cannot be swept. Most of these errors name a contract that a puzzle has broken.

use fewest_core::units::counted;
use fewest_core::{Error, ErrorKind, Limit, MAX_COST, Problem};

pub(crate) fn too_large() -> Error {
    ErrorKind::TooLarge.error("a sweep holds at most 268435456 states, at distances below 65535")
}

/// The error of a sweep that a limit has stopped. `how_far` ends the sentence.
#[cold]
pub(crate) fn stopped(limit: Limit, how_far: &str) -> Error {
    limit.error(format_args!("the sweep {how_far}"))
}

/// The end of a sentence about a search from the goals that has found these whole layers.
pub(crate) fn how_far(states_per_depth: &[u64]) -> String {
    let states = counted(states_per_depth.iter().sum(), "state");
    let moves = counted(states_per_depth.len().saturating_sub(1) as u64, "move");
    format!("after the {states} within {moves} of a goal")
}

#[cold]
pub(crate) fn rank_past_size(state: &str, rank: u64, size: u64) -> Error {
    ErrorKind::Contract.error(format!(
        "`Ranked` promises ranks below the size, {size}, but {state} has the rank {rank}"
    ))
}

#[cold]
pub(crate) fn shared_rank(one: &str, other: &str, rank: u64) -> Error {
    ErrorKind::Contract.error(format!(
        "`Ranked` promises each state a rank of its own, \
         but {one} and {other} both have the rank {rank}"
    ))
}

#[cold]
pub(crate) fn wrong_unrank(rank: u64, state: &str, actual: u64) -> Error {
    ErrorKind::Contract.error(format!(
        "`Enumerable` promises that `unrank` undoes `rank`, \
         but the rank {rank} gives {state}, which has the rank {actual}"
    ))
}

#[cold]
pub(crate) fn wrong_goals(state: &str, is_goal: bool) -> Error {
    let fault = if is_goal { "leaves out" } else { "includes" };
    ErrorKind::Contract.error(format!(
        "`Reversible` promises that `goals` lists the states for which `is_goal` holds, \
         but it {fault} {state}"
    ))
}

/// Visits each successor of `state` with its cost, and gives an error if a cost is out of range.
#[inline(always)]
pub(crate) fn checked_steps<P: Problem>(
    problem: &P,
    state: P::State,
    mut visit: impl FnMut(P::State, u32),
) -> Result<(), Error> {
    let mut broken = None;
    problem.for_each_step(state, |mv, next, cost| {
        if cost != 1 && (cost > MAX_COST || !problem.has_costs()) {
            broken = Some((mv, cost));
        }
        visit(next, cost);
    });
    let Some((mv, cost)) = broken else {
        return Ok(());
    };
    let promise = if problem.has_costs() {
        "costs of at most 10^8"
    } else {
        "the cost 1 unless `has_costs` is true"
    };
    let state = problem.describe(state);
    Err(ErrorKind::Contract.error(format!(
        "`Problem` promises {promise}, but the move {mv} from {state} costs {cost}"
    )))
}

//! The plain way to list a state's successors.

use crate::Problem;

/// Each move that changes `state`, with the state that it leads to, in the order of the moves.
pub fn successors_of<P: Problem>(problem: &P, state: P::State) -> Vec<(P::Move, P::State)> {
    let mut successors = Vec::with_capacity(problem.max_successors(state));
    problem.for_each_move(state, |mv, next| {
        if next != state {
            successors.push((mv, next));
        }
    });
    successors
}

//! A path as text.

use fewest_core::Puzzle;
use serde::Serialize;

/// The moves of a path, and a picture of each state.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Path {
    /// The names of the moves.
    pub moves: Vec<String>,
    /// The start, and the state after each move.
    pub pictures: Vec<String>,
    /// The cost of each move. There are none in a puzzle without costs.
    pub costs: Vec<u32>,
}

impl Path {
    pub(super) fn new<P: Puzzle>(problem: &P, mut state: P::State, moves: &[P::Move]) -> Self {
        let mut path = Self {
            moves: Vec::new(),
            costs: Vec::new(),
            pictures: vec![problem.draw(state)],
        };
        for &mv in moves {
            let next = problem.apply(state, mv);
            if problem.has_costs() {
                path.costs.push(if next == state {
                    0
                } else {
                    problem.cost(state, mv, next)
                });
            }
            state = next;
            path.moves.push(mv.to_string());
            path.pictures.push(problem.draw(state));
        }
        path
    }
}

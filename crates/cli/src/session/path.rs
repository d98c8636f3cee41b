//! A path as text.

use fewest_core::Puzzle;

/// The moves of a path, and a picture of each state.
#[derive(Clone, Debug, Default)]
pub struct Path {
    /// The names of the moves.
    pub moves: Vec<String>,
    /// The start, and the state after each move.
    pub pictures: Vec<String>,
}

impl Path {
    pub(super) fn new<P: Puzzle>(problem: &P, mut state: P::State, moves: &[P::Move]) -> Self {
        let mut path = Self {
            moves: Vec::new(),
            pictures: vec![problem.draw(state)],
        };
        for &mv in moves {
            state = problem.apply(state, mv);
            path.moves.push(mv.to_string());
            path.pictures.push(problem.draw(state));
        }
        path
    }
}

//! Heuristics for sliding tiles.

mod linear_conflict;
mod manhattan;
mod wide;

pub use linear_conflict::LinearConflict;
pub use manhattan::{Manhattan, Misplaced, StepsHome};
pub use wide::WideHeuristic;

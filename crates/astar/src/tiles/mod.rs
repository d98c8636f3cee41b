//! Heuristics for sliding tiles.

mod linear_conflict;
mod manhattan;

pub use linear_conflict::{LinearConflict, Piles};
pub use manhattan::{Manhattan, Misplaced, StepsHome};

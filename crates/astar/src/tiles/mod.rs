//! Heuristics for sliding tiles.

mod batches;
mod build;
mod file;
mod linear_conflict;
mod lines;
mod manhattan;
mod nodes;
mod numbering;
mod partition;
mod patterns;
mod wide;

pub use file::Error;
pub use linear_conflict::LinearConflict;
pub use lines::Lines;
pub use manhattan::{Manhattan, Misplaced, StepsHome};
pub use patterns::PatternTables;
pub use wide::WideHeuristic;

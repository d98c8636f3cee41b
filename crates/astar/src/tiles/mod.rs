//! Heuristics for sliding tiles.

mod batches;
mod build;
mod file;
mod linear_conflict;
mod manhattan;
mod misplaced;
mod nodes;
mod numbering;
mod partition;
mod patterns;
mod wide;

pub use file::Error;
pub use linear_conflict::LinearConflict;
pub use manhattan::Manhattan;
pub use misplaced::Misplaced;
pub use patterns::PatternTables;
pub use wide::WideHeuristic;

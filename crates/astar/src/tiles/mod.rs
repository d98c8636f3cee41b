//! Heuristics for sliding tiles.

mod build;
mod file;
mod manhattan;
mod numbering;
mod partition;
mod patterns;

pub use file::Error;
pub use manhattan::Manhattan;
pub use patterns::PatternTables;

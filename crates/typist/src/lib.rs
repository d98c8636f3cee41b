//! The smart typist (POJ 1184) as a puzzle of the command: turn one number into another with six keys.
//!
//! The state and the keys are in `fewest_core::typist`, the pruning rules in `fewest-pruned`, and the
//! heuristics in `fewest_astar::typist`. This crate has all else that is particular to the typist.
//! **Its strategies, rules and heuristics are listed in `strategies.rs`, which is where to add one.**

mod bitwise;
mod cases;
mod family;
mod local_check;
mod mistakes;
mod numbers;
mod read;
mod strategies;
mod suites;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod variables;

pub use bitwise::BitwiseBfs;
pub use family::{TypistFamily, kind};
pub use local_check::{Count, LocalCheck, classes};
pub use table::{Level, Skeletons};

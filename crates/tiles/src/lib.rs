//! Sliding tiles (Luogu P1379) as a puzzle of the command, on boards of up to 100 cells.
//!
//! The boards and the moves are in `fewest_core::tiles`, the pruning rules in `fewest-pruned`, and
//! the plain heuristics in `fewest_astar::tiles`. This crate has all else that is particular to tiles.
//! **Its strategies, rules and heuristics are listed in `strategies.rs`, which is where to add one.**

mod boards;
mod cases;
mod distances;
mod family;
mod judges;
mod lines;
mod mistakes;
mod notes;
mod patterns;
mod read;
mod strategies;
mod suites;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;
mod variables;
mod wide_heuristic;

pub use family::{SlidingFamily, TilesFamily, kind};

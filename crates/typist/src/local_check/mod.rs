//! The check of a rule for the typist, by whole layers.
//!
//! It follows a sweep from the goals. As each layer is found, so is the part of it from which the
//! rule leaves an optimal path: one set of bits for each cursor and each memory of the rule.

mod check;
mod right;
mod stages;

pub use check::{Count, LocalCheck, classes};

//! What a user writes in [rhai](https://rhai.rs): a pruning rule or a heuristic as an
//! [`Expression`].
//!
//! Their code reads no file or clock, prints nothing, and runs within fixed limits. Its failure is
//! an error, and never ends the process.

mod expression;
mod per_thread;
mod sandbox;

pub use expression::Expression;

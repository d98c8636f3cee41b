//! What a user writes in [rhai](https://rhai.rs): a pruning rule or a heuristic as an
//! [`Expression`], and a whole puzzle as a [`Script`].
//!
//! Their code reads no file or clock, prints nothing, and runs within fixed limits. Its failure is
//! an error, and never ends the process.

mod expression;
mod per_thread;
mod puzzle;
mod sandbox;

pub use expression::Expression;
pub use puzzle::{MoveName, Script, ScriptPuzzle};

//! The stores: five ways to remember which states a search has seen.
//!
//! A search takes one as a value, as in `Bfs::new(Dense)`. A store changes what a search costs,
//! and never its answer or its counters. [`Dense`] needs ranks, and the others keep whole states.

mod containers;
mod dense;
mod maps;

pub use containers::{Container, Depths, Set, Store, retain};
pub use dense::Dense;
pub use maps::{AHash, BTree, ByPointer, Fx, Std};

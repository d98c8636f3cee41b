//! Runs search strategies side by side, cross-checks their answers, and verifies claims about
//! them. The `fewest` command is a thin layer over this crate.
//!
//! # Your own puzzle
//!
//! Pancake sorting, with a plausible rule that turns out to be wrong: solved, compared and
//! verified. It needs `fewest-core`, `fewest-naive` and this crate.
//!
//! ```
#![doc = include_str!("../examples/pancakes.rs")]
//! ```

mod allocator;
mod catalog;
mod census;
mod claim;
mod comparison;
mod compose;
mod cross_check;
mod family;
pub mod input;
mod instance;
mod judge;
mod judged;
mod near;
mod parallel;
mod part;
mod puzzles;
mod race;
mod random;
mod sampling;
mod settings;
mod solver;
mod strategy;
mod subject;
mod suite;
mod targets;
mod timing;
mod two_queues;
mod variable;
mod verification;

pub use allocator::CountingAllocator;
pub use catalog::Catalog;
pub use census::Census;
pub use claim::Claim;
pub use comparison::{Blame, Comparison};
pub use family::Family;
pub use fewest_core::{Error, ErrorKind};
#[doc(hidden)]
pub use fewest_records::{Averages, Standing, Standings, read_text, units};
pub use fewest_records::{ClaimKind, ClaimRecord, Coverage, Record, Records, Status, Verdict};
pub use input::Input;
pub use instance::Instance;
pub use judge::{Judge, Reads};
#[doc(hidden)]
pub use near::Reach;
pub use part::Part;
pub use puzzles::{TilesFamily, TypistFamily, WideTilesFamily};
#[doc(hidden)]
pub use puzzles::{TilesSubject, TypistSubject};
pub use race::{Race, RaceSettings};
pub use random::Random;
pub use sampling::Sampling;
pub use settings::{Cache, Flag, Settings};
pub use solver::Solver;
#[doc(hidden)]
pub use strategy::Algorithm;
#[doc(hidden)]
pub use strategy::Directed;
pub use strategy::{Guarantee, Prepared, Search, StoreName, Strategy, Trace};
#[doc(hidden)]
pub use subject::Swept;
pub use subject::{Instances, KnownWrongMethod, Subject, Suspect};
pub use suite::Suite;
#[doc(hidden)]
pub use targets::Neighbour;
pub use targets::{Scope, Targets};
pub use variable::{Value, Variable};
#[doc(hidden)]
pub use verification::Effort;
pub use verification::{Conclusion, Saving, Shard, Summary, Verification};

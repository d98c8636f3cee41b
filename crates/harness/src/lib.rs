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
mod claim;
mod cross_check;
mod error;
mod input;
mod instance;
mod race;
mod random;
mod record;
mod sampling;
mod standings;
mod strategy;
mod suite;
#[doc(hidden)]
pub mod units;

pub use allocator::CountingAllocator;
pub use catalog::{Cache, Catalog};
pub use claim::{Claim, ClaimKind};
pub use error::Error;
pub use input::{Input, Records, Variant};
pub use instance::Instance;
pub use race::{Race, RaceSettings};
#[doc(hidden)]
pub use random::Random;
pub use record::{ClaimRecord, Coverage, CsvWriter, Record, Status, Verdict};
pub use sampling::Sampling;
#[doc(hidden)]
pub use standings::{Averages, Standing, Standings};
pub use strategy::{Prepared, Search, StoreName, Strategy};
pub use suite::Suite;

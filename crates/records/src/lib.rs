//! The rows that `fewest compare` and `fewest verify` write, and what they add up to.

mod record;
mod standings;
#[doc(hidden)]
pub mod units;

#[doc(hidden)]
pub use record::{CLAIM_COLUMNS, RUN_COLUMNS};
pub use record::{ClaimKind, ClaimRecord, Coverage, CsvWriter, Record, Status, Verdict};
#[doc(hidden)]
pub use standings::{Averages, Standing, Standings};

//! The rows that `fewest compare` and `fewest verify` write, and what they add up to.

mod cell;
mod claim;
mod reader;
mod result_file;
mod run;
mod schema;
mod standings;
#[doc(hidden)]
pub mod units;
mod writer;

#[doc(hidden)]
pub use cell::unguarded;
pub use claim::{ClaimKind, ClaimRecord, Coverage};
pub use reader::Records;
#[doc(hidden)]
pub use result_file::ResultFile;
pub use run::{Record, Status, Verdict};
#[doc(hidden)]
pub use schema::Row;
#[doc(hidden)]
pub use standings::{Averages, Standing, Standings};
pub use writer::CsvWriter;

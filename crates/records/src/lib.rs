//! The rows that `fewest compare` and `fewest verify` write, and what they add up to.

mod averages;
mod cell;
mod claim;
mod depth_table;
mod guard;
mod reader;
mod result_file;
mod run;
mod schema;
mod standing;
mod standings;

mod text;
mod writer;

pub use claim::{ClaimKind, ClaimRecord, Coverage};
#[doc(hidden)]
pub use fewest_core::units;
pub use reader::Records;
pub use run::{Promise, Record, Status, Verdict};
pub use writer::CsvWriter;

#[doc(hidden)]
pub use self::{
    averages::Averages,
    cell::{guarded, unguarded},
    depth_table::{DepthRow, DepthTable},
    guard::Guard,
    result_file::ResultFile,
    schema::Row,
    standing::Standing,
    standings::Standings,
    text::{read_text, text_of},
};

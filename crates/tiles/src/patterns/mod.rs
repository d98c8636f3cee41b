//! Pattern tables: a heuristic that adds up the exact distances of a few tiles at a time, and the
//! IDA* that is tuned for it.

mod batches;
mod build;
mod nodes;
mod numbering;
mod partition;
mod tables;

pub(crate) use partition::Size;
pub(crate) use tables::PatternTables;

//! Rows to CSV.

use std::io::{self, Write};

use serde::Serialize;

use crate::schema::{PEER_OF, Row};
use crate::{ClaimRecord, Record};

/// Writes rows under a header, and flushes each batch, so an interrupted run keeps what it has.
#[derive(Debug)]
pub struct CsvWriter<W: Write, R> {
    out: csv::Writer<W>,
    /// The cell of the optional last column, if the file has it.
    last_cell: Option<fn(&R) -> Option<&str>>,
}

impl<W: Write> CsvWriter<W, Record> {
    /// Begins a file of [`Record`]s.
    ///
    /// # Errors
    ///
    /// Those of the underlying writer.
    pub fn runs(out: W) -> io::Result<Self> {
        begin(out, None)
    }

    /// Begins a file of [`Record`]s that also has the column `peer_of`.
    ///
    /// # Errors
    ///
    /// Those of the underlying writer.
    pub fn runs_with_peers(out: W) -> io::Result<Self> {
        let mut writer = begin(out, Some(PEER_OF))?;
        writer.last_cell = Some(|record: &Record| record.peer_of.as_deref());
        Ok(writer)
    }
}

impl<W: Write> CsvWriter<W, ClaimRecord> {
    /// Begins a file of [`ClaimRecord`]s.
    ///
    /// # Errors
    ///
    /// Those of the underlying writer.
    pub fn claims(out: W) -> io::Result<Self> {
        begin(out, None)
    }
}

/// A cell with a `#` is quoted, so that no row reads as a comment.
pub(crate) fn csv_writer<W: Write>(out: W) -> csv::Writer<W> {
    csv::WriterBuilder::new()
        .has_headers(false)
        .comment(Some(b'#'))
        .from_writer(out)
}

pub(crate) fn begin<W: Write, R: Row>(
    out: W,
    last_column: Option<&'static str>,
) -> io::Result<CsvWriter<W, R>> {
    let mut out = csv_writer(out);
    out.write_record(R::columns().into_iter().chain(last_column))?;
    out.flush()?;
    Ok(CsvWriter {
        out,
        last_cell: None,
    })
}

impl<W: Write, R: Serialize> CsvWriter<W, R> {
    /// Writes and flushes some rows.
    ///
    /// # Errors
    ///
    /// Those of the underlying writer.
    pub fn write(&mut self, rows: &[R]) -> io::Result<()> {
        for row in rows {
            match self.last_cell {
                Some(cell) => self.out.serialize((row, cell(row)))?,
                None => self.out.serialize(row)?,
            }
        }
        self.out.flush()
    }
}

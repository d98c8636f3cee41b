//! CSV to rows, also after a spreadsheet or pandas has saved it again.

use std::fmt::Display;
use std::io::{self, Read};

use csv::StringRecord;
use fewest_core::{Error, ErrorKind, quoted};
use serde::de::value::MapDeserializer;

use crate::cell::Cell;
use crate::schema::Row;
use crate::{ClaimRecord, Record, units};

const REMEDY: &str = "give a CSV that fewest compare or fewest verify wrote";
/// How many lines of title may stand above the header.
const MAX_TITLE_LINES: usize = 99;
const MAX_BYTES: u64 = 1 << 30;

/// The rows of one CSV file. At most one of the two lists has any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Records {
    /// From `fewest compare`.
    pub runs: Vec<Record>,
    /// From `fewest verify`.
    pub claims: Vec<ClaimRecord>,
}

impl Records {
    /// Reads a CSV that `fewest compare` or `fewest verify` wrote, in this or any earlier release:
    /// UTF-8, or UTF-16 with a byte-order mark. Columns that this release does not know are ignored.
    ///
    /// # Errors
    ///
    /// If a column is missing, a value is malformed, or the last line is cut off.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = decode(bytes);
        let table = Table::find(&text)?;
        let mut records = Self::default();
        if table.has(ClaimRecord::SUBJECT) || table.has("coverage") {
            records.claims = table.rows()?;
        } else {
            records.runs = table.rows()?;
        }
        Ok(records)
    }

    /// All the bytes of what may be a file of records.
    ///
    /// # Errors
    ///
    /// If reading fails, its first mebibyte has no header, or it is over 1 GiB.
    #[doc(hidden)]
    pub fn bytes_of(mut reader: impl Read) -> Result<Vec<u8>, Error> {
        let unreadable = |cause: io::Error| ErrorKind::Io.error(format!("cannot be read: {cause}"));
        let mut bytes = Vec::new();
        let mut head = reader.by_ref().take(1 << 20);
        head.read_to_end(&mut bytes).map_err(unreadable)?;
        Table::find(&decode(&bytes))?;
        let mut rest = reader.take(MAX_BYTES + 1 - bytes.len() as u64);
        rest.read_to_end(&mut bytes).map_err(unreadable)?;
        if rest.limit() == 0 {
            let limit = units::bytes(MAX_BYTES);
            return Err(ErrorKind::TooLarge.error(format!("it is over {limit}; split it")));
        }
        Ok(bytes)
    }
}

/// The text, with every line end a line feed.
fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Some spreadsheets end every line but the last, and with a carriage return, which fewest
    // never does. So such a file was saved whole, and was not cut off.
    let last_end = if text.contains("\r\n") { "\n" } else { "" };
    text.replace("\r\n", "\n").replace('\r', "\n") + last_end
}

fn csv_reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

fn column_name(cell: &str) -> String {
    let is_padding = |c: char| c.is_whitespace() || "\"'\u{feff}".contains(c);
    cell.trim_matches(is_padding).to_lowercase()
}

fn error(line: usize, text: &str, cause: impl Display) -> Error {
    ErrorKind::Input.error(format!("line {line}: {}: {cause}", quoted(text)))
}

struct Table<'a> {
    /// In lower case.
    columns: Vec<String>,
    delimiter: u8,
    /// The header's line, from 1.
    line: usize,
    /// From the header on.
    text: &'a str,
}

impl<'a> Table<'a> {
    fn find(mut text: &'a str) -> Result<Self, Error> {
        for line in 1..=MAX_TITLE_LINES + 1 {
            let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
            let header = first.split(" # ").next().unwrap_or_default();
            for delimiter in [b',', b';', b'\t'] {
                let cells = csv_reader(header, delimiter).records().flatten().next();
                let table = Self {
                    columns: cells.iter().flatten().map(column_name).collect(),
                    delimiter,
                    line,
                    text,
                };
                if table.is_of_records() && !first.starts_with("# ") {
                    return Ok(table);
                }
            }
            text = rest;
        }
        Err(ErrorKind::Input.error(format!(
            "line 1: the header has no column puzzle or strategy; {REMEDY}"
        )))
    }

    fn has(&self, column: &str) -> bool {
        self.columns.iter().any(|name| name == column)
    }

    /// A header may lack a column, which is then named. A title may hold a few of the names.
    fn is_of_records(&self) -> bool {
        [Record::columns(), ClaimRecord::columns()]
            .iter()
            .any(|columns| 2 * columns.iter().filter(|it| self.has(it)).count() > columns.len())
    }

    fn check_columns<R: Row>(&self) -> Result<(), Error> {
        for column in R::columns() {
            let cause = match self.columns.iter().filter(|it| *it == column).count() {
                0 if R::ADDED.contains(&column) => continue,
                0 => format!("the header has no column {column}; {REMEDY}"),
                1 => continue,
                _ => format!("two columns are named {column}; rename one"),
            };
            return Err(ErrorKind::Input.error(format!("line {}: {cause}", self.line)));
        }
        Ok(())
    }

    fn rows<R: Row>(&self) -> Result<Vec<R>, Error> {
        self.check_columns::<R>()?;
        // A number that has lost its last digits is still a number, so only the line's end can tell.
        if !self.text.ends_with('\n') {
            return Err(ErrorKind::Input.error(format!(
                "line {} has no line end, so it may be cut off; delete it, or end it if it is whole",
                self.line + self.text.matches('\n').count()
            )));
        }
        let (_, body) = self.text.split_once('\n').unwrap_or_default();
        let mut reader = csv_reader(body, self.delimiter);
        let (mut rows, mut cells) = (Vec::new(), StringRecord::new());
        let (mut start, mut line) = (0, self.line + 1);
        let malformed = |cause| ErrorKind::Input.error(cause);
        while reader.read_record(&mut cells).map_err(malformed)? {
            let end = reader.position().byte() as usize;
            let text = body[start..end].trim_start_matches('\n');
            line += end - start - text.len();
            if self
                .is_row(&cells, text)
                .map_err(|it| error(line, text, it))?
            {
                rows.push(self.row(&cells, line)?);
            }
            line += text.matches('\n').count();
            start = end;
        }
        Ok(rows)
    }

    /// Whether `cells`, parsed from `text`, are a row: not empty, a comment, or the header again.
    fn is_row(&self, cells: &StringRecord, text: &str) -> Result<bool, &'static str> {
        // The parser forgives a stray quote, and then takes the rows after it for one cell.
        let is_quoted = |cell: &str| text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if !cells.iter().filter(|it| it.contains('\n')).all(is_quoted) {
            return Err("a quote is never closed; close or delete it");
        }
        let width = self.columns.len();
        let is_empty = |cell: &str| cell.trim().is_empty();
        let mut named = cells.iter().zip(&self.columns);
        let is_header = named.all(|(cell, name)| column_name(cell) == *name);
        let comment = text.trim_start().strip_prefix('#');
        if is_header || cells.iter().all(is_empty) {
            Ok(false)
        } else if let Some(comment) = comment {
            if cells.len() == width && !comment.starts_with(char::is_whitespace) {
                return Err(
                    "this could be a row or a comment; quote the first cell, or put a space after the #",
                );
            }
            Ok(false)
        } else if cells.len() < width {
            Err("the row is cut off; delete it")
        } else if cells.iter().skip(width).all(is_empty) {
            Ok(true)
        } else {
            Err("the row has more cells than the header; quote a cell that holds the delimiter")
        }
    }

    fn row<R: Row>(&self, cells: &StringRecord, line: usize) -> Result<R, Error> {
        let columns = self.columns.iter().map(String::as_str);
        let named = columns.zip(cells.iter().map(|cell| Cell(cell.trim())));
        for (name, cell) in named.clone() {
            if cell.0.is_empty() && ["puzzle", "variant", R::SUBJECT].contains(&name) {
                return Err(error(line, "", format!("{name} is missing; add it")));
            }
        }
        // An error is about the last cell that was taken.
        let mut last = ("", Cell(""));
        let row = R::deserialize(MapDeserializer::new(named.inspect(|&it| last = it)));
        let (name, Cell(text)) = last;
        let mut row = row.map_err(|it| error(line, text, format!("{name} {it}; correct it")))?;
        row.migrate(&self.columns);
        Ok(row)
    }
}

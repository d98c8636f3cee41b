//! A table: a header, and cells apart by commas, semicolons or tabs.

use std::borrow::Cow;

use super::text::{Line, words};
use crate::Error;

/// How many lines of title may stand above the header.
const MAX_TITLE_LINES: usize = 100;

/// The columns that make a line a header, by what the rows then are.
pub(super) const RECORDS: &[&str] = &["puzzle", "variant", "instance", "goal"];
pub(super) const PAIRS: &[&str] = &["start", "target"];
pub(super) const BOARDS: &[&str] = &["board"];
pub(super) const CLAIMS: &[&str] = &["puzzle", "claim"];
/// The records of `fewest compare`, even if they lack a column.
const RUNS: &[&str] = &["puzzle", "strategy"];

pub(super) struct Table<'a> {
    pub(super) header: Line<'a>,
    pub(super) names: Vec<String>,
    delimiter: u8,
    /// From the header on.
    text: Cow<'a, str>,
}

/// One row's cells, by column name.
pub(super) struct Row<'a> {
    number: usize,
    names: &'a [String],
    pub(super) cells: &'a csv::StringRecord,
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    builder.from_reader(text.as_bytes())
}

fn name(cell: &str) -> String {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"'\u{feff}".contains(c))
        .to_lowercase()
}

impl<'a> Table<'a> {
    pub(super) fn find(text: &'a str) -> Result<Option<Self>, Error> {
        let mut offset = 0;
        for (number, line) in (1..=MAX_TITLE_LINES).zip(text.split_inclusive('\n')) {
            let rest = &text[offset..];
            offset += line.len();
            if line.starts_with("# ") {
                continue;
            }
            for delimiter in [b',', b';', b'\t', b' '] {
                let cells = reader(line, delimiter).into_records().flatten().next();
                let mut table = Self {
                    header: Line {
                        number,
                        text: line.trim_end(),
                    },
                    names: cells.iter().flatten().map(name).collect(),
                    delimiter,
                    text: rest.into(),
                };
                if delimiter == b' ' && !table.split_at_spaces() {
                    continue;
                }
                if [RECORDS, RUNS, CLAIMS, PAIRS, BOARDS]
                    .iter()
                    .any(|columns| table.has(columns))
                {
                    return table.checked().map(Some);
                }
            }
        }
        Ok(None)
    }

    /// Columns may be apart by spaces only under a header of known names, or a title that happens
    /// to hold the word "board" would pass for one.
    fn split_at_spaces(&mut self) -> bool {
        self.names.retain(|name| !name.is_empty());
        let is_known = |name: &String| ["start", "target", "board", "optimal"].contains(&&**name);
        let is_header = !self.names.is_empty() && self.names.iter().all(is_known);
        if is_header {
            let tabbed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join("\t") + "\n";
            (self.text, self.delimiter) = (self.text.lines().map(tabbed).collect(), b'\t');
        }
        is_header
    }

    fn checked(mut self) -> Result<Self, Error> {
        for column in [RECORDS, PAIRS, BOARDS, &["optimal"]].concat() {
            if self.names.iter().filter(|name| *name == column).count() > 1 {
                return Err(self
                    .header
                    .error(format!("two columns are named {column}; rename one")));
            }
        }
        // With one column there is nothing to delimit, and a comma belongs to the board.
        if self.names.len() == 1 {
            self.delimiter = 0;
        }
        Ok(self)
    }

    pub(super) fn has(&self, columns: &[&str]) -> bool {
        columns
            .iter()
            .all(|column| self.names.iter().any(|name| name == column))
    }

    /// Visits each row that is not empty, a comment, or the header again.
    pub(super) fn for_each_row(
        &self,
        mut visit: impl FnMut(&Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // A comment is emptied and not cut, so that the lines keep their numbers.
        let uncommented = |line| {
            if str::trim_start(line).starts_with('#') {
                ""
            } else {
                line
            }
        };
        let lines = self.text.lines().skip(1).map(uncommented);
        let text = lines.collect::<Vec<_>>().join("\n") + "\n";
        let mut reader = reader(&text, self.delimiter);
        let mut cells = csv::StringRecord::new();
        while reader.read_record(&mut cells).map_err(Error::new)? {
            let inside: usize = cells.iter().map(|cell| cell.matches('\n').count()).sum();
            let row = Row {
                number: (self.header.number + reader.position().line() as usize)
                    .saturating_sub(1 + inside),
                names: &self.names,
                cells: &cells,
            };
            let is_header = cells
                .iter()
                .zip(&self.names)
                .all(|(cell, name)| cell.eq_ignore_ascii_case(name));
            if is_header || cells.iter().all(|cell| words(cell).next().is_none()) {
                continue;
            }
            if let Some(extra) = cells
                .iter()
                .skip(self.names.len())
                .find(|cell| words(cell).next().is_some())
            {
                return Err(row.error(
                    extra,
                    "the row has more cells than the header; quote a cell that holds the delimiter",
                ));
            }
            if inside > 0
                && reader.position().byte() as usize == text.len()
                && !text.trim_end().ends_with('"')
                && text.matches('"').count() % 2 == 1
            {
                return Err(row.error(
                    &cells[cells.len() - 1],
                    "a quote is never closed; close or delete it",
                ));
            }
            visit(&row)?;
        }
        Ok(())
    }
}

impl Row<'_> {
    /// The cell in a column, or nothing if the table or the row lacks it.
    pub(super) fn cell(&self, column: &str) -> &str {
        let index = self.names.iter().position(|name| name == column);
        index
            .and_then(|index| self.cells.get(index))
            .unwrap_or_default()
    }

    pub(super) fn read<T, E: std::fmt::Display>(
        &self,
        column: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Error> {
        let cell = self.cell(column);
        parse(cell).map_err(|cause| self.error(cell, format!("in the column {column}, {cause}")))
    }

    pub(super) fn error(&self, text: &str, cause: impl std::fmt::Display) -> Error {
        Line {
            number: self.number,
            text,
        }
        .error(cause)
    }
}

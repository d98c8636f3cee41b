//! The rows and cells of a table.

use super::header::{BOARDS, PAIRS};
use super::text::{Line, words};
use crate::Error;

pub(super) struct Table<'a> {
    pub(super) header: Line<'a>,
    /// In lower case.
    pub(super) names: Vec<String>,
    pub(super) delimiter: u8,
    /// All of the input.
    pub(super) text: &'a str,
}

/// One row's cells, by column name.
pub(super) struct Row<'a> {
    number: usize,
    names: &'a [String],
    pub(super) cells: &'a csv::StringRecord,
}

pub(super) fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    builder.from_reader(text.as_bytes())
}

impl Table<'_> {
    pub(super) fn has(&self, columns: &[&str]) -> bool {
        columns
            .iter()
            .all(|column| self.names.iter().any(|name| name == column))
    }

    /// Whether a line that begins with `#` might be a row all the same: one whose label is `#1`,
    /// or whose first number a spreadsheet has turned into `#N/A`.
    fn might_be_a_row(&self, comment: &str) -> bool {
        let is_label = ![PAIRS, BOARDS].concat().contains(&&*self.names[0]);
        let is_cell =
            |c: char| c.is_ascii_uppercase() || c == '#' || is_label && !c.is_whitespace();
        comment.starts_with(is_cell)
            && comment.split(char::from(self.delimiter)).count() == self.names.len()
    }

    /// The text below the header, and its delimiter. A comment is emptied and not cut, so that the
    /// lines keep their numbers.
    fn body(&self) -> Result<(String, u8), Error> {
        let mut body = String::new();
        for (number, text) in (1..).zip(self.text.lines()).skip(self.header.number) {
            match text.trim_start().strip_prefix('#') {
                Some(comment) if self.might_be_a_row(comment) => {
                    return Err(Line { number, text }.error(
                        "this could be a row or a comment; quote the first cell, or put a space after the #",
                    ));
                }
                Some(_) => {}
                None if self.delimiter == b' ' => {
                    body += &text.split_whitespace().collect::<Vec<_>>().join(" ");
                }
                None => body += text,
            }
            body.push('\n');
        }
        // With one column there is nothing to delimit, and a comma belongs to the board.
        Ok((
            body,
            if self.names.len() == 1 {
                0
            } else {
                self.delimiter
            },
        ))
    }

    /// Visits each row that is not empty, a comment, or the header again.
    pub(super) fn for_each_row(
        &self,
        mut visit: impl FnMut(&Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (body, delimiter) = self.body()?;
        let (mut reader, mut cells) = (reader(&body, delimiter), csv::StringRecord::new());
        let (mut start, mut number) = (0, self.header.number + 1);
        while reader.read_record(&mut cells).map_err(Error::new)? {
            let end = reader.position().byte() as usize;
            let text = body[start..end].trim_start_matches('\n');
            let line = Line {
                number: number + (end - start - text.len()),
                text,
            };
            (start, number) = (end, line.number + text.matches('\n').count());

            // The parser forgives a stray quote, and then takes the rows after it for one cell.
            let is_quoted =
                |cell: &str| text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            if !cells
                .iter()
                .filter(|cell| cell.contains('\n'))
                .all(is_quoted)
            {
                return Err(line.error("a quote is never closed; close or delete it"));
            }
            cells.trim();
            let is_empty = |cell: &str| words(cell).next().is_none();
            let is_header = cells
                .iter()
                .zip(&self.names)
                .all(|(cell, name)| cell.eq_ignore_ascii_case(name));
            if is_header || cells.iter().all(is_empty) {
                continue;
            }
            if !cells.iter().skip(self.names.len()).all(is_empty) {
                return Err(line.error(
                    "the row has more cells than the header; quote a cell that holds the delimiter",
                ));
            }
            visit(&Row {
                number: line.number,
                names: &self.names,
                cells: &cells,
            })?;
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

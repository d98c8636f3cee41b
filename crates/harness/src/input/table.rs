//! The rows and cells of a table.

use std::borrow::Cow;
use std::io::Cursor;

use fewest_core::Error;
use fewest_records::unguarded;

use super::text::{Line, is_comment, is_separator, malformed, words};

/// The names that a column may have. Where a header has several, the earliest here is read.
pub(crate) type Names = &'static [&'static str];

/// Where a column is, if the table has it.
pub(crate) type Column = Option<usize>;

pub(crate) struct Table<'a> {
    pub(crate) header: Line<'a>,
    /// In lower case.
    pub(super) names: Vec<String>,
    pub(super) delimiter: u8,
    /// The text below the header.
    pub(super) body: Cow<'a, str>,
    /// The columns that hold the instances.
    pub(super) key: Vec<usize>,
    pub(super) is_instance: &'a dyn Fn(&str) -> bool,
}

/// A table's rows, but for those that are empty, a comment, or the header again.
pub(crate) struct Rows<'a> {
    table: &'a Table<'a>,
    reader: csv::Reader<Cursor<&'a str>>,
    cells: csv::StringRecord,
    /// The byte of the body, and the number of the line, that come next.
    offset: usize,
    number: usize,
}

pub(crate) struct Row<'a> {
    number: usize,
    names: &'a [String],
    cells: &'a csv::StringRecord,
}

pub(super) fn reader(text: &str, delimiter: u8) -> csv::Reader<Cursor<&str>> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    builder.from_reader(Cursor::new(text))
}

/// Whether two names in lower case are the same: `goal_state`, `goal state` and `goalstate` are.
pub(super) fn is_same_name(first: &str, second: &str) -> bool {
    let counts = |c: &char| !" _-".contains(*c);
    let letters = first.chars().filter(counts);
    letters.eq(second.chars().filter(counts))
}

impl Table<'_> {
    pub(crate) fn column(&self, names: &[&str]) -> Column {
        let position = |name: &&str| self.names.iter().position(|it| is_same_name(it, name));
        names.iter().find_map(position)
    }

    pub(crate) fn has_all(&self, names: &[&str]) -> bool {
        names.iter().all(|name| self.column(&[name]).is_some())
    }

    pub(crate) fn rows(&self) -> Rows<'_> {
        // With one column there is nothing to delimit, and a comma belongs to the instance.
        let is_single = self.names.len() == 1;
        Rows {
            table: self,
            reader: reader(&self.body, if is_single { 0 } else { self.delimiter }),
            cells: csv::StringRecord::new(),
            offset: 0,
            number: self.header.number + 1,
        }
    }

    /// A column's cell in the first row.
    pub(crate) fn first_cell(&self, column: Column) -> Result<String, Error> {
        let cell = |row: Row| row.cell(column).to_owned();
        Ok(self.rows().next()?.map(cell).unwrap_or_default())
    }

    /// Whether a line where a row could begin is a comment. It is an error if it might be a row all
    /// the same: one whose label is `#1`, or whose first cell a spreadsheet has turned into `#N/A`.
    fn is_comment(&self, line: Line) -> Result<bool, Error> {
        let text = line.text.trim();
        let Some(comment) = text.strip_prefix('#').filter(|_| !is_comment(text)) else {
            return Ok(is_comment(text));
        };
        let cells: Vec<_> = text.split(char::from(self.delimiter)).collect();
        let is_label = !self.key.contains(&0);
        if !is_label && (self.is_instance)(cells[0]) {
            return Ok(false);
        }
        let first_word = cells[0][1..].split(' ').next().unwrap_or_default();
        let is_cell = is_label
            || comment.starts_with(|c: char| c.is_ascii_uppercase())
            || first_word.contains('#');
        if is_cell && cells.len() == self.names.len() {
            return Err(line.error(
                "this could be a row or a comment; quote the first cell, or put a space after the #",
            ));
        }
        Ok(true)
    }

    /// Whether these cells are neither all empty nor the header again.
    fn is_row(&self, cells: &csv::StringRecord) -> bool {
        let is_empty = |cell: &str| {
            let is_punctuation = || cell.chars().all(is_separator) && !(self.is_instance)(cell);
            cell.trim().is_empty() || is_comment(cell) && cell != &cells[0] || is_punctuation()
        };
        let is_name = |(cell, name): (&str, &String)| cell.trim().eq_ignore_ascii_case(name);
        !cells.iter().all(is_empty) && !cells.iter().zip(&self.names).all(is_name)
    }
}

impl<'a> Rows<'a> {
    pub(crate) fn next(&mut self) -> Result<Option<Row<'_>>, Error> {
        while let Some(line) = self.next_record()? {
            // To some puzzles, the empty string is a state.
            if line.text == "\"\""
                && self.table.names.len() == 1
                && (self.table.is_instance)(line.text)
            {
                self.cells = [line.text].into_iter().collect();
            } else if !self.table.is_row(&self.cells) {
                continue;
            }
            let names = &self.table.names;
            let mut extra = self.cells.iter().skip(names.len());
            if extra.any(|cell| words(cell).next().is_some()) {
                return Err(line.error(
                    "the row has more cells than the header; quote a cell that holds the delimiter",
                ));
            }
            return Ok(Some(Row {
                number: line.number,
                names,
                cells: &self.cells,
            }));
        }
        Ok(None)
    }

    /// Reads the cells of the next record, and gives its text.
    fn next_record(&mut self) -> Result<Option<Line<'a>>, Error> {
        self.skip_comments()?;
        let mut position = csv::Position::new();
        position.set_byte(self.offset as u64);
        self.reader.seek(position).map_err(malformed)?;
        let is_read = self.reader.read_record(&mut self.cells);
        if !is_read.map_err(malformed)? {
            return Ok(None);
        }
        let end = self.reader.position().byte() as usize;
        let (number, text) = (self.number, &self.table.body[self.offset..end]);
        self.offset = end;
        self.number += 1;
        let line = Line {
            number,
            text: text.trim_end_matches('\n'),
        };
        for cell in self.cells.iter().filter(|cell| cell.contains('\n')) {
            // The parser forgives a stray quote, and then takes the rows after it for one cell.
            if !text.contains(&format!("\"{}\"", cell.replace('"', "\"\""))) {
                return Err(line.incomplete("a quote is never closed; close or delete it"));
            }
            self.number += cell.matches('\n').count();
        }
        Ok(Some(line))
    }

    /// Comments are looked for only between records, as a line of a quoted cell is never one.
    fn skip_comments(&mut self) -> Result<(), Error> {
        for text in self.table.body[self.offset..].split_inclusive('\n') {
            let line = Line {
                number: self.number,
                text: text.trim_end(),
            };
            if !line.text.is_empty() && !self.table.is_comment(line)? {
                break;
            }
            self.offset += text.len();
            self.number += 1;
        }
        Ok(())
    }
}

impl Row<'_> {
    /// The cell in a column, or nothing if the table or the row lacks it.
    pub(crate) fn cell(&self, column: Column) -> &str {
        let cell = column.and_then(|index| self.cells.get(index));
        unguarded(cell.unwrap_or_default().trim())
    }

    /// Visits the rows that this one stands for, where each of the `columns` holds a list.
    pub(crate) fn for_each_item(
        &self,
        columns: [Column; 2],
        mut visit: impl FnMut(&Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let [first, second] = columns.map(|column| self.cell(column).split("; "));
        for items in first.zip(second) {
            let cell = |(index, cell)| match Some(index) {
                it if it == columns[0] => items.0,
                it if it == columns[1] => items.1,
                _ => cell,
            };
            let cells = &self.cells.iter().enumerate().map(cell).collect();
            visit(&Row { cells, ..*self })?;
        }
        Ok(())
    }

    /// Whether a cell is empty, or holds what R or pandas write for an empty one.
    pub(crate) fn lacks(&self, column: Column) -> bool {
        matches!(self.cell(column), "" | "NA" | "NaN" | "nan")
    }

    pub(crate) fn read<T>(
        &self,
        column: Column,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        parse(self.cell(column)).map_err(|cause| self.locate(column, &cause))
    }

    #[cold]
    pub(crate) fn locate(&self, column: Column, cause: &Error) -> Error {
        let name = column.map_or("", |index| &self.names[index]);
        let line = Line {
            number: self.number,
            text: self.cell(column),
        };
        line.locate(cause.kind().error(format!("in the column {name}, {cause}")))
    }
}

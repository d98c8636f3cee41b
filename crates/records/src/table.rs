//! The one reader of tables, for instances and for records alike.
//!
//! A table may have been through a spreadsheet or pandas. So it may have a title above its header,
//! any of four delimiters, empty rows, comments, and its header again where two files were joined.

use std::borrow::Cow;
use std::io::Cursor;

use csv::StringRecord;
use fewest_core::Error;

use crate::cell::{is_missing, unguarded};
use crate::text::{Line, is_comment, is_separator, malformed, words};

/// How many lines of title may stand above the header.
const MAX_TITLE_LINES: usize = 99;

/// The index of a column, or `None` if the table lacks that column.
pub type Column = Option<usize>;

/// A header, and the text below it.
pub struct Table<'a> {
    /// The line that names the columns.
    pub header: Line<'a>,
    /// The names of the columns, in lower case.
    pub names: Vec<String>,
    /// A comma, a semicolon, a tab or a space.
    delimiter: u8,
    /// The text below the header.
    pub body: Cow<'a, str>,
    /// The columns that hold the instances, which the caller may set. If the first column is none
    /// of them it holds labels, and then `#1` may begin a row as well as a comment.
    pub key: Vec<usize>,
    is_instance: &'a dyn Fn(&str) -> bool,
}

/// A row of a [`Table`].
#[derive(Clone)]
pub struct TableRow<'a> {
    /// The row's text, which has several lines if a quoted cell has.
    pub line: Line<'a>,
    /// The cells as they were written, less their quotes.
    pub cells: StringRecord,
    names: &'a [String],
}

pub(crate) fn parser(text: &str, delimiter: u8) -> csv::Reader<Cursor<&str>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    builder.delimiter(delimiter).from_reader(Cursor::new(text))
}

fn cells_of(line: &str, delimiter: u8) -> StringRecord {
    let first = parser(line, delimiter).into_records().flatten().next();
    first.unwrap_or_default()
}

/// Whether two names in lower case are the same: `goal_state`, `goal state` and `goalstate` are.
fn is_same_name(first: &str, second: &str) -> bool {
    let counts = |c: &char| !" _-".contains(*c);
    let letters = first.chars().filter(counts);
    letters.eq(second.chars().filter(counts))
}

impl<'a> Table<'a> {
    /// The table in `text`, if one of the first lines is a header.
    ///
    /// A line is a header if it spells one of the `known` names, which are apart by spaces, and
    /// `is_header` accepts it as a table with no body. `is_instance` tells whether a line or a cell
    /// looks like an instance, and so is no title and no comment.
    pub fn find(
        text: &'a str,
        known: &str,
        is_header: &dyn Fn(&Self) -> bool,
        is_instance: &'a dyn Fn(&str) -> bool,
    ) -> Option<Self> {
        let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
        let is_data = |cell: &str| {
            has_digit(cell) && !cell.contains(char::is_alphabetic) || is_instance(cell)
        };
        // A title may happen to read like a header, so the header is the last before any data.
        let mut found = None;
        for line in Line::all(text).take(MAX_TITLE_LINES + 1) {
            if found.is_some() && line.text.split([',', ';', '\t']).any(is_data) {
                break;
            }
            match Self::at(line, known, is_header, is_instance) {
                Some(table) => found = Some(table),
                None if found.is_some() && has_digit(line.text) => break,
                None => {}
            }
        }
        let mut table = found?;
        let number = table.header.number;
        let body = text.splitn(number + 1, '\n').nth(number).unwrap_or("");
        let single_spaced = |it: &str| it.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        table.body = match table.delimiter {
            b' ' => body.lines().map(single_spaced).collect(),
            _ => body.into(),
        };
        Some(table)
    }

    /// The table, as yet without its body, whose header is this line.
    fn at(
        header: Line<'a>,
        known: &str,
        is_header: &dyn Fn(&Self) -> bool,
        is_instance: &'a dyn Fn(&str) -> bool,
    ) -> Option<Self> {
        // A column may be named `#`, so only a `#` beside a space begins a comment here.
        let line = header.text.split(" # ").next()?;
        // Setting up a parser costs more than solving an instance, and most lines spell no name.
        line.find(|c: char| c.is_ascii_alphabetic())?;
        let lower = line.to_ascii_lowercase();
        let mut first_words = known.split(' ').filter_map(|name| name.split('_').next());
        first_words.find(|word| lower.contains(word))?;
        // To some puzzles, the word `start` is the instance that they begin with.
        if line.starts_with("# ") || line.trim() == "start" && is_instance("start") {
            return None;
        }
        let is_padding = |c: char| c.is_whitespace() || "\"'\u{feff}".contains(c);
        let name = |cell: &str| cell.trim_matches(is_padding).to_lowercase();
        let is_known = |name: &String| known.split(' ').any(|it| is_same_name(it, name));
        b",;\t ".iter().find_map(|&delimiter| {
            let mut names: Vec<_> = cells_of(line, delimiter).iter().map(name).collect();
            if delimiter == b' ' {
                // Only known names may be apart by spaces, or any title with one of them would do.
                names.retain(|name| !name.is_empty());
                names.iter().all(is_known).then_some(())?;
            }
            let table = Self {
                header,
                names,
                delimiter,
                body: Cow::Borrowed(""),
                key: Vec::new(),
                is_instance,
            };
            is_header(&table).then_some(table)
        })
    }

    /// The column with the earliest of these `names` that the header has. The names are apart by
    /// spaces, as in `"goal target"`. In a name of the header, spaces, `_` and `-` do not matter.
    pub fn column(&self, names: &str) -> Column {
        let position = |name| self.names.iter().position(|it| is_same_name(it, name));
        names.split(' ').find_map(position)
    }

    /// Checks that the column with these `names`, if there is one, is not there twice.
    ///
    /// # Errors
    ///
    /// If two columns have its name.
    pub fn check_unique(&self, names: &str) -> Result<(), Error> {
        let Some(name) = self.column(names).map(|index| &self.names[index]) else {
            return Ok(());
        };
        let namesakes = self.names.iter().filter(|it| is_same_name(it, name));
        if namesakes.count() > 1 {
            let cause = format!("two columns are named {name}; rename one");
            return Err(self.header.error(cause));
        }
        Ok(())
    }

    /// The rows, without those that are empty, a comment, or the header again. A row is an error if
    /// it could be a comment, has more cells than the header, or leaves a quote open.
    pub fn rows(&self) -> impl Iterator<Item = Result<TableRow<'_>, Error>> {
        // With one column there is nothing to delimit, and a comma belongs to the instance.
        let is_single = self.names.len() == 1;
        let mut parser = parser(&self.body, if is_single { 0 } else { self.delimiter });
        let mut number = self.header.number + 1;
        std::iter::from_fn(move || self.next_row(&mut parser, &mut number).transpose())
    }

    /// Reads the next row. `number` is that of the line at which the parser stands.
    fn next_row(
        &self,
        parser: &mut csv::Reader<Cursor<&str>>,
        number: &mut usize,
    ) -> Result<Option<TableRow<'_>>, Error> {
        loop {
            // Comments are looked for only between rows, as a line of a quoted cell is never one.
            let mut start = parser.position().byte();
            for text in self.body[start as usize..].split_inclusive('\n') {
                if !self.is_skipped(text.trim_end(), *number)? {
                    break;
                }
                start += text.len() as u64;
                *number += 1;
            }
            let position = csv::Position::new().set_byte(start).clone();
            parser.seek(position).map_err(malformed)?;
            // With this room, the cells of most rows are read without growing it.
            let mut cells = StringRecord::with_capacity(128, self.names.len());
            if !parser.read_record(&mut cells).map_err(malformed)? {
                return Ok(None);
            }
            let text = &self.body[start as usize..parser.position().byte() as usize];
            let line = Line {
                number: *number,
                text: text.trim_end_matches('\n'),
            };
            *number += 1;
            for cell in cells.iter().filter(|cell| cell.contains('\n')) {
                // The parser forgives a stray quote, and then takes the rows after it for one cell.
                if !text.contains(&format!("\"{}\"", cell.replace('"', "\"\""))) {
                    return Err(line.incomplete("a quote is never closed; close or delete it"));
                }
                *number += cell.matches('\n').count();
            }
            // To some puzzles, the empty string is a state.
            if line.text == "\"\"" && self.names.len() == 1 && (self.is_instance)(line.text) {
                cells = [line.text].into_iter().collect();
            } else if line.text == self.header.text || self.is_empty_or_header(&cells) {
                continue;
            }
            let names = &self.names;
            let is_filled = |cell| words(cell).next().is_some();
            if cells.len() > names.len() && cells.iter().skip(names.len()).any(is_filled) {
                return Err(line.error(
                    "the row has more cells than the header; quote a cell that holds the delimiter",
                ));
            }
            return Ok(Some(TableRow { line, cells, names }));
        }
    }

    /// Whether a line at which a row could begin is empty or a comment. It is an error if it might
    /// be a row all the same: one whose label is `#1`, or whose first cell has become `#N/A`.
    fn is_skipped(&self, text: &str, number: usize) -> Result<bool, Error> {
        let line = Line { number, text };
        let text = text.trim();
        let Some(comment) = text.strip_prefix('#').filter(|_| !is_comment(text)) else {
            return Ok(text.is_empty() || text.starts_with('#'));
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
        // A quoted cell may hold the delimiter, so the cells are counted with the parser as well.
        let parsed = || cells_of(text, self.delimiter).len();
        let width = self.names.len();
        if is_cell && (cells.len() == width || text.contains('"') && parsed() == width) {
            return Err(line.error(
                "this could be a row or a comment; quote the first cell, or put a space after the #",
            ));
        }
        Ok(true)
    }

    /// Whether these cells are all empty, or are the names of the columns.
    fn is_empty_or_header(&self, cells: &StringRecord) -> bool {
        let is_empty = |cell: &str| {
            let is_punctuation = || cell.chars().all(is_separator) && !(self.is_instance)(cell);
            cell.trim().is_empty() || is_comment(cell) && cell != &cells[0] || is_punctuation()
        };
        // Where two files were joined, the second header may follow a byte-order mark.
        let is_name = |(cell, name): (&str, &String)| {
            let marked = cell.strip_prefix('\u{feff}').map(|it| it.trim_matches('"'));
            marked.unwrap_or(cell).trim().eq_ignore_ascii_case(name)
        };
        cells.iter().all(is_empty) || cells.iter().zip(&self.names).all(is_name)
    }
}

impl TableRow<'_> {
    /// The text of a cell, which is empty if the table or the row lacks the column. It has no
    /// spaces around it, and no apostrophe that guards it against being run as a formula.
    pub fn cell(&self, column: Column) -> &str {
        let cell = column.and_then(|index| self.cells.get(index));
        unguarded(cell.unwrap_or_default().trim())
    }

    /// Whether a cell is empty, or holds what R or pandas write for an empty one.
    pub fn lacks(&self, column: Column) -> bool {
        is_missing(self.cell(column))
    }

    /// Reads a cell with `parse`.
    ///
    /// # Errors
    ///
    /// If `parse` fails. The message then begins with the line, the cell and the column.
    pub fn read<T>(
        &self,
        column: Column,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        parse(self.cell(column)).map_err(|cause| self.locate(column, &cause))
    }

    #[cold]
    fn locate(&self, column: Column, cause: &Error) -> Error {
        let name = column.map_or("", |index| &self.names[index]);
        let text = self.cell(column);
        let cause = cause.kind().error(format!("in the column {name}, {cause}"));
        Line { text, ..self.line }.locate(cause)
    }
}

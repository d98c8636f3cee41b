//! The cells of one board, or of one of its rows.

use fewest_core::tiles::{Grid, Sliding, WideTiles};
use fewest_core::{Error, ErrorKind, quoted};
use fewest_records::{malformed, words};

use fewest_harness::input::uncommented;

/// The most cells of a board whose digits are run together, since each tile then has one digit.
const MAX_RUN_TOGETHER: usize = 10;

const NO_BLANK: &str =
    "there is no blank; add it (a spreadsheet drops a leading 0 unless the column is text)";
const ONE_NUMBER: &str = "one number is no board, and as a side it must fit the rows below it";

/// The cells on some lines, and the width of their rows where the text shows it.
#[derive(Debug, Default)]
pub(super) struct Cells {
    pub(super) tiles: Vec<u8>,
    pub(super) width: Option<usize>,
    /// Whether the cells were written as one word, which a spreadsheet may have taken for a number.
    is_one_word: bool,
}

fn tile(word: &str) -> Result<u8, Error> {
    match word.parse() {
        Ok(tile) if !word.starts_with('+') => Ok(tile),
        _ if matches!(word, "x" | "X" | "b" | "B" | "_" | "." | "-") => Ok(0),
        _ => Err(malformed(format!(
            "{} is not a tile; use numbers, and 0, x, B, _, - or . for the blank",
            quoted(word)
        ))),
    }
}

impl Cells {
    pub(super) fn of(text: &str, shape: Option<Grid>) -> Result<Self, Error> {
        let mut cells = Self::default();
        cells.parse(text, shape)?;
        Ok(cells)
    }

    /// Reads a line, or a table's cell, in place of what was held.
    ///
    /// Digits are run together if one of a few words has three or more, if there is only one word,
    /// or if the shape has no tile above 9. Brackets, slashes, semicolons and line ends close a row.
    pub(super) fn parse(&mut self, text: &str, shape: Option<Grid>) -> Result<(), Error> {
        let text = uncommented(text);
        let (mut count, mut longest, mut are_pairs, mut are_floats) = (0, 0, true, true);
        for word in words(text) {
            count += 1;
            longest = word.len().max(longest);
            are_pairs &= word.len() == 2;
            are_floats &= word.len() <= 4 && word.ends_with(".0");
        }
        // An array of floats is written as `2.0 8.0 3.0`.
        if are_floats && count > 1 {
            return self.parse(&text.replace(".0", ""), shape);
        }
        if count > Grid::MAX_CELLS {
            return Err(too_many::<WideTiles>(count));
        }
        let is_padded = are_pairs && count > 5;
        self.is_one_word = count == 1;
        let is_run_together = count <= MAX_RUN_TOGETHER && longest > 2
            || self.is_one_word
            || shape.is_some_and(|shape| shape.cells() <= MAX_RUN_TOGETHER) && !is_padded;
        self.tiles.clear();
        let mut rows = Vec::new();
        for row in text.split([']', ')', '}', '/', ';', '\n']) {
            let before = self.tiles.len();
            for word in words(row) {
                if is_run_together {
                    for character in word.split_inclusive(|_| true) {
                        self.tiles.push(tile(character)?);
                    }
                } else {
                    self.tiles.push(tile(word)?);
                }
            }
            rows.extend(Some(self.tiles.len() - before).filter(|&len| len > 0));
        }
        if rows.len() == 1 && is_run_together {
            rows = words(text).map(str::len).collect();
        }
        self.width = match rows[..] {
            [width, _, ..] if width > 1 => Some(width),
            _ => None,
        };
        if self.width.is_some() && rows.iter().any(|&len| len != rows[0]) {
            return Err(malformed(
                "the rows differ in length; make them equal, or for more columns add a header, as in board,optimal",
            ));
        }
        Ok(())
    }

    /// Whether the cells could be one row of a board whose tiles have two digits.
    pub(super) fn might_be_a_row(&self) -> bool {
        self.width.is_none() && !self.is_one_word
    }

    /// The given shape, or else the one that the cells show.
    pub(super) fn shape<T: Sliding>(&self, shape: Option<Grid>) -> Result<Grid, Error> {
        let len = self.tiles.len();
        let is_one_short = shape.map_or(len == 8, |shape| len + 1 == shape.cells());
        if self.is_one_word && is_one_short && !self.tiles.contains(&0) {
            return Err(malformed(NO_BLANK));
        }
        match (shape, self.width) {
            (Some(shape), Some(width)) if width != shape.columns() => Err(malformed(format!(
                "the rows have {width} cells, and the size is {shape}; change `size`"
            ))),
            (Some(shape), _) => Ok(shape),
            _ if len > T::MAX_CELLS => Err(too_many::<T>(len)),
            (_, Some(width)) => shape_of::<T>(len / width, width),
            _ if len == 1 => Err(malformed(ONE_NUMBER)),
            _ if len > 1 && len.isqrt().pow(2) == len => shape_of::<T>(len.isqrt(), len.isqrt()),
            _ => Err(malformed(format!(
                "the number of cells, {len}, makes no square board; give `size`, as in 2x3"
            ))),
        }
    }
}

/// The shape with these rows and columns, if a `T` can hold it.
pub(super) fn shape_of<T: Sliding>(rows: usize, columns: usize) -> Result<Grid, Error> {
    if rows.saturating_mul(columns) > T::MAX_CELLS {
        return Err(ErrorKind::TooLarge.error(T::LIMIT));
    }
    Grid::new(rows, columns).map_err(malformed)
}

fn too_many<T: Sliding>(cells: usize) -> Error {
    let remedy = "put one board on each line";
    ErrorKind::TooLarge.error(format!("{}, and this has {cells}; {remedy}", T::LIMIT))
}

/// The problem whose goal is the one board that is all of `text`.
pub(super) fn as_goal<T: Sliding>(text: &str, shape: Option<Grid>) -> Result<T, Error> {
    let cells = Cells::of(text, shape)?;
    T::with_goal(cells.shape::<T>(shape)?, &cells.tiles).map_err(malformed)
}

/// Whether all of `text` is one board, of any size.
pub(super) fn is_board(text: &str, shape: Option<Grid>) -> bool {
    as_goal::<WideTiles>(text, shape).is_ok()
}

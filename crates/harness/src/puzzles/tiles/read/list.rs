//! The forms of a list of boards. Plain boards are tried first, and another form only if they fail
//! and the text has that form's look.

use std::ops::Range;

use fewest_core::tiles::{Grid, Sliding};
use fewest_core::{Error, ErrorKind};

use super::cells::{Cells, shape_of};
use super::grid::{Boards, Lines, Reader};
use super::numbered;
use crate::input::brackets::{self, Item};
use crate::input::numbers::{dimensions, lone_number};
use crate::input::text::{Line, lines, uncommented, words};

/// A lone number above this is more likely a board that lacks a tile than a count.
const MAX_COUNT: usize = 10_000_000;
/// The same, where no board has followed it yet.
const MAX_LONE_COUNT: usize = 99;
/// What may be meant as a side. Those that are too large are read so that the refusal says so.
const SIDES: Range<usize> = 2..200;
const NO_BOARD: &str = "this is no board, and as a count or a size it needs one below it; add that";

pub(super) fn boards<T: Sliding>(reader: &mut Reader<T>, text: &str) -> Boards<T> {
    let lines = lines(text);
    let by_line = reader.all(lines.clone()).or_else(|error| {
        let count = lines.clone().next().and_then(lone_number);
        match count {
            Some(count) => counted(reader, lines, count, error),
            None => annotated(reader, &lines).unwrap_or(Err(error)),
        }
    });
    by_line.or_else(|error| {
        let items = brackets::items(text).ok_or(error)??;
        bracketed(reader, &items)
    })
}

/// Boards below lines with their size, or beside their numbers and lengths.
fn annotated<'a, T: Sliding>(reader: &mut Reader<T>, lines: &impl Lines<'a>) -> Option<Boards<T>> {
    sized(reader, lines.clone()).or_else(|| numbered::boards(reader, lines))
}

/// Boards after a line with one `number`: their count, or the side of the first. `error` is that of
/// reading this line as a board.
fn counted<'a, T: Sliding>(
    reader: &mut Reader<T>,
    lines: impl Lines<'a>,
    number: usize,
    error: Error,
) -> Boards<T> {
    let mut rest = lines.clone();
    let Some(first) = rest.next() else {
        return Err(error);
    };
    let Some(second) = rest.clone().next() else {
        let is_count = number <= MAX_LONE_COUNT && error.kind() != ErrorKind::Incomplete;
        return Err(if is_count {
            first.incomplete(NO_BOARD)
        } else {
            error
        });
    };
    // A first line that looks like the second is a row or a board, and no count of boards.
    let look = |line: Line| {
        let characters: usize = words(line.text).map(str::len).sum();
        (words(line.text).count(), characters)
    };
    let is_alike = look(first) == look(second) && number > 9 || number > MAX_COUNT;
    let boards = reader.all(rest.clone());
    match boards.or_else(|error| annotated(reader, &rest).unwrap_or(Err(error))) {
        Ok(boards) if boards.len() == number => Ok(boards),
        _ if is_alike => Err(error),
        Ok(boards) if reader.is_open => Ok(boards),
        Ok(boards) if boards.len() == 1 && boards[0].problem.grid().rows() == number => Ok(boards),
        Ok(boards) => Err(first.error(format!(
            "this is neither the count of the boards, which is {}, nor a single board's side; \
             correct it or delete the line",
            boards.len()
        ))),
        Err(error) => sized(reader, lines).unwrap_or(Err(error)),
    }
}

/// Boards that each follow a line with their side, or with their rows and columns. The second kind
/// holds until the next. `None` if the first line is neither.
fn sized<'a, T: Sliding>(reader: &mut Reader<T>, mut lines: impl Lines<'a>) -> Option<Boards<T>> {
    let first = lines.next()?;
    sides(first, lines.clone().next())?;
    let mut read = || {
        let (mut boards, mut lasting) = (Vec::new(), reader.given);
        let mut next = Some(first);
        while let Some(mut line) = next {
            let mut shape = lasting;
            if let Some(sides) = sides(line, lines.clone().next()) {
                let below = lines.next().ok_or_else(|| line.incomplete(NO_BOARD))?;
                shape =
                    Some(announced::<T>(sides, reader.given).map_err(|cause| line.locate(cause))?);
                lasting = lone_number(line).map_or(shape, |_| reader.given);
                line = below;
            }
            boards.push(reader.board(line, &mut lines, shape)?);
            next = lines.next();
        }
        Ok(boards)
    };
    Some(read())
}

/// The rows and columns that a line such as `3`, `2 3` or `2x3` gives, if the line below fits them.
fn sides(line: Line, below: Option<Line>) -> Option<(usize, usize)> {
    let (rows, columns) = match words(line.text).take(3).collect::<Vec<_>>()[..] {
        [rows, columns] => (rows.parse().ok()?, columns.parse().ok()?),
        _ => lone_number(line)
            .map(|side| (side, side))
            .or_else(|| dimensions(uncommented(line.text)))?,
    };
    let lengths = [columns, rows.saturating_mul(columns)];
    // `3 3` can be nothing else, as a row repeats no tile.
    let is_certain = rows == columns && lone_number(line).is_none();
    let fits = |below: Line| {
        let cells = Cells::of(below.text, None).map_or(0, |cells| cells.tiles.len());
        is_certain || lengths.contains(&words(below.text).count()) || lengths.contains(&cells)
    };
    (SIDES.contains(&rows) && SIDES.contains(&columns) && below.is_none_or(fits))
        .then_some((rows, columns))
}

fn announced<T: Sliding>(
    (rows, columns): (usize, usize),
    given: Option<Grid>,
) -> Result<Grid, Error> {
    let shape = shape_of::<T>(rows, columns)?;
    match given {
        Some(given) if given != shape => Err(ErrorKind::Setting.error(format!(
            "this says {shape}, and `size` or `goal` says {given}; make them agree"
        ))),
        _ => Ok(shape),
    }
}

/// The items of a JSON list are boards, or else the rows or the tiles of one board.
fn bracketed<T: Sliding>(reader: &mut Reader<T>, items: &[Item]) -> Boards<T> {
    let lines: Vec<_> = items.iter().map(Item::line).collect();
    let cells = |line: &Line| Cells::of(line.text, None).map_or(Vec::new(), |cells| cells.tiles);
    // Only one row has the blank, and only a wide board's rows are as long as the usual board.
    let may_be_rows = T::MAX_CELLS >= 2 * 9 && lines.len() > 1;
    let is_long = |line: &Line| cells(line).len() > 8 && !may_be_rows;
    let has_blank = |line: &&Line| cells(line).len() >= 4 && cells(line).contains(&0);
    let read = |line: Line| {
        let board = reader.one(line.text, reader.given);
        board.map_err(|cause| line.locate(cause))
    };
    if lines.iter().any(is_long) || lines.iter().filter(has_blank).nth(1).is_some() {
        return lines.into_iter().map(read).collect();
    }
    let texts: Vec<_> = lines.iter().map(|line| line.text).collect();
    let text = &texts.join(", ");
    let whole = lines.first().map(|&first| Line { text, ..first });
    whole.into_iter().map(read).collect()
}

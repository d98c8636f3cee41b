//! The forms of a list of boards. Plain boards are tried first, and another form only if they fail
//! and the text has that form's look.

use std::ops::Range;

use fewest_core::tiles::{Grid, Sliding};
use fewest_core::{Error, ErrorKind};
use fewest_records::{Line, words};

use super::cells::{Cells, shape_of};
use super::grid::{Boards, Lines, Reader};
use super::numbered;
use fewest_harness::input::{dimensions, lone_number, uncommented};

/// A lone number above this is more likely a board that lacks a tile than a count.
const MAX_COUNT: usize = 10_000_000;
/// A lone number above this, with no line below it, is taken for a malformed board.
const MAX_LONE_COUNT: usize = 99;
/// The numbers that may be meant as a side. Sides that are too large are among them, so that the
/// refusal names the limit.
const SIDES: Range<usize> = 2..200;
const NO_BOARD: &str = "this is no board, and as a count or a size it needs one below it; add that";

/// The boards of a text that has no header.
pub(super) fn boards<T: Sliding>(reader: &mut Reader<T>, text: &str) -> Boards<T> {
    let lines = Line::with_words(text);
    reader.all(lines.clone()).or_else(|error| {
        let first = lines.clone().next();
        match first.zip(first.and_then(lone_number)) {
            Some((first, number)) => counted(reader, lines, first, number, error),
            None => annotated(reader, &lines).unwrap_or(Err(error)),
        }
    })
}

/// Boards below lines with their size, or beside their numbers and lengths.
fn annotated<'a, T: Sliding>(reader: &mut Reader<T>, lines: &impl Lines<'a>) -> Option<Boards<T>> {
    sized(reader, lines.clone()).or_else(|| numbered::boards(reader, lines))
}

/// The boards in `lines`, whose `first` holds one `number`: their count, or the side of the first
/// board. `error` is what came of reading the first line as a board.
fn counted<'a, T: Sliding>(
    reader: &mut Reader<T>,
    lines: impl Lines<'a>,
    first: Line,
    number: usize,
    error: Error,
) -> Boards<T> {
    let mut rest = lines.clone();
    rest.next();
    let is_count = number <= MAX_LONE_COUNT && error.kind() != ErrorKind::Incomplete;
    let second = match rest.clone().next() {
        Some(second) => second,
        None if is_count => return Err(first.incomplete(NO_BOARD)),
        None => return Err(error),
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

/// Boards that follow a line with their size, or `None` if the first line gives no size. A line with
/// one side is about one board. A line with rows and columns holds until the next such line.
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
                shape = Some(announced(reader, sides).map_err(|cause| line.locate(cause))?);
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

/// The shape with the rows and columns that a line gives, unless the flags contradict it.
fn announced<T: Sliding>(reader: &Reader<T>, sides: (usize, usize)) -> Result<Grid, Error> {
    let (rows, columns) = sides;
    let shape = shape_of::<T>(rows, columns)?;
    match reader.given {
        Some(given) if given != shape => Err(ErrorKind::Setting.error(format!(
            "this says {shape}, and `size` or `goal` says {given}; make them agree"
        ))),
        _ => Ok(shape),
    }
}

/// The items of a JSON list are boards, or else the rows or the tiles of one board.
pub(super) fn bracketed<T: Sliding>(reader: &mut Reader<T>, lines: &[Line]) -> Boards<T> {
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
        return lines.iter().copied().map(read).collect();
    }
    let texts: Vec<_> = lines.iter().map(|line| line.text).collect();
    let text = &texts.join(", ");
    let whole = lines.first().map(|&first| Line { text, ..first });
    whole.into_iter().map(read).collect()
}

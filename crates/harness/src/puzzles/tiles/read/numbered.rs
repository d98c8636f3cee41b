//! Boards as Korf's circulate: each on one line, after its number, before its length, or both.
//!
//! One line can fit two forms: `3 1 2 0 3` is board 3, or a board that takes 3 moves. So a form is
//! taken only if every line fits it, and no other form does.

use fewest_core::Error;
use fewest_core::tiles::Sliding;

use super::cells::{self, Cells};
use super::grid::{Boards, Lines, Reader};
use crate::Instance;
use crate::input::rows::claim;
use crate::input::text::{Line, malformed, uncommented, words};

/// A longer number may be a board that has lost its leading 0.
const MAX_NUMBER_DIGITS: usize = 5;
/// One may set off the number, or the length.
const COLONS: [char; 2] = [':', '：'];
/// How many lines show which form was meant, if none fits them all.
const SAMPLED_LINES: usize = 20;

#[derive(Clone, Copy)]
struct Form {
    has_number: bool,
    has_length: bool,
    description: &'static str,
}

const FORMS: [Form; 3] = [
    Form {
        has_number: true,
        has_length: false,
        description: "a number and then a board",
    },
    Form {
        has_number: false,
        has_length: true,
        description: "a board and then its length",
    },
    Form {
        has_number: true,
        has_length: true,
        description: "a number, a board and its length",
    },
];

/// The boards, or `None` if neither the first line nor most lines have one of these forms.
pub(super) fn boards<'a, T: Sliding>(
    reader: &mut Reader<T>,
    lines: &impl Lines<'a>,
) -> Option<Boards<T>> {
    let first = lines.clone().next()?;
    if reader.given.is_none() && lines.clone().all(is_oblong_board) {
        return None;
    }
    let sample: Vec<_> = lines.clone().take(SAMPLED_LINES).collect();
    let mut readings = Vec::new();
    let mut failures = Vec::new();
    for form in FORMS {
        let mut fits = |line: Line| form.read(reader, line).is_ok();
        let fitting = sample.iter().filter(|&&line| fits(line)).count();
        if !fits(first) && 2 * fitting <= sample.len() {
            continue;
        }
        let read = |line: Line| {
            let instance = form.read(reader, line);
            let form = form.description;
            instance.map_err(|cause| {
                line.error(format!("other lines are {form}, and this is not: {cause}"))
            })
        };
        match lines.clone().map(read).collect() {
            Ok(instances) => readings.push(instances),
            Err(error) => failures.push((fitting, error)),
        }
    }
    if readings.len() > 1 {
        return Some(Err(first.error(
            "either the first number or the last is no tile; delete it, or give both the board's \
             number and its length",
        )));
    }
    let likeliest = failures.into_iter().max_by_key(|(fitting, _)| *fitting);
    readings
        .pop()
        .map(Ok)
        .or(likeliest.map(|(_, error)| Err(error)))
}

/// Whether a line is a board but for its size: `9 2 8 3 1 0 4 7 6 5` may be a 2×5.
fn is_oblong_board(line: Line) -> bool {
    Cells::of(line.text, None).is_ok_and(|mut cells| {
        cells.tiles.sort_unstable();
        let len = cells.tiles.len();
        len.is_multiple_of(2) && cells.tiles.into_iter().map(usize::from).eq(0..len)
    })
}

impl Form {
    fn read<T: Sliding>(self, reader: &mut Reader<T>, line: Line) -> Result<Instance<T>, Error> {
        let given = reader.given;
        // A start beside its goal must not be taken for a numbered board.
        let is_board = |word| cells::is_board(word, given);
        let (mut rest, mut length) = (uncommented(line.text), "");
        if self.has_number {
            let word = words(rest).next().unwrap_or_default();
            let word = word.split(COLONS).next().unwrap_or_default();
            let digits = word.trim_end_matches('.');
            if digits.len() > MAX_NUMBER_DIGITS
                || digits.parse::<u32>().is_err()
                || is_board(digits)
            {
                return Err(malformed("it does not begin with a number"));
            }
            rest = rest
                .split_once(word)
                .map_or("", |(_, after)| after)
                .trim_start();
            rest = rest.strip_prefix(COLONS).unwrap_or(rest);
        }
        if self.has_length {
            length = words(rest).last().unwrap_or_default();
            length = length.rsplit(COLONS).next().unwrap_or_default();
            if is_board(length) {
                return Err(malformed("it does not end with a length"));
            }
            rest = rest
                .rsplit_once(length)
                .map_or("", |(before, _)| before)
                .trim_end();
            rest = rest.strip_suffix(COLONS).unwrap_or(rest);
        }
        let mut instance = reader.one(rest, given)?;
        // Too many slips in a larger board leave a 2×2 between two numbers.
        if given.is_none() && instance.problem.grid().cells() == 4 {
            return Err(malformed("give `size` for a 2x2 board"));
        }
        claim(&mut instance, length)?;
        Ok(instance)
    }
}

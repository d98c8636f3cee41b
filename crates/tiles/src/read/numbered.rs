//! Boards as Korf's circulate: each on one line, after its number, before its length, or both.
//!
//! One line can fit two forms: `3 1 2 0 3` is board 3, or a board that takes 3 moves. So a form is
//! taken only if every line fits it, and no other form does.

use fewest_core::Error;
use fewest_core::tiles::Sliding;
use fewest_records::{Line, malformed, words};

use super::cells::{self, Cells};
use super::grid::{Boards, Lines, Reader};
use fewest_core::Instance;
use fewest_harness::input::{uncommented, with_answer};

/// A longer number may be a board that has lost its leading 0.
const MAX_NUMBER_DIGITS: usize = 5;
/// A colon may set off the number, or the length.
const COLONS: [char; 2] = [':', '：'];
/// How many lines show which form was meant, if none fits them all.
const SAMPLED_LINES: usize = 20;

/// What stands beside the board on a line.
#[derive(Clone, Copy, PartialEq)]
enum Beside {
    Number,
    Length,
    Both,
}

const FORMS: [(Beside, &str); 3] = [
    (Beside::Number, "a number and then a board"),
    (Beside::Length, "a board and then its length"),
    (Beside::Both, "a number, a board and its length"),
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
    let (mut readings, mut failures) = (Vec::new(), Vec::new());
    for (beside, form) in FORMS {
        let mut read = |line: Line| {
            let explain = |cause| format!("other lines are {form}, and this is not: {cause}");
            board(reader, line, beside).map_err(|cause| line.error(explain(cause)))
        };
        let fitting = sample.iter().filter(|&&line| read(line).is_ok()).count();
        if read(first).is_ok() || 2 * fitting > sample.len() {
            match lines.clone().map(read).collect() {
                Ok(instances) => readings.push(instances),
                Err(error) => failures.push((fitting, error)),
            }
        }
    }
    if readings.len() > 1 {
        return Some(Err(first.error(
            "either the first number or the last is no tile; delete it, or give both the board's \
             number and its length",
        )));
    }
    let likeliest = failures.into_iter().max_by_key(|(fitting, _)| *fitting);
    let failure = likeliest.map(|(_, error)| Err(error));
    readings.pop().map(Ok).or(failure)
}

/// Whether a line is a board but for its size: `9 2 8 3 1 0 4 7 6 5` may be a 2×5.
fn is_oblong_board(line: Line) -> bool {
    Cells::of(line.text, None).is_ok_and(|mut cells| {
        cells.tiles.sort_unstable();
        let len = cells.tiles.len();
        len.is_multiple_of(2) && cells.tiles.into_iter().map(usize::from).eq(0..len)
    })
}

/// The board on a line that also holds what is said to be `beside` it.
fn board<T: Sliding>(
    reader: &mut Reader<T>,
    line: Line,
    beside: Beside,
) -> Result<Instance<T>, Error> {
    let given = reader.given;
    // A start beside its goal must not be taken for a numbered board.
    let is_board = |word| cells::is_board(word, given);
    let (mut rest, mut length) = (uncommented(line.text), "");
    if beside != Beside::Length {
        let word = words(rest).next().unwrap_or_default();
        let word = word.split(COLONS).next().unwrap_or_default();
        let digits = word.trim_end_matches('.');
        if digits.len() > MAX_NUMBER_DIGITS || digits.parse::<u32>().is_err() || is_board(digits) {
            return Err(malformed("it does not begin with a number"));
        }
        let (_, after) = rest.split_once(word).unwrap_or_default();
        rest = after.trim_start().strip_prefix(COLONS).unwrap_or(after);
    }
    if beside != Beside::Number {
        length = words(rest).last().unwrap_or_default();
        length = length.rsplit(COLONS).next().unwrap_or_default();
        if is_board(length) {
            return Err(malformed("it does not end with a length"));
        }
        let (before, _) = rest.rsplit_once(length).unwrap_or_default();
        rest = before.trim_end().strip_suffix(COLONS).unwrap_or(before);
    }
    let instance = reader.one(rest, given)?;
    // Too many slips in a larger board leave a 2×2 between two numbers.
    if given.is_none() && instance.problem.grid().cells() == 4 {
        return Err(malformed("give `size` for a 2x2 board"));
    }
    with_answer(instance, length)
}

//! What the readers of puzzles that are written in numbers have in common.

use std::borrow::Cow;

use fewest_core::Error;
use fewest_records::{Line, malformed, words};

/// The number on a line that holds nothing else, as a count before a list does.
pub fn lone_number(line: Line) -> Option<usize> {
    let mut words = words(line.text);
    let word = words.next().filter(|word| !word.starts_with(['0', '+']))?;
    word.parse().ok().filter(|_| words.next().is_none())
}

/// The two numbers of a size such as `2x3`.
pub fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X', '×', '*'])?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// The digits of a whole number that pandas or a spreadsheet saved as `11.0` or `1.10E+01`. Any other
/// cell stays as it is, also `1.23457E+08`, which has lost digits.
pub fn whole(cell: &str) -> Cow<'_, str> {
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let without_exponent = || {
        let (mantissa, exponent) = cell.split_once("E+").or_else(|| cell.split_once("e+"))?;
        let digits = mantissa.replace(['.', ','], "");
        let places = usize::from(exponent.parse::<u8>().ok()?) + 1;
        let (whole, fraction) = digits.split_at_checked(places)?;
        let is_whole = are_digits(whole) && fraction.bytes().all(|digit| digit == b'0');
        is_whole.then(|| whole.to_owned())
    };
    match cell.strip_suffix(".0") {
        Some(digits) if are_digits(digits) => digits.into(),
        None if cell.contains('+') => without_exponent().map_or(cell.into(), Cow::Owned),
        _ => cell.into(),
    }
}

/// The text of a cell that must hold numbers, as [`whole`] gives it.
///
/// # Errors
///
/// If the cell is empty, or a spreadsheet has lost its digits.
pub fn intact(cell: &str) -> Result<Cow<'_, str>, Error> {
    let text = whole(cell);
    if text.is_empty() {
        return Err(malformed("the cell is empty; fill it, or delete the row"));
    }
    if text.starts_with('#') || text.contains('+') && text.contains(['E', 'e']) {
        let cause = "a spreadsheet has lost the digits; make the column text, and enter them again";
        return Err(malformed(cause));
    }
    Ok(text)
}

/// Whether `text` is data and no title: it begins with a long number, or is several numbers.
pub fn are_numbers(text: &str) -> bool {
    // A board's blank may be a letter, a dot or a dash.
    let is_digit = |c: char| c.is_ascii_digit() || "xXbB_.".contains(c);
    let is_number = |word: &&str| *word == "-" || word.chars().all(is_digit);
    let numbers: Vec<_> = words(text).take_while(is_number).collect();
    let is_long = numbers.first().is_some_and(|word| word.len() >= 6);
    let are_several = numbers.len() > 1 && numbers.len() == words(text).count();
    (is_long || are_several) && text.contains(|c: char| c.is_ascii_digit())
}

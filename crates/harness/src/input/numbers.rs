//! What the readers of puzzles that are written in numbers have in common.

use std::borrow::Cow;

use fewest_core::Error;

use super::text::{Line, lines, malformed, words};

/// The number on a line that holds nothing else, as a count before a list does.
pub(crate) fn lone_number(line: Line) -> Option<usize> {
    let mut words = words(line.text);
    let word = words.next().filter(|word| !word.starts_with(['0', '+']))?;
    word.parse().ok().filter(|_| words.next().is_none())
}

/// The two numbers of a size such as `2x3`.
pub(crate) fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X', '×', '*'])?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// The digits of a whole number that pandas or a spreadsheet saved as `11.0` or `1.10E+01`. Any other
/// cell stays as it is, also `1.23457E+08`, which has lost digits.
pub(crate) fn whole(cell: &str) -> Cow<'_, str> {
    let are_digits = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit());
    let without_exponent = || {
        let (mantissa, exponent) = cell.split_once("E+").or_else(|| cell.split_once("e+"))?;
        let digits = mantissa.replace(['.', ','], "");
        let places = usize::from(exponent.parse::<u8>().ok()?) + 1;
        let (whole, fraction) = digits.split_at_checked(places)?;
        let is_whole = are_digits(&whole) && fraction.bytes().all(|digit| digit == b'0');
        is_whole.then(|| Cow::Owned(whole.to_owned()))
    };
    let digits = match cell.strip_suffix(".0") {
        Some(digits) => Some(digits).filter(are_digits).map(Cow::Borrowed),
        None if cell.contains('+') => without_exponent(),
        None => None,
    };
    digits.unwrap_or(Cow::Borrowed(cell))
}

/// The text of a cell that must hold numbers, unless they are gone.
pub(crate) fn intact(cell: &str) -> Result<Cow<'_, str>, Error> {
    let text = whole(cell);
    if text.is_empty() {
        return Err(malformed("the cell is empty; fill it, or delete the row"));
    }
    if text.starts_with('#') || text.contains('+') && text.contains(['E', 'e']) {
        return Err(malformed(
            "a spreadsheet has lost the digits; make the column text, and enter them again",
        ));
    }
    Ok(text)
}

/// Whether `text` is data and no title: it begins with a long number, or is several numbers.
pub(crate) fn are_numbers(text: &str) -> bool {
    let is_number = |word: &&str| {
        *word == "-"
            || word
                .bytes()
                .all(|byte| byte.is_ascii_digit() || b"xXbB_.".contains(&byte))
    };
    let numbers: Vec<_> = words(text).take_while(is_number).collect();
    let is_long = numbers.first().is_some_and(|word| word.len() >= 6);
    let are_several = numbers.len() > 1 && numbers.len() == words(text).count();
    (is_long || are_several) && text.contains(|c: char| c.is_ascii_digit())
}

/// A better error for a list that begins with a word, and so was not meant as a list.
pub(crate) fn or_prose(error: Error, text: &str, columns: &str) -> Error {
    let is_prose = |line: &Line| {
        let is_letter = |&c: &char| c.is_alphabetic() && !"xX".contains(c);
        let words = words(line.text).filter(|&word| word != "unsolvable");
        let is_bracketed = line.text.trim_start().starts_with(['[', '{']);
        !is_bracketed && words.flat_map(str::chars).filter(is_letter).count() > 2
    };
    lines(text).next().filter(is_prose).map_or(error, |line| {
        line.error(format!(
            "this is no instance; a header needs {columns}, a comment begins with #, \
             and a file is named with `input`"
        ))
    })
}

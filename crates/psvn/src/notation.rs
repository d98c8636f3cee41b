//! A state or a goal as a line of text: its values, separated by spaces.

use fewest_core::units::counted;
use fewest_core::{Error, ErrorKind, quoted};

use crate::model::{Cell, Domain, Model, Value};

/// The word that stands for a file's goals where one line cannot show them.
pub(crate) const FILE_GOALS: &str = "GOAL";

pub(crate) fn write_state(model: &Model, values: &[Value]) -> String {
    write(model, values.iter().map(|&value| Some(value)))
}

/// The goal as [`read_goal`] reads it, if there is just one and it has no variable.
pub(crate) fn write_goal(model: &Model) -> String {
    match &model.goals[..] {
        [goal] if !goal.iter().any(|cell| matches!(cell, Cell::Variable(_))) => {
            write(model, goal.iter().map(|cell| cell.constant()))
        }
        _ => FILE_GOALS.to_owned(),
    }
}

/// Writes the value of each position, or `-` where there is none.
fn write(model: &Model, values: impl Iterator<Item = Option<Value>>) -> String {
    let mut words = Vec::with_capacity(model.positions.len());
    for (position, value) in values.enumerate() {
        words.push(value.map_or("-", |it| &model.domain(position).values[usize::from(it)]));
    }
    words.join(" ")
}

pub(crate) fn read_state(model: &Model, text: &str) -> Result<Vec<Value>, Error> {
    let cells = read(model, text, false)?;
    Ok(cells.into_iter().filter_map(Cell::constant).collect())
}

/// Reads a state in which `-` stands for any value.
pub(crate) fn read_goal(model: &Model, text: &str) -> Result<Vec<Cell>, Error> {
    read(model, text, true)
}

/// Reads values that are separated by spaces, by marks such as commas, or by nothing at all. A
/// value may itself contain any mark, so the other forms are tried only if spaces alone give no
/// state.
fn read(model: &Model, text: &str, is_goal: bool) -> Result<Vec<Cell>, Error> {
    let length = model.positions.len();
    let spaced: Vec<_> = text.split_whitespace().collect();
    read_words(model, &spaced, is_goal).or_else(|error| {
        let is_mark = |c: char| c.is_whitespace() || ",;[]()\"'，".contains(c);
        let mut words: Vec<_> = text.split(is_mark).filter(|it| !it.is_empty()).collect();
        let joined = words.concat();
        let is_row = |word: &&str| word.chars().count() * words.len() == length;
        let is_compact = words.len() == 1 || !words.is_empty() && words.iter().all(is_row);
        let mut values = model.domains.iter().flat_map(|domain| &domain.values);
        // If every value is one character, a state may be one word, or rows of equal length. A
        // single word of the wrong length is split too, so that the error counts its characters.
        if is_compact && values.all(|it| it.chars().count() == 1) {
            words = joined.split_inclusive(|_| true).collect();
        } else if spaced.len() == length && words.len() != length {
            return Err(error);
        }
        read_words(model, &words, is_goal)
    })
}

/// Reads one word for each position. In a goal, a word may be `-`.
fn read_words(model: &Model, words: &[&str], is_goal: bool) -> Result<Vec<Cell>, Error> {
    if words.len() != model.positions.len() {
        let wanted = counted(model.positions.len() as u64, "value");
        let message = format!(
            "expected {wanted} apart by spaces, and found {}",
            words.len()
        );
        return Err(ErrorKind::Input.error(message));
    }
    let cell = |(position, &word)| {
        let domain = model.domain(position);
        match domain.value(word) {
            Some(value) => Ok(Cell::Constant(value)),
            None if is_goal && word == "-" => Ok(Cell::Keep),
            None => Err(ErrorKind::Input.error(format!(
                "{} is no value of position {}; expected one of: {}",
                quoted(word),
                position + 1,
                listed(&domain.values)
            ))),
        }
    };
    words.iter().enumerate().map(cell).collect()
}

/// Lists names for a message. Of nine or more, it shows only the first two and the last.
pub(crate) fn listed(names: &[String]) -> String {
    match names {
        [first, second, .., last] if names.len() > 8 => format!("{first}, {second}, …, {last}"),
        _ => names.join(", "),
    }
}

/// The number that an expression sees for each value: the value itself in a domain of integers, and
/// otherwise its index in the domain.
pub(crate) fn numbers(domain: &Domain) -> Vec<i64> {
    let integers: Result<_, _> = domain.values.iter().map(|it| it.parse()).collect();
    integers.unwrap_or_else(|_| (0..domain.values.len() as i64).collect())
}

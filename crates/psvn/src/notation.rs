//! A state or a goal as a line of text: its values, apart by spaces.

use fewest_core::{Error, ErrorKind, quoted};
use fewest_harness::units::counted;

use crate::model::{Cell, Domain, Model, Value};

/// What stands for a file's goals where one line cannot show them.
pub(crate) const FILE_GOALS: &str = "GOAL";

pub(crate) fn write_state(model: &Model, values: &[Value]) -> String {
    let name = |(position, &value)| name(model, position, value);
    let names: Vec<_> = values.iter().enumerate().map(name).collect();
    names.join(" ")
}

/// The goal as [`read_goal`] reads it, if there is just one and it has no variable.
pub(crate) fn write_goal(model: &Model) -> String {
    let word = |(position, cell): (usize, &Cell)| match *cell {
        Cell::Keep => Some("-"),
        Cell::Constant(value) => Some(name(model, position, value)),
        Cell::Variable(_) => None,
    };
    let words: Option<Vec<_>> = match &model.goals[..] {
        [goal] => goal.iter().enumerate().map(word).collect(),
        _ => None,
    };
    words.map_or(FILE_GOALS.to_owned(), |words| words.join(" "))
}

fn name(model: &Model, position: usize, value: Value) -> &str {
    &model.domain(position).values[usize::from(value)]
}

pub(crate) fn read_state(model: &Model, text: &str) -> Result<Vec<Value>, Error> {
    read(model, text, Domain::value)
}

/// A state in which `-` stands for any value.
pub(crate) fn read_goal(model: &Model, text: &str) -> Result<Vec<Cell>, Error> {
    read(model, text, |domain, word| match word {
        "-" => Some(Cell::Keep),
        _ => domain.value(word).map(Cell::Constant),
    })
}

/// A value may hold any mark, so marks part the values only if spaces alone do not.
fn read<T>(
    model: &Model,
    text: &str,
    item: fn(&Domain, &str) -> Option<T>,
) -> Result<Vec<T>, Error> {
    let length = model.positions.len();
    let items = |words: &[&str]| {
        if words.len() != length {
            let (wanted, found) = (counted(length as u64, "value"), words.len());
            return Err(ErrorKind::Input.error(format!(
                "expected {wanted} apart by spaces, and found {found}"
            )));
        }
        let at = |(position, word): (usize, &&str)| {
            let domain = model.domain(position);
            item(domain, word).ok_or_else(|| no_value(domain, position, word))
        };
        words.iter().enumerate().map(at).collect()
    };
    let spaced: Vec<_> = text.split_whitespace().collect();
    items(&spaced).or_else(|error| {
        let is_mark = |c: char| c.is_whitespace() || ",;[]()\"'，".contains(c);
        let words: Vec<_> = text.split(is_mark).filter(|it| !it.is_empty()).collect();
        let run = words.concat();
        let are_rows = words
            .iter()
            .all(|it| it.chars().count() * words.len() == length);
        // One word of the wrong length is refused by its count of characters.
        if (are_rows || words.len() == 1) && !run.is_empty() && has_short_values(model) {
            items(&run.split_inclusive(|_| true).collect::<Vec<_>>())
        } else if spaced.len() == length && words.len() != length {
            Err(error)
        } else {
            items(&words)
        }
    })
}

/// Whether every value is one character, so that a state needs no spaces.
fn has_short_values(model: &Model) -> bool {
    let mut values = model.domains.iter().flat_map(|domain| &domain.values);
    values.all(|value| value.chars().count() == 1)
}

fn no_value(domain: &Domain, position: usize, word: &str) -> Error {
    let values = match &domain.values[..] {
        [first, second, _, _, _, _, _, _, .., last] => format!("{first}, {second}, …, {last}"),
        all => all.join(", "),
    };
    let (word, number) = (quoted(word), position + 1);
    ErrorKind::Input.error(format!(
        "{word} is no value of position {number}; expected one of: {values}"
    ))
}

/// By value, what an expression sees: the value itself in a domain of integers, and otherwise its
/// place in the domain.
pub(crate) fn numbers(domain: &Domain) -> Vec<i64> {
    let integers: Result<_, _> = domain.values.iter().map(|it| it.parse()).collect();
    integers.unwrap_or_else(|_| (0..domain.values.len() as i64).collect())
}

//! An abstraction as a user writes it: one statement to a line.
//!
//! ```text
//! merge tile 5 6 7 8    # these values of the domain count as one
//! drop 1 4-6            # these positions, from 1, are ignored
//! ```

use std::ops::RangeInclusive;

use fewest_core::{Error, quoted};

use super::abstraction::Abstraction;
use crate::model::{Model, Value, is_same_word};
use crate::parse::{Token, Tokens};

const STATEMENT: &str = "merge DOMAIN VALUE VALUE…, or drop POSITION…";

impl Abstraction {
    /// Comments, spaces and letter case are as in the puzzle's file.
    pub(crate) fn parse(model: &Model, text: &str) -> Result<Self, Error> {
        let mut tokens = Tokens::new(text);
        let all_apart = |size: usize| (0..size as Value).collect::<Vec<_>>();
        let mut labels: Vec<_> = model
            .domains
            .iter()
            .map(|it| all_apart(it.values.len()))
            .collect();
        let mut is_kept = vec![true; model.positions.len()];
        loop {
            let keyword = tokens.take(STATEMENT)?;
            let mut words = Vec::new();
            while tokens.peek().is_some_and(|it| !it.begins_line) {
                words.push(tokens.take("")?);
            }
            match &words[..] {
                [name, values @ ..] if keyword.is("merge") => {
                    merge(model, name, values, &mut labels)?;
                }
                [_, ..] if keyword.is("drop") => {
                    for word in &words {
                        let positions = positions(word, is_kept.len())?;
                        is_kept[positions].fill(false);
                    }
                }
                _ => return Err(keyword.expected(STATEMENT)),
            }
            if tokens.peek().is_none() {
                return Ok(Self::new(model, |position, value| {
                    let labels = &labels[model.positions[position]];
                    is_kept[position].then_some(labels[usize::from(value)])
                }));
            }
        }
    }
}

/// Gives one label to these values, and to all that were merged with them before.
fn merge(
    model: &Model,
    name: &Token,
    values: &[Token],
    labels: &mut [Vec<Value>],
) -> Result<(), Error> {
    let names = || model.domains.iter().map(|it| &*it.name);
    let Some(place) = names().position(|it| is_same_word(it, name.text)) else {
        return Err(name.expected(format!("a domain of the puzzle: {}", listed(names()))));
    };
    let (domain, labels) = (&model.domains[place], &mut labels[place]);
    let shown = quoted(&domain.name);
    let mut joined = Vec::new();
    for word in values {
        let Some(value) = domain.value(word.text) else {
            let all = listed(domain.values.iter().map(String::as_str));
            return Err(word.expected(format!("a value of the domain {shown}: {all}")));
        };
        joined.push(labels[usize::from(value)]);
    }
    if values
        .iter()
        .all(|it| is_same_word(it.text, values[0].text))
    {
        let last = values.last().unwrap_or(name);
        return Err(last.expected(format!(
            "at least two values of the domain {shown} on this line"
        )));
    }
    joined.sort_unstable();
    for label in labels
        .iter_mut()
        .filter(|it| joined.binary_search(it).is_ok())
    {
        *label = joined[0];
    }
    Ok(())
}

/// The places, from 0, that `3` or `3-5` names.
fn positions(word: &Token, length: usize) -> Result<RangeInclusive<usize>, Error> {
    let (first, last) = word.text.split_once('-').unwrap_or((word.text, word.text));
    match (first.parse::<usize>(), last.parse::<usize>()) {
        (Ok(first @ 1..), Ok(last)) if first <= last && last <= length => Ok(first - 1..=last - 1),
        _ => Err(word.expected(format!(
            "a position from 1 to {length}, or a range such as 1-{length}"
        ))),
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    match &names.collect::<Vec<_>>()[..] {
        [first, second, _, _, _, _, _, _, .., last] => format!("{first}, {second}, …, {last}"),
        all => all.join(", "),
    }
}

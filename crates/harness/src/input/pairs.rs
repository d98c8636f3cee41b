//! Pairs for the typist.

use fewest_core::typist::{self, Keyboard, Screen, Typist};

use super::text::{Line, lines, lone_number, words};
use crate::{Error, Instance};

#[inline]
pub(super) fn number(keyboard: Keyboard, word: &str) -> Result<Screen, String> {
    keyboard.parse(word).map_err(|cause| match cause {
        typist::Error::Length { found, expected } if found < expected => {
            format!("{cause} (a spreadsheet drops them unless the column is text), or set --digits")
        }
        _ => cause.to_string(),
    })
}

pub(super) fn pair(keyboard: Keyboard, start: Screen, target: Screen) -> Instance<Typist> {
    Instance::new(Typist::new(keyboard, target), start)
}

/// Pairs on one line or on two, perhaps after a line with their count.
pub(super) fn list(text: &str, keyboard: Keyboard) -> Result<Vec<Instance<Typist>>, Error> {
    let mut lines = lines(text);
    let count = announced(lines.clone(), keyboard).inspect(|_| _ = lines.next());
    let mut instances = Vec::new();
    let mut waiting: Option<(Line, Screen)> = None;
    for line in lines {
        let number = |word| number(keyboard, word).map_err(|cause| line.error(cause));
        let mut words = words(line.text);
        let first = number(words.next().unwrap_or_default())?;
        let second = words.next().map(number).transpose()?;
        if words.next().is_some() {
            return Err(line.error(
                "a pair is two numbers; for more columns, add the header start,target,optimal",
            ));
        }
        match (waiting, second) {
            (None, Some(target)) => instances.push(pair(keyboard, first, target)),
            (None, None) => waiting = Some((line, first)),
            (Some((_, start)), None) => {
                instances.push(pair(keyboard, start, first));
                waiting = None;
            }
            (Some(_), Some(_)) => break,
        }
    }
    if let Some((line, _)) = waiting {
        return Err(line.error("this start has no target; a pair is two numbers"));
    }
    match count {
        Some((line, count)) if count != instances.len() => Err(line.error(format!(
            "as a count of pairs this is wrong, since {} follow; correct it or delete the line",
            instances.len()
        ))),
        _ => Ok(instances),
    }
}

/// The first line, if it is a count: one number that cannot be the start of a pair on two lines.
fn announced<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
    keyboard: Keyboard,
) -> Option<(Line<'a>, usize)> {
    let (first, second) = (lines.next()?, lines.next()?);
    let count = lone_number(first)?;
    let is_start = count.to_string().len() == keyboard.places() && words(second.text).count() == 1;
    (!is_start).then_some((first, count))
}

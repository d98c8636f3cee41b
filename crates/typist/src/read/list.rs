//! Pairs with no header: each on one line or on two, perhaps after a line with their count.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fewest_core::Error;
use fewest_core::typist::{self, Keyboard, Screen, Typist};
use fewest_core::units::counted;
use fewest_records::{Line, malformed, words};
use rayon::prelude::*;

use fewest_core::Instance;
use fewest_harness::input::lone_number;

pub(crate) type Pairs = Result<Vec<Instance<Typist>>, Error>;

/// A lone number above this is more likely a start that lacks a digit than a count.
const MAX_TYPED_COUNT: usize = 9999;
const NO_TARGET: &str = "this start has no target; a pair is two numbers";
const TOO_MANY: &str =
    "a pair is two numbers; for more columns, add the header start,target,optimal";

/// The number that is `word`.
#[inline]
fn number(keyboard: Keyboard, word: &str) -> Result<Screen, Error> {
    keyboard.parse(word).map_err(|cause| match cause {
        typist::Error::Length { found, expected } if found < expected => malformed(format!(
            "{cause} (a spreadsheet drops them unless the column is text), or set `digits`"
        )),
        _ => malformed(cause),
    })
}

/// The `N` numbers that are all of `text`.
pub(super) fn numbers<const N: usize>(
    keyboard: Keyboard,
    text: &str,
) -> Result<[Screen; N], Error> {
    let (mut numbers, mut count) = ([keyboard.screen(0); N], 0);
    for word in words(text) {
        // A number too many is read as well, so that a slip in it is the error.
        numbers[count.min(N - 1)] = number(keyboard, word)?;
        count += 1;
    }
    if count != N {
        let (wanted, digits) = (counted(N as u64, "number"), keyboard.places());
        return Err(malformed(format!("write {wanted} of {digits} digits")));
    }
    Ok(numbers)
}

/// One pair that is all of `text`.
pub(crate) fn one(keyboard: Keyboard, text: &str) -> Result<Instance<Typist>, Error> {
    numbers(keyboard, text).map(|[start, target]| pair(keyboard, start, target))
}

#[inline]
pub(super) fn pair(keyboard: Keyboard, start: Screen, target: Screen) -> Instance<Typist> {
    Instance::new(Typist::new(keyboard, target), start)
}

/// The pairs of a list. A list that `is_open` may have fewer than its first line counts.
pub(super) fn pairs(text: &str, keyboard: Keyboard, is_open: bool) -> Pairs {
    if let Some(instances) = bulk(text, keyboard) {
        return Ok(instances);
    }
    let lines = Line::with_words(text);
    let count = match lines.clone().take(2).collect::<Vec<_>>()[..] {
        [only] if is_open && lone_number(only).is_some_and(|it| it <= MAX_TYPED_COUNT) => {
            return Err(only.incomplete("the pairs that this counts are to come"));
        }
        [first, second] => announced(first, second, keyboard).map(|count| (first, count)),
        _ => None,
    };
    let mut instances = Vec::new();
    // A start that stood alone on its line, and waits for its target.
    let mut waiting: Option<(Line, Screen)> = None;
    for line in lines.skip(usize::from(count.is_some())) {
        let number = |word| number(keyboard, word).map_err(|cause| line.locate(cause));
        let mut words = words(line.text);
        let first = number(words.next().unwrap_or_default())?;
        let second = words.next().map(number).transpose()?;
        if words.next().is_some() {
            return Err(line.error(TOO_MANY));
        }
        match (waiting.take(), second) {
            (None, Some(target)) => instances.push(pair(keyboard, first, target)),
            (None, None) => waiting = Some((line, first)),
            (Some((_, start)), None) => instances.push(pair(keyboard, start, first)),
            (Some((above, _)), Some(_)) => return Err(above.error(NO_TARGET)),
        }
    }
    if let Some((line, _)) = waiting {
        return Err(line.incomplete(NO_TARGET));
    }
    match count {
        Some((line, count)) if count != instances.len() && !is_open => Err(line.error(format!(
            "this is no pair, and is not the count of the pairs, which is {}; correct it or delete the line",
            instances.len()
        ))),
        _ => Ok(instances),
    }
}

/// Reads a large batch as a program writes it, with one pair on each line and one byte between the
/// numbers. Its lines are equally long, so all the threads can read it. Anything else is `None`.
fn bulk(text: &str, keyboard: Keyboard) -> Option<Vec<Instance<Typist>>> {
    const MIN_LINES: usize = 4096;
    let (places, base) = (keyboard.places(), keyboard.base());
    let width = 2 * places + 2;
    if text.len() < MIN_LINES * width || !text.len().is_multiple_of(width) {
        return None;
    }
    let is_clean = AtomicBool::new(true);
    let read = |line: &[u8]| {
        let mut is_pair = matches!(line[places], b' ' | b'\t' | b',') && line[width - 1] == b'\n';
        let [start, target] = [0, places + 1].map(|first| {
            keyboard.screen(line[first..first + places].iter().fold(0, |value, byte| {
                let digit = byte.wrapping_sub(b'0');
                is_pair &= digit < base;
                value * u32::from(base) + u32::from(digit)
            }))
        });
        if !is_pair {
            is_clean.store(false, Relaxed);
        }
        pair(keyboard, start, target)
    };
    let instances = text.as_bytes().par_chunks(width).map(read).collect();
    is_clean.into_inner().then_some(instances)
}

/// The count on the `first` line, if that holds one number which cannot be the start of a pair on
/// two lines.
fn announced(first: Line, second: Line, keyboard: Keyboard) -> Option<usize> {
    let count = lone_number(first)?;
    let is_whole = |word: &str| word.len() == keyboard.places();
    match words(second.text).collect::<Vec<_>>()[..] {
        [alone] if is_whole(&count.to_string()) || !is_whole(alone) => None,
        _ => Some(count),
    }
}

//! A list in brackets, as JSON and Python write one, on one line or on many.

use std::mem::take;

use fewest_core::Error;
use fewest_records::{Line, words};

use super::text::uncommented;

const OBJECT: &str = "a JSON object is not read; give a plain list, or a CSV";
const UNCLOSED: &str = "a bracket or a quote is never closed; add the rest";

/// One item of a list, put on one line with single spaces.
#[derive(Default)]
pub(super) struct Item {
    /// The number of the line that the item begins on.
    number: usize,
    text: String,
}

impl Item {
    pub(super) fn line(&self) -> Line<'_> {
        let (number, text) = (self.number, self.text.trim_end());
        Line { number, text }
    }

    fn push(&mut self, character: char, number: usize) {
        if self.text.is_empty() {
            self.number = number;
        }
        if !character.is_whitespace() {
            self.text.push(character);
        } else if !self.text.is_empty() && !self.text.ends_with(' ') {
            self.text.push(' ');
        }
    }
}

/// The items of the outermost list, or `None` unless all of `text` is one list.
pub(super) fn items(text: &str) -> Option<Result<Vec<Item>, Error>> {
    let mut lines = Line::all(text).filter(|line| !uncommented(line.text).trim().is_empty());
    let first = lines.clone().next()?;
    first.text.trim_start().strip_prefix(['[', '(', '{'])?;
    let (mut items, mut item) = (Vec::new(), Item::default());
    let (mut depth, mut is_quoted) = (0, false);
    while let Some(line) = lines.next() {
        let mut characters = uncommented(line.text).trim_start().chars();
        while let Some(character) = characters.next() {
            let outer_depth = depth;
            match character {
                '"' | '\'' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                '[' | '(' | '{' => depth += 1,
                ']' | ')' | '}' => depth -= 1,
                ':' => return Some(Err(line.error(OBJECT))),
                _ => {}
            }
            if depth == 0 || depth == 1 && character == ',' && !is_quoted {
                items.push(take(&mut item));
            } else if outer_depth > 0 {
                item.push(character, line.number);
            }
            if depth == 0 {
                items.retain(|item| words(&item.text).next().is_some());
                let is_all = words(characters.as_str()).next().is_none() && lines.next().is_none();
                return is_all.then_some(Ok(items));
            }
        }
        item.push(' ', line.number);
    }
    Some(Err(first.incomplete(UNCLOSED)))
}

//! A script's constants, which may be as large as a maze.
//!
//! rhai copies a value each time that a function reads it. A large constant that the text only
//! indexes, or asks for its length, is lent instead, so that `GRID[r][c]` takes no longer than
//! with a small one.

use rhai::{Dynamic, Token};

use super::Compiled;
use super::budget::size_of_value;

const LEAST_LENT: usize = 1000;
/// A string is shared until it is changed, so its characters count for far less than items.
const CHARS_PER_ITEM: usize = 100;

/// A value, and how many items one reading of it may copy.
type Reading = (Dynamic, usize);

pub(crate) struct Constant {
    pub(crate) name: String,
    copied: Reading,
    lent: Option<Reading>,
}

impl Constant {
    /// The constant of some `code`, if it is within the limits.
    pub(crate) fn new(name: &str, value: Dynamic, code: &Compiled) -> Result<Self, String> {
        size_of_value(&value)?;
        let tokens = &code.tokens;
        // What a closure captures is a parameter of it, and is emptied when the evaluation ends.
        let is_captured = || {
            code.ast
                .iter_functions()
                .any(|it| it.params.contains(&name))
        };
        let is = |token: &Token, word: &str| matches!(token, Token::Identifier(it) if **it == word);
        let is_harmless = |place: usize| {
            let token = |at: usize| tokens.get(at).map_or(&Token::EOF, |it| &it.0);
            matches!(token(place.wrapping_sub(1)), Token::Const | Token::Let)
                || *token(place + 1) == Token::LeftBracket
                || *token(place + 1) == Token::Period && is(token(place + 2), "len")
        };
        let mut uses = (0..tokens.len()).filter(|&it| is(&tokens[it].0, name));
        let items = weight(&value);
        let is_lent = items >= LEAST_LENT && uses.all(is_harmless) && !is_captured();
        let largest_part = parts(&value)
            .and_then(|it| it.into_iter().max())
            .filter(|_| is_lent);
        Ok(Self {
            name: name.to_owned(),
            lent: largest_part.map(|it| (value.clone().into_read_only().into_shared(), it + 1)),
            copied: (value, items),
        })
    }

    pub(crate) fn value(&self) -> Dynamic {
        self.copied.0.clone()
    }

    /// One that is lent is locked while a closure runs on a part of it. That closure gets a copy.
    pub(crate) fn read(&self) -> Reading {
        self.lent
            .as_ref()
            .filter(|it| !it.0.is_locked())
            .unwrap_or(&self.copied)
            .clone()
    }
}

/// The weight of each item of an array or a map.
fn parts(value: &Dynamic) -> Option<Vec<usize>> {
    let of_array = value
        .as_array_ref()
        .ok()
        .map(|it| it.iter().map(weight).collect());
    of_array.or_else(|| {
        Some(
            value
                .as_map_ref()
                .ok()?
                .iter()
                .map(|(key, it)| key.len() + weight(it))
                .collect(),
        )
    })
}

fn weight(value: &Dynamic) -> usize {
    match parts(value) {
        Some(parts) => parts.len() + parts.iter().sum::<usize>(),
        None if value.is_string() => size_of_value(value).unwrap_or(0) / CHARS_PER_ITEM,
        None => size_of_value(value).unwrap_or(0),
    }
}

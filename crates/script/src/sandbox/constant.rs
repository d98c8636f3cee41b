//! A script's constants, which may be as large as a maze.
//!
//! rhai copies a value each time that a function reads it. A large constant that the text only
//! indexes, or asks for its length, is *lent* instead: the function gets a shared, read-only value.
//! So `GRID[r][c]` takes no longer with a large grid than with a small one.
//!
//! A value's *weight* is about how many items a copy of it takes.

use rhai::{Dynamic, Token};

use super::budget::{Budget, size_of_value};
use super::code::{Compiled, is_name};

/// A constant that weighs less than this is copied.
const LEAST_LENT: usize = 1000;
/// A string is shared until it is changed, so this many of its characters weigh as one item.
const CHARS_PER_ITEM: usize = 100;

pub(super) struct Constant {
    pub(super) name: String,
    pub(super) value: Dynamic,
    weight: usize,
    /// The shared value, if the constant is lent, and the most that indexing it can copy.
    lent: Option<(Dynamic, usize)>,
}

impl Constant {
    /// A constant that `code` defines, or the limit that its value passes.
    pub(super) fn new(name: &str, value: Dynamic, code: &Compiled) -> Result<Self, String> {
        size_of_value(&value)?;
        let weight = weight(&value);
        let is_lent = weight >= LEAST_LENT && is_only_indexed(name, code);
        let largest_part = parts(&value).into_iter().max().filter(|_| is_lent);
        Ok(Self {
            name: name.to_owned(),
            lent: largest_part.map(|part| (value.clone().into_read_only().into_shared(), part + 1)),
            value,
            weight,
        })
    }

    /// The constant's value, after charging the `budget` for what the reading may copy.
    pub(super) fn read(&self, budget: &Budget) -> Result<Dynamic, String> {
        let (value, copied) = match &self.lent {
            // A lent value is locked while a closure runs on a part of it. The closure gets a copy.
            Some((shared, part)) if !shared.is_locked() => (shared, *part),
            _ => (&self.value, self.weight),
        };
        budget.spend(copied).map(|()| value.clone())
    }
}

/// Whether the code only defines `name`, indexes it or asks for its length, and no closure
/// captures it. A captured variable is emptied when the evaluation ends, so it cannot be lent.
fn is_only_indexed(name: &str, code: &Compiled) -> bool {
    let is_harmless = |place: usize| match code.tokens.split_at(place) {
        ([.., Token::Const | Token::Let], _) | (_, [_, Token::LeftBracket, ..]) => true,
        (_, [_, Token::Period, member, ..]) if is_name(member, "len") => true,
        _ => !is_name(&code.tokens[place], name),
    };
    // rhai lists what a closure captures among the closure's parameters.
    let mut functions = code.ast.iter_functions();
    (0..code.tokens.len()).all(is_harmless) && !functions.any(|it| it.params.contains(&name))
}

/// The weight of each item of an array or a map. Any other value has no parts.
fn parts(value: &Dynamic) -> Vec<usize> {
    if let Ok(array) = value.as_array_ref() {
        array.iter().map(weight).collect()
    } else if let Ok(map) = value.as_map_ref() {
        map.iter().map(|(key, it)| key.len() + weight(it)).collect()
    } else {
        Vec::new()
    }
}

fn weight(value: &Dynamic) -> usize {
    match parts(value) {
        parts if !parts.is_empty() => parts.len() + parts.iter().sum::<usize>(),
        _ if value.is_string() => size_of_value(value).unwrap_or(0) / CHARS_PER_ITEM,
        _ => size_of_value(value).unwrap_or(0),
    }
}

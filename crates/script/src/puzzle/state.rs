//! A script's state, as a value in rhai and as a line of text.

use std::fmt::{self, Display};

use fewest_core::{Error, ErrorKind, quoted};
use rhai::Dynamic;

use crate::sandbox::Kind;

/// The instance that stands for `start()`.
pub(super) const START: &str = "start";
/// So that a state fits on a line of input.
const MAX_LENGTH: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum State {
    Numbers(Box<[i64]>),
    Text(Box<str>),
}

impl State {
    /// The state that a script gave, or else a few words on what it gave.
    pub(super) fn from_value(value: &Dynamic) -> Result<Self, String> {
        let state = if let Ok(array) = value.as_array_ref() {
            let number = |item: &Dynamic| {
                item.as_int().map_err(|_| match Kind::of(item) {
                    Kind::Number => format!("an array that holds the float {item}"),
                    kind => format!("an array that holds {kind}"),
                })
            };
            Self::Numbers(array.iter().map(number).collect::<Result<_, _>>()?)
        } else if let Ok(text) = value.as_immutable_string_ref() {
            Self::Text(text.as_str().into())
        } else {
            return Err(Kind::of(value).to_string());
        };
        state.checked()
    }

    fn checked(self) -> Result<Self, String> {
        match &self {
            _ if self.len() > MAX_LENGTH => {
                Err(format!("{} longer than {MAX_LENGTH}", self.kind()))
            }
            Self::Text(text) if text.contains(char::is_control) => {
                Err("a string with a line break or another control character".to_owned())
            }
            _ => Ok(self),
        }
    }

    pub(super) fn to_value(&self) -> Dynamic {
        match self {
            Self::Numbers(numbers) => numbers.iter().copied().collect(),
            Self::Text(text) => (&**text).into(),
        }
    }

    /// Reads a state of the same kind as this one.
    pub(super) fn parse_like(&self, text: &str) -> Result<Self, Error> {
        let malformed = |cause: &str| {
            let (text, example) = (quoted(text), quoted(&self.to_string()));
            ErrorKind::Input.error(format!(
                "{text} is {cause}; write {START}, or a state such as {example}"
            ))
        };
        let state = match self {
            _ if text == START => return Ok(self.clone()),
            _ if text.trim().is_empty() => return Err(malformed("empty")),
            Self::Text(_) => {
                let inside = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
                Self::Text(inside.unwrap_or(text).into())
            }
            _ if words(text).next().is_none() && !text.contains("[]") => {
                return Err(malformed("empty"));
            }
            Self::Numbers(_) => {
                let numbers = words(text).map(str::parse).collect::<Result<_, _>>();
                Self::Numbers(numbers.map_err(|_| malformed("no list of integers"))?)
            }
        };
        state.checked().map_err(|cause| malformed(&cause))
    }

    pub(super) fn kind(&self) -> Kind {
        match self {
            Self::Numbers(_) => Kind::Array,
            Self::Text(_) => Kind::Text,
        }
    }

    /// Its numbers or its characters.
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Numbers(numbers) => numbers.len(),
            Self::Text(text) => text.chars().count(),
        }
    }

    /// What it takes on the heap, with an allocator's usual overhead.
    pub(super) fn heap_bytes(&self) -> u64 {
        let bytes = match self {
            Self::Numbers(numbers) => size_of_val(&**numbers),
            Self::Text(text) => text.len(),
        };
        (bytes + 8).next_multiple_of(16).max(32) as u64
    }
}

/// The numbers of a line, without the spaces, commas, brackets and quotes between them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |it: char| it.is_whitespace() || ",;[]()\"".contains(it);
    text.split(is_between).filter(|word| !word.is_empty())
}

/// The instance that begins in it. A string is quoted where a list of instances would lose it.
impl Display for State {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(numbers) if numbers.is_empty() => formatter.write_str("[]"),
            Self::Numbers(numbers) => {
                let words: Vec<_> = numbers.iter().map(i64::to_string).collect();
                formatter.write_str(&words.join(" "))
            }
            Self::Text(text) => {
                let is_lost = ["", START].contains(&&**text)
                    || text.trim() != &**text
                    || text.starts_with(['#', '"']);
                let quote = if is_lost { "\"" } else { "" };
                write!(formatter, "{quote}{text}{quote}")
            }
        }
    }
}

//! A script's state, as a value in rhai and as a line of text.

use std::fmt::{self, Display};

use fewest_core::{Error, ErrorKind, quoted};
use rhai::Dynamic;

use crate::sandbox::Kind;

/// The instance that stands for `start()`.
pub(super) const START: &str = "start";
/// The most numbers or characters in a state, so that it fits on a line of input.
const MAX_LENGTH: usize = 1000;

/// A state of a script. All the states of one script are of one variant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum State {
    Numbers(Box<[i64]>),
    Text(Box<str>),
}

impl State {
    /// The state that a script gave. If the value is no state, the error says in a few words what
    /// it is.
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

    /// Refuses a state that could not be written on one line of input.
    fn checked(self) -> Result<Self, String> {
        if self.len() > MAX_LENGTH {
            Err(format!("{} longer than {MAX_LENGTH}", self.kind()))
        } else if matches!(&self, Self::Text(text) if text.contains(char::is_control)) {
            Err("a string with a line break or another control character".to_owned())
        } else {
            Ok(self)
        }
    }

    pub(super) fn to_value(&self) -> Dynamic {
        match self {
            Self::Numbers(numbers) => numbers.iter().copied().collect(),
            Self::Text(text) => (&**text).into(),
        }
    }

    /// Reads an instance, where this state is the start: `start`, or a state of the start's kind.
    pub(super) fn parse_like(&self, text: &str) -> Result<Self, Error> {
        let state = match self {
            _ if text == START => return Ok(self.clone()),
            Self::Text(_) if !text.trim().is_empty() => {
                let inside = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
                Self::Text(inside.unwrap_or(text).into()).checked()
            }
            Self::Numbers(_) if words(text).next().is_some() || text.contains("[]") => {
                match words(text).map(str::parse).collect() {
                    Ok(numbers) => Self::Numbers(numbers).checked(),
                    Err(_) => Err("no list of integers".to_owned()),
                }
            }
            _ => Err("empty".to_owned()),
        };
        state.map_err(|cause| {
            let (text, example) = (quoted(text), quoted(&self.to_string()));
            let remedy = format!("write {START}, or a state such as {example}");
            ErrorKind::Input.error(format!("{text} is {cause}; {remedy}"))
        })
    }

    pub(super) fn kind(&self) -> Kind {
        match self {
            Self::Numbers(_) => Kind::Array,
            Self::Text(_) => Kind::Text,
        }
    }

    /// How many numbers or characters the state has.
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Numbers(numbers) => numbers.len(),
            Self::Text(text) => text.chars().count(),
        }
    }

    /// The bytes that the state takes on the heap, with an allocator's usual overhead.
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

/// Writes the instance that begins in the state. A string is put in quotes if a file of instances
/// would otherwise read it as something else, such as a comment, an empty line or `start`.
impl Display for State {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(numbers) if numbers.is_empty() => formatter.write_str("[]"),
            Self::Numbers(numbers) => {
                let words: Vec<_> = numbers.iter().map(i64::to_string).collect();
                formatter.write_str(&words.join(" "))
            }
            Self::Text(text) => {
                let is_plain = text.trim() == &**text && !text.starts_with(['#', '"']);
                let is_plain = is_plain && !["", START].contains(&&**text);
                let quote = if is_plain { "" } else { "\"" };
                write!(formatter, "{quote}{text}{quote}")
            }
        }
    }
}

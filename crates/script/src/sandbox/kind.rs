//! The types of values, as a user would name them.

use std::fmt::{self, Display};

use rhai::Dynamic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// An integer or a float, which can be compared with each other.
    Number,
    Boolean,
    Character,
    Text,
    Array,
    Map,
    Nothing,
    Other,
}

impl Kind {
    pub(crate) fn of(value: &Dynamic) -> Self {
        match value {
            _ if value.is_int() || value.is_float() => Self::Number,
            _ if value.is_string() => Self::Text,
            _ if value.is_char() => Self::Character,
            _ if value.is_bool() => Self::Boolean,
            _ if value.is_array() => Self::Array,
            _ if value.is_map() => Self::Map,
            _ if value.is_unit() => Self::Nothing,
            _ => Self::Other,
        }
    }

    /// The message for a comparison of this kind with another.
    pub(crate) fn mismatch(self, other: Self) -> String {
        let example = self.example();
        format!("it compares {self} with {other}; {self} compares only with {example}")
    }

    fn example(self) -> &'static str {
        match self {
            Self::Number => "a number, such as 0",
            Self::Boolean => "true or false",
            Self::Character => "a character in single quotes, such as 'a'",
            Self::Text => "a string in double quotes",
            Self::Array => "an array, such as [0, 1]",
            Self::Map | Self::Nothing | Self::Other => "a value of its own type",
        }
    }
}

impl Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Number => "a number",
            Self::Boolean => "a boolean",
            Self::Character => "a character",
            Self::Text => "a string",
            Self::Array => "an array",
            Self::Map => "a map",
            Self::Nothing => "nothing",
            Self::Other => "a range, a blob or a function",
        })
    }
}

//! The types of values, as a user would name them.

use std::fmt::{self, Display};

use rhai::Dynamic;

/// The type of a value. Only values of one kind can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// An integer or a float, which can be compared with each other.
    Number,
    Boolean,
    Character,
    Text,
    Array,
    Map,
    /// The value `()`.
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
        let (_, example) = self.words();
        format!("it compares {self} with {other}; {self} compares only with {example}")
    }

    /// The kind's name in a sentence, and how to write a value that it can be compared with.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Number => ("a number", "a number, such as 0"),
            Self::Boolean => ("a boolean", "true or false"),
            Self::Character => ("a character", "a character in single quotes, such as 'a'"),
            Self::Text => ("a string", "a string in double quotes"),
            Self::Array => ("an array", "an array, such as [0, 1]"),
            Self::Map => ("a map", "a value of its own type"),
            Self::Nothing => ("nothing", "a value of its own type"),
            Self::Other => ("a range, a blob or a function", "a value of its own type"),
        }
    }
}

impl Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, _) = self.words();
        formatter.write_str(name)
    }
}

/// An integer or a float as a float. For any other value, the error is rhai's name for its type.
pub(crate) fn as_number(value: &Dynamic) -> Result<f64, &'static str> {
    let whole = value.as_int().map(|number| number as f64);
    whole.or_else(|_| value.as_float())
}

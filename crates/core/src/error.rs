//! The error of everything above the searches.

use std::fmt::Display;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An instance, or a file of instances or records, is malformed.
    Input,
    /// The text ends in the middle of an instance, so more of it could mend that.
    Incomplete,
    /// No strategy, rule, heuristic, store or suite has this name.
    UnknownName,
    /// A setting is out of range, or does not go with the puzzle or with another setting.
    Setting,
    /// A space or an input is past a stated limit.
    TooLarge,
    /// A puzzle's own code breaks a contract of a trait that it implements.
    Contract,
    /// A script or an expression does not compile, or fails as it runs.
    Script,
    /// A file cannot be read or written, or a program cannot be run.
    Io,
    /// None of these. It is the kind of [`Error::new`].
    Other,
    /// A limit that was given, or a [`Watch`](crate::Watch), ended work that is no search.
    Stopped,
}

impl ErrorKind {
    /// An error of this kind.
    pub fn error(self, message: impl Display) -> Error {
        Error {
            kind: self,
            message: message.to_string(),
        }
    }
}

/// Bad input, or work that cannot be done as asked.
///
/// It displays as one line that names the cause and the remedy. A setting's name stands in
/// backticks, as in "leave `store` out", and the command line shows it as its flag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    /// An error with this message, of the kind [`ErrorKind::Other`].
    pub fn new(message: impl Display) -> Self {
        ErrorKind::Other.error(message)
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Puts the name of the file or the setting that the error is in before its message.
    #[must_use]
    pub fn within(self, place: impl Display) -> Self {
        self.kind.error(format_args!("{place}: {self}"))
    }

    /// The error for an unknown name, as in `there is no store "x"; use one of: dense, fx`.
    pub fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let (name, known) = (quoted(name), known.collect::<Vec<_>>().join(", "));
        ErrorKind::UnknownName.error(format!("there is no {what} {name}; use one of: {known}"))
    }
}

/// Returns from the function with an [`Error`] whose message is formatted as by `format!`.
///
/// The error's kind is [`ErrorKind::Setting`], unless another is named first, as in
/// `refuse!(Input, "{text} is not a board")`.
#[macro_export]
macro_rules! refuse {
    ($kind:ident, $($message:tt)+) => {
        return Err($crate::ErrorKind::$kind.error(format_args!($($message)+)))
    };
    ($($message:tt)+) => {
        $crate::refuse!(Setting, $($message)+)
    };
}

/// A short piece of a user's text, with anything unprintable escaped.
pub fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let piece: String = text.chars().take(MAX_CHARS).collect();
    let more = if piece.len() < text.len() { "…" } else { "" };
    format!("{piece:?}{more}")
}

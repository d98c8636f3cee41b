//! The harness's one error.

use std::fmt::Display;

/// Bad input, or a strategy that cannot run as asked. It displays as one line that names the
/// cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// An error with this message.
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        let known = known.collect::<Vec<_>>().join(", ");
        Self(format!(
            "there is no {what} {}; use one of: {known}",
            quoted(name)
        ))
    }
}

/// A short piece of a user's text, with anything unprintable escaped.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let piece: String = text.chars().take(MAX_CHARS).collect();
    let more = if piece.len() < text.len() { "…" } else { "" };
    format!("{piece:?}{more}")
}

//! A user's bytes as text, and the lines and words of that text.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use fewest_core::{Error, ErrorKind, quoted, refuse, units};

/// Reads UTF-8, or UTF-16 with a byte-order mark. Bytes become text here and nowhere else.
pub(crate) fn verbatim(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The text of a list or a table, in which every line end has become a line feed. The bytes are
/// UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = verbatim(bytes);
    if text.contains('\r') {
        return text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    text
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Its line ends are kept.
///
/// # Errors
///
/// If the file cannot be read, or has over `most` bytes. The message does not name the file.
pub fn read_text(path: &Path, most: u64) -> Result<String, Error> {
    text_of(File::open(path), most)
}

/// Reads a `source` as [`read_text`] reads a file.
///
/// # Errors
///
/// If the source failed to open, cannot be read, or has over `most` bytes.
pub fn text_of(source: io::Result<impl Read>, most: u64) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = source.and_then(|it| it.take(most + 1).read_to_end(&mut bytes));
    read.map_err(|cause| ErrorKind::Io.error(format!("cannot be read: {cause}; check the path")))?;
    if bytes.len() as u64 > most {
        let limit = units::bytes(most);
        refuse!(TooLarge, "the file is over the limit of {limit}");
    }
    Ok(verbatim(&bytes).into_owned())
}

/// An error of the kind [`ErrorKind::Input`].
#[cold]
pub fn malformed(message: impl Display) -> Error {
    ErrorKind::Input.error(message)
}

/// A line of a user's text, or a piece of one, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// The first line has the number 1.
    pub number: usize,
    /// The text, without the line end.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Every line of a text that [`decode`] gave, the empty ones too.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        let numbered = (1..).zip(text.split('\n'));
        numbered.map(|(number, text)| Self { number, text })
    }

    /// The lines of a text that have a word before any `#`.
    pub fn with_words(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        let first_letter = |text: &str| text.chars().find(|&c| !is_separator(c));
        Self::all(text).filter(move |line| first_letter(line.text).is_some_and(|c| c != '#'))
    }

    /// Puts this line's number and text before the message of an error.
    #[cold]
    pub fn locate(&self, error: Error) -> Error {
        error.within(format_args!("line {}: {}", self.number, quoted(self.text)))
    }

    /// The error that this line is malformed.
    pub fn error(&self, cause: impl Display) -> Error {
        self.locate(malformed(cause))
    }

    /// The error that this line begins something which the text does not finish.
    pub fn incomplete(&self, cause: impl Display) -> Error {
        self.locate(ErrorKind::Incomplete.error(cause))
    }
}

/// Whether a character stands between words: a space, or the punctuation of CSV, of lists in code,
/// or of a Chinese keyboard.
#[inline(always)]
pub(crate) fn is_separator(c: char) -> bool {
    // Nearly every character of a large input is a digit, so digits are ruled out first.
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace()
            || matches!(c, ',' | ';' | '|' | '/' | '"' | '\'' | '=')
            || matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '，' | '；' | '、'))
}

/// The words of a line, up to any `#`.
#[inline]
pub fn words(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let end = rest.find(|c| c == '#' || is_separator(c));
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!word.is_empty()).then_some(word)
    })
}

/// Whether `text` is a comment for any puzzle. It needs the space, since `#..#` may be a state.
pub fn is_comment(text: &str) -> bool {
    text.split_whitespace().next() == Some("#")
}

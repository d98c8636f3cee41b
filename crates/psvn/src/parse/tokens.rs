//! From a file to its tokens.

use std::fmt::Display;

use std::iter::Peekable;
use std::path::Path;

use fewest_core::{Error, ErrorKind, quoted};

use crate::limits::{MAX_FILE_BYTES, MAX_TOKEN_BYTES};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
///
/// # Errors
///
/// If it cannot be read, or is too large.
pub fn read(path: &Path) -> Result<String, Error> {
    fewest_harness::read_text(path, MAX_FILE_BYTES as u64)
}

/// A word of a file.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// As the file writes it.
    pub text: &'a str,
    /// From 1.
    pub line: usize,
    /// Whether it is the first on its line.
    pub begins_line: bool,
}

impl Token<'_> {
    /// Whether it is this keyword, in any letter case.
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    /// `message`, after the line and the token.
    pub fn locate(&self, message: impl Display) -> String {
        format!("line {}: {}: {message}", self.line, quoted(self.text))
    }

    /// That something else should stand here.
    pub fn expected(&self, what: impl Display) -> Error {
        ErrorKind::Input.error(self.locate(format_args!("expected {what}")))
    }

    /// That the file passes a limit here.
    pub fn too_large(&self, cause: impl Display) -> Error {
        ErrorKind::TooLarge.error(self.locate(cause))
    }

    /// Tokens are printed in paths and states, so they must be short and printable.
    fn checked(self) -> Result<Self, Error> {
        if self.text.contains(char::REPLACEMENT_CHARACTER) {
            Err(self.expected("text in UTF-8; save the file in that encoding"))
        } else if self.text.contains(char::is_control) {
            Err(self.expected("text without control characters"))
        } else if self.text.len() > MAX_TOKEN_BYTES {
            Err(self.too_large(format!("a token has at most {MAX_TOKEN_BYTES} bytes")))
        } else {
            Ok(self)
        }
    }
}

/// The tokens of a text, without its comments.
pub struct Tokens<'a> {
    rest: Peekable<Box<dyn Iterator<Item = Token<'a>> + 'a>>,
    last: Option<Token<'a>>,
}

impl<'a> Tokens<'a> {
    /// Lines may end in LF, CRLF or CR.
    pub fn new(text: &'a str) -> Self {
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let tokens = (1..).zip(lines).flat_map(|(line, text)| {
            let words = text.split(is_space).filter(|word| !word.is_empty());
            let words = words.take_while(|word| !word.starts_with(['#', ';']));
            words.enumerate().map(move |(place, text)| Token {
                text,
                line,
                begins_line: place == 0,
            })
        });
        let tokens: Box<dyn Iterator<Item = _>> = Box::new(tokens);
        Self {
            rest: tokens.peekable(),
            last: None,
        }
    }

    /// The next token, which stays the next.
    pub fn peek(&mut self) -> Option<Token<'a>> {
        self.rest.peek().copied()
    }

    /// Takes the next token if it is this keyword.
    pub fn skip(&mut self, keyword: &str) -> bool {
        let token = self.rest.next_if(|it| it.is(keyword));
        self.last = token.or(self.last);
        token.is_some()
    }

    /// Takes the next token, which should be `what`.
    ///
    /// # Errors
    ///
    /// If the text has ended, or the token cannot be printed.
    pub fn take(&mut self, what: impl Display) -> Result<Token<'a>, Error> {
        let Some(token) = self.rest.next() else {
            return Err(ErrorKind::Input.error(match self.last {
                Some(last) => last.locate(format_args!("the text ends here; expected {what}")),
                None => format!("line 1: the text is empty; expected {what}"),
            }));
        };
        self.last = Some(token);
        token.checked()
    }
}

/// A byte-order mark is left inside a file that was joined from two.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

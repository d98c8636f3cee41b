//! Splits a file's text into tokens.

use std::fmt::Display;
use std::iter::Peekable;

use fewest_core::{Error, ErrorKind, quoted};

use crate::limits::MAX_TOKEN_BYTES;

/// A word of a file.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    /// The word as the file writes it.
    pub(crate) text: &'a str,
    /// The number of the word's line, from 1.
    pub(crate) line: usize,
    /// Whether the word is the first on its line.
    pub(crate) begins_line: bool,
}

impl Token<'_> {
    /// Whether the token is this keyword, in any letter case.
    pub(crate) fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    /// Puts the token's line and its text before `message`.
    pub(crate) fn locate(&self, message: impl Display) -> String {
        format!("line {}: {}: {message}", self.line, quoted(self.text))
    }

    /// The error that says `what` should have stood in place of this token.
    pub(crate) fn expected(&self, what: impl Display) -> Error {
        ErrorKind::Input.error(self.locate(format_args!("expected {what}")))
    }

    /// The error that says that the file passes a limit at this token.
    pub(crate) fn too_large(&self, cause: impl Display) -> Error {
        ErrorKind::TooLarge.error(self.locate(cause))
    }
}

/// The tokens of a text, without its comments.
pub(crate) struct Tokens<'a> {
    rest: Peekable<Box<dyn Iterator<Item = Token<'a>> + 'a>>,
    /// The token that was taken last, which an error at the end of the text names.
    last: Option<Token<'a>>,
}

impl<'a> Tokens<'a> {
    /// Splits a text whose lines end in LF, CRLF or CR.
    pub(crate) fn new(text: &'a str) -> Self {
        // A byte-order mark is left inside a file that was joined from two.
        let is_space = |c: char| c.is_whitespace() || c == '\u{feff}';
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let tokens = (1..).zip(lines).flat_map(move |(line, text)| {
            let words = text.split(is_space).filter(|word| !word.is_empty());
            let words = words.take_while(|word| !word.starts_with(['#', ';']));
            words.enumerate().map(move |(index, text)| Token {
                text,
                line,
                begins_line: index == 0,
            })
        });
        let rest = (Box::new(tokens) as Box<dyn Iterator<Item = _>>).peekable();
        Self { rest, last: None }
    }

    /// Looks at the next token without taking it.
    pub(crate) fn peek(&mut self) -> Option<Token<'a>> {
        self.rest.peek().copied()
    }

    /// Takes the next token if it is this keyword, and says whether it was.
    pub(crate) fn skip(&mut self, keyword: &str) -> bool {
        let token = self.rest.next_if(|it| it.is(keyword));
        self.last = token.or(self.last);
        token.is_some()
    }

    /// Takes the next token. If the text has ended, the error says `what` was expected. Tokens are
    /// printed in paths and states, so one that is too long or cannot be printed is an error too.
    pub(crate) fn take(&mut self, what: impl Display) -> Result<Token<'a>, Error> {
        let Some(token) = self.rest.next() else {
            return Err(ErrorKind::Input.error(match self.last {
                Some(last) => last.locate(format_args!("the text ends here; expected {what}")),
                None => format!("line 1: the text is empty; expected {what}"),
            }));
        };
        self.last = Some(token);
        if token.text.contains(char::REPLACEMENT_CHARACTER) {
            Err(token.expected("text in UTF-8; save the file in that encoding"))
        } else if token.text.contains(char::is_control) {
            Err(token.expected("text without control characters"))
        } else if token.text.len() > MAX_TOKEN_BYTES {
            Err(token.too_large(format!("a token has at most {MAX_TOKEN_BYTES} bytes")))
        } else {
            Ok(token)
        }
    }

    /// Takes the next token, which must be `keyword`. In an error, `context` follows the keyword.
    pub(crate) fn expect(&mut self, keyword: &str, context: &str) -> Result<(), Error> {
        let what = format_args!("{keyword}{context}");
        let token = self.take(what)?;
        if !token.is(keyword) {
            return Err(token.expected(what));
        }
        Ok(())
    }
}

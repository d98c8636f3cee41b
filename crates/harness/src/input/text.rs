//! From bytes to lines and words.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Read;

use fewest_core::{Error, ErrorKind, quoted};

use crate::units::{bytes, count};

const MAX_LINE_BYTES: usize = 100_000;
const MAX_BYTES: usize = 1 << 30;

/// All the bytes. A limit is noticed as soon as it is passed.
pub(super) fn read(mut reader: impl Read) -> Result<Vec<u8>, Error> {
    let (mut all, mut line_start) = (Vec::new(), 0);
    loop {
        // The line in progress gets room for one byte too many, so no other can be too long.
        let room = line_start + MAX_LINE_BYTES + 1 - all.len();
        let read = reader.by_ref().take(room as u64).read_to_end(&mut all);
        let read = read.map_err(|cause| ErrorKind::Io.error(format!("cannot be read: {cause}")))?;
        // A program writes a JSON list on one line, so there the limit is that of an item. The
        // bracket may follow a byte-order mark.
        let is_json = all.iter().take(4).any(|&byte| byte == b'[');
        let is_line_end = |&byte: &u8| matches!(byte, b'\n' | b'\r') || is_json && byte == b',';
        line_start += all[line_start..]
            .iter()
            .rposition(is_line_end)
            .map_or(0, |end| end + 1);
        if all.len() - line_start > MAX_LINE_BYTES {
            return Err(ErrorKind::TooLarge.error(format!(
                "line {} is longer than the limit of {} bytes; put one instance on each line",
                all.split(|&byte| byte == b'\n').count(),
                count(MAX_LINE_BYTES as u64),
            )));
        }
        if all.len() > MAX_BYTES {
            let limit = bytes(MAX_BYTES as u64);
            return Err(ErrorKind::TooLarge
                .error(format!("the input is over the limit of {limit}; split it")));
        }
        if read < room {
            return Ok(all);
        }
    }
}

/// The text, with every line end a line feed, and no byte-order marks.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    const MARK: &str = "\u{feff}";
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // One pass with no early exit, which the compiler vectorises.
    let is_suspect = |byte| (byte == b'\r') | (byte == MARK.as_bytes()[0]);
    if !text.bytes().fold(false, |any, byte| any | is_suspect(byte)) {
        return text;
    }
    let with_line_feeds = |file: &str| file.replace("\r\n", "\n").replace('\r', "\n");
    // A mark shows where `cat` began another file, perhaps after a last line with no end.
    let mut files = text.split(MARK).map(with_line_feeds);
    let join = |mut all: String, file: String| {
        if all.trim_end_matches(' ').ends_with(char::is_alphanumeric) {
            all.push('\n');
        }
        all + &file
    };
    let first = files.next().unwrap_or_default();
    files.fold(first, join).into()
}

/// An error of the kind that most of the reader's are.
#[cold]
pub(crate) fn malformed(message: impl Display) -> Error {
    ErrorKind::Input.error(message)
}

/// A line, or a piece of one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl Line<'_> {
    /// The same error, after this line's number and text.
    #[cold]
    pub(crate) fn locate(&self, error: Error) -> Error {
        error.within(format_args!("line {}: {}", self.number, quoted(self.text)))
    }

    pub(crate) fn error(&self, cause: impl Display) -> Error {
        self.locate(malformed(cause))
    }

    /// An error that more text could mend.
    pub(crate) fn incomplete(&self, cause: impl Display) -> Error {
        self.locate(ErrorKind::Incomplete.error(cause))
    }
}

pub(super) fn all_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let numbered = (1..).zip(text.split('\n'));
    numbered.map(|(number, text)| Line { number, text })
}

/// The lines that have a word before any `#`.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    all_lines(text).filter(|line| {
        line.text
            .chars()
            .find(|&c| !is_separator(c))
            .is_some_and(|c| c != '#')
    })
}

/// Spaces, and the punctuation of CSV, of lists in code, and of a Chinese keyboard.
#[inline]
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';'
                | '|'
                | '/'
                | '"'
                | '\''
                | '='
                | '['
                | ']'
                | '('
                | ')'
                | '{'
                | '}'
                | '，'
                | '；'
                | '、'
        )
}

/// The words of a line, up to any `#`.
#[inline]
pub(crate) fn words(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let end = rest
            .find(|c| c == '#' || is_separator(c))
            .unwrap_or(rest.len());
        let word;
        (word, rest) = rest.split_at(end);
        (!word.is_empty()).then_some(word)
    })
}

/// The text before any `#`.
pub(crate) fn uncommented(text: &str) -> &str {
    text.split_once('#').map_or(text, |(before, _)| before)
}

/// Whether `text` is a comment for any puzzle. Without the space, `#..#` may be a state.
pub(super) fn is_comment(text: &str) -> bool {
    text.split_whitespace().next() == Some("#")
}

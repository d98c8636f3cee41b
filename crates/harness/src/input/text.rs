//! From bytes to lines and words.

use std::borrow::Cow;
use std::io::Read;

use crate::Error;
use crate::units::{bytes, count};

const MAX_LINE_BYTES: usize = 100_000;
const MAX_BYTES: usize = 1 << 30;

/// All the bytes. A limit is noticed as soon as it is passed.
pub(super) fn read(mut reader: impl Read) -> Result<Vec<u8>, Error> {
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let (mut all, mut line_start) = (Vec::new(), 0);
    loop {
        // The line in progress gets room for one byte too many, so no other can be too long.
        let room = line_start + MAX_LINE_BYTES + 1 - all.len();
        let read = reader.by_ref().take(room as u64).read_to_end(&mut all);
        let read = read.map_err(|cause| Error::new(format!("cannot be read: {cause}")))?;
        line_start += all[line_start..]
            .iter()
            .rposition(is_line_end)
            .map_or(0, |end| end + 1);
        if all.len() - line_start > MAX_LINE_BYTES {
            return Err(Error::new(format!(
                "line {} is longer than the limit of {} bytes; put one instance on each line",
                all.split(|&byte| byte == b'\n').count(),
                count(MAX_LINE_BYTES as u64),
            )));
        }
        if all.len() > MAX_BYTES {
            let limit = bytes(MAX_BYTES as u64);
            return Err(Error::new(format!(
                "the input is over the limit of {limit}; split it"
            )));
        }
        if read < room {
            return Ok(all);
        }
    }
}

/// The text, with every line end a line feed.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    }
}

/// A line that holds something.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// The lines that have a word before any `#`.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = (1..)
        .zip(text.split('\n'))
        .map(|(number, text)| Line { number, text });
    lines.filter(|line| {
        line.text
            .chars()
            .find(|&c| !is_separator(c))
            .is_some_and(|c| c != '#')
    })
}

/// Spaces, and the punctuation of CSV, of lists in code, and of a Chinese keyboard.
#[inline]
fn is_separator(c: char) -> bool {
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
pub(super) fn words(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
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

/// The number on a line that holds nothing else, as a count before a list does.
pub(super) fn lone_number(line: Line) -> Option<usize> {
    let mut words = words(line.text);
    let word = words.next().filter(|word| !word.starts_with(['0', '+']))?;
    word.parse().ok().filter(|_| words.next().is_none())
}

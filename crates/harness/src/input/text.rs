//! The text of an input, and its lines.

use std::borrow::Cow;
use std::io::Read;
use std::sync::OnceLock;

use fewest_core::units::{bytes, count};
use fewest_core::{Error, ErrorKind, refuse};
use fewest_records::{Line, decode, malformed};

const MAX_LINE_BYTES: usize = 100_000;
const MAX_BYTES: usize = 1 << 30;

/// Text that holds instances.
#[derive(Clone, Debug, Default)]
pub struct Input {
    bytes: Vec<u8>,
    /// Whether the text is still being typed, so that it may hold fewer instances than it should.
    pub is_open: bool,
    /// A reader's note on a line that it has left out, and that might have been an instance.
    pub(super) doubt: OnceLock<String>,
}

impl Input {
    /// Reads UTF-8, or UTF-16 with a byte-order mark. It stops as soon as a limit is passed.
    ///
    /// # Errors
    ///
    /// If reading fails, a line is longer than 100,000 bytes, or the whole is over 1 GiB.
    pub fn read(mut reader: impl Read) -> Result<Self, Error> {
        let mut input = Self::default();
        read_within_limits(&mut reader, &mut input.bytes)?;
        Ok(input)
    }

    /// After a family has read this input, a note on a line that was left out and might have been
    /// an instance.
    pub(crate) fn doubt(&self) -> Option<String> {
        self.doubt.get().cloned()
    }

    /// The text, in which every line ends with a line feed. A byte-order mark in the middle shows
    /// where `cat` began another file, so it is dropped, and ends a line that has no end.
    pub(super) fn text(&self) -> Cow<'_, str> {
        let text = decode(&self.bytes);
        if !text.contains('\u{feff}') {
            return text;
        }
        let mut all = String::new();
        for file in text.split('\u{feff}') {
            if all.trim_end_matches(' ').ends_with(char::is_alphanumeric) {
                all.push('\n');
            }
            all += file;
        }
        all.into()
    }

    /// The number that stands alone on the first line, if one does, and the lines after it.
    pub(crate) fn after_count(&self) -> Option<(usize, Self)> {
        let text = self.text();
        let first = Line::with_words(&text).next()?;
        let count = first.text.trim().parse().ok()?;
        let rest = text.splitn(first.number + 1, '\n').nth(first.number);
        // Empty lines stand in for the lines that are dropped, so that errors name the right ones.
        let rest = Self {
            bytes: ("\n".repeat(first.number) + rest.unwrap_or_default()).into_bytes(),
            is_open: self.is_open,
            doubt: OnceLock::new(),
        };
        Some((count, rest))
    }
}

fn read_within_limits(reader: &mut dyn Read, all: &mut Vec<u8>) -> Result<(), Error> {
    let mut line_start = 0;
    loop {
        // The line in progress gets room for one byte too many, so no other can be too long.
        let room = line_start + MAX_LINE_BYTES + 1 - all.len();
        let read = reader.take(room as u64).read_to_end(all);
        let read = read.map_err(|cause| ErrorKind::Io.error(format!("cannot be read: {cause}")))?;
        // A program writes a JSON list on one line, so there the limit is that of an item. The
        // bracket may follow a byte-order mark.
        let is_json = all.iter().take(4).any(|&byte| byte == b'[');
        let is_line_end = |&byte: &u8| matches!(byte, b'\n' | b'\r') || is_json && byte == b',';
        let last_end = all[line_start..].iter().rposition(is_line_end);
        line_start += last_end.map_or(0, |end| end + 1);
        if all.len() - line_start > MAX_LINE_BYTES {
            refuse!(
                TooLarge,
                "line {} is longer than the limit of {} bytes; put one instance on each line",
                all.split(|&byte| byte == b'\n').count(),
                count(MAX_LINE_BYTES as u64),
            );
        }
        if all.len() > MAX_BYTES {
            let limit = bytes(MAX_BYTES as u64);
            let message = format!("the input is over the limit of {limit}; split it");
            return Err(ErrorKind::TooLarge.error(message));
        }
        if read < room {
            return Ok(());
        }
    }
}

/// Reads each argument as a line, or else all the arguments as one line, since the numbers of a
/// state may be an argument each.
pub(crate) fn arguments<T>(
    arguments: &[String],
    read: impl Fn(&Input) -> Result<T, Error>,
) -> Result<T, Error> {
    let joined = |between| read(&Input::read(arguments.join(between).as_bytes())?);
    let are_numbers = arguments.iter().all(|it| it.parse::<i64>().is_ok());
    joined("\n")
        .or_else(|apart| joined(" ").map_err(|together| if are_numbers { together } else { apart }))
}

/// The error that an input has no instance. `example` is one that a user could give.
pub(super) fn no_instance(puzzle: &str, example: &str) -> Error {
    malformed(format!("there is no {puzzle} instance; give {example}"))
}

/// The text before any `#`.
pub fn uncommented(text: &str) -> &str {
    text.split_once('#').map_or(text, |(before, _)| before)
}

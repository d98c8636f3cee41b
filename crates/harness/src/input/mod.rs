//! Text that holds instances, from arguments, standard input and files alike.
//!
//! Text is a *table* if one of its first lines is a header that names the columns, and otherwise a
//! *list*. Where a form could mean two things, the reader says so and does not guess. Nothing here
//! knows a puzzle: a family says which columns it wants, and reads the lines and the cells.

pub(crate) mod brackets;
pub(crate) mod header;
pub(crate) mod numbers;
mod plain;
pub(crate) mod rows;
pub(crate) mod table;
pub(crate) mod text;

use std::borrow::Cow;
use std::io::Read;
use std::sync::OnceLock;

use fewest_core::{Error, Puzzle};
pub use fewest_records::Records;

use self::text::malformed;
use crate::Instance;

/// Text that holds instances.
#[derive(Clone, Debug)]
pub struct Input {
    bytes: Vec<u8>,
    /// Whether it is still being typed, so that it may hold fewer instances than it should.
    pub(crate) is_open: bool,
    /// What a reader has left out that might have been an instance.
    doubt: OnceLock<String>,
}

impl Input {
    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// # Errors
    ///
    /// If reading fails, a line is longer than 100,000 bytes, or the whole is over 1 GiB.
    pub fn read(reader: impl Read) -> Result<Self, Error> {
        Ok(Self {
            bytes: text::read(reader)?,
            is_open: false,
            doubt: OnceLock::new(),
        })
    }

    /// Once it has been read, a note on a line that was left out and might have been an instance.
    #[doc(hidden)]
    pub fn doubt(&self) -> Option<String> {
        self.doubt.get().cloned()
    }

    /// The number that stands alone on the first line, if one does, and the lines after it.
    pub(crate) fn after_count(&self) -> Option<(usize, Self)> {
        let text = text::decode(&self.bytes);
        let first = text::lines(&text).next()?;
        let count = first.text.trim().parse().ok()?;
        let rest = text.splitn(first.number + 1, '\n').nth(first.number);
        // Empty lines stand in for those that are dropped, so that errors name the right ones.
        let bytes = ("\n".repeat(first.number) + rest.unwrap_or_default()).into_bytes();
        Some((
            count,
            Self {
                bytes,
                doubt: OnceLock::new(),
                ..*self
            },
        ))
    }

    /// The rows of a CSV that `fewest compare` or `fewest verify` wrote, in this or any earlier
    /// release. Columns that this release does not know are ignored.
    ///
    /// # Errors
    ///
    /// If a column is missing, a value is malformed, or the last line is cut off.
    pub fn records(&self) -> Result<Records, Error> {
        Records::parse(&self.bytes)
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        text::decode(&self.bytes)
    }

    /// The instances, or an error if there are none. `example` is one that a user could give.
    pub(crate) fn at_least_one<P: Puzzle>(
        &self,
        instances: Vec<Instance<P>>,
        puzzle: &str,
        example: &str,
    ) -> Result<Vec<Instance<P>>, Error> {
        if instances.is_empty() && !self.is_open {
            return Err(malformed(format!(
                "there is no {puzzle} instance; give {example}"
            )));
        }
        Ok(instances)
    }

    /// The instances of a list, one to a line, or of a table, each read by `parse`.
    pub(crate) fn instances<P: Puzzle>(
        &self,
        problem: &P,
        parse: impl Fn(&str) -> Result<Instance<P>, Error>,
    ) -> Result<Vec<Instance<P>>, Error> {
        let instances = plain::instances(self, problem, &parse)?;
        let has_start = instances.is_empty() && parse("start").is_ok();
        let example = if has_start {
            "the word start, or a state on each line"
        } else {
            "one on each line"
        };
        self.at_least_one(instances, problem.name(), example)
    }

    /// Whether these are records of `fewest compare`, with a row of this puzzle.
    pub(crate) fn has_records_of(&self, puzzle: &str) -> Result<bool, Error> {
        let text = self.text();
        let table = header::find(&text, &header::Schema::RECORDS_ONLY)?;
        table.map_or(Ok(false), |table| rows::has_records_of(&table, puzzle))
    }
}

/// Reads each argument as a line, or else all as one: the numbers of a state may be an argument
/// each.
pub(crate) fn arguments<T>(
    arguments: &[String],
    read: impl Fn(&Input) -> Result<T, Error>,
) -> Result<T, Error> {
    let joined = |between| read(&Input::read(arguments.join(between).as_bytes())?);
    let are_numbers = arguments.iter().all(|it| it.parse::<i64>().is_ok());
    joined("\n")
        .or_else(|apart| joined(" ").map_err(|together| if are_numbers { together } else { apart }))
}

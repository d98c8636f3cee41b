//! The one reader of instances, for arguments, standard input and files alike.
//!
//! Text is a *table* if one of its first lines is a header that names the columns, and otherwise a
//! *list*. Where a form could mean two things, the reader says so and does not guess.

mod boards;
mod header;
mod pairs;
mod rows;
mod table;
mod text;
mod variant;

use std::fmt::Display;
use std::io::Read;

use fewest_core::Puzzle;
use fewest_core::tiles::Tiles;
use fewest_core::typist::Typist;

use self::text::Line;
pub use self::variant::Variant;
use crate::{Error, Instance};
use fewest_core::quoted;
pub use fewest_records::Records;

/// Text that holds instances.
#[derive(Clone, Debug)]
pub struct Input {
    bytes: Vec<u8>,
}

impl Input {
    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// # Errors
    ///
    /// If reading fails, a line is longer than 100,000 bytes, or the whole is over 1 GiB.
    pub fn read(reader: impl Read) -> Result<Self, Error> {
        text::read(reader).map(|bytes| Self { bytes })
    }

    /// Takes each argument as a line. The tiles of one board may be an argument each.
    ///
    /// # Errors
    ///
    /// If an argument is longer than 100,000 bytes.
    pub fn from_arguments(arguments: &[String]) -> Result<Self, Error> {
        let widths = || {
            arguments
                .iter()
                .map(|it| it.trim_matches([',', '[', ']']).len())
        };
        let joined = arguments.join(" ");
        // Numbers that all have two digits are a small keyboard's pairs, unless they make a 4×4.
        let is_padded = || arguments.len() == 16 && boards::one(&joined, None).is_ok();
        let is_one_board =
            widths().all(|width| width <= 2) && (widths().any(|width| width == 1) || is_padded());
        Self::read(
            if is_one_board {
                joined
            } else {
                arguments.join("\n")
            }
            .as_bytes(),
        )
    }

    /// The names of the puzzles that a table has rows for. A list does not say, and has none.
    ///
    /// # Errors
    ///
    /// If the table is malformed.
    pub fn puzzles(&self) -> Result<Vec<&'static str>, Error> {
        header::find(&text::decode(&self.bytes))?.map_or(Ok(Vec::new()), |table| table.puzzles())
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

    pub(crate) fn instances<P: Puzzle>(
        &self,
        _problem: &P,
        parse: impl Fn(&str) -> Result<Instance<P>, Error>,
    ) -> Result<Vec<Instance<P>>, Error> {
        let text = text::decode(&self.bytes);
        let instance = |line: Line| parse(line.text.trim()).map_err(|cause| line.error(cause));
        text::lines(&text).map(instance).collect()
    }

    pub(crate) fn has_records_of(&self, puzzle: &str) -> Result<bool, Error> {
        Ok(self.puzzles()?.contains(&puzzle))
    }

    /// The pairs for the typist.
    ///
    /// # Errors
    ///
    /// At the first that is malformed or contradicts `variant`, or if there are none.
    pub fn typist(&self, variant: &Variant) -> Result<Vec<Instance<Typist>>, Error> {
        let keyboard = variant.keyboard()?;
        let text = text::decode(&self.bytes);
        let instances = match header::find(&text)? {
            Some(table) => table.typist(variant)?,
            None => {
                pairs::list(&text, keyboard).map_err(|it| or_prose(it, &text, "start,target"))?
            }
        };
        some(instances, "123456 654321")
    }

    /// The boards for tiles.
    ///
    /// # Errors
    ///
    /// At the first that is malformed or contradicts `variant`, or if there are none.
    pub fn tiles(&self, variant: &Variant) -> Result<Vec<Instance<Tiles>>, Error> {
        variant.tiles()?;
        let text = text::decode(&self.bytes);
        let instances = match header::find(&text)? {
            Some(table) => table.tiles(variant)?,
            None => boards::list(&text, variant).map_err(|it| or_prose(it, &text, "board"))?,
        };
        some(instances, "283104765")
    }
}

/// A better error for a list that begins with a word, and so was not meant as a list.
fn or_prose(error: Error, text: &str, columns: &str) -> Error {
    let is_prose = |line: &Line| {
        let letters = text::words(line.text)
            .flat_map(str::chars)
            .filter(|&c| c.is_alphabetic() && !"xX".contains(c));
        letters.count() > 2
    };
    text::lines(text).next().filter(is_prose).map_or(error, |line| {
        line.error(format!("this is no instance; a header needs {columns}, a comment begins with #, and a file is named with --input"))
    })
}

fn some<P: Puzzle>(instances: Vec<Instance<P>>, example: &str) -> Result<Vec<Instance<P>>, Error> {
    if instances.is_empty() {
        let puzzle = P::NAME;
        return Err(Error::new(format!(
            "there is no {puzzle} instance; give one such as {example}"
        )));
    }
    Ok(instances)
}

impl Line<'_> {
    #[cold]
    fn error(&self, cause: impl Display) -> Error {
        Error::new(format!(
            "line {}: {}: {cause}",
            self.number,
            quoted(self.text)
        ))
    }
}

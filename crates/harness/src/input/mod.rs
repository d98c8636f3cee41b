//! The one reader of instances, for arguments, standard input and files alike.
//!
//! Text is a *table* if one of its first lines is a header that names the columns, and otherwise a
//! *list*. Where a form could mean two things, the reader says so and does not guess.

mod boards;
mod pairs;
mod records;
mod rows;
mod table;
mod text;
mod variant;

use std::fmt::Display;
use std::io::Read;

use fewest_core::Puzzle;
use fewest_core::tiles::Tiles;
use fewest_core::typist::Typist;

pub use self::records::Records;
use self::table::Table;
use self::text::Line;
pub use self::variant::Variant;
use crate::error::quoted;
use crate::{Error, Instance};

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
        let is_one_board = widths().all(|width| width <= 2) && widths().any(|width| width == 1);
        Self::read(
            arguments
                .join(if is_one_board { " " } else { "\n" })
                .as_bytes(),
        )
    }

    /// The names of the puzzles that a table has rows for. A list does not say, and has none.
    ///
    /// # Errors
    ///
    /// If the table is malformed.
    pub fn puzzles(&self) -> Result<Vec<&'static str>, Error> {
        Table::find(&text::decode(&self.bytes))?.map_or(Ok(Vec::new()), |table| table.puzzles())
    }

    /// The rows of a CSV that `fewest compare` or `fewest verify` wrote, in this or any earlier
    /// release. Columns that this release does not know are ignored.
    ///
    /// # Errors
    ///
    /// If a column is missing, a value is malformed, or the last line is cut off.
    pub fn records(&self) -> Result<Records, Error> {
        records::read(&text::decode(&self.bytes))
    }

    /// The pairs for the typist.
    ///
    /// # Errors
    ///
    /// At the first that is malformed or contradicts `variant`, or if there are none.
    pub fn typist(&self, variant: &Variant) -> Result<Vec<Instance<Typist>>, Error> {
        let keyboard = variant.keyboard()?;
        let text = text::decode(&self.bytes);
        let instances = match Table::find(&text)? {
            Some(table) => table.typist(variant)?,
            None => pairs::list(&text, keyboard)?,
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
        let instances = match Table::find(&text)? {
            Some(table) => table.tiles(variant)?,
            None => boards::list(&text, variant)?,
        };
        some(instances, "283104765")
    }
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

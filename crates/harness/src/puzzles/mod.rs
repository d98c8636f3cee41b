//! The built-in puzzles. All that the verbs know of one is in its folder.

mod tiles;
mod typist;
mod variant;

use fewest_core::{Error, Puzzle};

pub use tiles::{TilesFamily, TilesSubject, WideTilesFamily};
pub use typist::{TypistFamily, TypistSubject};
pub use variant::Variant;

use crate::{Family, Input, Settings};

impl Input {
    /// The names of the built-in puzzles that a table has rows for. A list does not say, and has
    /// none.
    ///
    /// # Errors
    ///
    /// If the table is malformed.
    pub fn puzzles(&self) -> Result<Vec<&'static str>, Error> {
        fn name<F: Family>(input: &Input) -> Result<Option<&'static str>, Error> {
            let is_recognised = F::new(&Settings::default())?.recognises(input)?;
            Ok(is_recognised.then_some(F::Puzzle::NAME))
        }
        let names = [name::<TypistFamily>(self)?, name::<TilesFamily>(self)?];
        Ok(names.into_iter().flatten().collect())
    }
}

//! Tests of reading a file, and of what its rules then do.

mod bad_input;
mod instances;
mod meaning;

use fewest_core::any::AnyInstance;
use fewest_core::{Error, Limits};
use fewest_harness::{Family, PuzzleKind, Settings};

use crate::Psvn;

/// A puzzle that uses every part of the grammar.
const PEGS: &str = "# Pegs in a row.
DOMAIN peg 3  r y e
4  peg peg peg 2N
r e - -  => e r - -  LABEL slide COST 1
r X e *1 => e X r -  LABEL jump  ; over either colour
X X - -  => - - Y 2
GOAL e y r -
GOAL X X X 2
";

/// The fewest moves of each instance of the puzzle in `text`, by a path of `bidir` that replays.
fn by_bidir<'a, F: Family>(
    text: &str,
    instances: impl Iterator<Item = &'a dyn AnyInstance>,
) -> Vec<Option<u32>> {
    let settings = Settings {
        file: Some("a.psvn".into()),
        text: Some(text.into()),
        ..Settings::default()
    };
    let loaded = PuzzleKind::unranked::<F>(|_, _, _| Ok(Vec::new()))
        .load(&settings)
        .unwrap();
    let bidir = loaded.strategy("bidir").unwrap();
    let mut search = bidir.prepare(&*loaded.problem(), None).unwrap().search();
    let moves = |instance| {
        let path = search.solve(instance, &Limits::NONE).found.unwrap()?;
        Some(instance.replay(&path).unwrap() as u32)
    };
    instances.map(moves).collect()
}

fn load(text: &str) -> Result<Psvn, Error> {
    Psvn::from_text("a.psvn", text, &Settings::default())
}

//! Tests of reading a file, and of what its rules then do.

mod bad_input;
mod instances;
mod meaning;

use fewest_bidir::{Bidir, Turns};
use fewest_core::store::Fx;
use fewest_core::{Error, Instance, Limits, replays};
use fewest_harness::Settings;

use crate::{Psvn, PsvnPuzzle};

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

/// The fewest moves of an instance, by a path of the search from both ends that replays.
fn by_bidir<const W: usize>(
    Instance { problem, start, .. }: &Instance<PsvnPuzzle<W>>,
) -> Option<u32> {
    let mut bidir = Bidir::new(Turns::Layers, Fx);
    let outcome = bidir.search_with(problem, &problem.reversed(), *start, (&Limits::NONE).into());
    assert!(
        outcome
            .path()
            .is_none_or(|path| replays(problem, *start, path))
    );
    outcome.finished().unwrap()
}

fn load(text: &str) -> Result<Psvn, Error> {
    Psvn::from_text("a.psvn", text, &Settings::default())
}

//! Tests of reading a file, and of what its rules then do.

mod bad_input;
mod instances;
mod meaning;

use crate::Psvn;
use fewest_core::Error;
use fewest_harness::Settings;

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

fn load(text: &str) -> Result<Psvn, Error> {
    Psvn::from_text("a.psvn", text, &Settings::default())
}

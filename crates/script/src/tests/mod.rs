//! Expressions and scripts, beside the built-in puzzles.

mod expressions;
mod puzzles;
mod refusals;

use fewest_core::{Limits, Puzzle};
use fewest_harness::{Family, Settings};
use fewest_space::IndexedSweep;

use crate::expression::Expression;
use crate::own::{Bound, UserPart};

fn family<F: Family>(flags: &[(&str, &str)]) -> F {
    let with = |settings: Settings, &(name, value): &(&str, &str)| settings.with(name, value);
    F::new(&flags.iter().fold(Settings::default(), with)).unwrap()
}

fn sweep<F: Family>(family: &F, problem: &F::Puzzle) -> IndexedSweep<F::Puzzle> {
    family.sweep(problem, &Limits::NONE).unwrap().unwrap()
}

/// An expression as the heuristic or the rule that a search is given.
fn bound<P: Puzzle>(expression: &Expression<P>, problem: &P) -> Bound<P> {
    UserPart::Expression(expression.clone()).bind(problem, true)
}

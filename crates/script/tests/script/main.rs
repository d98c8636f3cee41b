//! Expressions and scripts, through the crate's public interface.

mod expressions;
mod puzzles;
mod refusals;

use fewest_harness::{Family, Settings};

fn family<F: Family>(flags: &[(&str, &str)]) -> F {
    let with = |settings: Settings, &(name, value): &(&str, &str)| settings.with(name, value);
    F::new(&flags.iter().fold(Settings::default(), with)).unwrap()
}

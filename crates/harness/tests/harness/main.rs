//! Every strategy, rule and heuristic in the catalog, and the harness that runs them.

mod answers;
mod batches;
mod claims;
mod composed;
mod input;
mod races;
mod reading;

use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::{Keyboard, Typist};
use fewest_harness::{Cache, Catalog, Instance};

fn tiles_catalog() -> Catalog<Tiles> {
    Catalog::tiles(Cache::default())
}

fn tiles(rows: usize, columns: usize) -> Tiles {
    let shape = Shape::new(rows, columns).unwrap();
    Tiles::new(shape, shape.default_goal())
}

fn pair(start: &str, target: &str) -> Instance<Typist> {
    let (typist, start) = Typist::parse(Keyboard::STANDARD, start, target).unwrap();
    Instance::new(typist, start)
}

/// The problem for each target of a keyboard.
fn targets(places: usize, base: u8) -> Vec<Typist> {
    let keyboard = Keyboard::new(places, base).unwrap();
    (0..keyboard.numbers())
        .map(|value| Typist::new(keyboard, keyboard.screen(value)))
        .collect()
}

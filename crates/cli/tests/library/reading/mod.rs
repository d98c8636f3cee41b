//! What each family reads, from files and from a terminal.

mod any_puzzle;
mod lists;
mod notes;
mod tables;
mod typed;

use fewest::harness::Input;
use fewest::{Error, Family, Instance};
use fewest_core::Puzzle;
use fewest_tiles::TilesFamily;
use fewest_typist::TypistFamily;

pub(crate) fn family<F: Family>(flags: &[(&str, &str)]) -> F {
    F::new(&crate::settings(flags)).unwrap()
}

/// The built-in puzzles that take a table for their own.
pub(crate) fn puzzles(text: &str) -> Vec<&'static str> {
    let input = Input::read(text.as_bytes()).unwrap();
    let typist = family::<TypistFamily>(&[]).recognises(&input).unwrap();
    let tiles = family::<TilesFamily>(&[]).recognises(&input).unwrap();
    let names = [typist.then_some("typist"), tiles.then_some("tiles")];
    names.into_iter().flatten().collect()
}

pub(crate) fn read<F: Family>(family: &F, text: &str) -> Result<Vec<Instance<F::Puzzle>>, Error> {
    family.read(&Input::read(text.as_bytes())?)
}

/// Each instance with what is claimed of it, or else the error's kind and message.
fn shown<P: Puzzle>(instances: Result<Vec<Instance<P>>, Error>) -> String {
    let show = |instance: &Instance<P>| match instance.claimed {
        Some(claimed) => format!("{instance}={claimed}"),
        None => instance.to_string(),
    };
    match instances {
        Ok(instances) => instances.iter().map(show).collect::<Vec<_>>().join("; "),
        Err(error) => format!("{:?}: {error}", error.kind()),
    }
}

fn boards(text: &str) -> String {
    shown(read(&family::<TilesFamily>(&[]), text))
}

fn sized(size: &str, text: &str) -> String {
    shown(read(&family::<TilesFamily>(&[("size", size)]), text))
}

fn pairs(text: &str) -> String {
    shown(read(&family::<TypistFamily>(&[]), text))
}

#[track_caller]
fn refused(shown: &str, beginning: &str, cause: &str) {
    assert!(
        shown.starts_with(beginning) && shown.contains(cause),
        "{shown}"
    );
}

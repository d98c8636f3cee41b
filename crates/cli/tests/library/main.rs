//! The library with the built-in puzzles: their strategies, rules and heuristics, the verbs as
//! functions, the readers of input, and the judge.

mod answers;
mod batches;
mod claims;
mod composed;
mod countdown;
mod input;
mod judge;
mod races;
mod reading;

use fewest::any::{AnyInstance, AnyOutcome};
use fewest::harness::{Batch, Input, LoadedPuzzle, PuzzleKind, StoreName, Text, compare};
use fewest::records::Record;
use fewest::{Counters, Limits, Settings, Strategy, built_in_puzzles};
use rayon::prelude::*;

fn settings(flags: &[(&str, &str)]) -> Settings {
    let with = |settings: Settings, &(name, value): &(&str, &str)| settings.with(name, value);
    flags.iter().fold(Settings::default(), with)
}

fn kind(name: &str) -> PuzzleKind {
    PuzzleKind::find(&built_in_puzzles(), name).unwrap().clone()
}

fn typist(digits: usize, base: u8) -> LoadedPuzzle {
    let flags = [
        ("digits", &*digits.to_string()),
        ("base", &base.to_string()),
    ];
    kind("typist").load(&settings(&flags)).unwrap()
}

fn tiles(size: &str) -> LoadedPuzzle {
    kind("tiles").load(&settings(&[("size", size)])).unwrap()
}

fn batch(puzzle: &LoadedPuzzle, text: &str) -> Batch {
    let input = Input::read(text.as_bytes()).unwrap();
    puzzle.read(Text::Input(&input)).unwrap()
}

fn strategy(puzzle: &LoadedPuzzle, name: &str) -> Strategy {
    puzzle.strategy(name).unwrap()
}

/// What a search made of one instance.
#[derive(Debug, PartialEq)]
struct Solved {
    path: Option<Vec<String>>,
    counters: Counters,
}

impl Solved {
    fn of(instance: &dyn AnyInstance, outcome: &AnyOutcome) -> Self {
        let path = outcome.found.as_ref().unwrap().as_ref();
        assert!(
            path.is_none_or(|path| instance.replay(path).is_some()),
            "{instance}"
        );
        Self {
            path: path.map(|path| instance.move_names(path)),
            counters: outcome.counters,
        }
    }
}

/// Solves instances that share their tables, and asserts that each path replays.
fn solve_on(
    puzzle: &LoadedPuzzle,
    name: &str,
    store: Option<StoreName>,
    batch: &Batch,
) -> Vec<Solved> {
    let prepared = strategy(puzzle, name)
        .prepare(batch.get(0).problem(), store)
        .unwrap();
    (0..batch.len())
        .into_par_iter()
        .with_min_len(8)
        .map_init(
            || prepared.search(),
            |search, index| {
                Solved::of(
                    batch.get(index),
                    &search.solve(batch.get(index), &Limits::NONE),
                )
            },
        )
        .collect()
}

fn solve(puzzle: &LoadedPuzzle, name: &str, batch: &Batch) -> Vec<Solved> {
    solve_on(puzzle, name, None, batch)
}

fn moves(answers: &[Solved]) -> Vec<Option<usize>> {
    answers
        .iter()
        .map(|it| it.path.as_ref().map(Vec::len))
        .collect()
}

fn racing(strategies: &[&str]) -> compare::Request {
    compare::Request {
        strategies: strategies.iter().map(ToString::to_string).collect(),
        ..compare::Request::default()
    }
}

fn records_of(mut plan: compare::Plan) -> Vec<Record> {
    let mut records = Vec::new();
    plan.run(&mut |raced| {
        records.extend(raced.records);
        Ok(())
    })
    .unwrap();
    records
}

fn race(puzzle: &LoadedPuzzle, batch: Batch, strategies: &[&str]) -> Vec<Record> {
    records_of(compare::Plan::new(puzzle, batch, "", None, &racing(strategies)).unwrap())
}

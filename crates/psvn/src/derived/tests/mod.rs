//! These tests are inside the crate because a small space shows little unless the budgets are small too.

mod abstraction_file;
mod auto;
mod gaps;
mod no_repeats;
mod pdb;
mod pieces;
mod plain;
mod random_rules;
mod ranked;

use std::sync::Arc;

use fewest_core::{Limits, Outcome};
use fewest_harness::{Catalog, Settings};

use super::Derived;
use crate::catalog::{Choices, catalog};
use crate::model::{Model, Value};
use crate::moves::Move;
use crate::parse::parse;
use crate::puzzle::PsvnPuzzle;

type Puzzle = PsvnPuzzle<1>;

fn model(text: &str) -> Model {
    parse(text, false).unwrap().model
}

fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(model(text), "test", "").unwrap()
}

/// The parts that the command derives when it is given no flags, but without a cache.
fn usual(problem: &Puzzle) -> Derived {
    Derived {
        shelf: None,
        ..Derived::new(problem.model(), &Settings::default()).unwrap()
    }
}

fn catalog_of(derived: impl Into<Arc<Derived>>) -> Catalog<Puzzle> {
    catalog(&Choices {
        settings: Settings::default(),
        derived: derived.into(),
    })
}

fn solve(
    catalog: &Catalog<Puzzle>,
    strategy: &str,
    problem: &Puzzle,
    start: &[Value],
    limits: &Limits,
) -> Outcome<Move> {
    let prepared = catalog.compose(strategy).unwrap().prepare(problem, None);
    let start = problem.layout().pack(start);
    prepared.unwrap().search().solve(problem, start, limits)
}

/// The text of a puzzle whose `length` positions have the values from 0 to `size` − 1.
fn text_of(length: usize, size: usize, rules: &[String], goal: &str) -> String {
    let domains = format!("{size} ").repeat(length);
    format!("{length} {domains}\n{}\nGOAL {goal}", rules.join("\n"))
}

/// Sliding tiles, with 0 for the blank, which the goal has first.
fn tiles(rows: usize, columns: usize) -> String {
    let cells = rows * columns;
    let side = |blank: usize, tile: usize| {
        let mut side = vec!["-"; cells];
        (side[blank], side[tile]) = ("0", "X");
        side.join(" ")
    };
    let mut rules = Vec::new();
    for (from, to) in (0..cells).flat_map(|from| (0..cells).map(move |to| (from, to))) {
        if (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns) == 1 {
            rules.push(format!("{} => {}", side(from, to), side(to, from)));
        }
    }
    let goal: Vec<_> = (0..cells).map(|it| it.to_string()).collect();
    text_of(cells, cells, &rules, &goal.join(" "))
}

/// A stack of pancakes, numbered from 0.
fn pancakes(len: usize) -> String {
    let names: Vec<_> = (0..len).map(|it| format!("X{it}")).collect();
    let flip = |top: usize| {
        let mut flipped = names.clone();
        flipped[..top].reverse();
        format!("{} => {}", names.join(" "), flipped.join(" "))
    };
    let goal: Vec<_> = (0..len).map(|it| it.to_string()).collect();
    text_of(
        len,
        len,
        &(2..=len).map(flip).collect::<Vec<_>>(),
        &goal.join(" "),
    )
}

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

use std::cell::RefCell;
use std::sync::Arc;

use fewest_core::any::{AnyOutcome, AnySearch, instance};
use fewest_core::{Error, Instance, Limits};
use fewest_harness::verify::{Checked, Request, plan};
use fewest_harness::{Catalog, Family, LoadedPuzzle, PuzzleKind, Settings};
use fewest_records::ClaimKind;
use fewest_space::IndexedSweep;

use super::Derived;
use crate::model::{Model, Value};
use crate::parse::parse;
use crate::puzzle::PsvnPuzzle;
use crate::{catalog, space};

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
        cache: None,
        ..Derived::new(problem.model(), &Settings::default()).unwrap()
    }
}

/// A puzzle whose parts are derived as a test has chosen.
struct Chosen(Puzzle, Arc<Derived>);

thread_local! {
    /// What [`Chosen::new`] gives next.
    static NEXT: RefCell<Option<Chosen>> = const { RefCell::new(None) };
}

impl Family for Chosen {
    type Puzzle = Puzzle;

    fn new(_: &Settings) -> Result<Self, Error> {
        Ok(NEXT.take().unwrap())
    }

    fn problem(&self) -> Puzzle {
        self.0.clone()
    }

    fn parse(&self, _: &str) -> Result<Instance<Puzzle>, Error> {
        Err(Error::new("these tests read no instances"))
    }

    fn catalog(&self) -> Catalog<Puzzle> {
        catalog::catalog(&self.1, Settings::default())
    }

    fn sweep(&self, problem: &Puzzle, _: &Limits) -> Result<Option<IndexedSweep<Puzzle>>, Error> {
        Ok(Some(sweep(problem)))
    }
}

fn load(problem: &Puzzle, derived: impl Into<Arc<Derived>>) -> LoadedPuzzle {
    NEXT.set(Some(Chosen(problem.clone(), derived.into())));
    let kind = PuzzleKind::unranked::<Chosen>(|_, _, _| Ok(Vec::new()));
    kind.load(&Settings::default()).unwrap()
}

fn sweep(problem: &Puzzle) -> IndexedSweep<Puzzle> {
    space::sweep(problem, &Settings::default(), &Limits::NONE).unwrap()
}

fn search(loaded: &LoadedPuzzle, strategy: &str) -> AnySearch {
    let strategy = loaded.strategy(strategy).unwrap();
    strategy.prepare(&*loaded.problem(), None).unwrap().search()
}

fn solve(loaded: &LoadedPuzzle, strategy: &str, start: &[Value], limits: &Limits) -> AnyOutcome {
    let problem = loaded.problem();
    let problem = problem.typed::<Puzzle>();
    search(loaded, strategy).solve(&*instance(problem, problem.layout().pack(start)), limits)
}

/// The result of `verify` for one rule or heuristic.
fn verify(loaded: LoadedPuzzle, kind: ClaimKind, name: &str) -> Checked {
    let request = Request {
        part: Some((kind, name.to_owned())),
        ..Request::default()
    };
    let puzzles = [loaded];
    plan(&puzzles, &request).unwrap()[0]
        .run(&mut |_| Ok(()))
        .unwrap()
        .claims
        .remove(0)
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

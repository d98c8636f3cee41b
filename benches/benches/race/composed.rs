//! Composed strategies beside the built-in ones that do the same work. The throughput counts
//! expansions, so those that do other work can be compared by their cost per expansion.

use criterion::{Criterion, Throughput};
use fewest_benches::search;
use fewest_core::Limits;
use fewest_harness::LoadedPuzzle;

use crate::batch::{Solved, bench};
use crate::group;

/// Compositions, each with the name of its built-in equal if it has one.
type Compositions = &'static [(&'static str, Option<&'static str>)];

pub(crate) const TYPIST: Compositions = &[
    ("naive+last-touch", Some("pruned")),
    ("astar+manhattan", Some("astar")),
];

pub(crate) const TILES: Compositions = &[
    ("naive+never-undo", Some("pruned")),
    ("astar+manhattan", Some("astar")),
    ("astar+manhattan+never-undo", None),
    ("idastar+manhattan", Some("idastar")),
    ("idastar+linear-conflict", None),
];

pub(crate) fn run(
    criterion: &mut Criterion,
    puzzle: &LoadedPuzzle,
    batch: &[Solved],
    compositions: Compositions,
) {
    let mut group = group(criterion, &format!("{}-composed", puzzle.name()));
    for &(name, equal) in compositions {
        let expanded = expansions(puzzle, name, batch);
        group.throughput(Throughput::Elements(expanded));
        if let Some(equal) = equal {
            assert_eq!(
                expansions(puzzle, equal, batch),
                expanded,
                "{equal} and {name}"
            );
            bench(&mut group, equal, puzzle, equal, None, batch);
        }
        bench(&mut group, name, puzzle, name, None, batch);
    }
}

fn expansions(puzzle: &LoadedPuzzle, strategy: &str, batch: &[Solved]) -> u64 {
    let mut search = search(puzzle, strategy, batch[0].instance.problem(), None);
    batch
        .iter()
        .map(|it| search.solve(&*it.instance, &Limits::NONE).counters.expanded)
        .sum()
}

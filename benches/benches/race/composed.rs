//! Composed strategies beside the built-in ones that do the same work. The throughput counts
//! expansions, so those that do other work can be compared by their cost per expansion.

use criterion::{Criterion, Throughput};
use fewest_core::{Limits, Puzzle};
use fewest_harness::{Catalog, Strategy};

use crate::batch::{Batch, bench};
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

pub(crate) fn run<P: Puzzle>(
    criterion: &mut Criterion,
    catalog: &Catalog<P>,
    batch: &Batch<P>,
    compositions: Compositions,
) {
    let mut group = group(criterion, &format!("{}-composed", P::NAME));
    for &(name, equal) in compositions {
        let composed = catalog.compose(name).unwrap();
        let expanded = expansions(&composed, batch);
        group.throughput(Throughput::Elements(expanded));
        if let Some(equal) = equal {
            let built_in = catalog.strategy(equal).unwrap();
            assert_eq!(expansions(built_in, batch), expanded, "{equal} and {name}");
            bench(&mut group, equal, built_in, None, batch);
        }
        bench(&mut group, name, &composed, None, batch);
    }
}

fn expansions<P: Puzzle>(strategy: &Strategy<P>, batch: &Batch<P>) -> u64 {
    let prepared = strategy.prepare(&batch[0].0.problem, None).unwrap();
    let mut search = prepared.search();
    let mut expanded = 0;
    for (instance, _) in batch {
        let outcome = search.solve(&instance.problem, instance.start, &Limits::NONE);
        expanded += outcome.counters.expanded;
    }
    expanded
}

//! From closures: checking a heuristic on a million states, their exploration included, beside
//! `pathfinding`'s mere visit to each.

use std::fmt::Debug;
use std::hash::Hash;

use criterion::{Criterion, Throughput};
use fewest_benches::closures::{Grid, lock};
use fewest_verify::StateSpace;
use pathfinding::prelude::bfs_reach;

use crate::group;

const STATES: u32 = 1_000_000;

pub(crate) fn run(criterion: &mut Criterion) {
    let grid = Grid::with_cells(STATES);
    let (successors, estimate) = (|it: &_| grid.successors(it), |it: &_| grid.estimate(it));
    compare(criterion, "explored-grid", (0, 0), successors, estimate);
    compare(
        criterion,
        "explored-lock",
        [0; 6],
        lock::successors,
        lock::estimate,
    );
}

fn compare<S: Copy + Eq + Hash + Debug, I: IntoIterator<Item = S>>(
    criterion: &mut Criterion,
    name: &str,
    start: S,
    successors: impl Fn(&S) -> I,
    estimate: impl Fn(&S) -> u32,
) {
    let mut group = group(criterion, name);
    group.throughput(Throughput::Elements(STATES.into()));
    group.bench_function("pathfinding bfs_reach", |bencher| {
        bencher.iter(|| assert_eq!(bfs_reach(start, &successors).count(), STATES as usize));
    });
    group.bench_function("explore and check_consistent", |bencher| {
        bencher.iter(|| {
            let puzzle = StateSpace::new(start, &successors, |state| estimate(state) == 0);
            let space = puzzle.explore().unwrap();
            space.check_consistent(&estimate).unwrap();
            assert_eq!(space.states().len(), STATES as usize);
        });
    });
}

//! The state encodings: successors, rank and unrank.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Enumerable, Puzzle, Random};

use crate::group;

const STATES: u64 = 4096;

pub(crate) fn run(criterion: &mut Criterion) {
    encoding(
        criterion,
        &Typist::new(Keyboard::STANDARD, Keyboard::STANDARD.screen(0)),
    );
    for shape in [Shape::STANDARD, Shape::new(4, 4).unwrap()] {
        encoding(criterion, &Tiles::new(shape, shape.default_goal()));
    }
}

fn encoding<P: Puzzle + Enumerable>(criterion: &mut Criterion, problem: &P) {
    let mut random = Random::new(1, "states");
    let ranks: Vec<_> = (0..STATES).map(|_| random.below(problem.size())).collect();
    let states: Vec<_> = ranks.iter().map(|&rank| problem.unrank(rank)).collect();
    let each_move = |state| {
        problem
            .moves()
            .into_iter()
            .map(move |mv| problem.apply(state, mv))
    };
    let successors: Vec<_> = states.iter().copied().flat_map(each_move).collect();

    let mut group = group(
        criterion,
        &format!("{}-{}-encoding", P::NAME, problem.variant()),
    );
    group.throughput(Throughput::Elements(STATES));
    group.bench_function("successors", |bencher| {
        let mut listed = successors.clone();
        bencher.iter(|| {
            listed.clear();
            for &state in black_box(&states) {
                problem.for_each_move(state, |_, next| listed.push(next));
            }
        });
        assert!(listed == successors);
    });
    group.bench_function("rank", |bencher| {
        let pairs = || black_box(&states).iter().zip(&ranks);
        bencher.iter(|| assert!(pairs().all(|(&state, &rank)| problem.rank(state) == rank)));
    });
    group.bench_function("unrank", |bencher| {
        let pairs = || black_box(&ranks).iter().zip(&states);
        bencher.iter(|| assert!(pairs().all(|(&rank, &state)| problem.unrank(rank) == state)));
    });
}

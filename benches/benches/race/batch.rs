//! Instances with their answers, and the benchmark of one strategy on them.

use criterion::BenchmarkGroup;
use criterion::measurement::WallTime;
use fewest_core::{Limits, Puzzle, replays};
use fewest_harness::{Catalog, Instance, Search, StoreName, Strategy};

/// Instances with their fewest moves.
pub(crate) type Batch<P> = [(Instance<P>, u32)];

pub(crate) fn solved<P: Puzzle>(
    catalog: &Catalog<P>,
    instances: Vec<Instance<P>>,
) -> Vec<(Instance<P>, u32)> {
    let problem = &instances[0].problem;
    let strategy = catalog.fastest(problem).unwrap();
    let mut search = strategy.prepare(problem, None).unwrap().search();
    let solve = |it: Instance<P>| {
        let moves = search.moves(&it.problem, it.start, &Limits::NONE).unwrap();
        moves.map(|moves| (it, moves))
    };
    instances.into_iter().filter_map(solve).collect()
}

pub(crate) fn at_depth<P: Puzzle>(
    all: &Batch<P>,
    depth: u32,
    count: usize,
) -> Vec<(Instance<P>, u32)> {
    all.iter()
        .filter(|it| it.1 == depth)
        .take(count)
        .cloned()
        .collect()
}

pub(crate) fn solve_and_check<P: Puzzle>(
    strategy: &Strategy<P>,
    search: &mut dyn Search<P>,
    batch: &Batch<P>,
    replay: bool,
) {
    for (instance, optimal) in batch {
        let outcome = search.solve(&instance.problem, instance.start, &Limits::NONE);
        let path = outcome.path().expect("every instance is solvable");
        let is_right = path.len() as u32 == *optimal || !strategy.promises_optimum();
        let replays = !replay || replays(&instance.problem, instance.start, path);
        assert!(
            is_right && replays,
            "{} is wrong on {instance}",
            strategy.name()
        );
    }
}

pub(crate) fn bench<P: Puzzle>(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    strategy: &Strategy<P>,
    store: Option<StoreName>,
    batch: &Batch<P>,
) {
    let mut search = None;
    group.bench_function(name, |bencher| {
        // Tables are built, and the paths replayed, once and before any timing.
        let search = search.get_or_insert_with(|| {
            let mut search = strategy
                .prepare(&batch[0].0.problem, store)
                .unwrap()
                .search();
            solve_and_check(strategy, &mut *search, batch, true);
            search
        });
        bencher.iter(|| solve_and_check(strategy, &mut **search, batch, false));
    });
}

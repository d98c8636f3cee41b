//! Every strategy and the peer at several depths, every store, and one thread against two.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion};
use fewest_benches::{tiles_catalog, typist_catalog};
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::Keyboard;
use fewest_core::{Limits, Puzzle, replays};
use fewest_harness::{Catalog, Instance, Search, StoreName, Strategy, Suite};

use crate::group;

/// Instances with their fewest moves.
type Batch<P> = [(Instance<P>, u32)];

pub(crate) fn run(criterion: &mut Criterion) {
    let catalog = typist_catalog();
    let pairs = solved(&catalog, Suite::Full.typist(Keyboard::STANDARD, 1));
    for (depth, count) in [(8, 3), (14, 3), (20, 1)] {
        race(
            criterion,
            &format!("typist-depth-{depth}"),
            &catalog,
            &at_depth(&pairs, depth, count),
            |_| true,
        );
    }
    // A single instance says little of the searches that see few states, so they get many.
    let random = solved(&catalog, Suite::Random.typist(Keyboard::STANDARD, 1));
    race(
        criterion,
        "typist-random",
        &catalog,
        &random[..40],
        |name| !name.contains("naive"),
    );
    stores(criterion, &catalog, &at_depth(&pairs, 11, 1), &random[..20]);
    threads(criterion, &catalog, &at_depth(&pairs, 20, 1));

    let catalog = tiles_catalog();
    let tiles = |shape: Shape| Tiles::new(shape, shape.default_goal());
    let boards = solved(&catalog, Suite::Full.tiles(tiles(Shape::STANDARD), 1));
    for depth in [10, 20, 30] {
        race(
            criterion,
            &format!("tiles-depth-{depth}"),
            &catalog,
            &at_depth(&boards, depth, 3),
            |_| true,
        );
    }
    let random = solved(&catalog, Suite::Random.tiles(tiles(Shape::STANDARD), 1));
    race(criterion, "tiles-random", &catalog, &random[..40], |_| true);
    stores(criterion, &catalog, &random[..3], &random[..20]);

    let mut boards = Suite::Fifteen.tiles(tiles(Shape::new(4, 4).unwrap()), 1);
    boards.truncate(13);
    race(
        criterion,
        "tiles-4x4",
        &catalog,
        &solved(&catalog, boards),
        |name| name.contains("idastar"),
    );
}

fn solved<P: Puzzle>(catalog: &Catalog<P>, instances: Vec<Instance<P>>) -> Vec<(Instance<P>, u32)> {
    let problem = &instances[0].problem;
    let mut search = catalog
        .fastest(problem)
        .unwrap()
        .prepare(problem, None)
        .unwrap()
        .search();
    let solve = |it: Instance<P>| {
        Some((
            search
                .moves(&it.problem, it.start, &Limits::NONE)
                .unwrap()?,
            it,
        ))
    };
    instances
        .into_iter()
        .filter_map(solve)
        .map(|(moves, it)| (it, moves))
        .collect()
}

fn at_depth<P: Puzzle>(all: &Batch<P>, depth: u32, count: usize) -> Vec<(Instance<P>, u32)> {
    all.iter()
        .filter(|it| it.1 == depth)
        .take(count)
        .cloned()
        .collect()
}

fn solve_and_check<P: Puzzle>(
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

fn bench<P: Puzzle>(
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

fn race<P: Puzzle>(
    criterion: &mut Criterion,
    name: &str,
    catalog: &Catalog<P>,
    batch: &Batch<P>,
    runs: fn(&str) -> bool,
) {
    let mut group = group(criterion, name);
    let mut strategies: Vec<_> = catalog.strategies.iter().collect();
    strategies.retain(|it| it.runs_by_default(&batch[0].0.problem) && runs(it.name()));
    // Each peer runs straight after the strategy that it is compared with.
    let ours = |it: &Strategy<P>| it.name().trim_start_matches("pathfinding-").to_owned();
    strategies.sort_by_key(|it| {
        catalog
            .strategies
            .iter()
            .position(|other| other.name() == ours(it))
    });
    for strategy in strategies {
        let mark = if strategy.promises_optimum() {
            ""
        } else {
            " (known wrong)"
        };
        bench(
            &mut group,
            &format!("{}{mark}", strategy.name()),
            strategy,
            None,
            batch,
        );
    }
}

fn stores<P: Puzzle>(
    criterion: &mut Criterion,
    catalog: &Catalog<P>,
    for_naive: &Batch<P>,
    for_astar: &Batch<P>,
) {
    for (name, batch) in [("naive", for_naive), ("astar", for_astar)] {
        let mut group = group(criterion, &format!("{}-stores-{name}", P::NAME));
        for &store in StoreName::ALL {
            bench(
                &mut group,
                &store.to_string(),
                catalog.strategy(name).unwrap(),
                Some(store),
                batch,
            );
        }
    }
}

fn threads<P: Puzzle>(criterion: &mut Criterion, catalog: &Catalog<P>, batch: &Batch<P>) {
    let mut group = group(criterion, &format!("{}-threads", P::NAME));
    let strategy = catalog.strategy("naive-parallel").unwrap();
    for threads in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let mut search = strategy
            .prepare(&batch[0].0.problem, None)
            .unwrap()
            .search();
        group.bench_function(format!("naive-parallel on {threads}"), |bencher| {
            bencher.iter(|| pool.install(|| solve_and_check(strategy, &mut *search, batch, true)));
        });
    }
}

//! Every strategy with its twin and its peer at several depths, every store, one thread against
//! two, and composed strategies against built-in ones.

use criterion::Criterion;
use fewest_astar::{tiles, typist};
use fewest_benches::{Twin, peers_of, tiles_catalog, twins, typist_catalog};
use fewest_core::Puzzle;
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::Keyboard;
use fewest_harness::{Catalog, StoreName, Suite};

use crate::batch::{Batch, at_depth, bench, solve_and_check, solved};
use crate::{composed, group};

pub(crate) fn run(criterion: &mut Criterion) {
    on_typist(criterion);
    on_tiles(criterion);
}

fn on_typist(criterion: &mut Criterion) {
    let (catalog, twins) = (typist_catalog(), twins(typist::Manhattan::new));
    let pairs = solved(&catalog, Suite::Full.typist(Keyboard::STANDARD, 1));
    for (depth, count) in [(8, 3), (14, 3), (20, 1)] {
        let (name, batch) = (
            format!("typist-depth-{depth}"),
            at_depth(&pairs, depth, count),
        );
        race(criterion, &name, &catalog, &twins, &batch, |_| true);
    }
    // A single instance says little of the searches that see few states, so they get many.
    let random = solved(&catalog, Suite::Random.typist(Keyboard::STANDARD, 1));
    let is_quick = |name: &str| !["naive", "naive-parallel"].contains(&name);
    race(
        criterion,
        "typist-random",
        &catalog,
        &twins,
        &random[..40],
        is_quick,
    );
    stores(criterion, &catalog, &at_depth(&pairs, 11, 1), &random[..20]);
    threads(criterion, &catalog, &at_depth(&pairs, 20, 1));
    composed::run(criterion, &catalog, &random[..10], composed::TYPIST);
}

fn on_tiles(criterion: &mut Criterion) {
    let (catalog, twins) = (tiles_catalog(), twins(tiles::Manhattan::new));
    let tiles = |shape: Shape| Tiles::new(shape, shape.default_goal());
    let boards = solved(&catalog, Suite::Full.tiles(tiles(Shape::STANDARD), 1));
    for depth in [10, 20, 30] {
        let (name, batch) = (format!("tiles-depth-{depth}"), at_depth(&boards, depth, 3));
        race(criterion, &name, &catalog, &twins, &batch, |_| true);
    }
    let random = solved(&catalog, Suite::Random.tiles(tiles(Shape::STANDARD), 1));
    race(
        criterion,
        "tiles-random",
        &catalog,
        &twins,
        &random[..40],
        |_| true,
    );
    stores(criterion, &catalog, &random[..3], &random[..20]);
    composed::run(criterion, &catalog, &random[..40], composed::TILES);

    let mut boards = Suite::Fifteen.tiles(tiles(Shape::new(4, 4).unwrap()), 1);
    boards.truncate(13);
    let boards = solved(&catalog, boards);
    let is_quick = |name: &str| ["idastar", "idastar-pdb"].contains(&name);
    race(criterion, "tiles-4x4", &catalog, &twins, &boards, is_quick);
}

/// A group of our strategies that `runs` accepts. Straight after each come its peer and its twin.
fn race<P: Puzzle>(
    criterion: &mut Criterion,
    name: &str,
    catalog: &Catalog<P>,
    twins: &[Twin<P>],
    batch: &Batch<P>,
    runs: fn(&str) -> bool,
) {
    let mut group = group(criterion, name);
    let problem = &batch[0].0.problem;
    for ours in &catalog.strategies {
        let name = ours.name();
        if ours.counterpart().is_some() || !ours.runs_by_default(problem) || !runs(name) {
            continue;
        }
        let mark = if ours.promises_optimum() {
            ""
        } else {
            " (known wrong)"
        };
        bench(&mut group, &format!("{name}{mark}"), ours, None, batch);

        // The peer always hashes, so this shows how much of a lead is the store's.
        let peers = peers_of(catalog, name);
        if !peers.is_empty() && ours.store(problem, None) == Ok(Some(StoreName::Dense)) {
            let fx = Some(StoreName::Fx);
            bench(&mut group, &format!("{name} on fx"), ours, fx, batch);
        }
        let twin = twins.iter().find(|twin| twin.tuned == name);
        for other in peers.into_iter().chain(twin.map(|twin| &twin.strategy)) {
            bench(&mut group, other.name(), other, None, batch);
        }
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

//! The 8-puzzle read from PSVN beside the built-in one: the same search, on the same store.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput};
use fewest_core::Limits;
use fewest_core::store::Fx;
use fewest_harness::{Family, Settings};
use fewest_naive::Bfs;
use fewest_psvn::NarrowPsvn;
use fewest_tiles::TilesFamily;

use crate::group;

const GOAL: &str = "1 2 3 4 5 6 7 8 0";
/// One of the two boards that need 31 moves, so that a search expands nearly every state.
const DEEPEST: &str = "8 6 7 2 5 4 3 0 1";

pub(crate) fn run(criterion: &mut Criterion) {
    let settings = Settings::default().with("goal", GOAL);
    let built_in = TilesFamily::new(&settings).unwrap();
    let psvn = NarrowPsvn::from_text("8-puzzle", &eight_puzzle(), &settings).unwrap();
    let mut group = group(criterion, "psvn-8-puzzle");
    search(&mut group, "built-in", &built_in);
    search(&mut group, "psvn", &psvn);
}

/// The throughput is in expansions.
fn search(group: &mut BenchmarkGroup<WallTime>, name: &str, family: &impl Family) {
    let (instance, mut bfs) = (family.parse(DEEPEST).unwrap(), Bfs::new(Fx));
    let mut solve = || bfs.search(&instance.problem, instance.start, &Limits::NONE);
    group.throughput(Throughput::Elements(solve().counters.expanded));
    group.bench_function(name, |bencher| {
        bencher.iter(|| assert_eq!(solve().moves(), Some(31)));
    });
}

/// A rule for each cell of the blank and each cell beside it.
fn eight_puzzle() -> String {
    let side = |blank: usize, tile: usize| {
        let mut cells = ["-"; 9];
        (cells[blank], cells[tile]) = ("0", "X");
        cells.join(" ")
    };
    let mut lines = vec!["9".to_owned(), "9 ".repeat(9)];
    for from in 0..9_usize {
        let distance = |to: usize| (from / 3).abs_diff(to / 3) + (from % 3).abs_diff(to % 3);
        let beside = (0..9).filter(|&to| distance(to) == 1);
        lines.extend(beside.map(|to| format!("{} => {}", side(from, to), side(to, from))));
    }
    lines.join("\n")
}

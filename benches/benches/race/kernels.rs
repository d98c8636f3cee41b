//! The typist's vector code at each width, and the check of a rule on a million pairs.

use criterion::{Criterion, Throughput};
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Instance, Limits, Rule};
use fewest_harness::Suite;
use fewest_pruned::{LastTouch, Published};
use fewest_space::{Sweep, Width};
use fewest_typist::{BitwiseBfs, Level, LocalCheck, Skeletons};
use fewest_verify::check_rule;

use crate::group;

pub(crate) fn run(criterion: &mut Criterion) {
    scan(criterion);
    widths(criterion);
    verify(criterion, "last-touch", &LastTouch, 0);
    verify(criterion, "published", &Published::Both, 81_624);
}

/// Counts the wrong starts of the target `876139` in both ways, the sweep included.
fn verify(criterion: &mut Criterion, name: &str, rule: &impl Rule<Typist>, wrong: u64) {
    let typist = Typist::new(Keyboard::STANDARD, Keyboard::STANDARD.screen(876_139));
    let mut group = group(criterion, &format!("typist-verify-{name}"));
    group.bench_function("by states", |bencher| {
        bencher.iter(|| assert_eq!(check_rule(&Sweep::new(typist).unwrap(), rule).wrong, wrong));
    });
    let mut local = LocalCheck::new(Keyboard::STANDARD);
    group.bench_function("by layers", |bencher| {
        bencher.iter(|| assert_eq!(local.check(&typist, rule).0.wrong, wrong));
    });
}

fn random_pairs() -> Vec<Instance<Typist>> {
    let pairs = fewest_benches::typist(&[]).suite(Suite::Random, 1).unwrap();
    pairs.iter().map(|it| it.typed().clone()).collect()
}

fn widths(criterion: &mut Criterion) {
    let pairs = &random_pairs()[..20];
    let skeletons = Skeletons::new(Keyboard::STANDARD);
    let mut group = group(criterion, "typist-bitwise");
    for width in Width::available() {
        let mut bfs = BitwiseBfs::with_width(width);
        group.bench_function(width.to_string(), |bencher| {
            bencher.iter(|| {
                for pair in pairs {
                    let moves = bfs.search(&pair.problem, pair.start, &Limits::NONE).moves();
                    assert_eq!(
                        moves,
                        Some(skeletons.moves(pair.start, pair.problem.target()))
                    );
                }
            });
        });
    }
}

fn scan(criterion: &mut Criterion) {
    let pairs = random_pairs();
    let total = |skeletons: &Skeletons| -> u32 {
        pairs
            .iter()
            .map(|it| skeletons.moves(it.start, it.problem.target()))
            .sum()
    };
    let levels = Level::available();
    let plain = total(&Skeletons::with_level(
        Keyboard::STANDARD,
        levels[levels.len() - 1],
    ));
    let mut group = group(criterion, "typist-scan");
    group.throughput(Throughput::Elements(pairs.len() as u64));
    for level in levels {
        let skeletons = Skeletons::with_level(Keyboard::STANDARD, level);
        group.bench_function(level.to_string(), |bencher| {
            bencher.iter(|| assert_eq!(total(&skeletons), plain));
        });
    }
}

//! The scan of skeletons at each level, and the check of a rule on a million pairs.

use criterion::{Criterion, Throughput};
use fewest_core::Rule;
use fewest_core::typist::{Keyboard, Typist};
use fewest_harness::Suite;
use fewest_naive::Sweep;
use fewest_pruned::{LastTouch, Published};
use fewest_table::{Level, Skeletons};
use fewest_verify::check_rule;

use crate::group;

pub(crate) fn run(criterion: &mut Criterion) {
    scan(criterion);
    let mut group = group(criterion, "typist-verify");
    group.bench_function("last-touch", |bencher| {
        bencher.iter(|| assert_eq!(wrong(&LastTouch), 0));
    });
    group.bench_function("published (known wrong)", |bencher| {
        bencher.iter(|| assert_eq!(wrong(&Published::Both), 81_624));
    });
}

/// The wrong starts of the target `876139`, its sweep included.
fn wrong(rule: &impl Rule<Typist>) -> u64 {
    let typist = Typist::new(Keyboard::STANDARD, Keyboard::STANDARD.screen(876_139));
    check_rule(&Sweep::new(typist).unwrap(), rule).wrong
}

fn scan(criterion: &mut Criterion) {
    let pairs = Suite::Random.typist(Keyboard::STANDARD, 1);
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

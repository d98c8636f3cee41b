//! Races each strategy against its peer in `pathfinding`, and prints the CSV of `fewest compare`.
//!
//! Ours runs on its default store and, since the peer always hashes, on the hash table `fx` too.
//! Where the peer has several forms, all run, and the one with the least total time is printed.
//!
//! The one argument is how many instances of the suite `random` to take, 200 by default. The
//! peer's slowest searches get a tenth of them.

use std::error::Error;
use std::io::{Write, stdout};

use fewest_benches::{peers_of, tiles_catalog, typist_catalog};
use fewest_core::Puzzle;
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::Keyboard;
use fewest_harness::{
    Catalog, CountingAllocator, Instance, Race, RaceSettings, Record, StoreName, Suite, Verdict,
};
use fewest_records::{Row, write_rows};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// The first of `forms` is the peer's counterpart.
fn against_peer<P: Puzzle>(
    catalog: &Catalog<P>,
    forms: &[&str],
    suite: Suite,
    instances: &[Instance<P>],
) -> Result<Vec<Record>, Box<dyn Error>> {
    let (problem, ours) = (&instances[0].problem, forms[0]);
    let peers: Vec<_> = peers_of(catalog, ours).iter().map(|it| it.name()).collect();
    let mut settings = RaceSettings::new(&format!("{suite}, first {}", instances.len()));
    let names = forms.iter().chain(&peers);
    settings.strategies = names.map(ToString::to_string).collect();
    if let Some(default) = catalog.strategy(ours)?.store(problem, None)? {
        settings.stores = vec![default, StoreName::Fx];
    }

    let mut race = Race::new(catalog, problem, &settings)?;
    let mut records = Vec::new();
    for instance in instances {
        let runs = race.run(instance)?;
        if runs.iter().any(|run| run.verdict != Verdict::Agrees) {
            return Err(format!("{ours} and its peer disagree on {instance}").into());
        }
        records.extend(runs);
    }

    let total_time = |name: &&str| -> u64 {
        let runs = records.iter().filter(|run| run.strategy == *name);
        runs.map(|run| run.time_ns).sum()
    };
    let fastest = peers.into_iter().min_by_key(total_time);
    let fastest = fastest.ok_or(format!("{ours} has no peer"))?;
    records.retain(|run| run.peer_of.is_none() || run.strategy == fastest);
    Ok(records)
}

/// Writes rows with the column `peer_of` after their own.
fn write(records: &[Record]) -> std::io::Result<()> {
    let rows: Vec<_> = records.iter().map(|it| (it, &it.peer_of)).collect();
    write_rows(&mut stdout(), &rows)
}

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args()
        .nth(1)
        .map_or(Ok(200), |count| count.parse())?;
    let (count, few) = (count.clamp(1, 200), count.div_ceil(10).clamp(1, 20));
    writeln!(stdout(), "{},peer_of", Record::HEADER)?;

    let catalog = typist_catalog();
    let pairs = Suite::Random.typist(Keyboard::STANDARD, 1);
    for (ours, count) in [
        (&["naive", "naive-bitwise"][..], few),
        (&["bidir"], count),
        (&["astar"], count),
    ] {
        let records = against_peer(&catalog, ours, Suite::Random, &pairs[..count])?;
        write(&records)?;
    }

    let catalog = tiles_catalog();
    let tiles = |shape: Shape| Tiles::new(shape, shape.default_goal());
    let boards = Suite::Random.tiles(tiles(Shape::STANDARD), 1);
    for ours in ["naive", "bidir", "astar"] {
        let records = against_peer(&catalog, &[ours], Suite::Random, &boards[..count])?;
        write(&records)?;
    }
    let boards = Suite::Fifteen.tiles(tiles(Shape::new(4, 4)?), 1);
    let records = against_peer(
        &catalog,
        &["idastar"],
        Suite::Fifteen,
        &boards[..few.min(15)],
    )?;
    write(&records)?;
    Ok(())
}

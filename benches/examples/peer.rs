//! Races each strategy against its peer in `pathfinding`, and prints the CSV of `fewest compare`.
//!
//! Ours runs on its default store and, since the peer always hashes, on the hash table `fx` too.
//! Where the peer has several forms, all run, and the one with the least total time is printed.
//!
//! The one argument is how many instances of the suite `random` to take, 200 by default. The
//! peer's slowest searches get a tenth of them.

use std::error::Error;
use std::io::{Write, stdout};

use fewest_benches::{peers_of, tiles, typist};
use fewest_harness::compare::{Plan, Request};
use fewest_harness::{CountingAllocator, LoadedPuzzle, StoreName, Suite};
use fewest_records::{Record, Row, Verdict, write_rows};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// Races some `forms` of one strategy on the first `count` instances of a suite. The first form is
/// the peer's counterpart.
fn against_peer(
    puzzle: &LoadedPuzzle,
    forms: &[&str],
    suite: Suite,
    count: usize,
) -> Result<Vec<Record>, Box<dyn Error>> {
    let ours = forms[0];
    let peers = peers_of(puzzle, ours);
    let mut request = Request {
        strategies: forms
            .iter()
            .chain(&peers)
            .map(ToString::to_string)
            .collect(),
        ..Request::default()
    };
    let strategy = puzzle.strategy(ours)?;
    if let Some(default) = strategy.store(&*puzzle.problem(), None)? {
        request.stores = vec![default, StoreName::Fx];
    }

    let all = puzzle.suite(suite, 1)?;
    let instances: Vec<_> = all
        .iter()
        .take(count)
        .map(|it| it.claiming(it.claimed()))
        .collect();
    let name = format!("{suite}, first {}", instances.len());
    let mut records = Vec::new();
    Plan::new(puzzle, instances.into(), &name, None, &request)?.run(&mut |raced| {
        records.extend(raced.records);
        Ok(())
    })?;
    if let Some(run) = records.iter().find(|run| run.verdict != Verdict::Agrees) {
        return Err(format!("{ours} and its peer disagree on {}", run.instance).into());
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

    let pairs = typist(&[]);
    for (ours, count) in [
        (&["naive", "naive-bitwise"][..], few),
        (&["bidir"], count),
        (&["astar"], count),
    ] {
        write(&against_peer(&pairs, ours, Suite::Random, count)?)?;
    }
    for ours in ["naive", "bidir", "astar"] {
        write(&against_peer(&tiles(&[]), &[ours], Suite::Random, count)?)?;
    }
    let fifteen = tiles(&[("size", "4x4")]);
    write(&against_peer(
        &fifteen,
        &["idastar"],
        Suite::Fifteen,
        few.min(15),
    )?)?;
    Ok(())
}

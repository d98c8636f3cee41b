//! Measures IDA* on a file of 4×4 boards whose goal is `blank-first`, such as Korf's 100.
//!
//! First it times whole runs of `fewest solve`, with the small pattern tables and with the large
//! ones. Each time is also given in P: the time of ten million expansions of the peer's IDA* with
//! Manhattan distance on 4×4. All take turns, and the least of each one's runs is kept.
//!
//! Then it solves the first ten boards with Manhattan distance, without `no-repeats` and with it.
//!
//! ```sh
//! cargo build --release
//! cargo run --release --example fifteen -- target/release/fewest korf100.csv
//! ```
//!
//! The large tables are kept where `fewest` keeps them, and are built first if they are missing.

use std::error::Error;
use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

use fewest_benches::{search, tiles};
use fewest_core::Limits;
use fewest_core::any::{AnyInstance, AnySearch, SharedInstance};
use fewest_harness::{Input, LoadedPuzzle, Suite, Text};

type Fallible<T> = Result<T, Box<dyn Error>>;

const RUNS: usize = 5;
const BOARDS_WITHOUT_TABLES: usize = 10;
const EXPANSIONS: u64 = 10_000_000;
const FORMS: [&str; 4] = [
    "--strategy idastar-pdb --threads 1",
    "--strategy idastar-pdb",
    "--strategy idastar-pdb-large --threads 1",
    "--strategy idastar-pdb-large",
];

/// The peer ignores limits, so it gets the boards of the suite that take it no more than P each.
fn boards_for_peer(puzzle: &LoadedPuzzle) -> Fallible<Vec<SharedInstance>> {
    let limits = Limits::new(None, None, Some(EXPANSIONS));
    let mut idastar = search(puzzle, "idastar", &*puzzle.problem(), None);
    let boards = puzzle.suite(Suite::Fifteen, 1)?;
    let quick = boards
        .iter()
        .filter(|&it| idastar.solve(it, &limits).path().is_some());
    Ok(quick.map(|it| it.claiming(None)).collect())
}

/// P, in seconds.
fn time_peer(peer: &mut AnySearch, boards: &[SharedInstance]) -> f64 {
    let (began, mut expanded) = (Instant::now(), 0);
    for board in boards.iter().cycle() {
        expanded += peer.solve(&**board, &Limits::NONE).counters.expanded;
        if expanded >= EXPANSIONS {
            break;
        }
    }
    began.elapsed().as_secs_f64() * EXPANSIONS as f64 / expanded as f64
}

/// The seconds that the process took, and what it printed.
fn solve(program: &str, file: &str, flags: &str) -> Fallible<(f64, String)> {
    let mut command = Command::new(program);
    command.args(["solve", "tiles", "--goal", "blank-first", "--input", file]);
    command.args(flags.split(' ')).stderr(Stdio::inherit());
    let began = Instant::now();
    let output = command.output();
    let seconds = began.elapsed().as_secs_f64();
    let output = output.map_err(|cause| format!("cannot run {program}: {cause}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed with {flags}").into());
    }
    Ok((seconds, String::from_utf8(output.stdout)?))
}

fn race_processes(puzzle: &LoadedPuzzle, program: &str, file: &str) -> Fallible<()> {
    let (_, answers) = solve(program, file, FORMS[3])?;

    let boards = boards_for_peer(puzzle)?;
    let mut peer = search(puzzle, "pathfinding-idastar", &*puzzle.problem(), None);

    let (mut p, mut fastest) = (f64::INFINITY, [f64::INFINITY; FORMS.len()]);
    for _ in 0..RUNS {
        p = p.min(time_peer(&mut peer, &boards));
        for (flags, least) in FORMS.iter().zip(&mut fastest) {
            let (seconds, printed) = solve(program, file, flags)?;
            if printed != answers {
                return Err(format!("the answers differ with {flags}").into());
            }
            *least = least.min(seconds);
        }
    }

    let lengths = answers.lines().filter_map(|it| it.parse::<u64>().ok());
    let (count, moves) = (lengths.clone().count(), lengths.sum::<u64>());
    println!("{count} boards, {moves} moves; P is {p:.3} s");
    for (flags, seconds) in FORMS.iter().zip(fastest) {
        println!("{flags:<42}{seconds:.3} s  {:.3} P", seconds / p);
    }
    Ok(())
}

/// The rule's time includes computing its automaton.
fn race_rule(puzzle: &LoadedPuzzle, instances: &[&dyn AnyInstance]) -> Fallible<()> {
    const NAMES: [&str; 2] = ["idastar", "idastar+no-repeats"];

    let (mut generated, mut seconds) = ([0; 2], [0.0; 2]);
    for &instance in instances {
        let mut answers = Vec::new();
        for (side, name) in NAMES.into_iter().enumerate() {
            let began = Instant::now();
            let outcome =
                search(puzzle, name, instance.problem(), None).solve(instance, &Limits::NONE);
            seconds[side] += began.elapsed().as_secs_f64();
            generated[side] += outcome.counters.generated;
            answers.push(outcome.path().map(|path| instance.move_numbers(path)));
        }
        if answers[0] != answers[1] {
            return Err("the answers differ with no-repeats".into());
        }
    }
    println!("the first {} boards", instances.len());
    for (side, name) in NAMES.into_iter().enumerate() {
        let (seconds, generated) = (seconds[side], generated[side]);
        println!("{name:<42}{seconds:.3} s  {generated} states");
    }
    let fewer = generated[0] as f64 / generated[1] as f64;
    let faster = seconds[0] / seconds[1];
    println!("no-repeats has {fewer:.2}× fewer states, and is {faster:.2}× as fast");
    Ok(())
}

fn main() -> Fallible<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [program, file] = &arguments[..] else {
        return Err("give the program fewest, and a file of 4x4 boards".into());
    };
    let puzzle = tiles(&[("size", "4x4"), ("goal", "blank-first")]);
    let opened = File::open(file).map_err(|cause| format!("cannot read {file}: {cause}"))?;
    let boards = puzzle.read(Text::Input(&Input::read(opened)?))?;
    race_processes(&puzzle, program, file)?;
    let first: Vec<_> = boards.iter().take(BOARDS_WITHOUT_TABLES).collect();
    race_rule(&puzzle, &first)
}

//! Times whole processes that read random boards of the 8-puzzle, solve each once and print the
//! answers. It prints each strategy's speed-up over its rival.
//!
//! A board that is solved again and again trains the branch predictor, and these searches are short
//! enough for that to matter. Each process is this program, started with a strategy's name.
//!
//! ```sh
//! cargo run --release --example eight
//! ```

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write, stdin, stdout};
use std::process::Command;
use std::time::Instant;

use fewest_benches::{peers_of, strategies, tiles};
use fewest_core::tiles::Tiles;
use fewest_core::{Enumerable, Limits, Puzzle, Random, Ranked};
use fewest_harness::{Input, LoadedPuzzle, Text};
use tempfile::NamedTempFile;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let puzzle = tiles(&[]);
    if let Some(strategy) = std::env::args().nth(1) {
        return solve(&puzzle, &strategy);
    }
    for ours in ["bidir", "astar"] {
        race(&puzzle, 20_000, ours, &peers_of(&puzzle, ours))?;
    }
    for ours in ["pruned", "naive-parallel"] {
        race(&puzzle, 500, ours, &["naive"])?;
    }
    Ok(())
}

/// The work of one process.
fn solve(puzzle: &LoadedPuzzle, strategy: &str) -> Result<()> {
    let boards = puzzle.read(Text::Input(&Input::read(stdin())?))?;
    let mut search = fewest_benches::search(puzzle, strategy, &*puzzle.problem(), None);
    let mut out = BufWriter::new(stdout().lock());
    for board in boards.iter() {
        let moves = search.solve(board, &Limits::NONE).cost;
        writeln!(out, "{}", moves.ok_or("a board has no answer")?)?;
    }
    Ok(out.flush()?)
}

/// Runs the strategies in turn, and compares our best time with the best of any rival.
fn race(puzzle: &LoadedPuzzle, count: usize, ours: &str, rivals: &[&str]) -> Result<()> {
    let (tiles, mut random) = (*puzzle.problem().typed::<Tiles>(), Random::new(1, "boards"));
    let ranks = random.shuffled(tiles.size()).take(count);
    let lines = ranks.map(|rank| tiles.instance(tiles.unrank(rank)) + "\n");
    let boards = NamedTempFile::new()?;
    std::fs::write(&boards, lines.collect::<String>())?;

    let (mut our_best, mut their_best) = (f64::MAX, (f64::MAX, ""));
    for _ in 0..ROUNDS {
        let (seconds, answers) = time(ours, boards.reopen()?)?;
        our_best = our_best.min(seconds);
        for &rival in rivals {
            let (seconds, their_answers) = time(rival, boards.reopen()?)?;
            if their_answers != answers {
                return Err(format!("{ours} and {rival} disagree").into());
            }
            if seconds < their_best.0 {
                their_best = (seconds, rival);
            }
        }
    }
    let (seconds, rival) = their_best;
    let ratio = seconds / our_best;
    println!("{count} boards: {ours} {our_best:.3} s, {rival} {seconds:.3} s, {ratio:.2}×");
    Ok(())
}

/// The seconds that one process takes, and what it prints.
fn time(strategy: &str, boards: File) -> Result<(f64, Vec<u8>)> {
    let mut command = Command::new(std::env::current_exe()?);
    let threads = if strategy == "naive-parallel" {
        "2"
    } else {
        "1"
    };
    command.arg(strategy).env("RAYON_NUM_THREADS", threads);
    if strategies(&tiles(&[]))
        .iter()
        .any(|it| it.name == strategy && it.peer_of.is_some())
    {
        // The peer frees its tables after each board. This has glibc keep their pages for the next.
        let keep = "glibc.malloc.trim_threshold=0x10000000:glibc.malloc.mmap_threshold=0x2000000";
        command.env("GLIBC_TUNABLES", keep);
    }
    let began = Instant::now();
    let output = command.stdin(boards).output()?;
    let seconds = began.elapsed().as_secs_f64();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok((seconds, output.stdout))
}

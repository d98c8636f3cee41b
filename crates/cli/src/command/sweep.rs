//! `fewest sweep`.

use anyhow::Result;
use clap::Args;
use fewest_core::Puzzle;
use fewest_harness::{Census, Family, Scope};
use fewest_records::units::{count, counted};
use serde::Serialize;

use super::flags::Resources;
use super::output::{Exit, Out};

/// A deeper space has several depths to a row.
const MAX_ROWS: usize = 64;
const BAR_WIDTH: u64 = 48;

/// Count a puzzle's states, its dead ends, and the states at each distance from the goal
#[derive(Args)]
#[command(after_help = "Examples:
  fewest sweep tiles --size 2x4
  fewest sweep puzzles/frogs.rhai")]
pub(crate) struct Sweep {
    /// The puzzle
    pub(super) puzzle: String,
    /// The target number, or goal [default: all zeros, or the puzzle's goal]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    target: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub(super) resources: Resources,
}

#[derive(Serialize)]
struct Json<'a> {
    puzzle: &'a str,
    variant: String,
    target: String,
    states: u64,
    dead_ends: Option<u64>,
    states_per_depth: &'a [u64],
    deepest: Option<String>,
}

impl Sweep {
    pub(super) fn run<F: Family>(&self, family: &F, out: &mut Out) -> Result<Exit> {
        let problem = match self.target.clone() {
            Some(target) => family.targets(&Scope::One(target), 0)?.problems.remove(0),
            None => family.problem(),
        };
        let sweep = family.sweep(&problem)?;
        let census = Census::of(&sweep);
        family.status()?;
        let dead_ends = sweep.dead_ends();
        if self.json {
            out.json(&Json {
                puzzle: problem.name(),
                variant: problem.variant(),
                target: problem.goal(),
                states: census.states,
                dead_ends,
                states_per_depth: &census.states_per_depth,
                deepest: census.deepest.as_ref().map(ToString::to_string),
            })?;
        } else {
            print(&problem, &census, dead_ends, out)?;
        }
        if self.target.is_none() {
            out.remarks(&family.notes(&[]));
        }
        Ok(Exit::Done)
    }
}

fn print<P: Puzzle>(
    problem: &P,
    census: &Census<P>,
    dead_ends: Option<u64>,
    out: &mut Out,
) -> Result<()> {
    let states = counted(census.states, "state");
    let dead_ends = dead_ends.map_or(String::new(), |it| format!(", {}", counted(it, "dead end")));
    let (puzzle, variant, goal) = (problem.name(), problem.variant(), problem.goal());
    out.line(format!(
        "{puzzle} {variant}, goal {goal}: {states} with a solution{dead_ends}"
    ))?;
    if let Some(deepest) = &census.deepest {
        let moves = counted(deepest.optimal.unwrap_or(0).into(), "move");
        out.line(format!(
            "\n{}\n\ndeepest: {deepest} ({moves})",
            chart(&census.states_per_depth)
        ))?;
    }
    Ok(())
}

/// A row for each depth: the count, and a bar. A row that has any states shows some bar.
fn chart(states_per_depth: &[u64]) -> String {
    let step = states_per_depth.len().div_ceil(MAX_ROWS).max(1);
    let row = |(first, counts): (usize, &[u64])| {
        let depths = match counts.len() {
            1 => first.to_string(),
            len => format!("{first}-{}", first + len - 1),
        };
        (depths, counts.iter().sum::<u64>())
    };
    let rows: Vec<_> = (0..)
        .step_by(step)
        .zip(states_per_depth.chunks(step))
        .map(row)
        .collect();
    let most = rows.iter().map(|it| it.1).fold(1, u64::max);
    let left = rows
        .iter()
        .map(|it| it.0.len())
        .fold("depth".len(), usize::max);
    let right = count(most).len().max("states".len());
    let mut lines = vec![format!("  {:>left$}  {:>right$}", "depth", "states")];
    for (depths, states) in rows {
        let bar = "#".repeat((states * BAR_WIDTH).div_ceil(most) as usize);
        lines.push(format!(
            "  {depths:>left$}  {:>right$}  {bar}",
            count(states)
        ));
    }
    lines.join("\n")
}

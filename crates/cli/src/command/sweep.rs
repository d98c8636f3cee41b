//! `fewest sweep`.

use clap::Args;
use fewest_core::units::{count, counted};
use fewest_harness::sweep::{Swept, sweep};
use fewest_harness::user::UserParts;

use super::flags::Resources;
use super::output::{Exit, Out, Result, printable};
use super::puzzles::Puzzles;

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
    puzzle: String,
    /// The target number, or goal [default: all zeros, or the puzzle's goal]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    target: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    resources: Resources,
}

impl Sweep {
    pub(super) fn run(&self, puzzles: &Puzzles, out: &mut Out) -> Result<Exit> {
        let settings = self.resources.start(&UserParts::default())?;
        let puzzle = &puzzles.load(Some(&self.puzzle), None, settings, out)?[0];
        let swept = sweep(puzzle, self.target.as_deref())?;
        if self.json {
            out.json(&swept)?;
        } else {
            print(&swept, out)?;
        }
        if self.target.is_none() {
            out.remarks(&puzzle.notes(None));
        }
        Ok(Exit::Done)
    }
}

fn print(swept: &Swept, out: &mut Out) -> Result<()> {
    let puzzle = format!("{} {}", printable(&swept.puzzle, &[]), swept.variant);
    let (target, states) = (&swept.target, counted(swept.states, "state"));
    let dead_ends = swept.dead_ends.map(|it| counted(it, "dead end"));
    let more = dead_ends.map_or(String::new(), |it| format!(", {it}"));
    out.line(format!(
        "{puzzle}, goal {target}: {states} with a solution{more}"
    ))?;
    if let Some(deepest) = &swept.deepest {
        let distance = u64::from(swept.distance);
        let layers = swept.states_per_depth.iter().flatten().copied();
        let depths: Vec<_> = (0..).zip(layers).collect();
        let (chart, moves) = match &swept.states_per_cost {
            Some(costs) => (
                chart("cost", costs),
                format!("a cost of {}", count(distance)),
            ),
            None => (chart("depth", &depths), counted(distance, "move")),
        };
        out.line(format!("\n{chart}\n\ndeepest: {deepest} ({moves})"))?;
    }
    Ok(())
}

/// A row for each distance: the count, and a bar. A row that has any states shows some bar.
fn chart(title: &str, states_per_distance: &[(u32, u64)]) -> String {
    let end = states_per_distance.last().map_or(0, |it| it.0 as usize + 1);
    let step = end.div_ceil(MAX_ROWS).max(1);
    let label = |first: usize| match end.min(first + step) - 1 {
        last if last == first => first.to_string(),
        last => format!("{first}-{last}"),
    };
    let labels: Vec<_> = (0..end).step_by(step).map(label).collect();
    let mut rows = vec![0; labels.len()];
    for &(distance, states) in states_per_distance {
        rows[distance as usize / step] += states;
    }
    let most = rows.iter().copied().fold(1, u64::max);
    let left = labels.iter().map(String::len).fold(title.len(), usize::max);
    let right = count(most).len().max("states".len());
    let mut lines = vec![format!("  {:>left$}  {:>right$}", title, "states")];
    for (depths, states) in labels.iter().zip(rows) {
        let bar = "#".repeat((states * BAR_WIDTH).div_ceil(most) as usize);
        let line = format!("  {depths:>left$}  {:>right$}  {bar}", count(states));
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

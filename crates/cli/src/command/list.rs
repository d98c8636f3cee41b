//! `fewest list`.

use clap::Args;
use fewest_harness::{Algorithm, StoreName, Suite};
use fewest_records::{ClaimKind, Promise};

use super::output::{Exit, Out, table};
use crate::session::Result;
use crate::session::list::{Entry, Listing};

/// List the strategies, rules, heuristics, stores, suites and judges
#[derive(Args)]
#[command(after_help = "Examples:
  fewest list
  fewest list puzzles/topspin.psvn")]
pub(crate) struct List {
    /// The puzzle [default: all that need no file]
    pub(super) puzzle: Option<String>,
}

fn entry_row(entry: &Entry) -> Vec<String> {
    let promise = match entry.kind {
        _ if entry.promise == Some(Promise::FewestMoves) => "fewest moves",
        _ if entry.promise.is_some() => "a path",
        _ if !entry.promises_optimum => "known to be wrong",
        ClaimKind::Rule => "sound",
        ClaimKind::Heuristic => "admissible",
        _ => "optimal",
    };
    vec![
        entry.kind.to_string(),
        entry.name.clone(),
        promise.to_owned(),
        entry.summary.clone(),
    ]
}

pub(super) fn run(listings: &[Listing], out: &mut Out) -> Result<Exit> {
    let mut sections = Vec::new();
    let mut section = |title: &str, rows: Vec<Vec<String>>| {
        sections.push(format!("{title}\n{}", table(usize::MAX, rows).join("\n")));
    };
    for listing in listings {
        section(
            listing.puzzle,
            listing.entries.iter().map(entry_row).collect(),
        );
    }
    let row = |name: &dyn ToString, summary: &str| vec![name.to_string(), summary.to_owned()];
    section(
        "stores",
        StoreName::ALL
            .iter()
            .filter(|store| listings.iter().any(|it| it.stores.contains(store)))
            .map(|it| row(it, it.summary()))
            .collect(),
    );
    section(
        "suites",
        Suite::ALL.iter().map(|it| row(it, it.summary())).collect(),
    );
    section(
        "searches that take parts, as in astar+misplaced",
        Algorithm::ALL
            .map(|it| row(&it.name(), it.summary()))
            .into(),
    );
    section(
        "variables of --forbid and --estimate",
        listings
            .iter()
            .map(|it| row(&it.puzzle, &it.variables.join(", ")))
            .collect(),
    );
    let mut judges = Vec::new();
    for listing in listings {
        judges.extend(listing.judges.iter().map(|judge| {
            let flags = judge
                .flags
                .iter()
                .map(|(name, value)| format!("{name} {value}"));
            let flags = flags.collect::<Vec<_>>().join(", ");
            vec![
                judge.name.to_owned(),
                listing.puzzle.to_owned(),
                flags,
                judge.summary(),
            ]
        }));
    }
    if !judges.is_empty() {
        section("judges", judges);
    }
    out.line(sections.join("\n\n")).map(|()| Exit::Done)
}

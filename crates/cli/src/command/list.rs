//! `fewest list`.

use clap::Args;
use fewest_harness::list::{Entry, Listing};
use fewest_harness::{Algorithm, StoreName, Suite};

use super::output::{Exit, Out, Result, table};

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
    vec![
        entry.kind.to_string(),
        entry.name.clone(),
        entry.promise.to_owned(),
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
            listing.kind.name,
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
            .map(|it| row(&it.kind.name, &it.variables.join(", ")))
            .collect(),
    );
    let mut judges = Vec::new();
    for listing in listings {
        judges.extend(listing.kind.judges.iter().map(|judge| {
            let flags = judge
                .flags
                .iter()
                .map(|(name, value)| format!("{name} {value}"));
            let flags = flags.collect::<Vec<_>>().join(", ");
            vec![
                judge.name.to_owned(),
                listing.kind.name.to_owned(),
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

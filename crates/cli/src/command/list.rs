//! `fewest list`.

use anyhow::Result;
use clap::Args;
use fewest_core::Puzzle;
use fewest_harness::{Algorithm, Family, Judge, StoreName, Suite};
use fewest_records::ClaimKind;

use super::output::{Exit, Out, table};

/// List the strategies, rules, heuristics, stores, suites and judges
#[derive(Args)]
#[command(after_help = "Examples:
  fewest list
  fewest list puzzles/topspin.psvn")]
pub(crate) struct List {
    /// The puzzle [default: all that need no file]
    pub(super) puzzle: Option<String>,
}

/// What one puzzle has.
pub(super) struct Listing {
    pub(super) puzzle: &'static str,
    pub(super) entries: Vec<Entry>,
    variables: Vec<&'static str>,
    pub(super) judges: &'static [Judge],
}

/// A strategy, a rule or a heuristic.
pub(super) struct Entry {
    pub(super) kind: ClaimKind,
    pub(super) name: String,
    promises_optimum: bool,
    summary: String,
}

impl Listing {
    pub(super) fn of<F: Family>(family: &F) -> Self {
        let catalog = family.catalog();
        let strategies = catalog.strategies.iter().map(|it| Entry {
            kind: ClaimKind::Strategy,
            name: it.name().to_owned(),
            promises_optimum: it.promises_optimum(),
            summary: it.summary().to_owned(),
        });
        let parts = catalog.part_claims().map(|it| Entry {
            kind: it.kind(),
            name: it.name().to_owned(),
            promises_optimum: it.promises_optimum(),
            summary: String::new(),
        });
        Self {
            puzzle: F::Puzzle::NAME,
            entries: strategies.chain(parts).collect(),
            judges: F::JUDGES,
            variables: family.variables().iter().map(|it| it.name).collect(),
        }
    }
}

impl Entry {
    fn row(&self) -> Vec<String> {
        let promise = match self.kind {
            _ if !self.promises_optimum => "known to be wrong",
            ClaimKind::Rule => "sound",
            ClaimKind::Heuristic => "admissible",
            _ => "optimal",
        };
        vec![
            self.kind.to_string(),
            self.name.clone(),
            promise.to_owned(),
            self.summary.clone(),
        ]
    }
}

pub(super) fn run(listings: &[Listing], out: &mut Out) -> Result<Exit> {
    let mut sections = Vec::new();
    let mut section = |title: &str, rows: Vec<Vec<String>>| {
        sections.push(format!("{title}\n{}", table(usize::MAX, rows).join("\n")));
    };
    for listing in listings {
        section(
            listing.puzzle,
            listing.entries.iter().map(Entry::row).collect(),
        );
    }
    let row = |name: &dyn ToString, summary: &str| vec![name.to_string(), summary.to_owned()];
    section(
        "stores",
        StoreName::ALL
            .iter()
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

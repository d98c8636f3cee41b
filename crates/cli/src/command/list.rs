//! `fewest list`.

use clap::Args;
use fewest_harness::list::{Entry, Listing, list};
use fewest_harness::{Algorithm, StoreName, Suite};

use super::flags::settings;
use super::output::{Exit, Out, Result, table};
use super::puzzles::Puzzles;

/// List the strategies, rules, heuristics, stores, suites and judges
#[derive(Args)]
#[command(after_help = "Examples:
  fewest list
  fewest list puzzles/topspin.psvn")]
pub(crate) struct List {
    /// The puzzle [default: all that need no file]
    puzzle: Option<String>,
}

impl List {
    pub(super) fn run(&self, puzzles: &Puzzles, out: &mut Out) -> Result<Exit> {
        let listings = match self.puzzle.as_deref() {
            None => puzzles.listings(),
            name => vec![list(&puzzles.load(name, None, settings(), out)?[0])?],
        };
        print(&listings, out)
    }
}

fn row(cells: &[&dyn ToString]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn print(listings: &[Listing], out: &mut Out) -> Result<Exit> {
    let mut sections = Vec::new();
    let mut section = |title: &str, rows: Vec<Vec<String>>| {
        sections.push(format!("{title}\n{}", table(usize::MAX, rows).join("\n")));
    };
    let (mut variables, mut judges) = (Vec::new(), Vec::new());
    for listing in listings {
        let puzzle = listing.kind.name;
        let entry = |it: &Entry| row(&[&it.kind, &it.name, &it.promise, &it.summary]);
        section(puzzle, listing.entries.iter().map(entry).collect());
        variables.push(row(&[&puzzle, &listing.variables.join(", ")]));
        for judge in listing.kind.judges {
            let flag = |(name, value): &(&str, &str)| format!("{name} {value}");
            let flags = judge.flags.iter().map(flag).collect::<Vec<_>>().join(", ");
            judges.push(row(&[&judge.name, &puzzle, &flags, &judge.summary()]));
        }
    }
    let is_used = |store: &&StoreName| listings.iter().any(|it| it.stores.contains(store));
    let stores = StoreName::ALL.iter().filter(is_used);
    let stores = stores.map(|it| row(&[it, &it.summary()]));
    section("stores", stores.collect());
    let suites = Suite::ALL.iter().map(|it| row(&[it, &it.summary()]));
    section("suites", suites.collect());
    let searches = Algorithm::ALL.map(|it| row(&[&it.name(), &it.summary()]));
    section(
        "searches that take parts, as in astar+misplaced",
        searches.into(),
    );
    section("variables of --forbid and --estimate", variables);
    if !judges.is_empty() {
        section("judges", judges);
    }
    out.line(sections.join("\n\n")).map(|()| Exit::Done)
}

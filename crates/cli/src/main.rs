//! The `fewest` command: arguments and printing, one file per verb.

mod cases;
mod compare;
mod flags;
mod list;
mod output;
mod report;
mod solve;
mod stress;
mod verify;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use fewest_harness::CountingAllocator;

use crate::output::{Out, note};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// Finds the fewest moves that solve a puzzle, and shows which search strategy is right and what
/// each costs.
#[derive(Parser)]
#[command(
    name = "fewest",
    version,
    after_help = "Exit status: 0 done; 1 a check failed; 2 bad input or usage; 3 a limit stopped a solve."
)]
enum Verb {
    Solve(solve::Solve),
    Compare(compare::Compare),
    Verify(verify::Verify),
    Report(report::Report),
    Stress(stress::Stress),
    Cases(cases::Cases),
    /// List the strategies, rules, heuristics, stores and suites
    #[command(after_help = "Example:\n  fewest list")]
    List,
    /// Print a script that completes this command in a shell
    #[command(
        after_help = "Example:\n  fewest completions bash > ~/.local/share/bash-completion/completions/fewest"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
    Stopped = 3,
}

fn run(verb: Verb, out: &mut Out) -> anyhow::Result<Exit> {
    match verb {
        Verb::Solve(solve) => solve.run(out),
        Verb::Compare(compare) => compare.run(out),
        Verb::Verify(verify) => verify.run(out),
        Verb::Report(report) => report.run(out),
        Verb::Stress(stress) => stress.run(out),
        Verb::Cases(cases) => cases.run(out),
        Verb::List => list::run(out),
        Verb::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Verb::command(), "fewest", &mut script);
            out.bytes(&script).map(|()| Exit::Done)
        }
    }
}

/// A usage error on one line, like every other error.
fn usage(error: &clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let lines = text
        .lines()
        .take_while(|it| !it.starts_with("Usage:") && !it.starts_with("For more"));
    let words: Vec<_> = lines.flat_map(str::split_whitespace).skip(1).collect();
    let is_stray = error.kind() == ErrorKind::UnknownArgument && text.contains("-- <COMMAND>");
    let remedy = if is_stray {
        "put -- before the command"
    } else {
        "see --help"
    };
    anyhow::anyhow!("{}; {remedy}", words.join(" "))
}

fn main() -> ExitCode {
    let result = match Verb::try_parse() {
        Ok(verb) => run(verb, &mut Out::new()),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help.exit()
        }
        Err(error) => Err(usage(&error)),
    };
    let exit = result.unwrap_or_else(|error| {
        note(format_args!("error: {error:#}"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

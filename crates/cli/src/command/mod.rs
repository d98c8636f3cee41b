//! The `fewest` command: arguments and printing, one file per verb.

mod cases;
mod compare;
mod completions;
mod draw;
mod finding;
mod flags;
mod list;
mod output;

mod puzzles;
mod report;
mod solve;
mod standings;
mod stress;
mod sweep;
mod trace;
mod verify;
mod watch;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, CommandFactory, FromArgMatches, Parser};
use fewest_core::{Enumerable, Error};
use fewest_harness::{Family, PuzzleKind};
use fewest_script::user_parts;

use self::output::{Exit, Out, Result};
use self::puzzles::Puzzles;
use self::watch::is_interrupted;

/// Finds the fewest moves that solve a puzzle, and shows which search strategy is right and what
/// each costs.
#[derive(Parser)]
#[command(
    name = "fewest",
    version,
    after_help = "Exit status: 0 done; 1 a check failed; 2 bad input or usage; 3 a limit stopped the work; 130 Ctrl-C."
)]
enum Verb {
    Solve(solve::Solve),
    Compare(compare::Compare),
    Verify(verify::Verify),
    Sweep(sweep::Sweep),
    Draw(draw::Draw),
    Report(report::Report),
    Stress(stress::Stress),
    Cases(cases::Cases),
    List(list::List),
    Completions(completions::Completions),
}

/// The `fewest` command. By default it has the built-in puzzles, and takes scripts and PSVN files.
///
/// The example `own_command` adds a puzzle to it.
pub struct CommandLine {
    kinds: Vec<PuzzleKind>,
}

impl Default for CommandLine {
    fn default() -> Self {
        let kinds = crate::built_in::built_in_puzzles();
        Self { kinds }
    }
}

impl CommandLine {
    /// Gives every verb one more kind of puzzle, which has ranks.
    #[must_use]
    pub fn with<F: Family<Puzzle: Enumerable>>(mut self) -> Self {
        self.kinds.push(PuzzleKind::ranked::<F>(user_parts));
        self
    }

    /// Gives every verb one more kind of puzzle, which has no ranks. `verify` and `sweep` then need the
    /// family's own `sweep` or `region`.
    #[must_use]
    pub fn with_unranked<F: Family>(mut self) -> Self {
        self.kinds.push(PuzzleKind::unranked::<F>(user_parts));
        self
    }

    /// Runs the command, whose first argument is the program's name. It sets up the global rayon
    /// pool, so call it once in a process. With no `CountingAllocator`, `compare` shows no memory.
    pub fn run(&self, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
        let command = self.command();
        let mut out = Out::new(&command);
        let ended = self.dispatch(command, arguments.into_iter().collect(), &mut out);
        let exit = ended.unwrap_or_else(|error| {
            out.traced(&format!("error: {error}"));
            match error.kind() {
                fewest_core::ErrorKind::Stopped if is_interrupted() => Exit::Interrupted,
                fewest_core::ErrorKind::Stopped => Exit::Stopped,
                _ => Exit::BadInput,
            }
        });
        ExitCode::from(exit as u8)
    }

    fn command(&self) -> Command {
        puzzles::add_flags(Verb::command(), &self.kinds)
    }

    fn dispatch(&self, command: Command, arguments: Vec<OsString>, out: &mut Out) -> Result<Exit> {
        let matches = command.try_get_matches_from(arguments);
        let matches = matches.map_err(|it| usage(&it))?;
        let (verb, given) = matches.subcommand().expect("clap requires a verb");
        let kinds = &self.kinds;
        let puzzles = &Puzzles { kinds, verb, given };
        match Verb::from_arg_matches(&matches).map_err(|it| usage(&it))? {
            Verb::Solve(solve) => solve.run(puzzles, out),
            Verb::Compare(compare) => compare.run(puzzles, out),
            Verb::Verify(verify) => verify.run(puzzles, out),
            Verb::Sweep(sweep) => sweep.run(puzzles, out),
            Verb::Draw(draw) => draw.run(puzzles, out),
            Verb::Report(report) => report.run(out),
            Verb::Stress(stress) => stress.run(puzzles, out),
            Verb::Cases(cases) => cases.run(puzzles, out),
            Verb::List(list) => list.run(puzzles, out),
            Verb::Completions(it) => it.run(self.command(), &puzzles.listings(), out),
        }
    }
}

/// A usage error on one line, like every other error. A request for help ends the process.
fn usage(error: &clap::Error) -> Error {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let is_message = |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more");
    let lines = text.lines().take_while(is_message);
    let words: Vec<_> = lines.flat_map(str::split_whitespace).skip(1).collect();
    let argument = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    let is_stray = error.kind() == ErrorKind::UnknownArgument
        && text.contains("-- <COMMAND>")
        && argument.is_some_and(|it| !it.starts_with("--"));
    let remedy = if is_stray {
        "put -- before the command"
    } else {
        "see --help"
    };
    Error::new(format!("{}; {remedy}", words.join(" ")))
}

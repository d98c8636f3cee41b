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
use fewest_harness::user::UserParts;
use fewest_harness::{Family, PuzzleKind};

use self::output::{Exit, Out, Result, refuse};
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
    puzzles: Puzzles,
}

impl Default for CommandLine {
    fn default() -> Self {
        Self {
            puzzles: Puzzles(crate::built_in::built_in_puzzles()),
        }
    }
}

impl CommandLine {
    /// Gives every verb one more kind of puzzle, which has ranks.
    #[must_use]
    pub fn with<F: Family<Puzzle: Enumerable>>(mut self) -> Self {
        self.puzzles
            .0
            .push(PuzzleKind::ranked::<F>(fewest_script::user_parts));
        self
    }

    /// Gives every verb one more kind of puzzle, which has no ranks. `verify` and `sweep` then need the
    /// family's own `sweep` or `region`.
    #[must_use]
    pub fn with_unranked<F: Family>(mut self) -> Self {
        self.puzzles
            .0
            .push(PuzzleKind::unranked::<F>(fewest_script::user_parts));
        self
    }

    /// Runs the command, whose first argument is the program's name. It sets up the global rayon
    /// pool, so call it once in a process. With no `CountingAllocator`, `compare` shows no memory.
    pub fn run(&self, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
        let command = self.command();
        let mut out = Out::new(&command);
        let exit = self
            .dispatch(command, arguments, &mut out)
            .unwrap_or_else(|error| {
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
        self.puzzles.add_flags(Verb::command())
    }

    fn dispatch(
        &self,
        mut command: Command,
        arguments: impl IntoIterator<Item = OsString>,
        out: &mut Out,
    ) -> Result<Exit> {
        let matches = command
            .try_get_matches_from_mut(arguments)
            .map_err(|it| usage(&it))?;
        let puzzles = &self.puzzles;
        let mut verb = Verb::from_arg_matches(&matches).map_err(|it| usage(&it))?;
        if let Verb::Solve(solve) = &mut verb {
            solve.allow_for_no_puzzle(|name| puzzles.has(name));
        }
        let (puzzle, judge, resources, own) = match &verb {
            Verb::Report(report) => return report.run(out),
            Verb::Completions(completions) => {
                return completions.run(self.command(), &puzzles.listings(), out);
            }
            Verb::List(list::List { puzzle: None }) => return list::run(&puzzles.listings(), out),
            Verb::List(it) => (it.puzzle.as_deref(), None, None, None),
            Verb::Solve(it) => (
                it.puzzle.as_deref(),
                it.judge.name(),
                Some(&it.resources),
                Some(&it.own),
            ),
            Verb::Compare(it) => (
                it.puzzle.as_deref(),
                None,
                Some(&it.resources),
                Some(&it.own),
            ),
            Verb::Verify(it) => (
                it.puzzle.as_deref(),
                None,
                Some(&it.resources),
                Some(&it.own),
            ),
            Verb::Draw(it) => (Some(&*it.puzzle), None, Some(&it.resources), Some(&it.own)),
            Verb::Sweep(it) => (Some(&*it.puzzle), None, Some(&it.resources), None),
            Verb::Stress(it) => (it.puzzle.as_deref(), it.judge.name(), None, None),
            Verb::Cases(it) => (it.puzzle.as_deref(), it.judge.name(), None, None),
        };
        let own = own.map_or_else(|| Ok(UserParts::default()), flags::OwnFlags::read)?;
        if own.graded_files().is_some() && !matches!(verb, Verb::Verify(_) | Verb::Compare(_)) {
            refuse!("a folder is for verify and compare; give `estimate` one file");
        }
        let mut settings =
            resources.map_or_else(|| Ok(flags::settings()), flags::Resources::start)?;
        settings.flags = puzzles.flags_in(&matches);
        settings.user_parts = own.clone();
        let judge = judge.map(|name| puzzles.judge(name)).transpose()?;
        let loaded = puzzles.load(puzzle, judge, settings)?;
        out.remarks(&puzzles.idle_flags(&matches));
        for puzzle in &loaded {
            out.remarks(&puzzle.warnings());
        }
        // Only `compare` and `verify` can run on several puzzles.
        let puzzle = &loaded[0];
        match &verb {
            Verb::Solve(solve) => solve.run(puzzle, judge, &own, out),
            Verb::Compare(compare) => compare.run(&loaded, out),
            Verb::Verify(verify) => verify.run(&loaded, &own, out),
            Verb::Sweep(sweep) => sweep.run(puzzle, out),
            Verb::Draw(draw) => draw.run(puzzle, out),
            Verb::Stress(stress) => stress.run(puzzle, judge, out),
            Verb::Cases(cases) => cases.run(puzzle, judge, out),
            Verb::List(_) => list::run(&[fewest_harness::list::list(puzzle)?], out),
            Verb::Report(_) | Verb::Completions(_) => {
                unreachable!("these verbs take no puzzle, and have returned")
            }
        }
    }
}

/// A usage error on one line, like every other error. A request for help ends the process.
fn usage(error: &clap::Error) -> Error {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let lines = text
        .lines()
        .take_while(|it| !it.starts_with("Usage:") && !it.starts_with("For more"));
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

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
use fewest_core::Error;
use fewest_harness::{Family, TilesFamily, TypistFamily, WideTilesFamily};
use fewest_psvn::{NarrowPsvn, Psvn};

use self::output::{Exit, Out};
use self::puzzles::Puzzles;
use self::watch::is_interrupted;
use crate::session::{Own, Result, Session, refuse};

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
        let mut puzzles = Puzzles::default();
        puzzles.register::<TypistFamily>();
        puzzles.register_as::<TilesFamily>(|settings, own| {
            Session::of_widths::<TilesFamily, WideTilesFamily>(
                settings,
                own,
                Some(WideTilesFamily::narrowed),
            )
        });
        puzzles.register::<fewest_script::Script>();
        puzzles
            .register_for::<fewest_script::Script>("py", "the same in Python. This is no sandbox");
        puzzles.register_as::<NarrowPsvn>(|settings, own| {
            Session::of_widths::<NarrowPsvn, Psvn>(settings, own, None)
        });
        Self { puzzles }
    }
}

impl CommandLine {
    /// The same command, in which every verb takes one more kind of puzzle.
    #[must_use]
    pub fn with<F: Family>(mut self) -> Self {
        self.puzzles.register::<F>();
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
        let (puzzles, mut verb) = (
            &self.puzzles,
            Verb::from_arg_matches(&matches).map_err(|it| usage(&it))?,
        );
        if let Verb::Solve(solve) = &mut verb {
            solve.allow_for_no_puzzle(|name| puzzles.has(name));
        }
        let (resources, own) = match &verb {
            Verb::Solve(it) => (Some(&it.resources), it.own.read()?),
            Verb::Compare(it) => (Some(&it.resources), it.own.read()?),
            Verb::Verify(it) => (Some(&it.resources), it.own.read()?),
            Verb::Draw(it) => (Some(&it.resources), it.own.read()?),
            Verb::Sweep(it) => (Some(&it.resources), Own::default()),
            _ => (None, Own::default()),
        };
        if own.is_graded() && !matches!(verb, Verb::Verify(_) | Verb::Compare(_)) {
            refuse!("a folder is for verify and compare; give `estimate` one file");
        }
        let mut settings =
            resources.map_or_else(|| Ok(flags::settings()), flags::Resources::start)?;
        settings.flags = puzzles.flags_in(&matches);
        let idle = puzzles.idle_flags(&matches);
        let open_all = |puzzle: Option<&str>| {
            let sessions = puzzles.open_all(puzzle, settings.clone(), &own)?;
            out.remarks(&idle);
            for session in &sessions {
                out.remarks(&session.warnings());
            }
            Ok::<_, Error>(sessions)
        };
        let open = |puzzle: Option<&str>, judge| {
            let opened = puzzles.open_judged(puzzle, judge, settings.clone(), &own);
            opened.inspect(|(session, _)| out.remarks(&[&idle[..], &session.warnings()].concat()))
        };
        match &verb {
            Verb::Solve(it) => {
                let (session, judge) = open(it.puzzle.as_deref(), it.judge.name())?;
                it.run(&session, judge, &own, out)
            }
            Verb::Stress(it) => {
                let (session, judge) = open(it.puzzle.as_deref(), it.judge.name())?;
                it.run(&session, judge, out)
            }
            Verb::Cases(it) => {
                let (session, judge) = open(it.puzzle.as_deref(), it.judge.name())?;
                it.run(&session, judge, out)
            }
            Verb::Sweep(it) => it.run(&open(Some(&it.puzzle), None)?.0, out),
            Verb::Draw(it) => it.run(&open(Some(&it.puzzle), None)?.0, out),
            Verb::Compare(it) => it.run(&open_all(it.puzzle.as_deref())?, &own, out),
            Verb::Verify(it) => it.run(&open_all(it.puzzle.as_deref())?, &own, out),
            Verb::Report(it) => it.run(out),
            Verb::List(list::List { puzzle: None }) => list::run(&puzzles.listings(), out),
            Verb::List(it) => list::run(&[open(it.puzzle.as_deref(), None)?.0.list()?], out),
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

//! The `fewest` command: arguments and printing, one file per verb.

mod cases;
mod compare;
mod completions;
mod draw;
mod finding;
mod flags;
mod list;
mod output;
mod own;
mod puzzles;
mod report;
mod solve;
mod standings;
mod stress;
mod sweep;
mod verify;
mod watch;
mod widening;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ErrorKind};
use clap::{Command, CommandFactory, FromArgMatches, Parser};
use fewest_harness::{Family, Settings, TilesFamily, TypistFamily, WideTilesFamily};

use self::flags::Resources;
use self::output::{Exit, Out};
use self::puzzles::{Puzzles, Verbs};

/// Finds the fewest moves that solve a puzzle, and shows which search strategy is right and what
/// each costs.
#[derive(Parser)]
#[command(
    name = "fewest",
    version,
    after_help = "Exit status: 0 done; 1 a check failed; 2 bad input or usage; 3 a limit stopped a solve; 130 Ctrl-C."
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
        puzzles.register_widening::<TilesFamily, WideTilesFamily>();
        puzzles.register::<fewest_script::Script>();
        puzzles.register_either::<fewest_psvn::NarrowPsvn, fewest_psvn::Psvn>();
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
                out.remark(format_args!("error: {error:#}"));
                Exit::BadInput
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
        let (puzzles, flags) = (&self.puzzles, self.puzzles.flags_in(&matches));
        let settings = |resources: Option<&Resources>| -> Result<Settings> {
            let mut settings = resources.map_or_else(|| Ok(flags::settings()), Resources::start)?;
            settings.flags.clone_from(&flags);
            Ok(settings)
        };
        let open = |puzzle: &str, resources, out: &Out| -> Result<_> {
            Ok(warned(puzzles.open(puzzle, settings(resources)?)?, out))
        };
        let open_all = |puzzle: &Option<String>, resources, out: &Out| -> Result<Vec<_>> {
            let families = puzzles.open_all(puzzle.as_deref(), settings(resources)?)?;
            Ok(families.into_iter().map(|it| warned(it, out)).collect())
        };
        let open_judged = |puzzle: &Option<String>, judge, resources, out: &Out| -> Result<_> {
            let family = puzzles.open_judged(puzzle.as_deref(), judge, settings(resources)?)?;
            Ok(warned(family, out))
        };
        let mut verb = Verb::from_arg_matches(&matches)?;
        if let Verb::Solve(solve) = &mut verb {
            solve.allow_for_no_puzzle(|name| puzzles.has(name));
        }
        match &verb {
            Verb::Solve(it) => {
                open_judged(&it.puzzle, &it.judge, Some(&it.resources), out)?.solve(it, out)
            }
            Verb::Sweep(it) => open(&it.puzzle, Some(&it.resources), out)?.sweep(it, out),
            Verb::Draw(it) => open(&it.puzzle, Some(&it.resources), out)?.draw(it, out),
            Verb::Stress(it) => open_judged(&it.puzzle, &it.judge, None, out)?.stress(it, out),
            Verb::Cases(it) => open_judged(&it.puzzle, &it.judge, None, out)?.cases(it, out),
            Verb::Compare(it) => {
                let families = open_all(&it.puzzle, Some(&it.resources), out)?;
                it.run(families.iter().map(|it| &**it as _).collect(), out)
            }
            Verb::Verify(it) => {
                let families = open_all(&it.puzzle, Some(&it.resources), out)?;
                it.run(families.iter().map(|it| &**it as _).collect(), out)
            }
            Verb::Report(it) => it.run(out),
            Verb::List(it) => {
                let listings = match &it.puzzle {
                    Some(puzzle) => vec![open(puzzle, None, out)?.listing()],
                    None => puzzles.listings(),
                };
                list::run(&listings, out)
            }
            Verb::Completions(it) => it.run(self.command(), &puzzles.listings(), out),
        }
    }
}

/// The same family, once its warnings have been shown.
fn warned(family: Box<dyn Verbs>, out: &Out) -> Box<dyn Verbs> {
    out.remarks(&family.warnings());
    family
}

/// A usage error on one line, like every other error. A request for help ends the process.
fn usage(error: &clap::Error) -> anyhow::Error {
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
    anyhow::anyhow!("{}; {remedy}", words.join(" "))
}

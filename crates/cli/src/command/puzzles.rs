//! The one place where a puzzle is picked. From here on, no verb knows its type.

use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Command};
use fewest_core::{Error, Puzzle};
use fewest_harness::{Family, Flag, Judge, Settings};

use crate::session::list::Listing;
use crate::session::{Own, Result, Session, refuse};

/// What is known of a family before it is made.
struct Kind {
    name: &'static str,
    about: &'static str,
    extension: Option<&'static str>,
    flags: &'static [Flag],
    judges: &'static [Judge],
    open: Open,
    open_for: fn(&Judge, &Settings, &Own) -> Result<Session>,
}

type Open = fn(&Settings, &Own) -> Result<Session>;

impl Kind {
    fn of<F: Family>() -> Self {
        Self {
            name: F::Puzzle::NAME,
            about: F::ABOUT,
            extension: F::EXTENSION,
            flags: F::FLAGS,
            judges: F::JUDGES,
            open: |settings, own| Ok(Session::of(F::new(settings)?, settings, own)),
            open_for: |judge, settings, own| {
                Ok(Session::of(judge.family::<F>(settings)?, settings, own))
            },
        }
    }

    fn label(&self) -> String {
        self.extension
            .map_or(self.name.to_owned(), |it| format!("FILE.{it}"))
    }

    fn is_named(&self, puzzle: &str) -> bool {
        let found = Path::new(puzzle).extension();
        match self.extension {
            Some(extension) => found.is_some_and(|it| it.eq_ignore_ascii_case(extension)),
            None => puzzle == self.name,
        }
    }

    fn has_flag(&self, name: &str) -> bool {
        name == Flag::UNIT_COSTS.name || self.flags.iter().any(|it| it.name == name)
    }
}

#[derive(Default)]
pub(super) struct Puzzles(Vec<Kind>);

impl Puzzles {
    pub(super) fn register<F: Family>(&mut self) {
        self.0.push(Kind::of::<F>());
    }

    /// Registers a family that is opened in a way of its own.
    pub(super) fn register_as<F: Family>(&mut self, open: Open) {
        self.0.push(Kind {
            open,
            ..Kind::of::<F>()
        });
    }

    /// Registers a family again, for files of another kind.
    pub(super) fn register_for<F: Family>(&mut self, extension: &'static str, about: &'static str) {
        self.0.push(Kind {
            extension: Some(extension),
            about,
            ..Kind::of::<F>()
        });
    }

    /// Every flag, once, with the help of each family that has it.
    fn flags(&self) -> Vec<(Flag, String)> {
        let mut flags = Vec::<(Flag, String)>::new();
        for &flag in self.0.iter().flat_map(|it| it.flags) {
            match flags.iter_mut().find(|it| it.0.name == flag.name) {
                Some((_, help)) if help.lines().any(|it| it == flag.help) => {}
                Some((_, help)) => *help = format!("{help}\n{}", flag.help),
                None => flags.push((flag, flag.help.to_owned())),
            }
        }
        flags
    }

    /// Gives each verb that takes a puzzle the families' flags, and their names in its help.
    pub(super) fn add_flags(&self, command: Command) -> Command {
        let flags = self.flags();
        let flag = |(flag, help): &(Flag, String)| {
            let argument = Arg::new(flag.name).long(flag.name);
            let argument = argument.help(help).help_heading("Size and goal");
            let argument = if flag.is_switch {
                argument.num_args(0).default_missing_value("true")
            } else {
                argument.value_name(flag.value).allow_hyphen_values(true)
            };
            argument.action(if flag.is_repeated {
                ArgAction::Append
            } else {
                ArgAction::Set
            })
        };
        let describe = |mut puzzle: Arg| {
            if puzzle.get_id() == "puzzle" {
                let first = puzzle.get_help().map(ToString::to_string);
                let kinds = self
                    .0
                    .iter()
                    .map(|it| format!("  {:10} {}", it.label(), it.about));
                puzzle = puzzle.help(
                    first
                        .into_iter()
                        .chain(kinds)
                        .collect::<Vec<_>>()
                        .join("\n"),
                );
            }
            puzzle
        };
        command.mut_subcommands(|verb| {
            if verb.get_positionals().any(|it| it.get_id() == "puzzle") {
                verb.mut_args(describe).args(flags.iter().map(flag))
            } else {
                verb
            }
        })
    }

    /// The families' flags that were given, with their values.
    pub(super) fn flags_in(&self, matches: &ArgMatches) -> Vec<(String, String)> {
        let given = |(flag, _): (Flag, _)| {
            let (_, verb) = matches.subcommand()?;
            let values = verb.try_get_many::<String>(flag.name).ok()??;
            Some(values.map(move |value| (flag.name.to_owned(), value.clone())))
        };
        self.flags()
            .into_iter()
            .filter_map(given)
            .flatten()
            .collect()
    }

    /// A warning for each flag that was given, and that the verb has no use for.
    pub(super) fn idle_flags(&self, matches: &ArgMatches) -> Vec<String> {
        let Some((verb, given)) = matches.subcommand() else {
            return Vec::new();
        };
        let is_given = |name: &str| given.try_contains_id(name).unwrap_or(false);
        let mut uses = vec![verb.to_owned()];
        uses.extend(is_given("input").then(|| format!("{verb} --input")));
        let flags = self
            .flags()
            .into_iter()
            .map(|(it, _)| (it.name, it.idle_in));
        let warning = |(name, idle_in): (&str, &[&str])| {
            let idle = uses.iter().find(|it| idle_in.contains(&it.as_str()))?;
            is_given(name).then(|| {
                format!(
                    "warning: {idle} has no use for --{}",
                    name.replace('_', "-")
                )
            })
        };
        flags
            .chain([("cache_dir", &["sweep"][..])])
            .filter_map(warning)
            .collect()
    }

    /// The family of a name, or of a file.
    pub(super) fn open(&self, puzzle: &str, mut settings: Settings, own: &Own) -> Result<Session> {
        let Some(kind) = self.0.iter().find(|it| it.is_named(puzzle)) else {
            let labels: Vec<_> = self.0.iter().map(Kind::label).collect();
            return Err(Error::unknown(
                "puzzle",
                puzzle,
                labels.iter().map(|it| &**it),
            ));
        };
        if settings.flags.iter().any(|(name, _)| !kind.has_flag(name)) {
            refuse!("{}", self.misfit(&settings));
        }
        settings.file = kind.extension.map(|_| puzzle.into());
        let session = (kind.open)(&settings, own)?;
        if session.has_costs() && settings.is_on(Flag::UNIT_COSTS.name)? {
            refuse!("{puzzle} cannot ignore its costs; leave `unit-costs` out");
        }
        Ok(session)
    }

    pub(super) fn has(&self, puzzle: &str) -> bool {
        self.0.iter().any(|it| it.is_named(puzzle))
    }

    /// The family as a judge poses it, or without one, that of the puzzle.
    pub(super) fn open_judged(
        &self,
        puzzle: Option<&str>,
        judge: Option<&str>,
        settings: Settings,
        own: &Own,
    ) -> Result<(Session, Option<&'static Judge>)> {
        let Some(name) = judge else {
            return Ok((self.open(puzzle.unwrap_or_default(), settings, own)?, None));
        };
        let all = self
            .0
            .iter()
            .flat_map(|kind| kind.judges.iter().map(move |it| (kind, it)));
        let Some((kind, judge)) = all.clone().find(|it| it.1.name == name) else {
            return Err(Error::unknown("judge", name, all.map(|it| it.1.name)));
        };
        if puzzle.is_some_and(|it| !kind.is_named(it)) {
            refuse!("{name} poses {}; leave the puzzle's name out", kind.label());
        }
        if settings.flags.iter().any(|(name, _)| !kind.has_flag(name)) {
            refuse!("{}", self.misfit(&settings));
        }
        Ok(((kind.open_for)(judge, &settings, own)?, Some(judge)))
    }

    /// The family that is named, or else each that needs no file and has all the flags that were given.
    pub(super) fn open_all(
        &self,
        puzzle: Option<&str>,
        settings: Settings,
        own: &Own,
    ) -> Result<Vec<Session>> {
        if let Some(puzzle) = puzzle {
            return Ok(vec![self.open(puzzle, settings, own)?]);
        }
        let fits = |kind: &&Kind| {
            kind.extension.is_none() && settings.flags.iter().all(|(name, _)| kind.has_flag(name))
        };
        let families = self
            .0
            .iter()
            .filter(fits)
            .map(|it| (it.open)(&settings, own));
        let families = families.collect::<Result<Vec<_>>>()?;
        if families.is_empty() {
            refuse!("{}", self.misfit(&settings));
        }
        Ok(families)
    }

    fn misfit(&self, settings: &Settings) -> String {
        let owners = |(name, _): &(String, String)| {
            let kinds = self.0.iter().filter(|it| it.has_flag(name));
            format!(
                "--{name} is for {}",
                kinds.map(Kind::label).collect::<Vec<_>>().join(" and ")
            )
        };
        let mut owners: Vec<_> = settings.flags.iter().map(owners).collect();
        owners.dedup();
        format!("{}; leave out those of the other puzzle", owners.join(", "))
    }

    /// What each family has that needs no file and no flag.
    pub(super) fn listings(&self) -> Vec<Listing> {
        let kinds = self.0.iter().filter(|it| it.extension.is_none());
        let families = kinds.filter_map(|it| (it.open)(&Settings::default(), &Own::default()).ok());
        families.filter_map(|it| it.list().ok()).collect()
    }
}

//! The kinds of puzzle that the command knows: their flags, and which one the arguments name.

use clap::{Arg, ArgAction, ArgMatches, Command};
use fewest_core::Error;
use fewest_harness::list::{Listing, list};
use fewest_harness::stress::load_for_judge;
use fewest_harness::{Flag, LoadedPuzzle, PuzzleKind, Settings};
use fewest_judge::Judge;

use super::output::{Result, refuse};

fn has_flag(kind: &PuzzleKind, name: &str) -> bool {
    name == Flag::UNIT_COSTS.name || kind.flags.iter().any(|it| it.name == name)
}

fn has_flags(kind: &PuzzleKind, settings: &Settings) -> bool {
    settings.flags.iter().all(|(name, _)| has_flag(kind, name))
}

pub(super) struct Puzzles(pub(super) Vec<PuzzleKind>);

impl Puzzles {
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

    pub(super) fn has(&self, puzzle: &str) -> bool {
        self.0.iter().any(|it| it.is_named(puzzle))
    }

    /// The online judge of this name.
    pub(super) fn judge(&self, name: &str) -> Result<&'static Judge> {
        let all = self.0.iter().flat_map(|kind| kind.judges);
        let found = all.clone().find(|it| it.name == name);
        found.ok_or_else(|| Error::unknown("judge", name, all.map(|it| it.name)))
    }

    /// The puzzle that a `judge` poses, or else the one that is named. With neither, it gives each
    /// puzzle that needs no file and has all the flags that were given.
    pub(super) fn load(
        &self,
        puzzle: Option<&str>,
        judge: Option<&Judge>,
        mut settings: Settings,
    ) -> Result<Vec<LoadedPuzzle>> {
        let mut kinds: Vec<_> = match (judge, puzzle) {
            (Some(judge), _) => self
                .0
                .iter()
                .filter(|it| it.judges.contains(judge))
                .collect(),
            (None, Some(puzzle)) => vec![PuzzleKind::find(&self.0, puzzle)?],
            (None, None) => self.0.iter().filter(|it| it.extension.is_none()).collect(),
        };
        if let Some((judge, puzzle)) = judge.zip(puzzle)
            && !kinds[0].is_named(puzzle)
        {
            refuse!(
                "{} poses {}; leave the puzzle's name out",
                judge.name,
                kinds[0].label()
            );
        }
        kinds.retain(|kind| has_flags(kind, &settings));
        let Some(first) = kinds.first() else {
            refuse!("{}", self.misfit(&settings));
        };
        if let Some(judge) = judge {
            return Ok(vec![load_for_judge(first, judge, &settings)?]);
        }
        settings.file = first.extension.and(puzzle).map(Into::into);
        let loaded = kinds
            .iter()
            .map(|kind| kind.load(&settings))
            .collect::<Result<Vec<_>>>()?;
        if let Some(puzzle) = puzzle
            && loaded[0].problem().has_costs()
            && settings.is_on(Flag::UNIT_COSTS.name)?
        {
            refuse!("{puzzle} cannot ignore its costs; leave `unit-costs` out");
        }
        Ok(loaded)
    }

    /// Says which puzzles the flags that were given are for.
    fn misfit(&self, settings: &Settings) -> String {
        let owners = |(name, _): &(String, String)| {
            let kinds = self.0.iter().filter(|it| has_flag(it, name));
            format!(
                "--{name} is for {}",
                kinds
                    .map(PuzzleKind::label)
                    .collect::<Vec<_>>()
                    .join(" and ")
            )
        };
        let mut owners: Vec<_> = settings.flags.iter().map(owners).collect();
        owners.dedup();
        format!("{}; leave out those of the other puzzle", owners.join(", "))
    }

    /// What each family has that needs no file and no flag.
    pub(super) fn listings(&self) -> Vec<Listing> {
        let kinds = self.0.iter().filter(|it| it.extension.is_none());
        kinds
            .flat_map(|kind| list(&kind.load(&Settings::default())?))
            .collect()
    }
}

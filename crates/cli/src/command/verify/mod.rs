//! `fewest verify`: which claims are checked, on which targets.

mod program;
mod summary;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{ArgGroup, Args};
use fewest_core::{Error, Factor, Limits, Puzzle};
use fewest_harness::{Claim, Family, Scope, Shard, Verification};
use fewest_records::units::{counted, rounded};
use fewest_records::{ClaimKind, ClaimRecord};

pub(super) use self::program::NAME as PROGRAM;
use self::program::Program;
use super::flags::Resources;
use super::output::{Csv, Exit, Out, note, progress};
use super::own::{OwnFlags, Workbench};

/// `--all` is refused above this, unless `--shard` shows that it is meant.
const HOPELESS: Duration = Duration::from_secs(3600);
/// With more targets than this, only the CSV has a row for each.
const MAX_TARGET_LINES: usize = 100;

/// Check a pruning rule, a heuristic or a strategy against the true distance of every state
#[derive(Args)]
#[command(
    group = ArgGroup::new("claim").args(["rule", "heuristic", "strategy"]),
    group = ArgGroup::new("scope").args(["target", "targets", "all"]),
    after_help = r#"Examples:
  fewest verify
  fewest verify typist --rule published --target 876139
  fewest verify typist --forbid 'key == "left"'
  fewest verify tiles --heuristic program -- python3 estimate.py"#
)]
pub(crate) struct Verify {
    /// The puzzle [default: all that need no file]
    pub(super) puzzle: Option<String>,
    /// Check this pruning rule [default: every claim in the catalog]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["forbid", "estimate"])]
    rule: Option<String>,
    /// Check that this heuristic is admissible. The one named program is the COMMAND
    #[arg(long, value_name = "NAME", conflicts_with_all = ["forbid", "estimate"])]
    heuristic: Option<String>,
    /// Check that this strategy, or this search with its parts, finds the optimum
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    /// Check that A*, or the A* of --strategy, keeps to W times the fewest moves when it is weighted
    #[arg(long, value_name = "W", allow_negative_numbers = true, conflicts_with_all = ["rule", "heuristic"])]
    within: Option<Factor>,
    /// One target number, or goal board [default: all of a small keyboard, else a fixed few]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    target: Option<String>,
    /// This many seeded random targets
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    targets: Option<u32>,
    /// Every pair of the keyboard, or every board for the goal
    #[arg(long)]
    all: bool,
    /// Run a strategy from this many starts of each target [default: all if that is quick]
    #[arg(long, value_name = "N", conflicts_with_all = ["all", "rule", "heuristic"])]
    starts: Option<NonZeroUsize>,
    /// Take only slice K, from 1, of N slices of the targets
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// The seed of the targets and of a sample of starts
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print a line of JSON for each claim
    #[arg(long)]
    json: bool,
    /// Write a row for each claim and target
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// With --heuristic program: a command that reads a state on each line, and prints an estimate for each
    #[arg(last = true, requires = "heuristic")]
    command: Vec<OsString>,
    #[command(flatten)]
    own: OwnFlags,
    #[command(flatten)]
    pub(super) resources: Resources,
}

/// One puzzle's checks, ready to run.
pub(super) type Plan<'a> = Box<dyn FnOnce(&mut Csv<ClaimRecord>, &mut Out) -> Result<Exit> + 'a>;

/// What `verify` needs of a [`Family`], whatever its type.
pub(super) trait Verified {
    fn name(&self) -> String;
    /// Whether it has the target that was named.
    fn has_target(&self, verb: &Verify) -> Result<(), Error>;
    /// There is none if it lacks the claim that was named. What it does have is added to `known`.
    fn plan<'a>(&'a self, verb: &'a Verify, known: &mut Known) -> Result<Option<Plan<'a>>>;
}

/// What the puzzles offer in place of a claim that they lack.
#[derive(Default)]
pub(super) struct Known {
    names: Vec<String>,
    refusals: Vec<String>,
}

impl<F: Family> Verified for F {
    fn name(&self) -> String {
        self.problem().name().to_owned()
    }

    fn has_target(&self, verb: &Verify) -> Result<(), Error> {
        self.targets(&verb.scope(), verb.seed).map(drop)
    }

    fn plan<'a>(&'a self, verb: &'a Verify, known: &mut Known) -> Result<Option<Plan<'a>>> {
        let targets = self.targets(&verb.scope(), verb.seed)?;
        let (bench, problem) = (verb.own.compile(self)?, targets.problems[0].clone());
        let program = verb.program()?;
        let claims = match &program {
            Some(program) => vec![program.claim::<F>()],
            None => verb.claims(&bench, &problem, known)?,
        };
        if claims.is_empty() {
            return Ok(None);
        }
        let mut checks = Verification::new(self, claims, targets, verb.shard);
        checks.all_must_hold = verb.is_named();
        checks.sampling.seed = verb.seed;
        checks.sampling.count = if verb.all {
            Some(usize::MAX)
        } else {
            verb.starts.map(Into::into)
        };
        checks.sampling.limits = verb.resources.limits(Limits::NONE);
        // A trial would start the user's program once more than it was promised.
        if verb.all && verb.shard.is_none() && program.is_none() {
            let estimate = checks.estimate()?;
            bench.status()?;
            refuse_if_hopeless(checks.targets().len(), estimate)?;
        }
        Ok(Some(Box::new(move |csv, out| {
            let exit = verb.check(&bench, &checks, &problem, csv, out);
            match program.as_ref().and_then(Program::failure) {
                Some(failure) => program::explain(failure, &problem, verb.json, out),
                None => exit,
            }
        })))
    }
}

impl Verify {
    pub(super) fn run(&self, mut families: Vec<&dyn Verified>, out: &mut Out) -> Result<Exit> {
        if self.target.is_some() && families.len() > 1 {
            let mut refusals = Vec::new();
            families.retain(|family| {
                let refusal = family
                    .has_target(self)
                    .map_err(|it| format!("{}: {it}", family.name()));
                refusal.map_err(|it| refusals.push(it)).is_ok()
            });
            if families.is_empty() {
                bail!(refusals.join("; "));
            }
        }
        let own = self
            .own
            .given()
            .or(self.command.first().map(|_| "--heuristic program"));
        if let (Some(flag), 2..) = (own, families.len()) {
            let verbs: Vec<_> = families
                .iter()
                .map(|it| format!("verify {}", it.name()))
                .collect();
            bail!("{flag} is about one puzzle; write {}", verbs.join(" or "));
        }
        let (mut plans, mut known) = (Vec::new(), Known::default());
        for family in families {
            plans.extend(family.plan(self, &mut known)?);
        }
        if let (true, Some((kind, name))) = (plans.is_empty(), self.named_part()) {
            known.names.sort();
            known.names.dedup();
            let own = if kind == ClaimKind::Rule {
                "--forbid"
            } else {
                "--estimate"
            };
            known.names.push(format!("or your own with {own}"));
            bail!(
                "there is no {kind} {name:?} here; use one of: {}",
                known.names.join(", ")
            );
        } else if plans.is_empty() {
            bail!(known.refusals.join("; "));
        }

        let (mut csv, mut exit) = (Csv::create(self.csv.as_deref())?, Exit::Done);
        for plan in plans {
            exit = exit.max(plan(&mut csv, out)?);
        }
        // A check that failed before its first row leaves an earlier file as it is.
        if exit == Exit::Done {
            csv.finish()?;
        }
        Ok(exit)
    }

    fn scope(&self) -> Scope {
        match (&self.target, self.targets) {
            (Some(target), _) => Scope::One(target.clone()),
            (None, Some(count)) => Scope::Random(count as usize),
            (None, None) if self.all => Scope::All,
            (None, None) => Scope::Default,
        }
    }

    fn named_part(&self) -> Option<(ClaimKind, &str)> {
        let rule = self.rule.as_deref().map(|name| (ClaimKind::Rule, name));
        rule.or(self
            .heuristic
            .as_deref()
            .map(|name| (ClaimKind::Heuristic, name)))
    }

    /// Whether the user named the claim, and so wants the details, and a failure if it is refuted.
    fn is_named(&self) -> bool {
        self.named_part().is_some() || self.names_strategy() || self.own.given().is_some()
    }

    fn names_strategy(&self) -> bool {
        self.strategy.is_some() || self.within.is_some()
    }

    fn program(&self) -> Result<Option<Program>> {
        match (
            self.heuristic.as_deref() == Some(PROGRAM),
            self.command.is_empty(),
        ) {
            (true, true) => bail!(
                "--heuristic program needs a command; put it after --, as in -- python3 estimate.py"
            ),
            (false, false) => {
                bail!("a command is for --heuristic program; name that, or leave the command out")
            }
            (is_program, _) => Ok(is_program.then(|| Program::new(self.command.clone()))),
        }
    }

    fn claims<F: Family>(
        &self,
        bench: &Workbench<F>,
        problem: &F::Puzzle,
        known: &mut Known,
    ) -> Result<Vec<Claim<F::Puzzle>>> {
        let catalog = &bench.catalog;
        if let Some((kind, name)) = self.named_part() {
            let of_kind = || catalog.part_claims().filter(|it| it.kind() == kind);
            known.names.extend(of_kind().map(|it| it.name().to_owned()));
            return Ok(of_kind().filter(|it| it.name() == name).cloned().collect());
        }
        if self.names_strategy() {
            let names = bench.strategies(self.strategy.as_slice(), false)?;
            let strategy = match self.within {
                Some(factor) => catalog.bounded(names.first().map(String::as_str), factor),
                None => catalog.compose(&names[0]),
            };
            let strategy = strategy.map_err(|it| known.refusals.push(it.to_string()));
            return Ok(strategy.into_iter().map(Claim::strategy).collect());
        }
        if bench.own.is_empty() {
            return Ok(catalog.all_claims(problem));
        }
        if self.starts.is_some() {
            bail!(
                "--starts is for a strategy, and an expression is checked on every start; leave it out"
            );
        }
        Ok(bench.own.iter().map(|it| it.claim.clone()).collect())
    }

    fn check<F: Family>(
        &self,
        bench: &Workbench<F>,
        checks: &Verification<F>,
        problem: &F::Puzzle,
        csv: &mut Csv<ClaimRecord>,
        out: &mut Out,
    ) -> Result<Exit> {
        let targets = checks.targets().len();
        let lists_targets = self.is_named()
            && !self.json
            && !checks.has_all_targets()
            && (2..=MAX_TARGET_LINES).contains(&targets);
        let bar = progress(
            targets as u64,
            format!("{} {}", problem.name(), problem.variant()),
        );
        bar.tick();
        let summaries = checks.run(|records| {
            bench.status()?;
            csv.write(records)?;
            if let (true, [record]) = (lists_targets, records) {
                bar.suspend(|| out.line(summary::target_line(record)))?;
            }
            bar.inc(1);
            anyhow::Ok(())
        })?;
        drop(bar);
        bench.status()?;

        let is_idle = |it: &super::own::Own<_>| {
            it.claim.kind() == ClaimKind::Rule && !it.expression.has_forbidden()
        };
        // A slip often makes an expression that is never true, and such a rule always holds.
        if targets > 0 && bench.own.iter().any(is_idle) {
            note(
                "note: the expression was false for every move that was tried; if it should forbid some, check it",
            );
        }
        for summary in &summaries {
            if self.json {
                out.json(&summary::json(summary, problem))?;
            } else {
                summary::print(summary, problem, out)?;
            }
        }
        if matches!(self.scope(), Scope::Default | Scope::All) {
            out.remarks(&bench.family.notes(&[]));
        }
        let has_failed = summaries.iter().any(|it| it.is_failure);
        Ok(if has_failed {
            Exit::CheckFailed
        } else {
            Exit::Done
        })
    }
}

/// Says how long a whole check would take, and refuses a hopeless one.
fn refuse_if_hopeless(targets: usize, (time, threads): (Duration, usize)) -> Result<()> {
    let (targets, threads) = (
        counted(targets as u64, "target"),
        counted(threads as u64, "thread"),
    );
    let estimate = format!(
        "every start of {targets} would take about {} on {threads}",
        duration(time.as_secs_f64())
    );
    if time > HOPELESS {
        bail!(
            "{estimate}; use --targets N, spread it with --shard K/N, or run it whole with --shard 1/1"
        );
    }
    if time > Duration::from_secs(5) {
        note(format_args!("note: {estimate}"));
    }
    Ok(())
}

fn duration(seconds: f64) -> String {
    let units = [
        (365.0 * 86_400.0, "years"),
        (86_400.0, "days"),
        (3600.0, "hours"),
        (60.0, "minutes"),
    ];
    let unit = units
        .into_iter()
        .find(|(length, _)| seconds >= 2.0 * length);
    let (length, name) = unit.unwrap_or((1.0, "seconds"));
    format!("{} {name}", rounded(seconds / length))
}

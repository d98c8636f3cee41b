//! `fewest verify`: which claims are checked, on which targets.

mod forbid;
mod interpreter;
mod job;
mod summary;
mod variables;
mod watchdog;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::{ArgGroup, Args};
use fewest_core::tiles::Tiles;
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Enumerable, Limits, Ranked};
use fewest_harness::{Catalog, Claim, ClaimKind, CsvWriter, Random, Sampling};

use self::forbid::Expression;
use self::job::{Job, Shard};
use self::variables::Variables;
use crate::Exit;
use crate::flags::{PuzzleName, Resources, VariantFlags};
use crate::output::{Csv, Out};

/// On these, each published rule fails in its own way, or not at all.
const DEFAULT_TARGETS: [u32; 4] = [95_845, 876_139, 877_716, 999_999];
/// A keyboard with at most this many numbers has all its targets checked by default.
const SMALL_KEYBOARD: u32 = 4096;

/// Check a pruning rule, a heuristic or a strategy against the true distance of every state
#[derive(Args)]
#[command(
    group = ArgGroup::new("claim").args(["rule", "forbid", "heuristic", "strategy"]),
    group = ArgGroup::new("scope").args(["target", "targets", "all"]),
    after_help = r#"Examples:
  fewest verify
  fewest verify typist --rule published --target 876139
  fewest verify typist --forbid 'key == "left"'"#
)]
pub(crate) struct Verify {
    /// The puzzle [default: both]
    puzzle: Option<PuzzleName>,
    /// Check this pruning rule [default: every claim in the catalog]
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
    /// Check your own rule: an expression in rhai that is true where a move is not allowed. On the
    /// typist it sees key, cursor, digit, digits, target, first and last; on tiles key, blank,
    /// tile, board and goal
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    forbid: Option<String>,
    /// Check that this heuristic is admissible
    #[arg(long, value_name = "NAME")]
    heuristic: Option<String>,
    /// Check that this strategy finds the optimum
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    /// One target number, or goal board [default: all of a small keyboard, else a fixed few]
    #[arg(long, value_name = "T", conflicts_with = "goal")]
    target: Option<String>,
    /// This many seeded random targets
    #[arg(long, value_name = "N", conflicts_with = "goal", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    targets: Option<u32>,
    /// Every pair of the keyboard, or every board for the goal
    #[arg(long)]
    all: bool,
    /// Run a strategy from this many starts of each target [default: all if that is quick]
    #[arg(long, value_name = "N", conflicts_with_all = ["all", "rule", "forbid", "heuristic"])]
    starts: Option<std::num::NonZeroUsize>,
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
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    resources: Resources,
}

impl Verify {
    pub(crate) fn run(&self, out: &mut Out) -> Result<Exit> {
        self.resources.start_threads()?;
        let (typist, tiles) = (Catalog::typist(), self.resources.tiles_catalog());
        let mut puzzles = self.variant.puzzles(self.puzzle)?;
        if let (Some(target), [_, _]) = (&self.target, &puzzles[..]) {
            let is_number = target.len() <= Keyboard::STANDARD.places();
            puzzles.retain(|&puzzle| is_number == (puzzle == PuzzleName::Typist));
        }
        if self.forbid.is_some() && puzzles.len() > 1 {
            bail!("--forbid is about one puzzle; write verify typist or verify tiles");
        }
        let (mut pairs, mut boards, mut known) = (None, None, Vec::new());
        for puzzle in puzzles {
            match puzzle {
                PuzzleName::Typist => pairs = self.job(&typist, self.numbers()?, &mut known)?,
                PuzzleName::Tiles => boards = self.job(&tiles, self.goals()?, &mut known)?,
            }
        }
        if let (None, None, Some((kind, name))) = (&pairs, &boards, self.named()) {
            known.sort();
            known.dedup();
            bail!(
                "there is no {kind} {name:?} here; use one of: {}",
                known.join(", ")
            );
        }
        if self.all && self.shard.is_none() {
            pairs.as_ref().map(Job::refuse_if_hopeless).transpose()?;
            boards.as_ref().map(Job::refuse_if_hopeless).transpose()?;
        }
        let mut csv = None;
        // The file is made with its first row, so that a faulty expression does not empty it.
        let mut write = |rows: &[_]| match &mut csv {
            Some(csv) => Csv::write(csv, rows),
            None => csv
                .insert(Csv::create(self.csv.as_deref(), CsvWriter::claims)?)
                .write(rows),
        };
        let first = pairs
            .map(|job| job.run(self.json, &mut write, out))
            .transpose()?;
        let second = boards
            .map(|job| job.run(self.json, &mut write, out))
            .transpose()?;
        Ok(first.max(second).unwrap_or(Exit::Done))
    }

    fn named(&self) -> Option<(ClaimKind, &str)> {
        let flags = [
            (ClaimKind::Rule, &self.rule),
            (ClaimKind::Heuristic, &self.heuristic),
            (ClaimKind::Strategy, &self.strategy),
        ];
        flags
            .into_iter()
            .find_map(|(kind, name)| Some((kind, name.as_deref()?)))
    }

    fn numbers(&self) -> Result<Targets<Typist>> {
        let keyboard = self.variant.of(PuzzleName::Typist)?.keyboard()?;
        let every = || (0..keyboard.numbers()).collect();
        let screen = |value| keyboard.screen(value);
        let screens = |values: Vec<u32>| values.into_iter().map(screen).collect();
        let targets: Vec<_> = match (&self.target, self.targets) {
            (Some(target), _) => vec![
                keyboard
                    .parse(target.trim())
                    .map_err(|it| anyhow!("--target: {it}"))?,
            ],
            _ if self.all || self.targets.is_none() && keyboard.numbers() <= SMALL_KEYBOARD => {
                screens(every())
            }
            (None, None) if keyboard == Keyboard::STANDARD => screens(DEFAULT_TARGETS.to_vec()),
            (None, count) => {
                let values = Random::new(self.seed, "targets").shuffled(keyboard.numbers().into());
                values
                    .take(count.unwrap_or(20) as usize)
                    .map(|value| screen(value as u32))
                    .collect()
            }
        };
        Ok(Targets {
            are_all: targets.len() == keyboard.numbers() as usize,
            are_default: keyboard == Keyboard::STANDARD
                && self.target.is_none()
                && self.targets.is_none(),
            problems: targets
                .into_iter()
                .map(|target| Typist::new(keyboard, target))
                .collect(),
        })
    }

    fn goals(&self) -> Result<Targets<Tiles>> {
        let mut variant = self.variant.of(PuzzleName::Tiles)?;
        variant.goal = variant.goal.or(self.target.clone());
        let tiles = variant.tiles()?;
        if tiles.shape().cells() > 12 {
            bail!(
                "a {} board has too many states to sweep; choose a --size of at most 12 cells",
                tiles.shape()
            );
        }
        let mut problems = vec![tiles];
        if let Some(count) = self.targets {
            // Goals of the other parity are these with two labels exchanged, so they add nothing.
            let ranks = Random::new(self.seed, "targets")
                .shuffled(tiles.size())
                .take(count as usize);
            problems = ranks
                .map(|rank| Tiles::new(tiles.shape(), tiles.unrank(rank)))
                .collect();
        }
        Ok(Targets {
            problems,
            are_all: false,
            are_default: false,
        })
    }

    /// The work for one puzzle. If it lacks the named claim there is none, and the names that it
    /// does have are added to `known`.
    fn job<P: Variables>(
        &self,
        catalog: &Catalog<P>,
        targets: Targets<P>,
        known: &mut Vec<String>,
    ) -> Result<Option<Job<P>>> {
        let first = &targets.problems[0];
        let expression = self
            .forbid
            .as_deref()
            .map(|text| Expression::new(text, first))
            .transpose()?;
        let claims = match (&expression, self.named()) {
            (Some(expression), _) => vec![expression.claim()],
            (None, None) => catalog.all_claims(first),
            (None, Some((kind, name))) => {
                let strategies = catalog.strategies.iter().cloned().map(Claim::strategy);
                let mut claims: Vec<_> = catalog.claims.iter().cloned().chain(strategies).collect();
                claims.retain(|claim| claim.kind() == kind);
                known.extend(claims.iter().map(|claim| claim.name().to_owned()));
                claims.retain(|claim| claim.name() == name);
                claims
            }
        };
        let mut starts = Sampling::default();
        starts.count = if self.all {
            Some(usize::MAX)
        } else {
            self.starts.map(Into::into)
        };
        (starts.targets, starts.seed) = (targets.problems.len(), self.seed);
        starts.limits = self.resources.limits(Limits::NONE);

        let shard = self.shard.unwrap_or(Shard::WHOLE);
        Ok((!claims.is_empty()).then(|| Job {
            is_named: expression.is_some() || self.named().is_some(),
            must_refute: targets.are_default && self.shard.is_none() && self.starts.is_none(),
            has_all_targets: targets.are_all && shard == Shard::WHOLE,
            problem: targets.problems[0].clone(),
            targets: shard.of(targets.problems),
            claims,
            starts,
            expression,
        }))
    }
}

struct Targets<P> {
    /// At least one.
    problems: Vec<P>,
    /// Whether they are all that the keyboard has.
    are_all: bool,
    /// Whether every known-wrong claim fails on some of them.
    are_default: bool,
}

//! Checking some claims on some targets, in parallel.

use std::str::FromStr;
use std::time::Instant;

use anyhow::{Result, bail};
use fewest_core::{Enumerable, Puzzle, Reversible};
use fewest_harness::units::{counted, rounded};
use fewest_harness::{Claim, ClaimKind, ClaimRecord, Sampling};
use fewest_naive::Sweep;
use fewest_verify::Check;
use rayon::prelude::*;

use super::forbid::Expression;
use super::summary::{Summary, target_line};
use crate::Exit;
use crate::output::{Out, note, progress};

/// `--all` is refused above this many seconds, unless `--shard` shows that it is meant.
const HOPELESS: f64 = 3600.0;
/// With more targets than this, only the CSV has a row for each.
const MAX_TARGET_LINES: usize = 100;

/// Every `count`th target, from the one at `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    pub(super) const WHOLE: Self = Self { index: 0, count: 1 };

    pub(super) fn of<T>(self, targets: Vec<T>) -> Vec<T> {
        targets
            .into_iter()
            .skip(self.index)
            .step_by(self.count)
            .collect()
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
        let shard = numbers.filter(|&(k, n): &(usize, usize)| (1..=n).contains(&k));
        shard
            .map(|(k, count)| Self {
                index: k - 1,
                count,
            })
            .ok_or("write K/N with K from 1 to N, as in 3/8")
    }
}

pub(super) struct Job<P: Puzzle> {
    /// The first target of all the shards, since this one may have none.
    pub(super) problem: P,
    pub(super) targets: Vec<P>,
    pub(super) claims: Vec<Claim<P>>,
    pub(super) starts: Sampling,
    pub(super) expression: Option<Expression>,
    /// Whether the user named the claim, and so wants the details, and a failure if it is refuted.
    pub(super) is_named: bool,
    /// Whether a known-wrong claim that holds is a failure.
    pub(super) must_refute: bool,
    pub(super) has_all_targets: bool,
}

impl<P: Puzzle + Enumerable + Reversible> Job<P> {
    fn check(&self, target: &P) -> Result<Vec<(Check<P>, ClaimRecord)>> {
        let sweep = Sweep::new(target.clone())?;
        let check = |claim: &Claim<P>| {
            let check = claim.check(&sweep, &self.starts)?;
            self.expression
                .as_ref()
                .map(Expression::status)
                .transpose()?;
            let record = claim.record(&sweep, &check);
            Ok((check, record))
        };
        if self.is_huge() {
            self.claims.iter().map(check).collect()
        } else {
            self.claims.par_iter().with_max_len(1).map(check).collect()
        }
    }

    /// Whether one check takes so much memory that only one may run at a time.
    fn is_huge(&self) -> bool {
        self.problem.size() > 50_000_000
    }

    /// Says how long the job would take, from a trial on one target, and refuses a hopeless one.
    pub(super) fn refuse_if_hopeless(&self) -> Result<()> {
        let began = Instant::now();
        let sweep = Sweep::new(self.targets[self.targets.len() / 7].clone())?;
        let mut each = began.elapsed().as_secs_f64();
        let all = fewest_verify::starts(&sweep).count();
        for claim in &self.claims {
            let trial = |count| {
                let (began, mut starts) = (Instant::now(), self.starts);
                starts.count = Some(count);
                claim
                    .check(&sweep, &starts)
                    .map(|_| began.elapsed().as_secs_f64())
            };
            each += trial(0)?;
            if claim.kind() == ClaimKind::Strategy {
                // The sample grows until its searches stand out from the cost of drawing it.
                let (fixed, mut count) = (trial(0)?, 4);
                let mut spent = trial(count)? - fixed;
                while spent < 0.1 && count < all {
                    count = all.min(count * 8);
                    spent = trial(count)? - fixed;
                }
                each += spent.max(0.0) * all as f64 / count as f64;
            }
        }
        self.expression
            .as_ref()
            .map(Expression::status)
            .transpose()?;
        let threads = rayon::current_num_threads().min(self.targets.len() * self.claims.len());
        let seconds = each * self.targets.len() as f64 / threads as f64;
        let (targets, threads) = (
            counted(self.targets.len() as u64, "target"),
            counted(threads as u64, "thread"),
        );
        let estimate = format!(
            "every start of {targets} would take about {} on {threads}",
            duration(seconds)
        );
        if seconds > HOPELESS {
            bail!(
                "{estimate}; use --targets N, spread it with --shard K/N, or run it whole with --shard 1/1"
            );
        }
        if seconds > 5.0 {
            note(format_args!("note: {estimate}"));
        }
        Ok(())
    }

    pub(super) fn run(
        &self,
        as_json: bool,
        write: &mut impl FnMut(&[ClaimRecord]) -> Result<()>,
        out: &mut Out,
    ) -> Result<Exit> {
        let mut summaries: Vec<_> = self
            .claims
            .iter()
            .map(|it| Summary::new(it, &self.problem, self.has_all_targets))
            .collect();
        let lists_targets = self.is_named
            && !self.has_all_targets
            && !as_json
            && (2..=MAX_TARGET_LINES).contains(&self.targets.len());
        let bar = progress(
            self.targets.len() as u64,
            format!("{} {}", P::NAME, self.problem.variant()),
        );
        bar.tick();
        // A wave is about equally long on any keyboard, so rows come steadily and in order.
        let per_thread = (24_000_000 / self.problem.size()).clamp(1, 256) as usize;
        let threads = if self.is_huge() {
            1
        } else {
            rayon::current_num_threads()
        };
        for wave in self.targets.chunks(per_thread * threads) {
            let check = |target| self.check(target).inspect(|_| bar.inc(1));
            let results: Vec<_> = wave
                .par_iter()
                .with_max_len(1)
                .map(check)
                .collect::<Result<_>>()?;
            for (target, results) in wave.iter().zip(results) {
                let (checks, records): (Vec<_>, Vec<_>) = results.into_iter().unzip();
                write(&records)?;
                if lists_targets {
                    bar.suspend(|| out.line(target_line(&records[0])))?;
                }
                for (summary, check) in summaries.iter_mut().zip(checks) {
                    summary.add(target, check);
                }
            }
        }
        write(&[])?;
        drop(bar);
        self.expression.iter().for_each(Expression::warn_if_idle);

        let mut exit = Exit::Done;
        for summary in &summaries {
            let is_failure = summary.is_failure(self.is_named, self.must_refute);
            if is_failure {
                exit = Exit::CheckFailed;
            }
            if as_json {
                out.json(&summary.json())?;
            } else {
                summary.print(is_failure, out)?;
            }
        }
        Ok(exit)
    }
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

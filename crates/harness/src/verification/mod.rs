//! Checking some claims on many targets, in parallel.

mod one_start;
mod saving;
mod shard;
mod summary;

use std::time::Duration;

use fewest_core::units::{bytes, count};
use fewest_core::{Error, ErrorKind, Instant, Limit, Limits, Ranked};
use fewest_naive::{Extent, Sweep};
use fewest_records::{ClaimKind, ClaimRecord};
use fewest_verify::Check;

pub use self::saving::Saving;
pub use self::shard::Shard;
pub use self::summary::{Conclusion, Summary};
use crate::claim::Claim;
use crate::family::Family;
use crate::near::Reach;
use crate::parallel;
use crate::sampling::Sampling;
use crate::targets::Targets;

/// Above this many states, a check takes so much memory that only one may run at a time.
const HUGE: u64 = 50_000_000;
/// A distance, and an estimate or a verdict.
const BYTES_PER_STATE: u64 = 6;
/// The states near the goal that a check gets: one of a built-in heuristic, one of other built-in
/// claims, and one of a user's code. On 4×4 they are those within 22, 19 and 14 moves.
const NEAR: [u64; 3] = [13_000_000, 2_000_000, 100_000];
/// The states that a strategy may generate there, before its starts get no deeper.
const LADDER: u64 = 3_000_000;

/// The checks of some claims on some targets of one puzzle.
#[non_exhaustive]
pub struct Verification<'a, F: Family> {
    family: &'a F,
    targets: Targets<F::Puzzle>,
    claims: Vec<Claim<F::Puzzle>>,
    /// From which starts a strategy is run, and under what limits.
    pub sampling: Sampling,
    /// Whether a claim that is known to be wrong must hold all the same, as when a user names it.
    pub all_must_hold: bool,
    /// The limits on each sweep. The memory is for its checks too.
    pub limits: Limits,
    /// Check only the states within this distance of a goal. Without it, a space that is too large
    /// to sweep is checked as far as a fixed number of states go, and a heuristic on walks beyond.
    pub depth: Option<u32>,
    /// Whether the claims run a user's code, so that they get fewer states there.
    #[doc(hidden)]
    pub is_users_code: bool,
    /// How much is to be checked, where no depth is given.
    #[doc(hidden)]
    pub effort: Effort,
}

/// How much of a space to check.
#[derive(Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub enum Effort {
    /// All, or it is an error.
    All,
    /// All if that can be done, and else what is near the goal.
    Usual,
    /// All of a small space. Of another, what is near the goal, shared with so many other checks.
    Quick(u64),
}

/// A target as its sweep has it, with every state ranked, and the check and the record of each claim.
type Checked<P> = (P, Vec<Check<P>>, Vec<ClaimRecord>);

impl<'a, F: Family> Verification<'a, F> {
    /// The checks of `claims` on the `targets`, or on one `shard` of them.
    pub fn new(
        family: &'a F,
        claims: Vec<Claim<F::Puzzle>>,
        mut targets: Targets<F::Puzzle>,
        shard: Option<Shard>,
    ) -> Self {
        // The sample of a target's starts is the same in a shard as in the whole.
        let sampling = Sampling {
            targets: targets.problems.len(),
            ..Sampling::default()
        };
        if let Some(shard) = shard {
            targets.problems = shard.of(targets.problems);
            targets.are_all &= shard.is_whole();
            targets.refute_known_wrong = false;
        }
        Self {
            family,
            targets,
            claims,
            sampling,
            all_must_hold: false,
            depth: None,
            is_users_code: false,
            effort: Effort::Usual,
            limits: Limits::NONE,
        }
    }

    /// The targets that it checks. A shard may have none.
    pub fn targets(&self) -> &[F::Puzzle] {
        &self.targets.problems
    }

    /// Whether those are all that the puzzle has.
    pub fn has_all_targets(&self) -> bool {
        self.targets.are_all
    }

    /// About how long [`run`](Self::run) would take from every start, by a trial on one target, and
    /// on how many threads.
    ///
    /// # Errors
    ///
    /// Those of [`run`](Self::run).
    pub fn estimate(&self) -> Result<(Duration, usize), Error> {
        let targets = self.targets();
        let Some(target) = targets.get(targets.len() / 7) else {
            return Ok((Duration::ZERO, 1));
        };
        let began = Instant::now();
        let is_done = |claim: &&Claim<_>| {
            self.depth.is_none() && claim.check_by_shortcut(target, &self.sampling).is_some()
        };
        let others: Vec<_> = self.claims.iter().filter(|it| !is_done(it)).collect();
        let sweep = self.sweep(target)?;
        let mut each = began.elapsed();
        for (claim, sweep) in others.into_iter().zip(sweep.iter().cycle()) {
            let trial = |count| {
                let sampling = Sampling {
                    count: Some(count),
                    ..self.sampling
                };
                let began = Instant::now();
                claim.check(sweep, &sampling).map(|_| began.elapsed())
            };
            each += trial(0)?;
            if claim.kind() == ClaimKind::Strategy {
                let all = fewest_verify::starts(sweep).count();
                // The sample grows until its searches stand out from the cost of drawing it.
                let (fixed, mut count) = (trial(0)?, 4);
                let mut spent = trial(count)?.saturating_sub(fixed);
                while spent < Duration::from_millis(100) && count < all {
                    count = all.min(count * 8);
                    spent = trial(count)?.saturating_sub(fixed);
                }
                each += spent.mul_f64(all as f64 / count as f64);
            }
        }
        let threads = rayon::current_num_threads()
            .min(targets.len() * self.claims.len())
            .max(1);
        Ok((each.mul_f64(targets.len() as f64 / threads as f64), threads))
    }

    /// Checks everything, and gives a summary of each claim. `each` is shown the records of each
    /// target, in order.
    ///
    /// # Errors
    ///
    /// If a target cannot be swept, or a claim cannot be checked, and those of `each`.
    pub fn run<E: From<Error>>(
        &self,
        mut each: impl FnMut(&[ClaimRecord]) -> Result<(), E>,
    ) -> Result<Vec<Summary<F::Puzzle>>, E> {
        let summary = |claim| Summary::new(claim, self.targets.are_all);
        let mut summaries: Vec<_> = self.claims.iter().map(summary).collect();
        let mut swept = Vec::new();
        for wave in self.targets().chunks(self.targets_per_wave()) {
            for checked in parallel::map(wave, |target| self.check(target)) {
                let (target, checks, records) = checked?;
                each(&records)?;
                for (summary, check) in summaries.iter_mut().zip(checks) {
                    summary.add(&target, check);
                }
                // A puzzle with no ranks of its own holds its whole space once it is swept.
                if F::Puzzle::HAS_RANKS || swept.is_empty() {
                    swept.push(target);
                }
            }
        }
        for summary in &mut summaries {
            summary.is_failure = self.is_failure(summary);
            if summary.conclusion() == Conclusion::Holds {
                summary.saving = Saving::measure(&summary.claim, &swept, &self.sampling);
            }
        }
        Ok(summaries)
    }

    /// A wave is about equally long in any space, so records come steadily.
    fn targets_per_wave(&self) -> usize {
        let ranked = self.targets().first().filter(|_| F::Puzzle::HAS_RANKS);
        let size = ranked.map(|it| it.size().max(1));
        if self.is_one_at_a_time(size.unwrap_or(0)) {
            return 1;
        }
        let per_thread = size.map_or(1, |size| (24_000_000 / size).clamp(1, 256));
        per_thread as usize * rayon::current_num_threads()
    }

    fn is_one_at_a_time(&self, states: u64) -> bool {
        states > HUGE || self.limits.memory.is_some()
    }

    /// The target's sweep, or that of a part of it, unless every claim has a shortcut.
    fn sweep(&self, target: &F::Puzzle) -> Result<Option<Sweep<F::Puzzle>>, Error> {
        const SMALL: u64 = 200_000;
        let is_large = matches!(self.effort, Effort::Quick(_)) && target.size() > SMALL;
        let refusal = if self.depth.is_some() || is_large {
            ErrorKind::Setting.error("this puzzle cannot be checked near its goals")
        } else {
            match self.whole_sweep(target) {
                Err(error) if error.kind() == ErrorKind::TooLarge && self.effort != Effort::All => {
                    error
                }
                whole => return whole,
            }
        };
        let region = self.family.region(target, &self.reach())?.ok_or(refusal)?;
        Ok(Some(Sweep::of_region(
            target.clone(),
            region,
            &self.limits.for_tables(),
        )?))
    }

    fn reach(&self) -> Reach {
        let has = |kind| self.claims.iter().any(|it| it.kind() == kind);
        let states = match self.claims.len() {
            _ if self.is_users_code => NEAR[2],
            // The check of a rule holds each state with each of its memories.
            1 if has(ClaimKind::Heuristic) => NEAR[0],
            _ => NEAR[1],
        };
        let (shares, walks) = match self.effort {
            Effort::Quick(shares) => (shares, false),
            _ => (
                self.sampling.targets as u64,
                self.depth.is_none() && has(ClaimKind::Heuristic),
            ),
        };
        Reach {
            depth: self.depth,
            states: (states / shares.max(1)).max(1000),
            is_users_code: self.is_users_code,
            walks: walks.then_some(self.sampling.seed),
            limits: self.limits,
        }
    }

    fn whole_sweep(&self, target: &F::Puzzle) -> Result<Option<Sweep<F::Puzzle>>, Error> {
        if self.claims.iter().all(|it| it.shortcut.is_some()) {
            return Ok(None);
        }
        if F::Puzzle::HAS_RANKS
            && let Some(most) = self.limits.memory
        {
            Sweep::fits(target, &Limits::NONE)?;
            let least = target.size().saturating_mul(BYTES_PER_STATE);
            if least > most {
                let (states, least) = (count(target.size()), bytes(least));
                return Err(Limit::Memory.error(format_args!(
                    "the check before it began: {states} states take about {least}"
                )));
            }
        }
        self.family.sweep_within(target, &self.limits).map(Some)
    }

    fn check(&self, target: &F::Puzzle) -> Result<Checked<F::Puzzle>, Error> {
        let sweep = self.sweep(target)?;
        let problem = sweep.as_ref().map_or(target, Sweep::problem);
        let mut sampling = self.sampling;
        if self.depth.is_none()
            && sweep
                .as_ref()
                .is_some_and(|it| it.extent() != Extent::Whole)
        {
            // A user's code runs on each state that is generated.
            let work = if self.is_users_code {
                NEAR[2] / 2
            } else {
                LADDER
            };
            sampling.ladder = Some(work / sampling.targets.max(1) as u64);
        }
        let check = |claim: &Claim<F::Puzzle>| {
            if self.depth.is_none()
                && let Some(checked) = claim.check_by_shortcut(problem, &sampling)
            {
                return Ok(checked);
            }
            let sweep = sweep
                .as_ref()
                .expect("a claim with no shortcut has a sweep");
            let check = claim.check(sweep, &sampling)?;
            self.family.status()?;
            let record = claim.record(sweep, &check);
            Ok::<_, Error>((check, record))
        };
        let is_alone = self.is_one_at_a_time(sweep.as_ref().map_or(0, Sweep::size));
        let (mut checks, mut records) = (Vec::new(), Vec::new());
        for claims in self.claims.chunks(if is_alone {
            1
        } else {
            self.claims.len().max(1)
        }) {
            for checked in parallel::map(claims, check) {
                let (check, record) = checked?;
                checks.push(check);
                records.push(record);
            }
        }
        Ok((problem.clone(), checks, records))
    }

    fn is_failure(&self, summary: &Summary<F::Puzzle>) -> bool {
        let must_hold = self.all_must_hold || summary.claim.promises_optimum();
        // A sample that the user has made smaller may miss every fault.
        let is_cut_short =
            self.depth.is_some() || self.sampling.count.is_some_and(|count| count < usize::MAX);
        match summary.conclusion() {
            // An empty shard is done. A check that a limit cut short, or that had no start, is not.
            Conclusion::Unchecked => summary.targets > 0,
            Conclusion::Refuted => must_hold,
            Conclusion::Holds | Conclusion::Passes => {
                !must_hold && self.targets.refute_known_wrong && !is_cut_short
            }
        }
    }
}

//! Beams beside a search that may never end.

use crate::strategy::search::ctx;
use std::sync::Arc;

use fewest_astar::{Beam, Subgoals};
use fewest_core::{Answer, Counters, Factor, Instant, Limit, Limits, Outcome, Problem, Puzzle};

use super::search::{Boxed, boxed};
use crate::{Catalog, Guarantee, Instance, Strategy};

/// Weighted A* turns to beams after so many expansions. No clock is read for that, so an instance
/// always gets the same answer.
const PATIENCE: u64 = 300_000;
/// The widths of those beams.
const WIDTHS: [usize; 3] = [4000, 16_000, 64_000];
/// A wider beam seldom shortens a path by more than this factor.
const GAIN: f64 = 1.15;
/// A beam with no subgoals may never end, and is given up after the work of so many layers.
const MAX_LAYERS: u64 = 256;

/// A search that was stopped gets beams of this width, and then four times as wide.
const FIRST_WIDTH: usize = 16;
/// Those get a part of its expansions, and at most so many, which is under a second.
const SHARE: u64 = 4;
const MAX_AFTER_STOP: u64 = 3_000_000;

/// An optimum is out of reach if it is still so many moves below a beam's path after a short trial.
const HOPELESS_GAP: u32 = 16;
const TRIAL: Limits = Limits::new(None, None, Some(500_000));
const TRIAL_WIDTH: usize = 500;

/// Makes the search of one width that goes by a puzzle's subgoals.
pub(crate) type Staged<P> = Arc<dyn Fn(usize) -> Boxed<P> + Send + Sync>;

impl<P: Puzzle> Catalog<P> {
    /// The same catalog, in which `beam` goes by these subgoals and their scores, unless it is given parts.
    #[must_use]
    pub fn with_subgoals(
        mut self,
        subgoals: impl Subgoals<P> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.stages = Some(Arc::new(move |width| {
            let (beam, subgoals) = (Beam::new(width), subgoals.clone());
            boxed(move |problem, start, limits, observer| {
                beam.by_stages(problem, &subgoals, start, ctx(limits, observer))
            })
        }));
        self
    }

    /// Gives a search that was stopped a path, if the puzzle has subgoals and either the search
    /// `is_bounded` or the space is vast. That takes a little time beyond the limits, and is not counted.
    #[doc(hidden)]
    pub fn rescue(
        &self,
        strategy: &Strategy<P>,
        instance: &Instance<P>,
        outcome: &mut Outcome<P::Move>,
        is_bounded: bool,
    ) {
        let is_wanted = outcome.finished().is_err()
            && outcome.best_path.is_none()
            && (is_bounded || self.is_vast);
        let Some(stages) = self.stages.as_ref().filter(|_| is_wanted) else {
            return;
        };
        let (mut width, mut left) = (
            FIRST_WIDTH,
            MAX_AFTER_STOP.min(outcome.counters.expanded / SHARE),
        );
        let mut best = None;
        loop {
            let found = stages(width).solve(&instance.problem, instance.start, &Limits::NONE);
            let next = 4 * found.counters.expanded;
            best = cheaper(best, found);
            if next == 0 || next > left {
                break;
            }
            (width, left) = (4 * width, left - next);
        }
        let path = best.as_ref().and_then(Outcome::path);
        // A user's rule may be a part of the puzzle, which the subgoals know nothing of.
        let is_allowed = |path: &&[P::Move]| {
            strategy.guarantee != Guarantee::Unchecked
                || strategy
                    .forbidden_step(&instance.problem, instance.start, path)
                    .is_none()
        };
        outcome.best_path = path.filter(is_allowed).map(<[_]>::to_vec);
    }

    /// Whether the default strategy plainly will not solve this instance.
    #[doc(hidden)]
    pub fn is_out_of_reach(&self, Instance { problem, start, .. }: &Instance<P>) -> bool {
        let gap = || {
            let stages = self.stages.as_ref().filter(|_| self.is_vast)?;
            let prepared = self.fastest(problem).ok()?.prepare(problem, None).ok()?;
            let trial = prepared.search().solve(problem, *start, &TRIAL);
            trial.finished().err()?;
            stages(TRIAL_WIDTH)
                .solve(problem, *start, &Limits::NONE)
                .cost?
                .checked_sub(trial.lower_bound?)
        };
        gap() >= Some(HOPELESS_GAP)
    }
}

/// The outcome with the cheaper path, if either has one.
fn cheaper<M>(best: Option<Outcome<M>>, other: Outcome<M>) -> Option<Outcome<M>> {
    best.into_iter()
        .chain([other])
        .filter(|it| it.cost.is_some())
        .min_by_key(|it| it.cost)
}

/// Several searches of one instance, under one set of limits.
struct Turns<'a, P: Problem> {
    problem: &'a P,
    start: P::State,
    left: Limits,
    spent: Counters,
    proved: u32,
    best: Option<Outcome<P::Move>>,
}

impl<P: Problem> Turns<'_, P> {
    /// Runs a search for at most so many expansions, and tells whether the work is at an end.
    fn take(&mut self, search: &mut Boxed<P>, most: u64) -> Option<Answer<P::Move>> {
        let (mut limits, began) = (self.left, self.left.time.map(|_| Instant::now()));
        limits.expanded = Some(most.min(limits.expanded.unwrap_or(u64::MAX)));
        let outcome = search.solve(self.problem, self.start, &limits);
        self.left.spend(began, outcome.counters);
        self.spent = Counters::new(
            self.spent.expanded + outcome.counters.expanded,
            self.spent.generated + outcome.counters.generated,
        );
        self.proved = self.proved.max(outcome.lower_bound.unwrap_or(0));
        let answer = outcome.answer.clone();
        self.best = cheaper(self.best.take(), outcome);
        match answer {
            Answer::Stopped(Limit::Expansion) if self.left.expanded != Some(0) => None,
            Answer::Stopped(Limit::Memory) if most < u64::MAX => None,
            _ => Some(answer),
        }
    }

    /// Whether the best path costs at most `factor` times what is proved.
    fn is_within(&self, factor: f64) -> bool {
        let cost = self.best.as_ref().and_then(|it| it.cost);
        // A factor has three decimals, so a smaller difference is one of rounding.
        cost.is_some_and(|it| f64::from(it) < factor * f64::from(self.proved) + 1e-4)
    }
}

/// The `weighted` search, which turns to ever wider beams when it is slow. If no path of theirs is
/// within the factor of what it has proved, it begins again, with all that the limits leave.
pub(super) fn or_beams<P: Problem + 'static>(
    mut weighted: Boxed<P>,
    factor: Factor,
    beam: &dyn Fn(usize) -> Boxed<P>,
    has_stages: bool,
) -> Boxed<P> {
    let (mut beams, factor) = (
        WIDTHS.map(|width| (width as u64, beam(width))),
        f64::from(factor),
    );
    boxed(move |problem, start, limits, _| {
        let mut turns = Turns {
            problem,
            start,
            left: *limits,
            spent: Counters::default(),
            proved: 0,
            best: None,
        };
        let mut end = turns.take(&mut weighted, PATIENCE);
        for (width, beam) in &mut beams {
            if end.is_some() || turns.is_within(factor) {
                break;
            }
            let most = if has_stages {
                u64::MAX - 1
            } else {
                MAX_LAYERS * *width
            };
            end = turns.take(beam, most).filter(|it| it.path().is_none());
            if !turns.is_within(GAIN * factor) {
                break;
            }
        }
        if end.is_none() && !turns.is_within(factor) {
            end = turns.take(&mut weighted, u64::MAX);
        }
        let is_met = turns.is_within(factor);
        let mut outcome = match (end, turns.best) {
            (Some(Answer::Solved(_)), Some(best)) => best,
            (_, Some(best)) if is_met => best,
            (end, best) => {
                let mut outcome = Outcome::new(
                    end.unwrap_or(Answer::Stopped(Limit::Expansion)),
                    turns.spent,
                );
                outcome.best_path = best.and_then(|it| Some(it.path()?.to_vec()));
                outcome
            }
        };
        outcome.counters = turns.spent;
        outcome.lower_bound = (outcome.finished() != Ok(None)).then_some(turns.proved);
        outcome
    })
}

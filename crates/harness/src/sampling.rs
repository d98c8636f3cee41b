//! From which starts a strategy is checked.

use fewest_core::{Enumerable, Limits, Outcome, Puzzle};
use fewest_naive::Sweep;

use crate::{Random, Search};

/// From which starts of each target a strategy is run. Rules and heuristics always get all.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sampling {
    /// How many. By default all, if the whole check would then expand at most 1.5 billion states,
    /// and otherwise a sample that expands about 40 million.
    pub count: Option<usize>,
    /// Among how many targets that work is shared.
    pub targets: usize,
    /// The seed of a sample.
    pub seed: u64,
    /// The limits on each search.
    pub limits: Limits,
}

impl Default for Sampling {
    fn default() -> Self {
        Self {
            count: None,
            targets: 1,
            seed: 1,
            limits: Limits::NONE,
        }
    }
}

impl Sampling {
    /// Runs one search. With no visited set and a rule that leaves no path it would never end, so
    /// it is given more and more expansions, until it ends or its lower bound passes the distance.
    pub(crate) fn solve<P: Puzzle + Enumerable>(
        &self,
        sweep: &Sweep<P>,
        search: &mut dyn Search<P>,
        start: P::State,
    ) -> Outcome<P::Move> {
        let (problem, mut limits) = (sweep.problem(), self.limits);
        let most = self.limits.expanded.unwrap_or(u64::MAX);
        let mut allowed = 4 * problem.size() + 1000;
        loop {
            limits.expanded = Some(allowed.min(most));
            let outcome = search.solve(problem, start, &limits);
            let is_cut_short = outcome.finished().is_err() && outcome.counters.expanded >= allowed;
            // A search that counts moves proves no cost, so only a great deal of work can end it.
            let is_hopeless = outcome.lower_bound.is_none() && allowed > 1 << 27;
            if !is_cut_short
                || is_hopeless
                || allowed >= most
                || outcome.lower_bound > sweep.distance(start)
            {
                return outcome;
            }
            allowed = allowed.saturating_mul(8);
        }
    }

    /// The starts to `solve` from. Their number goes by a trial's counters and never by the
    /// clock, so it is the same on every machine.
    pub(crate) fn starts<'a, P: Puzzle + Enumerable>(
        &self,
        sweep: &'a Sweep<P>,
        solve: &mut dyn FnMut(P::State) -> Outcome<P::Move>,
    ) -> impl Iterator<Item = P::State> + use<'a, P> {
        const WHOLE: u64 = 1_500_000_000;
        const MAX_WHOLE_STARTS: usize = 200_000;
        const SAMPLE: u64 = 40_000_000;
        const TRIALS: usize = 8;

        let problem = sweep.problem();
        let ranks = Random::new(self.seed, &problem.goal()).shuffled(problem.size());
        let states = ranks
            .filter(|&rank| sweep.distance_at(rank).is_some())
            .map(|rank| problem.unrank(rank));
        let all = states.filter(|&state| problem.is_start(state));
        let count = self.count.unwrap_or_else(|| {
            let trial = |start| solve(start).counters.expanded;
            let each = all
                .clone()
                .take(TRIALS)
                .map(trial)
                .sum::<u64>()
                .div_ceil(TRIALS as u64);
            // Setting up a search costs about as much as a hundred expansions.
            let per_start = (each + 100) * self.targets.max(1) as u64;
            let affordable = MAX_WHOLE_STARTS.min((WHOLE / per_start) as usize);
            if each == 0 || all.clone().nth(affordable).is_none() {
                usize::MAX
            } else {
                TRIALS.max((SAMPLE / per_start) as usize)
            }
        });
        all.take(count)
    }
}

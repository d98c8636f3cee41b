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
    /// If the starts are to be ever deeper ones, the states that their searches may generate.
    pub(crate) ladder: Option<u64>,
}

impl Default for Sampling {
    fn default() -> Self {
        Self {
            count: None,
            targets: 1,
            seed: 1,
            limits: Limits::NONE,
            ladder: None,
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
        let mut allowed = 4 * sweep.size() + 1000;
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
        let ranks = Random::new(self.seed, &problem.goal()).shuffled(sweep.size());
        let states = ranks
            .filter(|&rank| sweep.distance_at(rank).is_some() && sweep.is_exact(rank))
            .map(|rank| sweep.state_at(rank));
        let all = states.filter(|&state| problem.is_start(state));
        let ladder = self
            .ladder
            .filter(|_| self.count.is_none())
            .map(|work| self.climb(sweep, solve, work));
        let count = self
            .count
            .or(ladder.as_ref().map(|_| 0))
            .unwrap_or_else(|| {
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
        ladder.into_iter().flatten().chain(all.take(count))
    }

    /// A few starts from each doubling of the ranks, which rise with the distance, while `work` lasts.
    fn climb<P: Puzzle + Enumerable>(
        &self,
        sweep: &Sweep<P>,
        solve: &mut dyn FnMut(P::State) -> Outcome<P::Move>,
        work: u64,
    ) -> Vec<P::State> {
        const PER_RUNG: usize = 16;
        let mut random = Random::new(self.seed, "ladder");
        let rungs = (0..32).flat_map(|power| {
            random
                .shuffled(1 << power)
                .take(PER_RUNG)
                .map(move |it| it + (1 << power) - 1)
        });
        let ranks = rungs.filter(|&rank| rank < sweep.size() && sweep.is_exact(rank));
        let mut spent = 0;
        let is_paid = |&start: &P::State| {
            let is_paid = spent < work;
            spent += if is_paid {
                solve(start).counters.generated
            } else {
                0
            };
            is_paid
        };
        ranks
            .map(|rank| sweep.state_at(rank))
            .filter(|&it| sweep.problem().is_start(it))
            .take_while(is_paid)
            .collect()
    }
}

//! What a rule is worth.

use fewest_core::store::{ByPointer, Dense};
use fewest_core::{Counters, Enumerable, Puzzle};
use fewest_naive::Bfs;

use crate::claim::{Claim, optimal};
use crate::random::Random;
use crate::sampling::Sampling;

const MAX_STARTS: u64 = 200;
/// No further start is tried after about this much work, in expansions of `naive`.
const BUDGET: u64 = 20_000_000;
/// An expansion under a rule, on a hash table, costs about as much as this many of those.
const PRUNED_COST: u64 = 4;

/// The work of `naive`, or with costs of `ucs`, with a rule and without it, summed over some seeded starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saving {
    /// How many starts: at least one.
    pub starts: u64,
    /// Without the rule.
    pub naive: Counters,
    /// Under it.
    pub pruned: Counters,
}

impl Saving {
    /// The share of the expansions that the rule saves. It is negative where the rule's memory
    /// splits more states than its pruning removes.
    pub fn of_expanded(&self) -> f64 {
        1.0 - self.pruned.expanded as f64 / self.naive.expanded as f64
    }

    /// The same for the states generated.
    pub fn of_generated(&self) -> f64 {
        1.0 - self.pruned.generated as f64 / self.naive.generated as f64
    }

    /// Measures it on `targets` that have been swept, unless the claim is of no rule, or no start
    /// that was tried took a search which could be finished.
    pub(super) fn measure<P: Puzzle + Enumerable>(
        claim: &Claim<P>,
        targets: &[P],
        sampling: &Sampling,
    ) -> Option<Self> {
        let search = claim.search.as_ref()?;
        let mut random = Random::new(sampling.seed, "saving");
        let mut limits = sampling.limits.for_tables();
        limits.expanded = Some(BUDGET / 2);
        let (mut dense, mut hashed) = (Bfs::new(Dense), Bfs::new(ByPointer::Fx));
        let (mut saving, mut spent) = (Self::default(), 0);
        let mut ranks = random.shuffled(targets.first()?.size());
        while saving.starts < MAX_STARTS && spent < BUDGET {
            let problem = &targets[random.below(targets.len() as u64) as usize];
            let mut states = ranks.by_ref().map(|rank| problem.unrank(rank));
            let Some(start) = states.find(|&it| problem.is_start(it) && !problem.is_goal(it))
            else {
                break;
            };
            let naive = if problem.has_costs() {
                optimal(problem, ByPointer::Fx, start, &limits)
            } else if P::HAS_RANKS {
                dense.search(problem, start, &limits)
            } else {
                hashed.search(problem, start, &limits)
            };
            spent += naive.counters.expanded;
            if naive.path().is_none() {
                continue;
            }
            let pruned = search(problem, start, &limits);
            spent += PRUNED_COST * pruned.counters.expanded;
            if pruned.path().is_some() {
                saving.starts += 1;
                saving.naive = sum(saving.naive, naive.counters);
                saving.pruned = sum(saving.pruned, pruned.counters);
            }
        }
        (saving.starts > 0).then_some(saving)
    }
}

fn sum(a: Counters, b: Counters) -> Counters {
    Counters::new(a.expanded + b.expanded, a.generated + b.generated)
}

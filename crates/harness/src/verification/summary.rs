//! What the checks of one claim add up to.

use fewest_core::{Enumerable, Puzzle};
use fewest_naive::Extent;
use fewest_records::Coverage;
use fewest_verify::{Check, Counterexample, Inconsistency, Quality};

use super::saving::Saving;
use crate::claim::{Claim, coverage};

/// How a claim stands after its checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conclusion {
    /// It is right on every start of the targets.
    Holds,
    /// It is right on a part of them, which proves nothing of the others.
    Passes,
    /// It is wrong on some.
    Refuted,
    /// Nothing was checked, or a limit stopped some searches and the rest were right.
    Unchecked,
}

/// The checks of one claim, summed over the targets.
#[non_exhaustive]
pub struct Summary<P: Puzzle> {
    /// The claim.
    pub claim: Claim<P>,
    /// How many targets were checked.
    pub targets: u64,
    /// Whether those are all that the puzzle has.
    pub has_all_targets: bool,
    /// Whether every start of each was.
    pub coverage: Coverage,
    /// How many starts, or for a heuristic states.
    pub pairs: u64,
    /// On how many of them the claim fails.
    pub wrong: u64,
    /// The searches that a limit stopped. They are not among the pairs.
    pub stopped: u64,
    /// For a heuristic, how good it is.
    pub quality: Option<Quality>,
    /// For a rule that holds, what it is worth.
    pub saving: Option<Saving>,
    /// The smallest counterexample, and the target that it is for.
    pub smallest: Option<(P, Counterexample<P>)>,
    /// How much of each target's space was checked: the least.
    #[doc(hidden)]
    pub extent: Extent,
    /// Whether every start within that was.
    #[doc(hidden)]
    pub is_exhaustive: bool,
    /// The states that were tried beyond it, and on how many of those the claim fails.
    #[doc(hidden)]
    pub walked: [u64; 2],
    /// The smallest move that shows a heuristic not to be consistent, and its target.
    #[doc(hidden)]
    pub inconsistency: Option<(P, Inconsistency<P>)>,
    /// Whether the conclusion is not the one that it must be.
    pub is_failure: bool,
}

impl<P: Puzzle + Enumerable> Summary<P> {
    pub(super) fn new(claim: &Claim<P>, has_all_targets: bool) -> Self {
        Self {
            claim: claim.clone(),
            targets: 0,
            has_all_targets,
            coverage: Coverage::Exhaustive,
            pairs: 0,
            wrong: 0,
            stopped: 0,
            quality: None,
            saving: None,
            smallest: None,
            extent: Extent::Whole,
            is_exhaustive: true,
            walked: [0, 0],
            inconsistency: None,
            is_failure: false,
        }
    }

    pub(super) fn add(&mut self, target: &P, check: Check<P>) {
        self.targets += 1;
        self.pairs += check.pairs;
        self.wrong += check.wrong;
        self.stopped += check.stopped;
        self.is_exhaustive &= check.exhaustive;
        if self.extent == Extent::Whole
            || check
                .extent
                .depth()
                .is_some_and(|it| Some(it) < self.extent.depth())
        {
            self.extent = check.extent;
        }
        self.coverage = coverage(self.extent, self.is_exhaustive);
        self.walked = [0, 1].map(|it| self.walked[it] + check.walked[it]);
        let new = check.inconsistency.map(|it| (target.clone(), it));
        self.inconsistency = self
            .inconsistency
            .take()
            .into_iter()
            .chain(new)
            .min_by_key(|it| it.1.distance);
        if let Some(more) = check.quality {
            let quality = self.quality.get_or_insert_default();
            quality.inconsistent += more.inconsistent;
            quality.overestimated += more.overestimated;
            quality.estimates += more.estimates;
            quality.distances += more.distances;
        }
        let new = check.counterexample.map(|it| (target.clone(), it));
        let size = |(problem, it): &(P, Counterexample<P>)| {
            (
                !it.is_exact,
                !problem.is_start(it.start),
                it.distance(),
                it.optimal.len(),
            )
        };
        self.smallest = self.smallest.take().into_iter().chain(new).min_by_key(size);
    }

    /// How the claim stands.
    pub fn conclusion(&self) -> Conclusion {
        if self.wrong > 0 || self.walked[1] > 0 {
            Conclusion::Refuted
        } else if self.pairs == 0 || self.stopped > 0 {
            Conclusion::Unchecked
        } else if self.coverage == Coverage::Exhaustive {
            Conclusion::Holds
        } else {
            Conclusion::Passes
        }
    }
}

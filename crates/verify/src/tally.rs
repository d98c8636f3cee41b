//! The count that every check keeps.

use fewest_core::Problem;
use fewest_space::{Index, Sweep};

use crate::check::{Check, CheckOf, Counterexample};
use crate::space::Space;

/// How many states were checked and how many failed, with the rank and failure of the smallest.
pub(crate) struct Tally<T> {
    pub(crate) checked: u64,
    pub(crate) wrong: u64,
    /// How many states were checked whose distance is not [exact](Space::is_exact).
    pub(crate) walked: u64,
    pub(crate) walked_wrong: u64,
    pub(crate) smallest: Option<(u32, T)>,
}

impl<T> Tally<T> {
    pub(crate) fn new() -> Self {
        Self {
            checked: 0,
            wrong: 0,
            walked: 0,
            walked_wrong: 0,
            smallest: None,
        }
    }

    #[inline]
    pub(crate) fn count(&mut self, space: &impl Space, rank: u32, failure: Option<T>) {
        let (checked, wrong) = if space.is_exact(rank) {
            (&mut self.checked, &mut self.wrong)
        } else {
            (&mut self.walked, &mut self.walked_wrong)
        };
        *checked += 1;
        let Some(failure) = failure else { return };
        *wrong += 1;
        let is_smaller = |(other, _): &(u32, T)| space.size_of(rank) < space.size_of(*other);
        if self.smallest.as_ref().is_none_or(is_smaller) {
            self.smallest = Some((rank, failure));
        }
    }

    /// The check of a sweep. `explain` is given the state of the smallest failure, and an optimal
    /// path from there.
    pub(crate) fn into_check<P: Problem, I: Index<P>>(
        self,
        sweep: &Sweep<P, I>,
        explain: impl FnOnce(P::State, Vec<P::Move>, T) -> Counterexample<P::State, Vec<P::Move>>,
    ) -> CheckOf<P> {
        let counterexample = self.smallest.map(|(rank, failure)| {
            let start = sweep.unrank(rank);
            let optimal = sweep
                .path(start)
                .expect("`Problem` promises that a state's moves never change");
            Counterexample {
                is_exact: sweep.is_exact(rank),
                ..explain(start, optimal, failure)
            }
        });
        Check {
            pairs: self.checked,
            wrong: self.wrong,
            walked: self.walked,
            walked_wrong: self.walked_wrong,
            counterexample,
            ..Check::new(sweep.distances().extent)
        }
    }
}

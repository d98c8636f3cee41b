//! The bounds of IDA* where moves have costs.
//!
//! If costs are many and different, the least `f` that was cut off admits only a state or two more,
//! and the work grows with the square of A*'s. So a round's bound is some way above what has been
//! proved. That lead doubles while rounds grow slowly, and a round that grows too fast is given up
//! for one with half the lead (as in Helmert and others, 2019). A round may then pass the optimum,
//! so it goes on after a goal, for a cheaper one.

/// A round with a lead is given up at this many times the work of the last that counted.
const MOST_GROWTH: u64 = 8;

pub(crate) struct Bounds {
    /// No path costs less.
    pub(crate) proved: u64,
    lead: u64,
    /// The expansions of the last round that doubled them.
    work: u64,
}

impl Bounds {
    pub(crate) fn new(estimate: u32) -> Self {
        Self {
            proved: estimate.into(),
            lead: 0,
            work: 1,
        }
    }

    /// The next round's bound, and the expansions that it may take.
    pub(crate) fn next(&self) -> (u32, u64) {
        let bound = (self.proved + self.lead).try_into().unwrap_or(u32::MAX);
        (
            bound,
            if self.lead == 0 {
                u64::MAX
            } else {
                MOST_GROWTH * self.work
            },
        )
    }

    /// After a whole round of so much `work`, which cut off no `f` below `least`.
    pub(crate) fn finished(&mut self, least: u64, work: u64) {
        if work < 2 * self.work {
            self.lead = (2 * self.lead).max(least - self.proved);
        } else {
            self.work = work;
        }
        self.proved = least;
    }

    pub(crate) fn given_up(&mut self) {
        self.lead /= 2;
    }
}

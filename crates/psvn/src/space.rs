//! All the states that can reach a goal, found by breadth-first search backwards from the goals.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use fewest_core::units::{bytes, count};
use fewest_core::{Error, ErrorKind, Limit, Limits, Meter, Problem, Puzzle};
use fewest_harness::Settings;
use fewest_naive::{Ball, Sweep};

use crate::compiled::Reverse;
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;
use crate::walk::has_more_states;

/// The most that a sweep holds.
const MAX_STATES: u64 = 1 << 28;
/// Besides the state: its distance, its rank in a table that may be half empty, and a check's note.
const BYTES_PER_STATE: u64 = 20;
/// Its least cost, and its share of the frontier.
const BYTES_FOR_COSTS: u64 = 20;
const STATES_PER_REPORT: u64 = 1 << 16;

impl<const W: usize> PsvnPuzzle<W> {
    /// The distances of all that can reach a goal, within the memory of `settings`.
    pub(crate) fn sweep(&self, settings: &Settings, limits: &Limits) -> Result<Sweep<Self>, Error> {
        let too_large = || {
            let (memory, fitting) = (bytes(settings.space_memory()), self.fitting(settings));
            let cause = if fitting < MAX_STATES {
                format!("which pass {memory}; raise `memory-limit`, or")
            } else {
                "which is the limit;".to_owned()
            };
            ErrorKind::TooLarge.error(format!(
                "{}: over {} states can reach a goal, {cause} try a smaller puzzle. \
                 Solving and comparing need no sweep",
                self.name(),
                count(fitting.min(MAX_STATES))
            ))
        };
        self.sweep_up_to(MAX_STATES, settings, limits)?
            .ok_or_else(too_large)
    }

    /// The same, or `None` if there are over `most` such states, or more than the memory holds.
    pub(crate) fn sweep_up_to(
        &self,
        most: u64,
        settings: &Settings,
        limits: &Limits,
    ) -> Result<Option<Sweep<Self>>, Error> {
        let space = match self.space() {
            Some(space) => Some(Arc::clone(space)),
            None => self
                .explore(most.min(self.fitting(settings)), settings, limits)?
                .map(Arc::new),
        };
        let sweep = |space: Arc<Ball<_>>| {
            let sweep =
                Sweep::of_layers(self.ranked_by(Arc::clone(&space)), &space.states_per_depth)?;
            sweep.priced(limits, &mut |_, rank, predecessors| {
                self.backward()
                    .for_each(space.states[rank as usize], |rule, _, before| {
                        predecessors.extend(
                            space
                                .rank(before)
                                .map(|it| (it, self.backward().cost(rule).into())),
                        );
                    });
                Ok(())
            })
        };
        Ok(space.map(sweep).transpose()?)
    }

    /// The most states that the memory of `settings` holds.
    fn fitting(&self, settings: &Settings) -> u64 {
        let for_costs = if self.has_costs() { BYTES_FOR_COSTS } else { 0 };
        settings.space_memory() / (size_of::<State<W>>() as u64 + BYTES_PER_STATE + for_costs)
    }

    fn explore(
        &self,
        most: u64,
        settings: &Settings,
        limits: &Limits,
    ) -> Result<Option<Ball<State<W>>>, Error> {
        let meter = Meter::new(&Limits::new(limits.time, None, None).or(limits.for_tables()));
        if self.goals().least() > most || has_more_states(self, most, &meter) {
            return Ok(None);
        }
        let mut next_report = STATES_PER_REPORT;
        let reverse = Reverse {
            goals: self.goals(),
            rules: self.backward(),
        };
        let (ball, end) = Ball::grow(&reverse, |ball, layer| {
            let states = ball.states.len() as u64;
            if states >= next_report
                && let Some(report) = &settings.progress
            {
                next_report = states + STATES_PER_REPORT;
                report(states);
            }
            if states > most {
                return Break(None);
            }
            if limits
                .expanded
                .is_some_and(|most| ball.expanded + layer.unwrap_or(0) > most)
            {
                return Break(Some(Limit::Expansion));
            }
            meter
                .check(0)
                .map_or_else(|limit| Break(Some(limit)), Continue)
        });
        match end {
            None => Ok(Some(ball)),
            Some(None) => Ok(None),
            Some(Some(limit)) => Err(ball.stopped(limit)),
        }
    }
}

//! The sweep of a puzzle with one-way moves. It lists every move of every state, and then follows
//! them backwards from the goals.

use fewest_core::units::count;
use fewest_core::{Enumerable, Limits, Meter};

use super::costs::checked_steps;
use super::{Lists, Sweep, SweepError, UNREACHED};

impl<P: Enumerable> Sweep<P> {
    /// Sweeps a space whose moves need not be reversible. A state that can reach no goal is a dead
    /// end, and has no distance. While it works it takes about 12 bytes per move and 16 per state.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or if `unrank` does not undo `rank`.
    pub fn directed(problem: P) -> Result<Self, SweepError> {
        Self::directed_within(problem, &Limits::NONE)
    }

    /// The same under limits. Each state counts as one expansion.
    ///
    /// # Errors
    ///
    /// Those of [`directed`](Self::directed), or [`ErrorKind::Stopped`](fewest_core::ErrorKind::Stopped).
    pub fn directed_within(problem: P, limits: &Limits) -> Result<Self, SweepError> {
        let mut meter = Meter::new(limits);
        let mut sweep = Self::unreached(problem, true, limits)?;
        let (goals, predecessors) = goals_and_predecessors(&sweep.problem, &mut meter)?;
        sweep.fill(&predecessors.depths(goals))?;
        drop(predecessors);
        sweep.finish()?.priced_by_listing(limits)
    }

    /// Takes over the `depths` of [`Lists::depths`].
    fn fill(&mut self, depths: &[u32]) -> Result<(), SweepError> {
        for (rank, &depth) in (0..).zip(depths) {
            if depth != Lists::UNREACHED {
                while self.states_per_depth.len() <= depth as usize {
                    self.states_per_depth.push(0);
                }
                self.states_per_depth[depth as usize] += 1;
                self.distances
                    .set(rank, depth.min(u32::from(UNREACHED) - 1) as u16);
            }
        }
        if self.states_per_depth.len() >= UNREACHED.into() {
            return Err(SweepError::TOO_LARGE);
        }
        Ok(())
    }

    /// The sweep of a puzzle whose ranks are those of a whole [`Ball`](super::Ball).
    ///
    /// # Errors
    ///
    /// If its states are too many, or too far from the goals.
    #[doc(hidden)]
    pub fn of_layers(problem: P, states_per_depth: &[u64]) -> Result<Self, SweepError> {
        let mut sweep = Self::unreached(problem, true, &Limits::NONE)?;
        sweep.fill_layers(states_per_depth)?;
        sweep.finish()
    }
}

/// Both by rank.
fn goals_and_predecessors<P: Enumerable>(
    problem: &P,
    meter: &mut Meter,
) -> Result<(Vec<u32>, Lists<u32>), SweepError> {
    let (mut goals, mut edges, mut successors) = (Vec::new(), Vec::new(), Vec::new());
    for rank in 0..problem.size() {
        let state = problem.unrank(rank);
        if problem.is_unsolvable(state) {
            continue;
        }
        if let Err(limit) =
            meter.expand(|| 16 * problem.size() + 12 * edges.len() as u64 + problem.held_bytes())
        {
            let how_far = format!(
                "after listing the moves of {} of {} states",
                count(rank),
                count(problem.size())
            );
            return Err(SweepError::stopped(limit, &how_far));
        }
        if problem.rank(state) != rank {
            return Err(SweepError::wrong_unrank(problem, rank, state));
        }
        if problem.is_goal(state) {
            goals.push(rank as u32);
        }
        checked_steps(problem, state, |next, _| successors.push(next))?;
        for next in successors.drain(..) {
            if !problem.is_unsolvable(next) {
                edges.push((checked_rank(problem, next)?, rank as u32));
            }
        }
    }
    let predecessors = Lists::group(problem.size() as usize, edges.iter().copied());
    Ok((goals, predecessors))
}

fn checked_rank<P: Enumerable>(problem: &P, state: P::State) -> Result<u32, SweepError> {
    let rank = problem.rank(state);
    if rank >= problem.size() {
        return Err(SweepError::rank_past_size(problem, state));
    }
    let owner = problem.unrank(rank);
    if owner == state {
        Ok(rank as u32)
    } else if problem.rank(owner) == rank {
        Err(SweepError::shared_rank(problem, owner, state))
    } else {
        Err(SweepError::wrong_unrank(problem, rank, owner))
    }
}

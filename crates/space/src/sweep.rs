//! A problem together with the distances of its states.

use fewest_core::{Backwards, Enumerable, Error, Limits, Problem, Ranked};

use crate::ball::Ball;
use crate::distances::Distances;

/// Gives the states of a problem their ranks in a sweep.
pub trait Ranks<P: Problem> {
    /// The rank of `state`, if it has one. A state without a rank counts as a dead end.
    fn rank(&self, problem: &P, state: P::State) -> Option<u64>;
}

/// Ranks that can also be turned back into states.
pub trait Index<P: Problem>: Ranks<P> + Send + Sync {
    /// The state that has this rank.
    fn state(&self, problem: &P, rank: u64) -> P::State;
}

/// The ranks that a [`Ranked`] problem gives its own states.
#[derive(Clone, Copy, Debug)]
pub struct OwnRanks {
    /// Whether a move can lead to a state that [`Problem::is_unsolvable`] rules out, and that need
    /// not have a rank. Only a one-way move can, so a reversible puzzle is spared the test.
    pub has_one_way_moves: bool,
}

impl<P: Ranked> Ranks<P> for OwnRanks {
    #[inline(always)]
    fn rank(&self, problem: &P, state: P::State) -> Option<u64> {
        let is_ruled_out = self.has_one_way_moves && problem.is_unsolvable(state);
        (!is_ruled_out).then(|| problem.rank(state))
    }
}

impl<P: Enumerable> Index<P> for OwnRanks {
    #[inline(always)]
    fn state(&self, problem: &P, rank: u64) -> P::State {
        problem.unrank(rank)
    }
}

impl<P: Problem> Ranks<P> for Ball<P::State> {
    fn rank(&self, _: &P, state: P::State) -> Option<u64> {
        self.rank(state).map(u64::from)
    }
}

impl<P: Problem> Index<P> for Ball<P::State> {
    fn state(&self, _: &P, rank: u64) -> P::State {
        self.states[rank as usize]
    }
}

impl<P: Problem> Ranks<P> for Box<dyn Index<P>> {
    #[inline(always)]
    fn rank(&self, problem: &P, state: P::State) -> Option<u64> {
        (**self).rank(problem, state)
    }
}

impl<P: Problem> Index<P> for Box<dyn Index<P>> {
    #[inline(always)]
    fn state(&self, problem: &P, rank: u64) -> P::State {
        (**self).state(problem, rank)
    }
}

/// The distance from every state of one problem to its nearest goal: the fewest moves or, if the
/// problem has costs, the least cost. `I` gives the states their ranks.
#[derive(Clone, Debug)]
pub struct Sweep<P, I = OwnRanks> {
    pub(crate) problem: P,
    pub(crate) index: I,
    pub(crate) distances: Distances,
}

/// A sweep with ranks of any kind, so the problem needs none of its own.
pub type IndexedSweep<P> = Sweep<P, Box<dyn Index<P>>>;

impl<P: Problem> IndexedSweep<P> {
    /// The sweep whose `distances` are by the ranks of `index`.
    pub fn indexed(problem: P, index: impl Index<P> + 'static, distances: Distances) -> Self {
        Self {
            problem,
            index: Box::new(index),
            distances,
        }
    }
}

impl<P: Problem, I: Ranks<P>> Sweep<P, I> {
    /// The problem that was swept.
    #[inline(always)]
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// The distances, by rank.
    #[inline(always)]
    pub fn distances(&self) -> &Distances {
        &self.distances
    }

    /// How many states are 0, 1, 2, … moves from the goal.
    pub fn states_per_depth(&self) -> &[u64] {
        &self.distances.states_per_depth
    }

    /// The rank of a state that is solvable, or is one move from a solvable state.
    #[inline(always)]
    pub fn rank(&self, state: P::State) -> Option<u64> {
        self.index.rank(&self.problem, state)
    }

    /// The distance from `state` to a goal, or `None` if no goal can be reached.
    #[inline]
    pub fn distance(&self, state: P::State) -> Option<u32> {
        if self.problem.is_unsolvable(state) {
            return None;
        }
        self.distances.get(self.rank(state)?)
    }

    /// An optimal path from `start`. Of the cheapest paths it has the fewest moves, so it never
    /// circles on moves that cost nothing. At each state it takes the first move that will do.
    pub fn path(&self, start: P::State) -> Option<Vec<P::Move>> {
        self.distance(start)?;
        let way_from = |state| self.distances.way(self.rank(state)?);
        let mut way = way_from(start)?;
        let mut state = start;
        let mut path = Vec::with_capacity(way.1 as usize);
        while way.1 > 0 {
            let mut found = None;
            self.problem.for_each_step(state, |mv, next, cost| {
                let is_on_way = |rest: &(u64, u32)| (rest.0 + u64::from(cost), rest.1 + 1) == way;
                found = found.or_else(|| Some((mv, next, way_from(next).filter(is_on_way)?)));
            });
            let mv;
            (mv, state, way) = found?;
            path.push(mv);
        }
        Some(path)
    }
}

impl<P: Problem, I: Index<P>> Sweep<P, I> {
    /// The state that has this rank.
    #[inline(always)]
    pub fn state(&self, rank: u64) -> P::State {
        self.index.state(&self.problem, rank)
    }
}

impl<S: Copy + Eq + std::hash::Hash + Send + Sync + 'static> Ball<S> {
    /// The sweep of a ball that has grown until it holds every state that can reach a goal.
    ///
    /// # Errors
    ///
    /// If a state is too far from the goals, or a limit stops the search for the least costs.
    pub fn into_sweep<P: Problem<State = S>>(
        self,
        problem: P,
        moves: &impl Backwards<S>,
        limits: &Limits,
    ) -> Result<IndexedSweep<P>, Error> {
        let mut distances = Distances::of_layers(self.states.len() as u64, &self.states_per_depth)?;
        if problem.has_costs() {
            distances.add_costs(limits, &mut |rank, predecessors| {
                _ = moves.for_each_predecessor::<()>(self.states[rank as usize], |before, cost| {
                    predecessors.extend(self.rank(before).map(|rank| (rank, cost.into())));
                    std::ops::ControlFlow::Continue(())
                });
                Ok(())
            })?;
        }
        Ok(Sweep::indexed(problem, self, distances))
    }
}

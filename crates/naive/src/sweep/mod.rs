//! One breadth-first search from the goals, run to the end: the true distance of every state.

mod audit;
mod ball;
mod bitwise;
mod costs;
mod dijkstra;
mod directed;
mod distances;
mod error;
mod lists;
mod near;
mod reversible;

use std::sync::OnceLock;

use fewest_core::units::{bytes, count};
use fewest_core::{Limit, Limits, Ranked, find_move};

pub use ball::Ball;
pub use dijkstra::Dijkstra;
pub use distances::Distances;
pub(crate) use error::how_far;
pub use error::{SweepError, TooLarge};
pub use lists::Lists;
pub use near::{Extent, Region};

const UNREACHED: u16 = u16::MAX;
const MAX_STATES: u64 = 1 << 28;

/// The distance from every state of one problem to its nearest goal: the fewest moves or, if the
/// problem has costs, the least cost.
#[derive(Clone, Debug)]
pub struct Sweep<P> {
    problem: P,
    /// The fewest moves.
    distances: Distances,
    costs: Option<Dijkstra>,
    near: Option<near::Shared<P>>,
    states_per_depth: Vec<u64>,
    /// Whether a move can lead from a state that has a distance to one that has none.
    is_directed: bool,
    /// Whether the states that have no rank may be dead ends.
    lacks_dead_ends: bool,
    broken_contract: OnceLock<Option<(u64, SweepError)>>,
}

impl<P: Ranked> Sweep<P> {
    /// Whether the distances of `problem` are within the limits, and within what a sweep holds.
    ///
    /// # Errors
    ///
    /// If they are not.
    #[doc(hidden)]
    pub fn fits(problem: &P, limits: &Limits) -> Result<(), SweepError> {
        if problem.size() > MAX_STATES {
            return Err(SweepError::TOO_LARGE);
        }
        let least = Self::least_bytes(problem);
        if limits.memory.is_some_and(|most| least > most) {
            let (states, least) = (count(problem.size()), bytes(least));
            return Err(SweepError::stopped(
                Limit::Memory,
                &format!("before it began: {states} states take at least {least}"),
            ));
        }
        Ok(())
    }

    fn unreached(problem: P, is_directed: bool, limits: &Limits) -> Result<Self, SweepError> {
        Self::fits(&problem, limits)?;
        let size = problem.size();
        Ok(Self::empty(problem, size, is_directed))
    }

    fn empty(problem: P, size: u64, is_directed: bool) -> Self {
        Self {
            distances: Distances::none(size),
            problem,
            costs: None,
            near: None,
            states_per_depth: Vec::new(),
            is_directed,
            lacks_dead_ends: false,
            broken_contract: OnceLock::new(),
        }
    }

    /// Gives the first ranks the depths of these layers, and tells how many those are.
    fn fill_layers(&mut self, states_per_depth: &[u64]) -> Result<usize, SweepError> {
        self.lacks_dead_ends = true;
        let (mut first, mut depth) = (0, 0);
        for len in states_per_depth.iter().map(|&len| len as usize) {
            (first..first + len).for_each(|rank| self.distances.set(rank as u64, depth));
            first += len;
            depth = self.count_layer(len)?;
        }
        Ok(first)
    }

    /// The bytes of the distances, unless some pass 254.
    fn least_bytes(problem: &P) -> u64 {
        problem.size()
    }

    /// The error of a sweep that a limit has stopped in the layer that was last counted.
    fn stopped(&self, limit: Limit) -> SweepError {
        SweepError::stopped(limit, &error::how_far(&self.states_per_depth))
    }

    /// How many states can reach no goal, unless such states have no ranks.
    #[doc(hidden)]
    pub fn dead_ends(&self) -> Option<u64> {
        let solvable: u64 = self.states_per_depth.iter().sum();
        (!self.lacks_dead_ends).then(|| self.problem.size() - solvable)
    }

    /// Counts a layer of `len` states, and returns the depth of the next.
    fn count_layer(&mut self, len: usize) -> Result<u16, SweepError> {
        self.states_per_depth.push(len as u64);
        let depth = u16::try_from(self.states_per_depth.len()).ok();
        let depth = depth.filter(|&depth| depth < UNREACHED);
        depth.ok_or(SweepError::TOO_LARGE)
    }

    fn finish(self) -> Result<Self, SweepError> {
        match self.problem.stopped_by() {
            Some(_) => Err(SweepError::STOPPED),
            None => Ok(self),
        }
    }

    /// The problem that was swept.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// How many states are 0, 1, 2, … moves from the goal.
    pub fn states_per_depth(&self) -> &[u64] {
        &self.states_per_depth
    }

    /// The distance from `state` to a goal, or `None` if none can be reached.
    #[inline]
    pub fn distance(&self, state: P::State) -> Option<u32> {
        if self.problem.is_unsolvable(state) {
            return None;
        }
        self.distance_at(self.rank_of(state)?)
    }

    /// The distance of the state with this rank. It skips the test for an unsolvable state.
    #[inline]
    pub fn distance_at(&self, rank: u64) -> Option<u32> {
        match self.costs() {
            Some(costs) => costs.way(rank as u32).map(|(cost, _)| cost as u32),
            None => self.moves_at(rank),
        }
    }

    /// The fewest moves from the state with this rank, whatever they cost.
    #[doc(hidden)]
    #[inline]
    pub fn moves_at(&self, rank: u64) -> Option<u32> {
        self.distances.get(rank)
    }

    /// The rank of a state that is one move from a solvable one, unless it need not have a rank.
    /// Only a one-way move can lead to such a state, so a reversible puzzle is spared the test.
    #[doc(hidden)]
    #[inline(always)]
    pub fn rank_of_successor(&self, next: P::State) -> Option<u64> {
        let is_ruled_out =
            self.is_directed && self.near.is_none() && self.problem.is_unsolvable(next);
        if is_ruled_out {
            None
        } else {
            self.rank_of(next)
        }
    }

    /// The distance of a state that is one move from a solvable one.
    #[doc(hidden)]
    #[inline(always)]
    pub fn distance_of_successor(&self, next: P::State) -> Option<u32> {
        self.distance_at(self.rank_of_successor(next)?)
    }

    /// An optimal path from `start`: at each state, the first move that lowers the distance.
    pub fn path(&self, start: P::State) -> Option<Vec<P::Move>> {
        let distance = self.distance(start)?;
        if let Some(costs) = self.costs() {
            return self.cheapest_path(costs, start);
        }
        let mut path = Vec::with_capacity(distance as usize);
        let mut state = start;
        for left in (0..distance).rev() {
            let is_nearer = |next| self.distance_of_successor(next) == Some(left);
            let (mv, next) = find_move(&self.problem, state, is_nearer)?;
            path.push(mv);
            state = next;
        }
        Some(path)
    }
}

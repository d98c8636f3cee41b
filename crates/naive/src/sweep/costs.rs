//! The sweep of a puzzle with costs. Breadth-first search has found the states and their fewest
//! moves, which a search that counts moves is held to. A second search finds their least costs.

use std::collections::{BTreeMap, HashMap};

use fewest_core::units::count;
use fewest_core::{Enumerable, Limits, MAX_COST, Meter, Problem, Ranked, Reversible};

use super::{Dijkstra, Lists, Sweep, SweepError};

/// The ranks from which a move leads to some state, each with the move's cost.
type Predecessors = Vec<(u32, u64)>;

impl<P: Ranked> Sweep<P> {
    /// Adds the least costs, if the puzzle has costs. `list` gives the predecessors of a rank.
    ///
    /// # Errors
    ///
    /// If a limit stops it, or a least cost is 2³² or more.
    #[doc(hidden)]
    pub fn priced(
        mut self,
        limits: &Limits,
        list: &mut dyn FnMut(&P, u32, &mut Predecessors) -> Result<(), SweepError>,
    ) -> Result<Self, SweepError> {
        if !self.problem.has_costs() {
            return Ok(self);
        }
        let mut meter = Meter::new(limits);
        let goals = (0..self.size()).filter(|&rank| self.moves_at(rank) == Some(0));
        let costs = Dijkstra::run(
            goals.map(|rank| rank as u32),
            |search, rank, predecessors| {
                if let Err(limit) = meter.expand(|| search.bytes()) {
                    let states = count(meter.counters().expanded);
                    return Err(SweepError::stopped(
                        limit,
                        &format!("after the costs of {states} states"),
                    ));
                }
                if search
                    .way(rank)
                    .is_some_and(|(cost, _)| cost > u32::MAX.into())
                {
                    return Err(SweepError::TOO_DEAR);
                }
                list(&self.problem, rank, predecessors)
            },
        )?;
        self.costs = Some(costs);
        Ok(self)
    }

    /// The least costs, where the puzzle has costs.
    #[inline(always)]
    pub(super) fn costs(&self) -> Option<&Dijkstra> {
        self.costs.as_ref().filter(|_| self.problem.has_costs())
    }

    /// Each least cost in rising order, and how many states have it. `None` without costs.
    #[doc(hidden)]
    pub fn states_per_cost(&self) -> Option<Vec<(u32, u64)>> {
        self.costs()?;
        let mut states = BTreeMap::new();
        for cost in (0..self.size()).filter_map(|rank| self.distance_at(rank)) {
            *states.entry(cost).or_default() += 1;
        }
        Some(states.into_iter().collect())
    }

    /// Of the cheapest paths from `state`, the first that has the fewest moves.
    pub(super) fn cheapest_path(
        &self,
        costs: &Dijkstra,
        mut state: P::State,
    ) -> Option<Vec<P::Move>> {
        let (mut way, mut path) = (costs.way(self.rank_of(state)? as u32)?, Vec::new());
        while way.1 > 0 {
            let mut found = None;
            self.problem.for_each_step(state, |mv, next, cost| {
                let rest = self
                    .rank_of_successor(next)
                    .and_then(|rank| costs.way(rank as u32));
                let rest = rest.filter(|rest| (rest.0 + u64::from(cost), rest.1 + 1) == way);
                found = found.or(rest.map(|rest| (mv, next, rest)));
            });
            let (mv, next, rest) = found?;
            (state, way) = (next, rest);
            path.push(mv);
        }
        Some(path)
    }
}

impl<P: Ranked + Reversible> Sweep<P> {
    /// A state's predecessors are its successors, but the move back may cost more or less.
    pub(super) fn priced_by_undoing(self, limits: &Limits) -> Result<Self, SweepError> {
        if !self.problem.has_costs() {
            return Ok(self);
        }
        let ranked = |state| (self.problem.rank(state) as u32, state);
        let mut states: HashMap<_, _> = self.problem.goals().into_iter().map(ranked).collect();
        self.priced(limits, &mut |problem, rank, predecessors| {
            let state = states[&rank];
            for (_, before) in fewest_core::successors_of(problem, state) {
                let rank = problem.rank(before) as u32;
                states.insert(rank, before);
                checked_steps(problem, before, |next, cost| {
                    predecessors.extend((next == state).then_some((rank, cost.into())));
                })?;
            }
            Ok(())
        })
    }
}

impl<P: Enumerable> Sweep<P> {
    /// For one-way moves: lists them all, and follows them backwards.
    pub(super) fn priced_by_listing(self, limits: &Limits) -> Result<Self, SweepError> {
        if !self.problem.has_costs() {
            return Ok(self);
        }
        let mut edges = Vec::new();
        for rank in (0..self.size()).filter(|&rank| self.moves_at(rank).is_some()) {
            checked_steps(&self.problem, self.state_at(rank), |next, cost| {
                let next = self.rank_of_successor(next);
                edges.extend(next.map(|next| (next as u32, (rank as u32, cost))));
            })?;
        }
        let lists = Lists::group(self.size() as usize, edges.iter().copied());
        drop(edges);
        self.priced(limits, &mut |_, rank, predecessors| {
            predecessors.extend(
                lists
                    .get(rank)
                    .iter()
                    .map(|&(rank, cost)| (rank, cost.into())),
            );
            Ok(())
        })
    }
}

/// Visits each successor of `state` with its cost, and gives an error if some cost breaks a contract.
#[inline(always)]
pub(super) fn checked_steps<P: Problem>(
    problem: &P,
    state: P::State,
    mut visit: impl FnMut(P::State, u32),
) -> Result<(), SweepError> {
    let mut broken = None;
    problem.for_each_step(state, |mv, next, cost| {
        if cost != 1 && (cost > MAX_COST || !problem.has_costs()) {
            broken = Some((mv, cost));
        }
        visit(next, cost);
    });
    broken.map_or(Ok(()), |(mv, cost)| {
        Err(SweepError::wrong_cost(problem, state, mv, cost))
    })
}

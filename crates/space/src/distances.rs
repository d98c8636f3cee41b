//! The distance of each rank from the nearest goal. Nothing here knows the puzzle.

use std::collections::BTreeMap;

use fewest_core::units::{bytes, count};
use fewest_core::{Error, ErrorKind, Limit, Limits, Meter};

use crate::dijkstra::Dijkstra;
use crate::error::{how_far, stopped, too_large};
use crate::lists::Lists;
use crate::pieces::{Blocks, Watcher, ones, sweep};

const MAX_STATES: u64 = 1 << 28;
/// Every count of moves is below this.
pub(crate) const MAX_DEPTH: u32 = u16::MAX as u32;

/// How much of a space has been swept, or checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// All of it.
    Whole,
    /// The states within this distance of a goal.
    Near(u32),
    /// A part that was explored forwards from a start.
    Explored {
        /// How many states were explored.
        states: u64,
        /// The greatest distance that those states prove.
        depth: u32,
    },
    /// The paths from one start.
    OneStart,
}

impl Extent {
    /// The distance up to which it goes, if it ends at one.
    pub fn depth(self) -> Option<u32> {
        match self {
            Self::Near(depth) | Self::Explored { depth, .. } => Some(depth),
            Self::Whole | Self::OneStart => None,
        }
    }
}

/// For each rank, the fewest moves to a goal and, if the puzzle has costs, the least cost.
#[derive(Clone, Debug)]
pub struct Distances {
    moves: Moves,
    costs: Option<Dijkstra>,
    /// How many states are 0, 1, 2, … moves from a goal.
    pub states_per_depth: Vec<u64>,
    /// How much of the space the ranks cover.
    pub extent: Extent,
    /// Whether the states that cannot reach a goal have ranks too, so that they can be counted.
    pub ranks_dead_ends: bool,
    /// The ranks from this one on have only the cost of some path, which may not be the least.
    pub(crate) exact: u64,
}

/// Each entry is one more than the moves, or 0 for a dead end. Entries are bytes while they fit.
#[derive(Clone, Debug)]
enum Moves {
    Narrow(Vec<u8>),
    Wide(Vec<u16>),
}

/// The ranks from which a move leads to some state, each with the cost of that move.
type Predecessors = Vec<(u32, u64)>;

impl Distances {
    /// Checks that the distances of `size` ranks fit in the memory of `limits`.
    ///
    /// # Errors
    ///
    /// If they do not, or if there are more than 2²⁸ ranks.
    pub fn fit(size: u64, limits: &Limits) -> Result<(), Error> {
        if size > MAX_STATES {
            return Err(too_large());
        }
        if limits.memory.is_some_and(|most| size > most) {
            let how_far = format!(
                "before it began: {} states take at least {}",
                count(size),
                bytes(size)
            );
            return Err(stopped(Limit::Memory, &how_far));
        }
        Ok(())
    }

    /// `size` ranks that have no distance yet. Ask [`fit`](Self::fit) first.
    pub fn unreached(size: u64) -> Self {
        Self {
            moves: Moves::Narrow(vec![0; size as usize]),
            costs: None,
            states_per_depth: Vec::new(),
            extent: Extent::Whole,
            ranks_dead_ends: true,
            exact: u64::MAX,
        }
    }

    /// `size` ranks in order of distance, of which the first fill these layers.
    ///
    /// # Errors
    ///
    /// If there are too many layers.
    pub fn of_layers(size: u64, states_per_depth: &[u64]) -> Result<Self, Error> {
        let mut distances = Self::unreached(size);
        distances.ranks_dead_ends = false;
        let mut first = 0;
        for (depth, &states) in (0..).zip(states_per_depth) {
            distances.add_layer(states)?;
            (first..first + states).for_each(|rank| distances.set(rank, depth));
            first += states;
        }
        Ok(distances)
    }

    /// Sweeps a puzzle of [pieces](crate::pieces). `place` turns a rank of `blocks` into the rank
    /// under which its distance is kept.
    ///
    /// # Errors
    ///
    /// If a limit stops the sweep, or a state is too far from the goals.
    pub fn of_blocks(
        blocks: &Blocks,
        limits: &Limits,
        progress: Option<&(dyn Fn(u64) + Send + Sync)>,
        place: impl Fn(u64) -> u64,
    ) -> Result<Self, Error> {
        let mut distances = Self::unreached(blocks.numbering().size());
        let mut record = |depth: u32, first, bits| {
            for bit in ones(bits) {
                distances.set(place(first + bit as u64), depth.min(MAX_DEPTH - 1));
            }
        };
        let record = Some(&mut record as _);
        for states in sweep(blocks, limits, Watcher { progress, record })?.states_per_depth {
            distances.add_layer(states)?;
        }
        Ok(distances)
    }

    /// Gives a rank its fewest moves, which are below 65,535.
    #[inline(always)]
    pub fn set(&mut self, rank: u64, moves: u32) {
        match (&mut self.moves, u8::try_from(moves + 1)) {
            (Moves::Narrow(entries), Ok(entry)) => entries[rank as usize] = entry,
            _ => self.set_wide(rank, moves),
        }
    }

    #[inline(never)]
    fn set_wide(&mut self, rank: u64, moves: u32) {
        if let Moves::Narrow(entries) = &self.moves {
            self.moves = Moves::Wide(entries.iter().map(|&it| it.into()).collect());
        }
        if let Moves::Wide(entries) = &mut self.moves {
            entries[rank as usize] = moves as u16 + 1;
        }
    }

    /// Counts one more layer of so many `states`, and gives the depth of the layer after it.
    ///
    /// # Errors
    ///
    /// If that depth is too great.
    pub fn add_layer(&mut self, states: u64) -> Result<u32, Error> {
        self.states_per_depth.push(states);
        let depth = self.states_per_depth.len() as u32;
        if depth < MAX_DEPTH {
            Ok(depth)
        } else {
            Err(too_large())
        }
    }

    /// The error of a sweep that `limit` has stopped in the layer that was last added.
    pub fn stopped(&self, limit: Limit) -> Error {
        stopped(limit, &how_far(&self.states_per_depth))
    }

    /// Leaves out the ranks that have no distance, so that the other ranks move down.
    pub fn close_up(&mut self) {
        match &mut self.moves {
            Moves::Narrow(entries) => entries.retain(|&it| it != 0),
            Moves::Wide(entries) => entries.retain(|&it| it != 0),
        }
    }

    /// Finds the least costs, once the fewest moves are known. Both are kept, because a search that
    /// counts moves is held to the fewest moves. `list` gives the predecessors of a rank.
    ///
    /// # Errors
    ///
    /// If a limit stops the search, or a least cost is 2³² or more, and the errors of `list`.
    pub fn add_costs(
        &mut self,
        limits: &Limits,
        list: &mut dyn FnMut(u32, &mut Predecessors) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut meter = Meter::new(limits);
        let goals = (0..self.size() as u32).filter(|&rank| self.moves(rank.into()) == Some(0));
        let costs = Dijkstra::run(goals, |search, rank, predecessors| {
            if let Err(limit) = meter.expand(|| search.bytes()) {
                let states = count(meter.counters().expanded);
                return Err(stopped(
                    limit,
                    &format!("after the costs of {states} states"),
                ));
            }
            if search
                .way(rank)
                .is_some_and(|(cost, _)| cost > u32::MAX.into())
            {
                let message =
                    "a cheapest path costs 2^32 or more, which is the limit; use smaller costs";
                return Err(ErrorKind::TooLarge.error(message));
            }
            list(rank, predecessors)
        })?;
        self.costs = Some(costs);
        Ok(())
    }

    /// Finds the least costs from a list of every move: its end, and then its beginning and its cost.
    pub(crate) fn add_listed_costs(
        &mut self,
        edges: Vec<(u32, (u32, u32))>,
        limits: &Limits,
    ) -> Result<(), Error> {
        let lists = Lists::group(self.size() as usize, edges.iter().copied());
        drop(edges);
        self.add_costs(limits, &mut |rank, predecessors| {
            predecessors.extend(
                lists
                    .get(rank)
                    .iter()
                    .map(|&(rank, cost)| (rank, cost.into())),
            );
            Ok(())
        })
    }

    /// The number of ranks.
    #[inline]
    pub fn size(&self) -> u64 {
        match &self.moves {
            Moves::Narrow(entries) => entries.len() as u64,
            Moves::Wide(entries) => entries.len() as u64,
        }
    }

    /// The distance of a rank: its least cost, or without costs its fewest moves. A dead end has none.
    #[inline(always)]
    pub fn get(&self, rank: u64) -> Option<u32> {
        match &self.costs {
            Some(costs) => costs.way(rank as u32).map(|(cost, _)| cost as u32),
            None => self.moves(rank),
        }
    }

    /// The fewest moves from a rank, whatever they cost. A dead end has none.
    #[inline(always)]
    pub fn moves(&self, rank: u64) -> Option<u32> {
        let entry = match &self.moves {
            Moves::Narrow(entries) => u32::from(entries[rank as usize]),
            Moves::Wide(entries) => u32::from(entries[rank as usize]),
        };
        entry.checked_sub(1)
    }

    /// The least cost of a rank, and the fewest moves that a path of that cost has.
    pub(crate) fn way(&self, rank: u64) -> Option<(u64, u32)> {
        match &self.costs {
            Some(costs) => costs.way(rank as u32),
            None => self.moves(rank).map(|moves| (moves.into(), moves)),
        }
    }

    /// Whether the distance of a rank is the true one. Otherwise it is only the cost of some path.
    #[inline(always)]
    pub fn is_exact(&self, rank: u64) -> bool {
        rank < self.exact
    }

    /// The ranks that can reach a goal, in rising order.
    pub fn solvable(&self) -> impl Iterator<Item = u64> + Clone {
        (0..self.size()).filter(|&rank| self.moves(rank).is_some())
    }

    /// Each least cost in rising order, and how many states have it. `None` without costs.
    pub fn states_per_cost(&self) -> Option<Vec<(u32, u64)>> {
        self.costs.as_ref()?;
        let mut states = BTreeMap::new();
        for cost in (0..self.size()).filter_map(|rank| self.get(rank)) {
            *states.entry(cost).or_default() += 1;
        }
        Some(states.into_iter().collect())
    }
}

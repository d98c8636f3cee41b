//! The true distances in an explored graph, by a search backwards from all its goals.

use fewest_core::{Error, ErrorKind};
use fewest_space::{Dijkstra, Lists};

use fewest_space::Graph;

/// By state, the cost of a cheapest path to a goal, and the fewest moves that such a path has.
#[derive(Clone, Debug)]
pub(super) enum Distances {
    /// Every move costs one.
    Moves(Vec<u32>),
    Costs(Dijkstra),
}

impl Distances {
    /// The edges' costs are in the graph's order. There are none if every move costs one.
    pub(super) fn new<S>(
        graph: &Graph<S>,
        edge_costs: &[u64],
        goals: Vec<u32>,
    ) -> Result<Self, Error> {
        if edge_costs.is_empty() {
            return Ok(Self::Moves(graph.predecessors().depths(goals)));
        }
        let len = graph.states().len();
        let reversed = |from| {
            let edges = graph.edges(from).zip(&edge_costs[graph.span(from)]);
            edges.map(move |((to, ()), &cost)| (to, (from, cost)))
        };
        let predecessors = Lists::group(len, (0..len as u32).flat_map(reversed));
        let search = Dijkstra::run(goals, |search, state, edges| {
            edges.extend(predecessors.get(state));
            search
                .way(state)
                .map_or(Ok(()), |(cost, _)| check_total(cost))
        });
        search.map(Self::Costs)
    }

    #[inline]
    fn way(&self, state: u32) -> Option<(u64, u32)> {
        match self {
            Self::Moves(moves) => {
                let moves = moves[state as usize];
                (moves != Lists::UNREACHED).then_some((moves.into(), moves))
            }
            Self::Costs(costs) => costs.way(state),
        }
    }

    #[inline]
    pub(super) fn moves(&self, state: u32) -> Option<u32> {
        Some(self.way(state)?.1)
    }

    #[inline]
    pub(super) fn cost(&self, state: u32) -> Option<u64> {
        Some(self.way(state)?.0)
    }
}

/// Sums stop at the largest value, so that one is no cost.
pub(super) fn check_total(cost: u64) -> Result<(), Error> {
    if cost == u64::MAX {
        return Err(ErrorKind::TooLarge.error("a cheapest path costs 2^64 - 1 or more"));
    }
    Ok(())
}

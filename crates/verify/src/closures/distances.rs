//! The true distances in an explored graph, by a search backwards from all its goals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fewest_core::{Error, ErrorKind};
use fewest_naive::Lists;

use crate::graph::Graph;

const DEAD_END: u32 = Lists::UNREACHED;

/// By state, the cost of a cheapest path to a goal, and the fewest moves that such a path has.
#[derive(Clone, Debug)]
pub(super) struct Distances {
    moves: Vec<u32>,
    /// Empty if every move costs one.
    costs: Vec<u64>,
}

impl Distances {
    /// Breadth-first search, for a graph in which every move costs one.
    pub(super) fn by_moves<S>(graph: &Graph<S>, goals: Vec<u32>) -> Self {
        let moves = graph.predecessors().depths(goals);
        let costs = Vec::new();
        Self { moves, costs }
    }

    /// Dijkstra's search, with the edges' costs in the graph's order. Ties in cost go to the fewer
    /// moves, so a path that follows both figures down never circles on moves that cost nothing.
    pub(super) fn by_cost<S>(
        graph: &Graph<S>,
        edge_costs: &[u64],
        goals: &[u32],
    ) -> Result<Self, Error> {
        let len = graph.states().len();
        let reversed = |from| {
            let edges = graph.edges(from).zip(&edge_costs[graph.span(from)]);
            edges.map(move |((to, ()), &cost)| (to, (from, cost)))
        };
        let predecessors = Lists::group(len, (0..len as u32).flat_map(reversed));

        let (mut costs, mut moves) = (vec![u64::MAX; len], vec![DEAD_END; len]);
        let mut frontier = BinaryHeap::new();
        for &goal in goals {
            (costs[goal as usize], moves[goal as usize]) = (0, 0);
            frontier.push(Reverse((0, 0, goal)));
        }
        while let Some(Reverse((cost, depth, state))) = frontier.pop() {
            if (cost, depth) > (costs[state as usize], moves[state as usize]) {
                continue;
            }
            if cost == u64::MAX {
                return Err(ErrorKind::TooLarge.error("a cheapest path costs 2^64 - 1 or more"));
            }
            for &(before, step) in predecessors.get(state) {
                let through = (cost.saturating_add(step), depth + 1);
                let index = before as usize;
                if through < (costs[index], moves[index]) {
                    (costs[index], moves[index]) = through;
                    frontier.push(Reverse((through.0, through.1, before)));
                }
            }
        }
        Ok(Self { moves, costs })
    }

    #[inline]
    pub(super) fn moves(&self, state: u32) -> Option<u32> {
        let moves = self.moves[state as usize];
        (moves != DEAD_END).then_some(moves)
    }

    #[inline]
    pub(super) fn cost(&self, state: u32) -> Option<u64> {
        let moves = self.moves(state)?.into();
        Some(self.costs.get(state as usize).copied().unwrap_or(moves))
    }
}

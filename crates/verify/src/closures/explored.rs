//! All that a start leads to, with the true distances.

use std::fmt;
use std::hash::Hash;

use fewest_core::Error;

use super::distances::Distances;
use super::moves::Moves;
use crate::space::{Edge, Space};
use fewest_space::Graph;

/// Every state that a start leads to, with its moves and its true distance: the cost of a cheapest
/// path from it to a goal. [`StateSpace::explore`](super::StateSpace::explore) makes one.
///
/// Each check tries every state as a start, and returns the smallest counterexample: the one nearest
/// to a goal, and among those the first that was found.
#[derive(Clone)]
pub struct Explored<S> {
    graph: Graph<S>,
    /// By edge. Empty if every move costs one.
    costs: Vec<u64>,
    has_free_moves: bool,
    distances: Distances,
}

impl<S: Clone + Eq + Hash> Explored<S> {
    pub(super) fn new(
        start: S,
        mut moves: Moves<'_, S>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Self, Error> {
        let (mut graph, mut goals, mut costs) = (Graph::default(), Vec::new(), Vec::new());
        let mut number = graph.insert(start);
        while let Some(state) = graph.states().get(number as usize) {
            if is_goal(state) {
                goals.push(number);
            }
            let earlier_edges = graph.edge_count();
            let new_costs = moves.expand(&mut graph, number)?;
            if !costs.is_empty() || new_costs.iter().any(|&cost| cost != 1) {
                costs.resize(earlier_edges, 1);
                costs.extend_from_slice(new_costs);
            }
            number += 1;
        }
        let distances = Distances::new(&graph, &costs, goals)?;
        Ok(Self {
            graph,
            has_free_moves: costs.contains(&0),
            costs,
            distances,
        })
    }

    /// Every state, dead ends included, in breadth-first order from the start.
    pub fn states(&self) -> &[S] {
        self.graph.states()
    }

    /// The cost of a cheapest path from `state` to a goal. It is `None` for a dead end, which can
    /// reach no goal, and for a state that the start does not lead to.
    pub fn distance(&self, state: &S) -> Option<u64> {
        self.true_distance(self.graph.number(state)?)
    }

    /// The states of a cheapest path from `state` to a goal, both included. Of several, it is one
    /// with the fewest moves.
    pub fn path(&self, state: &S) -> Option<Vec<S>> {
        let numbers = self.numbers_to_goal(self.graph.number(state)?)?;
        Some(numbers.iter().map(|&it| self.state(it).clone()).collect())
    }

    /// The cost of `path`, if it leads by moves from the state with the number `start` to a goal.
    pub(super) fn replay(&self, start: u32, path: &[S]) -> Option<u64> {
        let (first, rest) = path.split_first()?;
        let (mut here, mut cost) = (start, 0_u64);
        for next in rest {
            let next = self.graph.number(next)?;
            cost = cost.saturating_add(self.cost_between(here, next)?);
            here = next;
        }
        (first == self.state(start) && self.is_goal(here)).then_some(cost)
    }
}

impl<S> Explored<S> {
    pub(super) fn state(&self, number: u32) -> &S {
        self.graph.state(number)
    }

    /// The cost of the cheapest move from one state to another.
    pub(super) fn cost_between(&self, from: u32, to: u32) -> Option<u64> {
        let edges = self.edges(from, 0).filter(|edge| edge.next == to);
        edges.map(|edge| edge.cost).min()
    }

    pub(super) fn numbers_to_goal(&self, start: u32) -> Option<Vec<u32>> {
        let (mut here, mut path) = (start, vec![start]);
        for left in (0..self.distances.moves(start)?).rev() {
            let distance = self.true_distance(here)?;
            let is_nearer = |edge: &Edge<u32, u32>| {
                self.distances.moves(edge.next) == Some(left) && self.is_optimal(edge, distance)
            };
            here = self.edges(here, 0).find(is_nearer)?.next;
            path.push(here);
        }
        Some(path)
    }

    /// The moves of a state after the first `skip`, those that change nothing included.
    #[inline]
    fn edges(&self, number: u32, skip: u32) -> impl Iterator<Item = Edge<u32, u32>> {
        let indexed = self.graph.edges(number).zip(self.graph.span(number));
        indexed.skip(skip as usize).map(|((next, ()), index)| Edge {
            mv: next,
            next,
            rank: next,
            cost: self.costs.get(index).copied().unwrap_or(1),
        })
    }

    /// Whether a move from a state at this `distance` begins an optimal path.
    #[inline]
    fn is_optimal(&self, edge: &Edge<u32, u32>, distance: u64) -> bool {
        let left = distance.checked_sub(edge.cost);
        left.is_some() && left == self.true_distance(edge.next)
    }
}

/// A state is its number, and a move is the number of the state that it leads to.
impl<S> Space for Explored<S> {
    type State = u32;
    type Move = u32;

    fn ranks(&self) -> u32 {
        self.graph.states().len() as u32
    }

    fn unrank(&self, rank: u32) -> u32 {
        rank
    }

    fn true_distance(&self, rank: u32) -> Option<u64> {
        self.distances.cost(rank)
    }

    fn is_goal(&self, rank: u32) -> bool {
        self.distances.moves(rank) == Some(0)
    }

    fn has_free_moves(&self) -> bool {
        self.has_free_moves
    }

    fn size_of(&self, rank: u32) -> impl Ord {
        let distance = self.true_distance(rank).unwrap_or(u64::MAX);
        (distance, self.distances.moves(rank), rank)
    }

    #[inline]
    fn for_each_edge(&self, state: u32, visit: impl FnMut(Edge<Self::State, Self::Move>)) {
        let edges = self.edges(state, 0);
        edges.filter(|edge| edge.next != state).for_each(visit);
    }

    fn next_optimal_edge(
        &self,
        state: u32,
        distance: u64,
        tried: &mut u32,
    ) -> Option<Edge<Self::State, Self::Move>> {
        self.edges(state, *tried).find(|edge| {
            *tried += 1;
            edge.next != state && self.is_optimal(edge, distance)
        })
    }
}

/// Only the counts, since there may be millions of states.
impl<S> fmt::Debug for Explored<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explored")
            .field("states", &self.ranks())
            .field("moves", &self.graph.edge_count())
            .finish_non_exhaustive()
    }
}

//! A*: always expand the state with the least `f = depth + estimate`.
//!
//! With an admissible heuristic, some state of an optimal path is always waiting with an `f` no
//! greater than the optimum, so no worse goal leaves the frontier first. A state that is reached
//! again by a shorter way is expanded again, so the heuristic need not be consistent.
//!
//! Duplicates are dropped when they leave the frontier, not when they enter it. Many never leave,
//! so that saves look-ups, and a push waits for none.

use fewest_core::store::{Container, Depths, Store};
use fewest_core::{Heuristic, Limit, Limits, Meter, Outcome, Problem, moves_along};

use crate::frontier::{Frontier, MAX_ESTIMATE, array_bytes};

/// A* search. It keeps its memory from one search to the next.
///
/// Read [`textbook::astar`](crate::textbook::astar()) first. This is the same search with buckets for
/// its heap, an array for its map of parents, and estimates that are updated by the move.
pub struct AStar<P: Problem, H: Heuristic<P>, S: Store<P>> {
    depths: S::Depths,
    frontier: Frontier<(Node<P::State>, H::Estimate)>,
    /// The nodes that left the frontier and were no duplicates.
    taken: Vec<Node<P::State>>,
}

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    /// An index into `taken`. The start is its own parent.
    parent: u32,
}

impl<P: Problem, H: Heuristic<P>, S: Store<P>> AStar<P, H, S> {
    /// A search that keeps the depths of its states in a store of this kind.
    pub fn new(_store: S) -> Self {
        Self {
            depths: S::Depths::default(),
            frontier: Frontier::default(),
            taken: Vec::new(),
        }
    }

    /// A path from `start` to a goal: a shortest one, if the heuristic is admissible. An estimate
    /// above 2,047 counts as that.
    pub fn search(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        limits: &Limits,
    ) -> Outcome<P::Move> {
        Meter::run(problem, start, limits, |meter| {
            let result = self.run(problem, heuristic, start, meter);
            let seen = self.taken.iter().map(|node| node.state);
            self.depths.clear(problem, seen);
            self.frontier.clear();
            self.taken.clear();
            result
        })
    }

    #[inline(always)]
    fn run(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        meter: &mut Meter,
    ) -> Result<Option<Vec<P::Move>>, Limit> {
        let Self {
            depths,
            frontier,
            taken,
        } = self;
        meter.check(S::Depths::bytes(problem, 1))?;
        depths.open(problem);
        let estimate = heuristic.estimate(problem, start);
        if heuristic.is_dead_end(estimate) {
            return Ok(None);
        }
        let root = Node {
            state: start,
            parent: 0,
        };
        frontier.push(0, estimate.into(), (root, estimate));

        while let Some(((node, estimate), depth)) = frontier.pop() {
            if !depths.improve(problem, node.state, depth) {
                continue;
            }
            let id = taken.len() as u32;
            taken.push(node);
            if problem.is_goal(node.state) {
                return Ok(Some(self.path_to(problem, id)));
            }
            if meter.is_due() {
                meter.prove(depth + estimate.into().min(MAX_ESTIMATE as u32));
            }
            meter.expand(|| {
                S::Depths::bytes(problem, taken.len())
                    .saturating_add(frontier.bytes())
                    .saturating_add(array_bytes(taken))
            })?;
            // The parent was reached by a shorter way, so it is sure to be a duplicate.
            let parent = taken[node.parent as usize].state;
            problem.for_each_move(
                node.state,
                #[inline(always)]
                |mv, next| {
                    meter.generate(next != node.state);
                    if next != node.state && next != parent {
                        let estimate = heuristic.update(problem, estimate, node.state, mv, next);
                        if heuristic.is_dead_end(estimate) {
                            return;
                        }
                        let child = Node {
                            state: next,
                            parent: id,
                        };
                        frontier.push(depth + 1, estimate.into(), (child, estimate));
                    }
                },
            );
        }
        Ok(None)
    }

    fn path_to(&self, problem: &P, goal: u32) -> Vec<P::Move> {
        let parent = |&id: &u32| (id != 0).then(|| self.taken[id as usize].parent);
        let ids = std::iter::successors(Some(goal), parent);
        let mut way: Vec<_> = ids.map(|id| self.taken[id as usize].state).collect();
        way.reverse();
        moves_along(problem, &way)
    }
}

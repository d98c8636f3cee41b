//! A*: always expand the state with the least `f = depth + estimate`.
//!
//! With an admissible heuristic, some state of an optimal path is always waiting with an `f` no
//! greater than the optimum, so no worse goal leaves the frontier first. A state that is reached
//! again by a shorter way is expanded again, so the heuristic need not be consistent.

use fewest_core::store::{Container, Depths, Store};
use fewest_core::{Heuristic, Limit, Limits, Meter, Outcome, Problem, moves_along};

use crate::frontier::Frontier;

/// A* search. It keeps its memory from one search to the next.
pub struct AStar<P: Problem, H: Heuristic<P>, S: Store<P>> {
    depths: S::Depths,
    frontier: Frontier<Node<P::State, H::Estimate>>,
}

#[derive(Clone, Copy)]
struct Node<S, E> {
    state: S,
    estimate: E,
    /// The start is its own parent.
    parent: u32,
}

impl<P: Problem, H: Heuristic<P>, S: Store<P>> AStar<P, H, S> {
    /// A search that keeps the depths of its states in a store of this kind.
    pub fn new(_store: S) -> Self {
        Self {
            depths: S::Depths::default(),
            frontier: Frontier::default(),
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
            let seen = self.frontier.all().map(|node| node.state);
            self.depths.clear(problem, seen);
            self.frontier.clear();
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
        let Self { depths, frontier } = self;
        meter.check(S::Depths::bytes(problem, 1))?;
        depths.open(problem);
        depths.improve(problem, start, 0);
        let estimate = heuristic.estimate(problem, start);
        let root = Node {
            state: start,
            estimate,
            parent: 0,
        };
        frontier.push(0, estimate.into(), root);

        while let Some((id, depth)) = frontier.pop() {
            let node = frontier.get(id);
            if depths.is_below(problem, node.state, depth) {
                continue;
            }
            if problem.is_goal(node.state) {
                return Ok(Some(self.path_to(problem, id)));
            }
            meter.expand(|| {
                S::Depths::bytes(problem, frontier.all().len()).saturating_add(frontier.bytes())
            })?;
            // The parent was reached by a shorter way, so it needs no look-up.
            let parent = frontier.get(node.parent).state;
            problem.for_each_move(
                node.state,
                #[inline(always)]
                |mv, next| {
                    meter.generate(next != node.state);
                    if next != node.state
                        && next != parent
                        && depths.improve(problem, next, depth + 1)
                    {
                        let estimate =
                            heuristic.update(problem, node.estimate, node.state, mv, next);
                        let child = Node {
                            state: next,
                            estimate,
                            parent: id,
                        };
                        frontier.push(depth + 1, estimate.into(), child);
                    }
                },
            );
        }
        Ok(None)
    }

    fn path_to(&self, problem: &P, goal: u32) -> Vec<P::Move> {
        let parent = |&id: &u32| (id != 0).then(|| self.frontier.get(id).parent);
        let ids = std::iter::successors(Some(goal), parent);
        let mut way: Vec<_> = ids.map(|id| self.frontier.get(id).state).collect();
        way.reverse();
        moves_along(problem, &way)
    }
}

//! A*: always expand the state with the least `f = depth + estimate`.
//!
//! With an admissible heuristic, some state of an optimal path is always waiting with an `f` no
//! greater than the optimum, so no worse goal leaves the frontier first. A state that is reached
//! again by a shorter way is expanded again, so the heuristic need not be consistent.
//!
//! One that [is](Heuristic::is_consistent) saves work twice. A state is first taken by a shortest
//! way, so a set serves in place of the depths. And `f` never falls, so a child that keeps its
//! parent's `f` is the best that waits, and need not be sorted into the frontier.
//!
//! Duplicates are dropped when they leave the frontier, not when they enter it. Many never leave,
//! so that saves look-ups, and a push waits for none.

use fewest_core::store::{Container, Depths, Set, Store};
use fewest_core::{
    Counters, Expansion, Heuristic, Limit, Limits, Meter, Observer, Outcome, Problem, moves_along,
};

use crate::frontier::{Frontier, array_bytes};

/// A* search. It keeps its memory from one search to the next.
///
/// Read [`textbook::astar`](crate::textbook::astar()) first. This is the same search with buckets for
/// its heap, an array for its map of parents, and estimates that are updated by the move.
pub struct AStar<P: Problem, H: Heuristic<P>, S: Store<P>> {
    seen: Seen<P, S>,
    /// Each node's state, parent and estimate. A `Node` here would bring its padding along.
    frontier: Frontier<(P::State, u32, H::Estimate)>,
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
    /// A search that keeps the states that it has taken in a store of this kind.
    #[allow(
        clippy::needless_pass_by_value,
        reason = "a store is a name for a type"
    )]
    pub fn new(store: S) -> Self {
        Self {
            seen: Seen {
                set: store.set(),
                depths: store.depths(),
            },
            frontier: Frontier::default(),
            taken: Vec::new(),
        }
    }

    /// A path from `start` to a goal: a shortest one, if the heuristic is admissible.
    pub fn search(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        limits: &Limits,
    ) -> Outcome<P::Move> {
        self.observed(problem, heuristic, start, limits, None)
    }

    /// The same search, which shows each expansion to `observer`.
    #[doc(hidden)]
    pub fn observed(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        limits: &Limits,
        observer: Observer<P::State>,
    ) -> Outcome<P::Move> {
        Meter::run(problem, start, limits, |meter| {
            meter.slow_down_for(&observer);
            let result = self.run(problem, heuristic, start, meter, observer);
            let states = self.taken.iter().map(|node| node.state);
            self.seen.clear(problem, heuristic.is_consistent(), states);
            self.frontier.clear();
            self.taken.clear();
            result
        })
    }

    #[inline(never)]
    fn run(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        meter: &mut Meter,
        mut observer: Observer<P::State>,
    ) -> Result<Option<Vec<P::Move>>, Limit> {
        let Self {
            seen,
            frontier,
            taken,
        } = self;
        let is_consistent = heuristic.is_consistent();
        meter.check(seen.bytes(problem, is_consistent, 1))?;
        seen.open(problem, is_consistent);
        let estimate = heuristic.estimate(problem, start);
        if heuristic.is_dead_end(estimate) {
            return Ok(None);
        }
        frontier.push(0, estimate.into(), (start, 0, estimate));

        while let Some(((state, parent, estimate), depth)) = frontier.pop() {
            if !seen.take(problem, is_consistent, state, depth) {
                continue;
            }
            let id = taken.len() as u32;
            taken.push(Node { state, parent });
            if problem.is_goal(state) {
                return Ok(Some(self.path_to(problem, id, depth)));
            }
            let moves_left: u32 = estimate.into();
            if meter.is_due() {
                meter.prove(depth.saturating_add(moves_left));
                let held = [
                    seen.bytes(problem, is_consistent, taken.len()),
                    frontier.bytes(),
                    array_bytes(taken),
                    problem.held_bytes(),
                ];
                meter.allowance(|| held.into_iter().fold(0, u64::saturating_add))?;
                if let Some(observe) = &mut observer {
                    observe(Expansion::new(state, depth));
                }
            }
            let (parent, mut generated) = (taken[parent as usize].state, 0);
            problem.for_each_move(
                state,
                #[inline(always)]
                |mv, next| {
                    if next == state {
                        return;
                    }
                    generated += 1;
                    // The parent was reached by a shorter way, so it is sure to be a duplicate.
                    if next == parent {
                        return;
                    }
                    let estimate = heuristic.update(problem, estimate, state, mv, next);
                    if heuristic.is_dead_end(estimate) {
                        return;
                    }
                    if is_consistent && estimate.into() < moves_left {
                        frontier.push_best(depth + 1, (next, id, estimate));
                    } else {
                        frontier.push(depth + 1, estimate.into(), (next, id, estimate));
                    }
                },
            );
            meter.add(Counters::new(1, generated));
        }
        Ok(None)
    }

    fn path_to(&self, problem: &P, goal: u32, depth: u32) -> Vec<P::Move> {
        let mut node = self.taken[goal as usize];
        let mut way = vec![node.state; depth as usize + 1];
        for state in way.iter_mut().rev().skip(1) {
            node = self.taken[node.parent as usize];
            *state = node.state;
        }
        moves_along(problem, &way)
    }
}

/// The states that were taken: in the set if the heuristic `is_consistent`, and else with their
/// depths. The other container stays empty.
struct Seen<P: Problem, S: Store<P>> {
    set: S::Set,
    depths: S::Depths,
}

impl<P: Problem, S: Store<P>> Seen<P, S> {
    fn bytes(&self, problem: &P, is_consistent: bool, len: usize) -> u64 {
        if is_consistent {
            self.set.bytes(problem, len)
        } else {
            self.depths.bytes(problem, len)
        }
    }

    fn open(&mut self, problem: &P, is_consistent: bool) {
        if is_consistent {
            self.set.open(problem);
        } else {
            self.depths.open(problem);
        }
    }

    /// Records a state unless it is a duplicate, and tells whether it did.
    #[inline(always)]
    fn take(&mut self, problem: &P, is_consistent: bool, state: P::State, depth: u32) -> bool {
        if is_consistent {
            self.set.insert(problem, state)
        } else {
            self.depths.improve(problem, state, depth)
        }
    }

    fn clear(
        &mut self,
        problem: &P,
        is_consistent: bool,
        held: impl ExactSizeIterator<Item = P::State>,
    ) {
        if is_consistent {
            self.set.clear(problem, held);
        } else {
            self.depths.clear(problem, held);
        }
    }
}

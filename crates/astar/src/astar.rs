//! A*: always expand the state with the least `f = g + h`, the cost so far plus the estimate.
//!
//! With an admissible heuristic, some state of an optimal path is always waiting with an `f` no
//! greater than the optimum, so no worse goal leaves the open list first. A state that is reached
//! again by a shorter way is expanded again, so the heuristic need not be consistent.
//!
//! With a [consistent](Heuristic::is_consistent) heuristic, a state first leaves by a cheapest way,
//! so the store keeps only a set of states, and not their costs.
//!
//! The loop is in `best_first.rs`. This file only chooses its lists.

use fewest_core::store::Store;
use fewest_core::{Context, Heuristic, Outcome, Problem};

use crate::best_first::best_first;
use crate::bucket_queue::BucketQueue;
use crate::closed_list::{ByState, ClosedList, InStore};
use crate::unit_queue::UnitQueue;

/// A* search. It keeps its memory from one search to the next.
///
/// Read [`textbook::astar`](crate::textbook::astar()) first. This is the same search with buckets for
/// its heap, an array for its map of parents, and estimates that are updated by the move.
pub struct AStar<P: Problem, H: Heuristic<P>, S: Store<P>> {
    /// The open list where every move costs one.
    unit_queue: UnitQueue<ByState<P::State>, H::Estimate>,
    /// The open list where moves have costs.
    bucket_queue: BucketQueue<ByState<P::State>, H::Estimate>,
    closed: ClosedList<P, ByState<P::State>, InStore<P, S>>,
}

impl<P: Problem, H: Heuristic<P>, S: Store<P>> AStar<P, H, S> {
    /// A search that keeps the states that it has expanded in a store of this kind.
    pub fn new(store: S) -> Self {
        Self {
            unit_queue: UnitQueue::new(),
            bucket_queue: BucketQueue::new(),
            closed: ClosedList::new(InStore::new(store)),
        }
    }

    /// A path from `start` to a goal: a cheapest one, if the heuristic is admissible.
    pub fn search<'a>(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        context: impl Into<Context<'a, P::State>>,
    ) -> Outcome<P::Move>
    where
        P::State: 'a,
    {
        let context = context.into();
        context.run_by_cost(problem, start, |meter, observer| {
            let closed = &mut self.closed;
            if const { P::MAY_HAVE_COSTS } && problem.has_costs() {
                let open = &mut self.bucket_queue;
                best_first(problem, heuristic, open, closed, start, meter, observer)
            } else {
                let open = &mut self.unit_queue;
                best_first(problem, heuristic, open, closed, start, meter, observer)
            }
        })
    }
}

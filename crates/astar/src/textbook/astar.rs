//! A*, with a binary heap and a map of parents.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::iter;

use fewest_core::{Answer, Counters, Heuristic, Outcome, Problem, moves_along, successors_of};

/// A path from `start` to a goal: a shortest one, if the heuristic is admissible. It runs without
/// limits.
///
/// It always expands the state with the least `f = depth + estimate`. Ties go to the deepest, and
/// then to the newest.
pub fn astar<P: Problem>(
    problem: &P,
    heuristic: &impl Heuristic<P>,
    start: P::State,
) -> Outcome<P::Move> {
    let estimate = |state| heuristic.estimate(problem, state).into();
    let mut counters = Counters::new(0, 1);
    // For each state that has left the frontier, the least depth so far, and its parent there.
    let mut depths = HashMap::new();
    let mut parents = HashMap::new();
    let priority = (Reverse(estimate(start)), 0_u32, counters.generated);
    let mut frontier = BinaryHeap::from([(priority, start, None)]);

    while let Some(((_, depth, _), state, parent)) = frontier.pop() {
        if depths.get(&state).is_some_and(|&least| least <= depth) {
            continue;
        }
        depths.insert(state, depth);
        parents.insert(state, parent);
        if problem.is_goal(state) {
            let mut states: Vec<_> =
                iter::successors(Some(state), |child| parents[child]).collect();
            states.reverse();
            return Outcome::new(Answer::Solved(moves_along(problem, &states)), counters);
        }
        counters.expanded += 1;
        for (_, next) in successors_of(problem, state) {
            counters.generated += 1;
            let f = (depth + 1).saturating_add(estimate(next));
            let priority = (Reverse(f), depth + 1, counters.generated);
            frontier.push((priority, next, Some(state)));
        }
    }
    Outcome::new(Answer::Unsolvable, counters)
}

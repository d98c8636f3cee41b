//! Two-queue search as the textbook has it. **Start here**, and then read [`Bidir`](crate::Bidir),
//! which finds the same path with the same counters, faster and in less memory.

use std::collections::HashMap;
use std::iter;

use fewest_core::{Answer, Counters, Outcome, Reversible, moves_along, successors_of};

/// Each state that one side has seen, with the state that first led to it.
type Parents<S> = HashMap<S, Option<S>>;

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// A shortest path from `start` to a goal. It runs without limits.
///
/// One breadth-first search begins at the start, and one at the goals. The side with the shorter
/// queue expands a whole layer. [`Turns::Layers`](crate::Turns::Layers) says why the first state
/// that both have seen is then on a shortest path.
pub fn bidir<P: Reversible>(problem: &P, start: P::State) -> Outcome<P::Move> {
    let mut counters = Counters::new(0, 1);
    if problem.is_goal(start) {
        return Outcome::new(Answer::Solved(Vec::new()), counters);
    }
    let goals: Vec<_> = problem.goals().into_iter().collect();
    let mut parents = [
        Parents::from([(start, None)]),
        goals.iter().map(|&goal| (goal, None)).collect(),
    ];
    // A turn empties a queue and fills it again, so each holds one layer.
    let mut queues = [vec![start], goals];

    while !queues[FORWARD].is_empty() && !queues[BACKWARD].is_empty() {
        let (side, other) = if queues[FORWARD].len() <= queues[BACKWARD].len() {
            (FORWARD, BACKWARD)
        } else {
            (BACKWARD, FORWARD)
        };
        let layer = std::mem::take(&mut queues[side]);
        for state in layer {
            counters.expanded += 1;
            for (_, next) in successors_of(problem, state) {
                counters.generated += 1;
                if parents[side].contains_key(&next) {
                    continue;
                }
                parents[side].insert(next, Some(state));
                if parents[other].contains_key(&next) {
                    let path = path_through(problem, next, &parents);
                    return Outcome::new(Answer::Solved(path), counters);
                }
                queues[side].push(next);
            }
        }
    }
    Outcome::new(Answer::Unsolvable, counters)
}

fn path_through<P: Reversible>(
    problem: &P,
    middle: P::State,
    parents: &[Parents<P::State>; 2],
) -> Vec<P::Move> {
    let to_end = |side: usize| iter::successors(Some(middle), move |state| parents[side][state]);
    let mut states: Vec<_> = to_end(FORWARD).collect();
    states.reverse();
    states.extend(to_end(BACKWARD).skip(1));
    moves_along(problem, &states)
}

//! Breadth-first search as the textbook has it. **Start here**, and then read [`Bfs`](crate::Bfs),
//! which finds the same path with the same counters, faster and in less memory.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use fewest_core::{Answer, Counters, Outcome, Problem, successors_of};

/// Each state that has been seen, with the state and the move that first led to it.
type Parents<S, M> = HashMap<S, Option<(S, M)>>;

/// A shortest path from `start` to a goal. It runs without limits.
///
/// States leave the queue in order of depth, so the first goal to be generated is a nearest one.
pub fn bfs<P: Problem>(problem: &P, start: P::State) -> Outcome<P::Move> {
    let mut counters = Counters::new(0, 1);
    if problem.is_goal(start) {
        return Outcome::new(Answer::Solved(Vec::new()), counters);
    }
    let mut parents = Parents::from([(start, None)]);
    let mut queue = VecDeque::from([start]);

    while let Some(state) = queue.pop_front() {
        counters.expanded += 1;
        for (mv, next) in successors_of(problem, state) {
            counters.generated += 1;
            if parents.contains_key(&next) {
                continue;
            }
            parents.insert(next, Some((state, mv)));
            if problem.is_goal(next) {
                return Outcome::new(Answer::Solved(path_to(next, &parents)), counters)
                    .priced(problem, start);
            }
            queue.push_back(next);
        }
    }
    Outcome::new(Answer::Unsolvable, counters)
}

fn path_to<S: Copy + Eq + Hash, M: Copy>(mut state: S, parents: &Parents<S, M>) -> Vec<M> {
    let mut path = Vec::new();
    while let Some((parent, mv)) = parents[&state] {
        path.push(mv);
        state = parent;
    }
    path.reverse();
    path
}

//! Beam search, with a whole path for each state.

use std::collections::HashSet;

use fewest_core::{Answer, Counters, Heuristic, Outcome, Problem, successors_of};

use crate::beam::{PATIENCE, REMEMBERED, WIDENING};

/// Some path from `start` to a goal. It runs without limits.
///
/// It is breadth-first search that keeps of each layer only the `width` new states with the least
/// cost and `score` together. A beam that fails begins again, wider.
pub fn beam<P: Problem>(
    problem: &P,
    score: &impl Heuristic<P>,
    start: P::State,
    mut width: usize,
) -> Outcome<P::Move> {
    let score = |state| score.estimate(problem, state).into();
    let mut counters = Counters::new(0, 1);
    let answer = 'search: loop {
        let (mut layer, mut seen) = (vec![(start, 0, Vec::new())], HashSet::from([start]));
        let (mut best, mut stalls, mut has_dropped) = (u32::MAX, 0, false);
        while !layer.is_empty() && stalls < PATIENCE {
            if let Some((.., path)) = layer.iter().find(|it| problem.is_goal(it.0)) {
                break 'search Answer::Solved(path.clone());
            }
            let mut candidates = Vec::new();
            for (state, g, path) in layer.drain(..) {
                counters.expanded += 1;
                for (mv, next) in successors_of(problem, state) {
                    counters.generated += 1;
                    let g = g + u64::from(problem.cost(state, mv, next));
                    candidates.push((next, g, [&path[..], &[mv]].concat()));
                }
            }
            // A goal is never dropped.
            candidates.sort_by_key(|&(state, g, _)| {
                (!problem.is_goal(state), g + u64::from(score(state)))
            });
            for candidate in candidates {
                has_dropped |= layer.len() == width;
                if layer.len() < width && seen.insert(candidate.0) {
                    layer.push(candidate);
                }
            }
            if let Some(first) = layer
                .first()
                .filter(|it| score(it.0) < best || problem.is_goal(it.0))
            {
                (best, stalls) = (score(first.0), 0);
            }
            if seen.len() > REMEMBERED * width {
                seen.clear();
                stalls += 1;
            }
        }
        if layer.is_empty() && !has_dropped {
            break Answer::Unsolvable;
        }
        width = WIDENING * width.max(1);
    };
    let mut outcome = Outcome::new(answer, counters).priced(problem, start);
    outcome.lower_bound = None;
    outcome
}

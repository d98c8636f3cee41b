//! The search for moves along which a heuristic's updates drift from its estimates from scratch.
//!
//! Two estimates can be compared only by their numbers, so a wrong hidden field shows only when a
//! later update reads it. No check can try every path, so this one takes random walks of many
//! lengths: the short ones begin at many states, and the long ones give a slow drift time to show.

use fewest_core::Random;

use crate::space::{Edge, Space};

/// The walks in a small space take this many moves, unless that is over 256 for each state.
const SMALL_SPACE_MOVES: u64 = 1 << 14;

/// The steps of a walk. Each is a state and the move from it.
pub(crate) type Walk<S> = [(<S as Space>::State, Edge<S>)];

/// Takes seeded random walks that stay out of the dead ends, until `first_wrong` gives the index of
/// a step at which an estimate that is carried along one goes wrong. It gives the shortest ending of
/// that walk which still goes wrong.
///
/// It knows no heuristic, so it is compiled once for a puzzle.
#[inline(never)]
pub(crate) fn drifting_walk<S: Space>(
    space: &S,
    first_wrong: &dyn Fn(&Walk<S>) -> Option<usize>,
) -> Option<Box<Walk<S>>> {
    let states = space.solvable().count() as u64;
    let mut moves_left = (states / 8).max(SMALL_SPACE_MOVES.min(256 * states));
    let mut random = Random::new(0, "drift");
    // Where every state is solvable, a list of them is not needed to draw one.
    let mut listed = Vec::new();
    if states < space.ranks().into() {
        listed.extend(space.solvable().map(|(rank, _)| rank));
    }
    let (mut steps, mut edges, mut walks) = (Vec::new(), Vec::new(), 0_u64);
    while moves_left > 0 {
        // The lengths are 4, 8, 4, 16, 4, 8, 4, 32, …, so each gets an equal share of the moves.
        walks += 1;
        let length = 4 << walks.trailing_zeros().min(10);
        let place = random.below(states) as u32;
        let mut state = space.unrank(listed.get(place as usize).copied().unwrap_or(place));
        steps.clear();
        while steps.len() < length {
            space.list_edges(state, &mut edges, |_| ());
            edges.retain(|edge| listed.is_empty() || space.true_distance(edge.rank).is_some());
            let Some(edge) = random.choose(&edges) else {
                break;
            };
            steps.push((state, edge));
            state = edge.next;
        }
        moves_left = moves_left.saturating_sub(steps.len().max(1) as u64);
        if let Some(last) = first_wrong(&steps) {
            let mut endings = (0..=last).rev().map(|first| &steps[first..=last]);
            return endings.find(|it| first_wrong(it).is_some()).map(Box::from);
        }
    }
    None
}

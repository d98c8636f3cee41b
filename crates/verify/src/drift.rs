//! Whether a heuristic's updates stay equal to its estimates from scratch.
//!
//! Two estimates can be compared only by their numbers, so a wrong hidden field shows only when a
//! later update reads it. No check can try every path, so this one takes random walks of many
//! lengths: the short ones begin at many states, and the long ones give a slow drift time to show.

use fewest_core::{Heuristic, Problem, Random};
use fewest_space::{Index, Sweep};

use crate::space::{Edge, Space};

/// The estimate that a dead end is given, so that no move into one lowers the estimate.
pub(crate) const DEAD_END: u32 = u32::MAX;

/// A heuristic, with its estimate from scratch for every state.
pub(crate) struct Updates<'a, P, I, H> {
    sweep: &'a Sweep<P, I>,
    heuristic: &'a H,
    /// The estimates, by rank.
    pub(crate) estimates: Vec<u32>,
}

/// Moves along which the updates go wrong.
pub(crate) struct Walk<S, M> {
    pub(crate) start: S,
    pub(crate) moves: Vec<M>,
}

/// A state and a move from it.
type Step<S, M> = (S, Edge<S, M>);
/// Gives the index of the step at which an estimate that is carried along a walk goes wrong.
type FirstWrong<'a, S, M> = &'a dyn Fn(&[Step<S, M>]) -> Option<usize>;

impl<'a, P: Problem, I: Index<P>, H: Heuristic<P>> Updates<'a, P, I, H> {
    pub(crate) fn new(sweep: &'a Sweep<P, I>, heuristic: &'a H) -> Self {
        let mut estimates = vec![DEAD_END; sweep.ranks() as usize];
        for (rank, _) in sweep.solvable() {
            estimates[rank as usize] = heuristic
                .estimate(sweep.problem(), sweep.unrank(rank))
                .into();
        }
        Self {
            sweep,
            heuristic,
            estimates,
        }
    }

    /// The updated estimate after one move, or `None` if it is wrong. In a dead end none is wrong.
    #[inline(always)]
    pub(crate) fn along(
        &self,
        before: H::Estimate,
        state: P::State,
        edge: &Edge<P::State, P::Move>,
    ) -> Option<H::Estimate> {
        let expected = self.estimates[edge.rank as usize];
        if expected == DEAD_END {
            return Some(before);
        }
        let problem = self.sweep.problem();
        let after = self
            .heuristic
            .update(problem, before, state, edge.mv, edge.next);
        (after.into() == expected).then_some(after)
    }

    /// The first walk that drifts, without the moves at its beginning that it does not need.
    pub(crate) fn drifting_walk(&self) -> Option<Walk<P::State, P::Move>> {
        first_failing_walk(self.sweep, &|steps| {
            let mut estimate = self
                .heuristic
                .estimate(self.sweep.problem(), steps.first()?.0);
            steps.iter().position(|(state, edge)| {
                let after = self.along(estimate, *state, edge);
                after.map(|after| estimate = after).is_none()
            })
        })
    }
}

/// Takes seeded random walks that stay out of the dead ends, until one goes wrong. It knows no
/// heuristic, so it is compiled once for a puzzle.
#[inline(never)]
fn first_failing_walk<S: Space>(
    space: &S,
    first_wrong: FirstWrong<S::State, S::Move>,
) -> Option<Walk<S::State, S::Move>> {
    const SMALL_SPACE_MOVES: u64 = 1 << 14;
    let states = space.solvable().count() as u64;
    let mut moves_left = (states / 8).max(SMALL_SPACE_MOVES.min(256 * states));
    let mut random = Random::new(0, "drift");
    // Where every state is solvable, a list of them is not needed to draw one.
    let mut listed = Vec::new();
    if states < space.ranks().into() {
        listed.extend(space.solvable().map(|(rank, _)| rank));
    }
    let (mut steps, mut edges) = (Vec::new(), Vec::new());
    let mut walks = 0_u64;
    while moves_left > 0 {
        // The lengths are 4, 8, 4, 16, 4, 8, 4, 32, …, so each gets an equal share of the moves.
        walks += 1;
        let length = 4 << walks.trailing_zeros().min(10);
        let place = random.below(states) as u32;
        let mut state = space.unrank(listed.get(place as usize).copied().unwrap_or(place));
        steps.clear();
        while steps.len() < length {
            edges.clear();
            space.for_each_edge(state, |edge| edges.push(edge));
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
            let shortest = endings.find(|ending| first_wrong(ending).is_some())?;
            return Some(Walk {
                start: shortest[0].0,
                moves: shortest.iter().map(|(_, edge)| edge.mv).collect(),
            });
        }
    }
    None
}

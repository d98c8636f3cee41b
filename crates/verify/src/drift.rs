//! Whether a heuristic's updates stay equal to its estimates from scratch.
//!
//! Two estimates can be compared only by their numbers, so a wrong hidden field shows only when a
//! later update reads it. No check can try every path, so this one takes random walks of many
//! lengths: the short ones begin at many states, and the long ones give a slow drift time to show.

use fewest_core::{Enumerable, Heuristic};
use fewest_naive::Sweep;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::space::{Edge, Space};

const DEAD_END: u32 = u32::MAX;

/// A heuristic, with its estimate from scratch for every state.
pub(crate) struct Updates<'a, P, H> {
    sweep: &'a Sweep<P>,
    heuristic: &'a H,
    estimates: Vec<u32>,
}

/// Moves along which the updates go wrong.
pub(crate) struct Walk<P: Enumerable> {
    pub(crate) start: P::State,
    pub(crate) moves: Vec<P::Move>,
}

/// A state and a move from it.
type Step<P> = (<Sweep<P> as Space>::State, Edge<Sweep<P>>);

impl<'a, P: Enumerable, H: Heuristic<P>> Updates<'a, P, H> {
    pub(crate) fn new(sweep: &'a Sweep<P>, heuristic: &'a H) -> Self {
        let mut estimates = vec![DEAD_END; sweep.ranks() as usize];
        for (rank, _) in sweep.solvable() {
            let estimate = heuristic.estimate(sweep.problem(), sweep.unrank(rank));
            estimates[rank as usize] = estimate.into();
        }
        Self {
            sweep,
            heuristic,
            estimates,
        }
    }

    /// By rank. A dead end has the largest value.
    pub(crate) fn estimates(&self) -> &[u32] {
        &self.estimates
    }

    /// The updated estimate after one move, or `None` if it is wrong. In a dead end none is wrong.
    #[inline(always)]
    pub(crate) fn along(
        &self,
        before: H::Estimate,
        state: P::State,
        edge: &Edge<Sweep<P>>,
    ) -> Option<H::Estimate> {
        let expected = self.estimates[edge.rank as usize];
        if expected == DEAD_END {
            return Some(before);
        }
        let (heuristic, problem) = (self.heuristic, self.sweep.problem());
        let after = heuristic.update(problem, before, state, edge.mv, edge.next);
        (after.into() == expected).then_some(after)
    }

    /// The first walk that drifts, without the moves at its beginning that it does not need.
    pub(crate) fn drifting_walk(&self) -> Option<Walk<P>> {
        let solvable = self.sweep.solvable().count() as u32;
        Walker {
            sweep: self.sweep,
            solvable,
        }
        .first_failing(&|steps| self.first_wrong(steps))
    }

    /// The index of the step at which an estimate that is carried from the first one goes wrong.
    fn first_wrong(&self, steps: &[Step<P>]) -> Option<usize> {
        let &(start, _) = steps.first()?;
        let mut estimate = self.heuristic.estimate(self.sweep.problem(), start);
        for (index, (state, edge)) in steps.iter().enumerate() {
            match self.along(estimate, *state, edge) {
                Some(after) => estimate = after,
                None => return Some(index),
            }
        }
        None
    }
}

/// Seeded random walks. They know no heuristic, so they are compiled once for a puzzle.
struct Walker<'a, P> {
    sweep: &'a Sweep<P>,
    /// How many states can reach a goal.
    solvable: u32,
}

impl<P: Enumerable> Walker<'_, P> {
    /// `first_wrong` gives the index of the step at which a walk goes wrong.
    #[allow(clippy::type_complexity)]
    fn first_failing(&self, first_wrong: &dyn Fn(&[Step<P>]) -> Option<usize>) -> Option<Walk<P>> {
        const SMALL_SPACE_MOVES: u64 = 1 << 14;
        let states = u64::from(self.solvable);
        let mut moves_left = (states / 8).max(SMALL_SPACE_MOVES.min(256 * states));
        let mut random = Pcg64Mcg::seed_from_u64(0);
        // Where every state is solvable, a list of them is not needed to draw one.
        let mut listed = Vec::new();
        if self.solvable < self.sweep.ranks() {
            listed.extend(self.sweep.solvable().map(|(rank, _)| rank));
        }
        let mut steps = Vec::new();
        let mut walks = 0_u64;
        while moves_left > 0 {
            // The lengths are 4, 8, 4, 16, 4, 8, 4, 32, …, so each gets an equal share of the moves.
            walks += 1;
            let len = 4 << walks.trailing_zeros().min(10);
            let rank = match listed.len() {
                0 => below(self.sweep.ranks(), &mut random),
                len => listed[below(len as u32, &mut random) as usize],
            };
            let start = self.sweep.unrank(rank);
            self.walk(start, len, &mut random, &mut steps);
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

    /// Fills `steps` with at most `len` random moves that stay out of the dead ends.
    fn walk(&self, start: P::State, len: usize, random: &mut Pcg64Mcg, steps: &mut Vec<Step<P>>) {
        steps.clear();
        let (mut state, mut edges) = (start, Vec::new());
        let has_dead_ends = self.solvable < self.sweep.ranks();
        while steps.len() < len {
            edges.clear();
            self.sweep.for_each_edge(state, |edge| edges.push(edge));
            if has_dead_ends {
                edges.retain(|edge| self.sweep.true_distance(edge.rank).is_some());
            }
            if edges.is_empty() {
                return;
            }
            let edge = edges.swap_remove(below(edges.len() as u32, random) as usize);
            let next = edge.next;
            steps.push((state, edge));
            state = next;
        }
    }
}

fn below(bound: u32, random: &mut Pcg64Mcg) -> u32 {
    ((u64::from(random.next_u32()) * u64::from(bound)) >> 32) as u32
}

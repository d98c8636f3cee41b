//! The shape of a whole space.

use fewest_core::{Enumerable, Puzzle};
use fewest_naive::Sweep;

use crate::instance::Instance;

/// What a sweep says of its space.
#[derive(Clone)]
#[non_exhaustive]
pub struct Census<P: Puzzle> {
    /// The states that can reach a goal.
    pub states: u64,
    /// The ranked states that cannot.
    pub dead_ends: u64,
    /// How many are 0, 1, 2, … moves from the nearest goal.
    pub states_per_depth: Vec<u64>,
    /// The first of the farthest states that an instance may begin in, with its `optimal`. There is
    /// none if no start can reach a goal.
    pub deepest: Option<Instance<P>>,
    /// How far that is, or 0.
    #[doc(hidden)]
    pub distance: u32,
}

impl<P: Puzzle + Enumerable> Census<P> {
    /// The census of a puzzle without costs or dead ends.
    #[doc(hidden)]
    pub fn of_counts(problem: &P, states_per_depth: Vec<u64>, deepest: Option<P::State>) -> Self {
        Self {
            states: states_per_depth.iter().sum(),
            dead_ends: 0,
            distance: states_per_depth.len().saturating_sub(1) as u32,
            deepest: deepest.map(|start| Instance {
                optimal: (states_per_depth.len() - 1).try_into().ok(),
                ..Instance::new(problem.clone(), start)
            }),
            states_per_depth,
        }
    }

    /// Counts what `sweep` has found.
    pub fn of(sweep: &Sweep<P>) -> Self {
        let (problem, states) = (sweep.problem(), sweep.states_per_depth().iter().sum());
        let mut deepest = None::<(u32, u64)>;
        for rank in 0..problem.size() {
            let Some(depth) = sweep.distance_at(rank) else {
                continue;
            };
            if deepest.is_none_or(|(most, _)| depth > most)
                && problem.is_start(problem.unrank(rank))
            {
                deepest = Some((depth, rank));
            }
        }
        Self {
            states,
            dead_ends: problem.size() - states,
            states_per_depth: sweep.states_per_depth().to_vec(),
            distance: deepest.map_or(0, |it| it.0),
            deepest: deepest.map(|(_, rank)| crate::suite::answered(sweep, problem.unrank(rank))),
        }
    }
}

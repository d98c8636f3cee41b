//! One breadth-first search from the goals, run to the end: the true distance of every state.

use fewest_core::{Ranked, Reversible};

const UNREACHED: u16 = u16::MAX;
const MAX_STATES: u64 = 1 << 28;

/// A space that is too large, or too deep, to sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a sweep holds at most {MAX_STATES} states, at distances below {UNREACHED}")]
#[non_exhaustive]
pub struct TooLarge;

/// The distance from every state of one problem to its nearest goal.
#[derive(Clone, Debug)]
pub struct Sweep<P> {
    problem: P,
    distances: Vec<u16>,
    states_per_depth: Vec<u64>,
}

impl<P: Reversible + Ranked> Sweep<P> {
    /// Sweeps the whole space, in two bytes per state.
    ///
    /// # Errors
    ///
    /// If it has more than 2²⁸ states, or one of them is 65,535 moves from the goal.
    pub fn new(problem: P) -> Result<Self, TooLarge> {
        if problem.size() > MAX_STATES {
            return Err(TooLarge);
        }
        let mut distances = vec![UNREACHED; problem.size() as usize];
        let mut states_per_depth = Vec::new();
        let mut layer: Vec<_> = problem.goals().into_iter().collect();
        let mut next_layer = Vec::new();
        for &goal in &layer {
            distances[problem.rank(goal) as usize] = 0;
        }
        while !layer.is_empty() {
            states_per_depth.push(layer.len() as u64);
            let depth = u16::try_from(states_per_depth.len()).ok();
            let depth = depth.filter(|&depth| depth < UNREACHED).ok_or(TooLarge)?;
            for state in layer.drain(..) {
                problem.for_each_move(state, |_, next| {
                    let distance = &mut distances[problem.rank(next) as usize];
                    if *distance == UNREACHED {
                        *distance = depth;
                        next_layer.push(next);
                    }
                });
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        Ok(Self {
            problem,
            distances,
            states_per_depth,
        })
    }

    /// The problem that was swept.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// How many states are 0, 1, 2, … moves from the goal.
    pub fn states_per_depth(&self) -> &[u64] {
        &self.states_per_depth
    }

    /// The fewest moves from `state` to a goal, or `None` if none can be reached.
    #[inline]
    pub fn distance(&self, state: P::State) -> Option<u32> {
        if self.problem.is_unsolvable(state) {
            return None;
        }
        self.distance_at(self.problem.rank(state))
    }

    /// The distance of the state with this rank. It skips the test for an unsolvable state.
    #[inline]
    pub fn distance_at(&self, rank: u64) -> Option<u32> {
        let distance = self.distances[rank as usize];
        (distance != UNREACHED).then_some(distance.into())
    }

    /// A shortest path from `start`: at each state, the first move that lowers the distance.
    pub fn path(&self, start: P::State) -> Option<Vec<P::Move>> {
        let mut state = start;
        let step = |left| {
            let is_nearer = |next| self.distance_at(self.problem.rank(next)) == Some(left);
            let mut moves = self.problem.moves().into_iter();
            let mv = moves.find(|&mv| is_nearer(self.problem.apply(state, mv)))?;
            state = self.problem.apply(state, mv);
            Some(mv)
        };
        (0..self.distance(start)?).rev().map(step).collect()
    }
}

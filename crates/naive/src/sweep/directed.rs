//! The sweep of a puzzle with one-way moves. It lists every move of every state, and then follows
//! them backwards from the goals.

use fewest_core::Enumerable;

use super::{Lists, Sweep, SweepError, UNREACHED};

impl<P: Enumerable> Sweep<P> {
    /// Sweeps a space whose moves need not be reversible. A state that can reach no goal is a dead
    /// end, and has no distance. While it works it takes about 12 bytes per move and 16 per state.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or if `unrank` does not undo `rank`.
    pub fn directed(problem: P) -> Result<Self, SweepError> {
        let mut sweep = Self::unreached(problem, true)?;
        let (mut layer, predecessors) = goals_and_predecessors(&sweep.problem)?;
        for &goal in &layer {
            sweep.distances[goal as usize] = 0;
        }
        let mut next_layer = Vec::new();
        while !layer.is_empty() {
            let depth = sweep.count_layer(layer.len())?;
            for rank in layer.drain(..) {
                for &before in predecessors.get(rank) {
                    let distance = &mut sweep.distances[before as usize];
                    if *distance == UNREACHED {
                        *distance = depth;
                        next_layer.push(before);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        sweep.finish()
    }

    /// The sweep of a puzzle that has searched backwards itself, and has ranked just the states that
    /// can reach a goal, nearest first.
    ///
    /// # Errors
    ///
    /// If they are too many, or too far from the goals.
    #[doc(hidden)]
    pub fn of_layers(problem: P, states_per_depth: &[u64]) -> Result<Self, SweepError> {
        let mut sweep = Self::unreached(problem, true)?;
        let (mut first, mut depth) = (0, 0);
        for len in states_per_depth.iter().map(|&len| len as usize) {
            sweep.distances[first..first + len].fill(depth);
            first += len;
            depth = sweep.count_layer(len)?;
        }
        sweep.finish()
    }
}

/// Both by rank.
fn goals_and_predecessors<P: Enumerable>(
    problem: &P,
) -> Result<(Vec<u32>, Lists<u32>), SweepError> {
    let (mut goals, mut edges, mut successors) = (Vec::new(), Vec::new(), Vec::new());
    for rank in 0..problem.size() {
        let state = problem.unrank(rank);
        if problem.is_unsolvable(state) {
            continue;
        }
        if problem.rank(state) != rank {
            return Err(SweepError::wrong_unrank(problem, rank, state));
        }
        if problem.is_goal(state) {
            goals.push(rank as u32);
        }
        problem.for_each_move(state, |_, next| successors.push(next));
        for next in successors.drain(..) {
            if next != state && !problem.is_unsolvable(next) {
                edges.push((checked_rank(problem, next)?, rank as u32));
            }
        }
    }
    let predecessors = Lists::group(problem.size() as usize, edges.iter().copied());
    Ok((goals, predecessors))
}

fn checked_rank<P: Enumerable>(problem: &P, state: P::State) -> Result<u32, SweepError> {
    let rank = problem.rank(state);
    if rank >= problem.size() {
        return Err(SweepError::rank_past_size(problem, state));
    }
    let owner = problem.unrank(rank);
    if owner == state {
        Ok(rank as u32)
    } else if problem.rank(owner) == rank {
        Err(SweepError::shared_rank(problem, owner, state))
    } else {
        Err(SweepError::wrong_unrank(problem, rank, owner))
    }
}

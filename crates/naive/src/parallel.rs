//! Breadth-first search with each layer shared between threads.
//!
//! A layer takes two steps, and in neither do two threads write to the same memory. First each
//! thread marks successors in a bitset of its own. Then the ranks are cut into ranges, and for
//! each range one thread gathers what is marked and not yet visited. The layers come out sorted,
//! so the answer and the counters do not depend on the number of threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use fewest_core::{
    Counters, Enumerable, Limit, Limits, Meter, Outcome, Reversible, Successors, find_move,
    moves_along, one_way_move,
};
use rayon::prelude::*;

/// Enough ranges to keep the threads evenly busy.
const RANGES: usize = 64;
const BATCH: usize = 64;

/// By range of ranks, the states at one depth, in order of rank.
type Layer<S> = Vec<Vec<S>>;

/// A shortest path from `start` to a goal, found on all the threads of the current rayon pool.
///
/// It holds one bit per state for each thread and one more. It expands whole layers, so it counts
/// a little more work than [`Bfs`](crate::Bfs).
///
/// # Panics
///
/// If a move on the path cannot be taken back, as [`Reversible`] promises. The message shows it.
pub fn parallel_bfs<P: Enumerable + Reversible + Sync>(
    problem: &P,
    start: P::State,
    limits: &Limits,
) -> Outcome<P::Move> {
    Meter::run(problem, start, limits, |meter| {
        let threads = rayon::current_num_threads();
        let words = problem.size().div_ceil(64);
        let mut bytes = words.saturating_mul(8 * (threads as u64 + 1));
        meter.check(bytes)?;
        let bitset = || vec![0_u64; words as usize];
        let mut visited = bitset();
        let mut marks: Vec<_> = (0..threads).map(|_| bitset()).collect();
        mark(&mut marks[0], problem.rank(start));

        let mut layers = Vec::new();
        loop {
            let (layer, goal) = gather(problem, &marks, &mut visited);
            if let Some(goal) = goal {
                return Ok(Some(retrace(problem, &layers, goal)));
            }
            let len = layer.iter().map(Vec::len).sum::<usize>();
            if len == 0 {
                return Ok(None);
            }
            meter.prove(layers.len() as u32 + 1);
            let layer_bytes = (len * size_of::<P::State>()) as u64;
            bytes += layer_bytes;
            // The next layer is allocated all at once, so room for it is asked for now.
            meter.check(bytes + 3 * layer_bytes)?;
            if meter.allowance(|| bytes)? < len {
                return Err(Limit::Expansion);
            }
            let generated = expand(problem, &layer, &mut marks, meter)?;
            meter.add(Counters::new(len as u64, generated));
            layers.push(layer);
        }
    })
}

#[inline(always)]
fn mark(bits: &mut [u64], rank: u64) {
    bits[(rank / 64) as usize] |= 1 << (rank % 64);
}

/// Marks the successors of a layer, and counts them.
fn expand<P: Enumerable + Sync>(
    problem: &P,
    layer: &Layer<P::State>,
    marks: &mut [Vec<u64>],
    meter: &Meter,
) -> Result<u64, Limit> {
    let taken = AtomicUsize::new(0);
    let work = |marks: &mut Vec<u64>| {
        let (mut successors, mut generated) = (Successors::default(), 0);
        while let Some(states) = layer.get(taken.fetch_add(1, Ordering::Relaxed)) {
            meter.check(0)?;
            for batch in states.chunks(BATCH) {
                let listed = successors.of(problem, batch);
                generated += listed.len() as u64;
                for &state in &*listed {
                    mark(marks, problem.rank(state));
                }
            }
        }
        Ok(generated)
    };
    marks.par_iter_mut().map(work).sum()
}

/// The marked states that were not yet visited, and the first goal among them.
fn gather<P: Enumerable + Sync>(
    problem: &P,
    marks: &[Vec<u64>],
    visited: &mut [u64],
) -> (Layer<P::State>, Option<P::State>) {
    let width = visited.len().div_ceil(RANGES);
    let gather_range = |(range, visited): (usize, &mut [u64])| {
        let first = range * width;
        let mut new = vec![0; visited.len()];
        for marks in marks {
            for ((new, marked), visited) in new.iter_mut().zip(&marks[first..]).zip(&mut *visited) {
                *new |= marked & !*visited;
                *visited |= marked;
            }
        }
        let len = new.iter().map(|word| word.count_ones() as usize).sum();
        let mut states = Vec::with_capacity(len);
        for (index, mut word) in (first as u64..).zip(new) {
            while word != 0 {
                let rank = index * 64 + u64::from(word.trailing_zeros());
                states.push(problem.unrank(rank));
                word &= word - 1;
            }
        }
        let goal = states.iter().copied().find(|&state| problem.is_goal(state));
        (states, goal)
    };
    let ranges = visited.par_chunks_mut(width).enumerate();
    let (layer, goals): (_, Vec<_>) = ranges.map(gather_range).unzip();
    (layer, goals.into_iter().flatten().next())
}

/// Walks back from the goal, each time to a neighbour in the layer before.
fn retrace<P: Enumerable + Reversible>(
    problem: &P,
    layers: &[Layer<P::State>],
    goal: P::State,
) -> Vec<P::Move> {
    let ranks_per_range = 64 * problem.size().div_ceil(64).div_ceil(RANGES as u64);
    let mut way = vec![goal];
    for layer in layers.iter().rev() {
        let is_in_layer = |state| {
            let rank = problem.rank(state);
            let range = &layer[(rank / ranks_per_range) as usize];
            range
                .binary_search_by_key(&rank, |&other| problem.rank(other))
                .is_ok()
        };
        let child = way[way.len() - 1];
        let Some((_, parent)) = find_move(problem, child, is_in_layer) else {
            no_way_back(problem, layer, child);
        };
        way.push(parent);
    }
    way.reverse();
    moves_along(problem, &way)
}

#[cold]
fn no_way_back<P: Reversible>(problem: &P, layer: &Layer<P::State>, child: P::State) -> ! {
    let is_parent = |&state: &P::State| find_move(problem, state, |next| next == child).is_some();
    let parent = layer.iter().flatten().copied().find(is_parent);
    let Some(parent) = parent else {
        let child = problem.describe(child);
        panic!(
            "`Ranked` promises each state a rank of its own, and `Enumerable` that `unrank` undoes \
             `rank`, but the search reached the rank of {child} by a move to another state"
        );
    };
    panic!("{}", one_way_move(problem, parent, child));
}

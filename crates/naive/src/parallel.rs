//! Breadth-first search with each layer shared between threads.
//!
//! A large layer takes two steps, and in neither do two threads write to the same memory. First
//! each thread marks successors in a bitset of its own. Then the ranks are cut into ranges, and for
//! each range one thread gathers what is marked and not yet visited. That reads every bitset
//! whole, so a small layer is left to one thread, which expands it as [`Bfs`](crate::Bfs) does.
//!
//! Nothing depends on the order within a layer, so the answer and the counters do not depend on
//! the number of threads.

use std::sync::atomic::{AtomicBool, Ordering};

use fewest_core::store::retain;
use fewest_core::{
    Context, Counters, Enumerable, Limit, Limits, Meter, Outcome, Reversible, Successors,
    find_move, moves_along, one_way_move,
};
use rayon::prelude::*;

/// Enough ranges, and pieces of a layer, to keep the threads evenly busy.
const RANGES: usize = 64;
/// The fewest words of a bitset that are worth a range of their own.
const LEAST_WIDTH: usize = 256;
const BATCH: usize = 64;
const BATCHES_PER_CHECK: usize = 64;

/// The states at one depth: one list in any order, or a sorted list for each range of ranks.
type Layer<S> = Vec<Vec<S>>;

/// A layer, and its goal of least rank.
type Found<S> = (Layer<S>, Option<S>);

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
    // A thread outside the pool would be put to sleep and woken again at each step.
    rayon::scope(|_| {
        Context::from(limits).run(problem, start, |meter, _| run(problem, start, meter))
    })
}

fn run<P: Enumerable + Reversible + Sync>(
    problem: &P,
    start: P::State,
    meter: &mut Meter,
) -> Result<Option<Vec<P::Move>>, Limit> {
    let threads = rayon::current_num_threads();
    let words = problem.size().div_ceil(64);
    let mut bytes = words.saturating_mul(8 * (threads as u64 + 1));
    meter.check(bytes)?;
    let bitset = || vec![0_u64; words as usize];
    let mut visited = bitset();
    let mut marks: Vec<_> = (0..threads).map(|_| bitset()).collect();
    mark(problem, &[start], &mut visited);

    let mut layers = Vec::new();
    let mut layer = vec![vec![start]];
    loop {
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
        // Bitsets of many ranges are worth reading only where a layer has about a state to a word.
        let is_sparse = visited.len() > LEAST_WIDTH && len * threads < 2 * visited.len();
        let (next, goal) = if is_sparse {
            expand_alone(problem, &layer, &mut visited, meter)?
        } else {
            let generated = expand(problem, &layer, len, &mut marks, meter)?;
            meter.add(Counters::new(len as u64, generated));
            gather(problem, &marks, &mut visited)
        };
        layers.push(std::mem::replace(&mut layer, next));
        if let Some(goal) = goal {
            return Ok(Some(retrace(problem, &layers, goal)));
        }
    }
}

/// Finds the next layer on this thread, and counts the work.
fn expand_alone<P: Enumerable>(
    problem: &P,
    layer: &Layer<P::State>,
    visited: &mut [u64],
    meter: &mut Meter,
) -> Result<Found<P::State>, Limit> {
    let (mut successors, mut next) = (Successors::default(), Vec::new());
    let mut work = Counters::default();
    let batches = layer.iter().flat_map(|states| states.chunks(BATCH));
    for (index, batch) in batches.enumerate() {
        if index % BATCHES_PER_CHECK == 0 {
            meter.check(0)?;
        }
        let listed = successors.of(problem, batch);
        work.expanded += batch.len() as u64;
        work.generated += listed.len() as u64;
        next.extend_from_slice(keep_new(problem, listed, visited));
    }
    meter.add(work);
    next.shrink_to_fit();
    let goals = next.iter().copied().filter(|&state| problem.is_goal(state));
    let goal = goals.min_by_key(|&goal| problem.rank(goal));
    Ok((vec![next], goal))
}

/// Marks `states` in `words`, and gives those that were not marked before.
#[inline(never)]
fn keep_new<'a, P: Enumerable>(
    problem: &P,
    states: &'a mut [P::State],
    words: &mut [u64],
) -> &'a [P::State] {
    retain(states, |state| insert(words, problem.rank(state)))
}

/// Sets the bit of a rank, and tells whether it was clear.
#[inline(always)]
fn insert(words: &mut [u64], rank: u64) -> bool {
    let word = &mut words[(rank / 64) as usize];
    let before = *word;
    *word |= 1 << (rank % 64);
    before != *word
}

/// The words of a bitset in each range.
fn width(problem: &impl Enumerable) -> usize {
    let words = problem.size().div_ceil(64) as usize;
    words.div_ceil(RANGES).max(LEAST_WIDTH)
}

#[inline(never)]
fn mark<P: Enumerable>(problem: &P, states: &[P::State], words: &mut [u64]) {
    for &state in states {
        insert(words, problem.rank(state));
    }
}

/// The states that are marked in `words`, which begin at the rank `first`.
#[inline(never)]
fn marked<P: Enumerable>(problem: &P, words: &[u64], first: u64) -> Vec<P::State> {
    let len = words.iter().map(|word| word.count_ones() as usize).sum();
    let mut states = Vec::with_capacity(len);
    for (index, mut word) in (0..).zip(words.iter().copied()) {
        while word != 0 {
            let rank = first + index * 64 + u64::from(word.trailing_zeros());
            states.push(problem.unrank(rank));
            word &= word - 1;
        }
    }
    states
}

/// Marks the successors of a layer, and counts them.
fn expand<P: Enumerable + Sync>(
    problem: &P,
    layer: &Layer<P::State>,
    len: usize,
    marks: &mut [Vec<u64>],
    meter: &Meter,
) -> Result<u64, Limit> {
    let size = len.div_ceil(RANGES).next_multiple_of(4 * BATCH);
    // Each piece of the layer has a flag that tells whether some thread has taken it.
    let pieces = layer.iter().flat_map(|states| states.chunks(size));
    let pieces: Vec<_> = pieces.map(|it| (it, AtomicBool::new(false))).collect();
    let threads = marks.len();
    let work = |(thread, marks): (usize, &mut Vec<u64>)| {
        let (mut successors, mut generated) = (Successors::default(), 0);
        // A thread begins with the states that it has most likely gathered, and has in its cache.
        let (before, after) = pieces.split_at(thread * pieces.len() / threads);
        for (piece, is_taken) in after.iter().chain(before.iter().rev()) {
            if is_taken.swap(true, Ordering::Relaxed) {
                continue;
            }
            meter.check(0)?;
            for batch in piece.chunks(BATCH) {
                let listed = successors.of(problem, batch);
                generated += listed.len() as u64;
                mark(problem, listed, marks);
            }
        }
        Ok(generated)
    };
    marks.par_iter_mut().enumerate().map(work).sum()
}

/// The marked states that were not yet visited, and the first goal among them.
fn gather<P: Enumerable + Sync>(
    problem: &P,
    marks: &[Vec<u64>],
    visited: &mut [u64],
) -> Found<P::State> {
    let width = width(problem);
    let gather_range = |(range, visited): (usize, &mut [u64])| {
        let first = range * width;
        let mut new = vec![0; visited.len()];
        for marks in marks {
            for ((new, marked), visited) in new.iter_mut().zip(&marks[first..]).zip(&mut *visited) {
                *new |= marked & !*visited;
                *visited |= marked;
            }
        }
        let states = marked(problem, &new, first as u64 * 64);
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
    let ranks_per_range = 64 * width(problem) as u64;
    let mut way = vec![goal];
    for layer in layers.iter().rev() {
        let is_in_layer = |state| {
            if let [list] = &layer[..] {
                return list.contains(&state);
            }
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

/// Panics with the contract that the problem has broken, since `child` has no neighbour in `layer`.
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

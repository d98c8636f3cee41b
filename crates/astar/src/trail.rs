//! The path of a depth-first search, on the heap.

use fewest_core::Problem;
use rustc_hash::FxHashSet;

use crate::frontier::array_bytes;

/// A move, where it leads, and its cost.
type Step<P> = (<P as Problem>::Move, <P as Problem>::State, u32);

/// A path from a start, and the moves that are still to be tried from each of its states.
pub(crate) struct Trail<P: Problem> {
    /// Each move, and the state after it.
    path: Vec<(P::Move, P::State)>,
    on_path: FxHashSet<P::State>,
    /// Each after the depth of the state that it leaves. The next one to try is last.
    untried: Vec<(usize, Step<P>)>,
}

impl<P: Problem> Trail<P> {
    pub(crate) fn new(start: P::State) -> Self {
        Self {
            path: Vec::new(),
            on_path: FxHashSet::from_iter([start]),
            untried: Vec::new(),
        }
    }

    pub(crate) fn depth(&self) -> usize {
        self.path.len()
    }

    /// Lists the moves from `end`, the path's last state, but for those that lead back onto it.
    pub(crate) fn branch(&mut self, problem: &P, end: P::State) {
        let first = self.untried.len();
        problem.for_each_step(end, |mv, next, cost| {
            if !self.on_path.contains(&next) {
                self.untried.push((self.path.len(), (mv, next, cost)));
            }
        });
        self.untried[first..].reverse();
    }

    /// The next move to try. The path is cut back to the state that it leaves.
    pub(crate) fn next_move(&mut self) -> Option<Step<P>> {
        let (depth, step) = self.untried.pop()?;
        for (_, state) in self.path.drain(depth..) {
            self.on_path.remove(&state);
        }
        Some(step)
    }

    pub(crate) fn take(&mut self, mv: P::Move, next: P::State) {
        self.path.push((mv, next));
        self.on_path.insert(next);
    }

    pub(crate) fn moves_last_first(&self) -> Vec<P::Move> {
        self.path.iter().rev().map(|&(mv, _)| mv).collect()
    }

    /// The set has up to four slots for a state, while it grows.
    pub(crate) fn bytes(&self) -> u64 {
        let set = 4 * self.path.len() * (size_of::<P::State>() + 1);
        array_bytes(&self.path)
            .saturating_add(array_bytes(&self.untried))
            .saturating_add(set as u64)
    }
}

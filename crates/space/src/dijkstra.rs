//! Dijkstra's search over numbered states, whatever gives it their moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// By number, the cheapest way that has been offered to each state. Ties go to the fewer moves, so
/// a path that follows both figures down never circles on moves that cost nothing.
#[derive(Clone, Debug, Default)]
pub struct Dijkstra {
    costs: Vec<u64>,
    moves: Vec<u32>,
    /// The cost with any estimate, the moves, and the number.
    frontier: BinaryHeap<Reverse<(u64, u32, u32)>>,
    /// Whether a state's best way has yet to leave the frontier.
    is_waiting: Vec<bool>,
}

/// A way's cost, and its moves.
type Way = (u64, u32);

impl Dijkstra {
    const UNREACHED: u32 = u32::MAX;

    /// Takes a way if it is the best so far, and tells whether it is. With an `estimate` of the
    /// rest this is A*, and a state may leave the frontier more than once.
    #[inline]
    pub fn offer(&mut self, number: u32, way: Way, estimate: impl FnOnce() -> u64) -> bool {
        let index = number as usize;
        if index >= self.moves.len() {
            self.costs.resize(index + 1, u64::MAX);
            self.moves.resize(index + 1, Self::UNREACHED);
            self.is_waiting.resize(index + 1, false);
        }
        let is_better = way.0 <= self.costs[index] && way < (self.costs[index], self.moves[index]);
        if is_better {
            (self.costs[index], self.moves[index]) = way;
            self.is_waiting[index] = true;
            self.frontier
                .push(Reverse((way.0.saturating_add(estimate()), way.1, number)));
        }
        is_better
    }

    /// The next state to expand, and its way.
    pub fn take(&mut self) -> Option<(u32, Way)> {
        loop {
            let Reverse((.., number)) = self.frontier.pop()?;
            if std::mem::take(&mut self.is_waiting[number as usize]) {
                return Some((number, self.way(number)?));
            }
        }
    }

    /// The best way to a state, if it has any.
    #[inline]
    pub fn way(&self, number: u32) -> Option<Way> {
        let moves = *self.moves.get(number as usize)?;
        (moves != Self::UNREACHED).then(|| (self.costs[number as usize], moves))
    }

    /// The bytes that it holds.
    pub fn bytes(&self) -> u64 {
        (13 * self.moves.len() + 16 * self.frontier.len()) as u64
    }

    /// The whole search from `firsts`. `edges` lists a state's neighbours, each with a cost.
    ///
    /// # Errors
    ///
    /// Those of `edges`.
    pub fn run<E>(
        firsts: impl IntoIterator<Item = u32>,
        mut edges: impl FnMut(&Self, u32, &mut Vec<(u32, u64)>) -> Result<(), E>,
    ) -> Result<Self, E> {
        let (mut search, mut listed) = (Self::default(), Vec::new());
        for first in firsts {
            search.offer(first, (0, 0), || 0);
        }
        while let Some((number, (cost, moves))) = search.take() {
            edges(&search, number, &mut listed)?;
            for (next, step) in listed.drain(..) {
                search.offer(next, (cost.saturating_add(step), moves + 1), || 0);
            }
        }
        (search.frontier, search.is_waiting) = Default::default();
        Ok(search)
    }
}

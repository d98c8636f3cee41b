//! The parallel search on a puzzle that breaks its promise.

use fewest_core::{Enumerable, Limits, Problem, Ranked, Reversible};
use fewest_naive::parallel_bfs;

/// Counts up to 3, and never down.
struct Ratchet;

impl Problem for Ratchet {
    type State = u64;
    type Move = char;

    fn moves(&self) -> impl IntoIterator<Item = char> {
        ['+']
    }

    fn apply(&self, count: u64, _: char) -> u64 {
        (count + 1).min(3)
    }

    fn is_goal(&self, count: u64) -> bool {
        count == 3
    }
}

impl Reversible for Ratchet {
    fn goals(&self) -> impl IntoIterator<Item = u64> {
        [3]
    }

    fn inverse(&self, mv: char) -> char {
        mv
    }
}

impl Ranked for Ratchet {
    fn size(&self) -> u64 {
        4
    }

    fn rank(&self, count: u64) -> u64 {
        count
    }
}

impl Enumerable for Ratchet {
    fn unrank(&self, rank: u64) -> u64 {
        rank
    }
}

#[test]
#[should_panic(expected = "a move leads from 2 to 3 and none leads back")]
fn a_one_way_move_is_named() {
    parallel_bfs(&Ratchet, 0, &Limits::NONE);
}

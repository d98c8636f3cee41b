//! The priority queue of A* on a puzzle with costs: least `f` first, then the newest.
//!
//! `f` may be in the billions, but what waits is mostly within a move's cost or two of the last `f`
//! that left. So the next 1,024 values each have a stack, in a ring that turns as `f` rises
//! (Dial, 1969). A heap takes what lies beyond them, and what an inconsistent heuristic puts before.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::mem::{replace, take};

use crate::frontier::array_bytes;

const SPOKES: usize = 1024;

pub(crate) struct Wheel<T> {
    /// The `f` of `current`. It never falls.
    base: u64,
    current: Vec<T>,
    /// The stack of each later `f`, at its remainder. There are none before the first search.
    spokes: Vec<Vec<T>>,
    /// A bit for each of those that holds an item.
    occupied: [u64; SPOKES / 64],
    /// Stacks that have been emptied, so that only those in use hold memory.
    spare: Vec<Vec<T>>,
    outside: BinaryHeap<Outside<T>>,
    pushed_outside: u64,
    /// How many of those are before `base`.
    early: usize,
}

/// An item after its `f` and its age.
struct Outside<T>((Reverse<u64>, u64), T);

impl<T> Ord for Outside<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Outside<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Outside<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Outside<T> {}

impl<T> Default for Wheel<T> {
    fn default() -> Self {
        Self {
            base: 0,
            current: Vec::new(),
            spokes: Vec::new(),
            occupied: [0; SPOKES / 64],
            spare: Vec::new(),
            outside: BinaryHeap::new(),
            pushed_outside: 0,
            early: 0,
        }
    }
}

impl<T> Wheel<T> {
    /// Empties it but for a first item.
    pub(crate) fn begin(&mut self, f: u64, item: T) {
        self.spokes.resize_with(SPOKES, Vec::new);
        while self.turn_to_spoke(u64::MAX) {}
        self.current.clear();
        self.outside.clear();
        (self.base, self.early) = (f, 0);
        self.current.push(item);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, f: u64, item: T) {
        let (ahead, spoke) = (f.wrapping_sub(self.base), f as usize % SPOKES);
        if ahead >= SPOKES as u64 {
            return self.push_outside(f, item);
        }
        let stack = if ahead == 0 {
            &mut self.current
        } else {
            &mut self.spokes[spoke]
        };
        if stack.is_empty() && ahead > 0 {
            self.occupied[spoke / 64] |= 1 << (spoke % 64);
            *stack = self.spare.pop().unwrap_or_default();
        }
        stack.push(item);
    }

    #[inline(never)]
    fn push_outside(&mut self, f: u64, item: T) {
        self.pushed_outside += 1;
        self.early += usize::from(f < self.base);
        self.outside
            .push(Outside((Reverse(f), self.pushed_outside), item));
    }

    /// The best item, and its `f`.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(T, u64)> {
        if self.early == 0
            && let Some(item) = self.current.pop()
        {
            return Some((item, self.base));
        }
        self.turn()
    }

    /// An item in the heap is older than any in the ring with its `f`, which came within reach later.
    #[inline(never)]
    fn turn(&mut self) -> Option<(T, u64)> {
        if self.turn_to_spoke(self.outside.peek().map_or(u64::MAX, |it| it.0.0.0)) {
            return Some((self.current.pop()?, self.base));
        }
        let Outside((Reverse(f), _), item) = self.outside.pop()?;
        self.early -= usize::from(f < self.base);
        self.base = self.base.max(f);
        Some((item, f))
    }

    /// Makes the next stack of the ring the current one, unless its `f` is above `most`.
    fn turn_to_spoke(&mut self, most: u64) -> bool {
        let mut f = self.base + 1;
        while f <= most && f < self.base + SPOKES as u64 {
            let spoke = f as usize % SPOKES;
            let later = self.occupied[spoke / 64] >> (spoke % 64);
            if later & 1 == 1 {
                self.occupied[spoke / 64] ^= 1 << (spoke % 64);
                let mut last = replace(&mut self.current, take(&mut self.spokes[spoke]));
                last.clear();
                self.spare.push(last);
                self.base = f;
                return true;
            }
            f += u64::from(later.trailing_zeros().min(64 - spoke as u32 % 64));
        }
        false
    }

    /// The stacks that hold anything.
    fn stacks(&self) -> impl Iterator<Item = &Vec<T>> {
        let words = self
            .occupied
            .iter()
            .zip(self.spokes.chunks(64))
            .filter(|it| *it.0 != 0);
        words.flat_map(|it| it.1).chain([&self.current])
    }

    pub(crate) fn len(&self) -> usize {
        self.stacks().map(Vec::len).sum::<usize>() + self.outside.len()
    }

    /// Visits each item and its `f`, best first.
    pub(crate) fn list(&self, visit: &mut dyn FnMut(&T, u64)) {
        let outside = self.outside.as_slice();
        let mut keys = BinaryHeap::new();
        for (index, it) in outside.iter().enumerate() {
            keys.push((it.0, index));
        }
        for f in (self.base..self.base + SPOKES as u64).chain([u64::MAX]) {
            while let Some(&((Reverse(before), _), index)) = keys.peek()
                && before < f
            {
                visit(&outside[index].1, before);
                keys.pop();
            }
            let stack = match f - self.base {
                0 => &self.current,
                ahead if ahead < SPOKES as u64 => &self.spokes[f as usize % SPOKES],
                _ => break,
            };
            for item in stack.iter().rev() {
                visit(item, f);
            }
        }
    }

    /// The largest stack may double next.
    pub(crate) fn bytes(&self) -> u64 {
        let rooms = self.stacks().chain(&self.spare).map(Vec::capacity);
        let (all, largest) = rooms.fold((0, 0), |(all, largest), room| {
            (all + room, room.max(largest))
        });
        (((all + largest) * size_of::<T>()) as u64)
            .saturating_add(array_bytes(self.outside.as_slice()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_pops_as_a_heap_does_however_far_and_whichever_way_the_keys_go() {
        let mut wheel = Wheel::default();
        for (spread, back) in [(3, 0), (9, 2), (1030, 0), (3000, 700), (1 << 30, 1 << 20)] {
            let (mut heap, mut seed) = (BinaryHeap::from([(Reverse(5_000_000), 0)]), 1_u64);
            wheel.begin(5_000_000, 0);
            for step in 0..20_000 {
                let (Reverse(f), item) = heap.pop().unwrap();
                assert_eq!(wheel.pop(), Some((item, f)));
                for child in 1..=if heap.len() < 50 { 2 } else { step % 3 } {
                    seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                    let f = (f + (seed >> 33) % spread).saturating_sub(back);
                    heap.push((Reverse(f), 2 * step + child));
                    wheel.push(f, 2 * step + child);
                }
            }
            assert_eq!(wheel.len(), heap.len());
            wheel.list(&mut |&item, f| assert_eq!(heap.pop(), Some((Reverse(f), item))));
            assert!(heap.is_empty());
        }
    }
}

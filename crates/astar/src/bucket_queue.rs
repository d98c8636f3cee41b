//! The open list of A* on a puzzle with costs: the least `f = g + h` first, then the newest.
//!
//! `f` may be in the billions, but what waits is mostly within a move's cost or two of the last `f`
//! that left. So the next 1,024 values each have a stack, in a ring that turns as `f` rises
//! (Dial, 1969). A heap takes the entries beyond the ring, and those that an inconsistent heuristic
//! puts before it.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::mem::{replace, take};

use crate::memory::array_bytes;
use crate::open_list::{Entry, OpenList};

const BUCKETS: usize = 1024;

#[derive(Clone)]
pub(crate) struct BucketQueue<L, E> {
    /// The `f` of the entries in `current`. It never falls.
    base: u64,
    current: Vec<Entry<L, E>>,
    /// The stack of each later `f`, at `f % BUCKETS`. There are none before the first search.
    ring: Vec<Vec<Entry<L, E>>>,
    /// A bit for each stack of the ring that holds an entry.
    occupied: [u64; BUCKETS / 64],
    /// Stacks that have been emptied, so that only the stacks in use hold memory.
    spare: Vec<Vec<Entry<L, E>>>,
    outside: BinaryHeap<Outside<Entry<L, E>>>,
    pushed_outside: u64,
    /// How many entries of `outside` have an `f` below `base`.
    early: usize,
    /// The entries whose `g` does not fit in 32 bits.
    too_costly: Vec<Entry<L, E>>,
}

/// An entry of the heap. The greatest is the one to leave first.
#[derive(Clone, Copy)]
struct Outside<T> {
    f: u64,
    /// How many entries went into the heap before this one.
    serial: u64,
    entry: T,
}

impl<T> Ord for Outside<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        (Reverse(self.f), self.serial).cmp(&(Reverse(other.f), other.serial))
    }
}

impl<T> PartialOrd for Outside<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Outside<T> {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}

impl<T> Eq for Outside<T> {}

/// An entry with its `g`, which is what its estimate leaves of `f`.
#[inline(always)]
fn with_g<L, E: Copy + Into<u32>>(entry: Entry<L, E>, f: u64) -> (Entry<L, E>, u32) {
    let g = f - u64::from(entry.h());
    (entry, g as u32)
}

impl<L, E> BucketQueue<L, E> {
    pub(crate) fn new() -> Self {
        Self {
            base: 0,
            current: Vec::new(),
            ring: Vec::new(),
            occupied: [0; BUCKETS / 64],
            spare: Vec::new(),
            outside: BinaryHeap::new(),
            pushed_outside: 0,
            early: 0,
            too_costly: Vec::new(),
        }
    }

    #[inline(always)]
    fn insert(&mut self, entry: Entry<L, E>, f: u64) {
        let ahead = f.wrapping_sub(self.base);
        if ahead >= BUCKETS as u64 {
            return self.insert_outside(entry, f);
        }
        let bucket = f as usize % BUCKETS;
        let stack = if ahead == 0 {
            &mut self.current
        } else {
            &mut self.ring[bucket]
        };
        if stack.is_empty() && ahead > 0 {
            self.occupied[bucket / 64] |= 1 << (bucket % 64);
            *stack = self.spare.pop().unwrap_or_default();
        }
        stack.push(entry);
    }

    #[inline(never)]
    fn insert_outside(&mut self, entry: Entry<L, E>, f: u64) {
        let serial = self.pushed_outside;
        self.pushed_outside += 1;
        self.early += usize::from(f < self.base);
        self.outside.push(Outside { f, serial, entry });
    }

    /// Removes the best entry of the ring and the heap, and gives it with its `f`. Among equals the
    /// ring comes first: its entries came within reach later, so they are the newer ones.
    #[inline(never)]
    fn pop_elsewhere(&mut self) -> Option<(Entry<L, E>, u64)> {
        if self.turn(self.outside.peek().map_or(u64::MAX, |best| best.f)) {
            return Some((self.current.pop()?, self.base));
        }
        let Outside { f, entry, .. } = self.outside.pop()?;
        self.early -= usize::from(f < self.base);
        self.base = self.base.max(f);
        Some((entry, f))
    }

    /// Makes the next stack of the ring the current one, unless its `f` is above `most`.
    fn turn(&mut self, most: u64) -> bool {
        let mut f = self.base + 1;
        while f <= most && f < self.base + BUCKETS as u64 {
            let bucket = f as usize % BUCKETS;
            let later = self.occupied[bucket / 64] >> (bucket % 64);
            if later & 1 == 1 {
                self.occupied[bucket / 64] ^= 1 << (bucket % 64);
                let mut last = replace(&mut self.current, take(&mut self.ring[bucket]));
                last.clear();
                self.spare.push(last);
                self.base = f;
                return true;
            }
            f += u64::from(later.trailing_zeros().min(64 - bucket as u32 % 64));
        }
        false
    }

    /// Every stack that holds an entry, and some that are empty.
    fn stacks(&self) -> impl Iterator<Item = &Vec<Entry<L, E>>> {
        let words = self.occupied.iter().zip(self.ring.chunks(64));
        let used = words.filter(|&(&bits, _)| bits != 0);
        used.flat_map(|(_, stacks)| stacks).chain([&self.current])
    }
}

impl<L: Copy, E: Copy + Into<u32>> OpenList<L, E> for BucketQueue<L, E> {
    fn begin(&mut self, start: Entry<L, E>) {
        self.ring.resize_with(BUCKETS, Vec::new);
        while self.turn(u64::MAX) {}
        self.current.clear();
        self.outside.clear();
        self.too_costly.clear();
        (self.base, self.early) = (start.h().into(), 0);
        self.current.push(start);
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry<L, E>, g: u32, cost: u32, _: bool) {
        match g.checked_add(cost) {
            Some(g) => self.insert(entry, u64::from(g) + u64::from(entry.h())),
            None => self.too_costly.push(entry),
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(Entry<L, E>, u32)> {
        if self.early == 0
            && let Some(entry) = self.current.pop()
        {
            return Some(with_g(entry, self.base));
        }
        self.pop_elsewhere().map(|(entry, f)| with_g(entry, f))
    }

    fn pop_too_costly(&mut self) -> Option<Entry<L, E>> {
        self.too_costly.pop()
    }

    fn len(&self) -> usize {
        self.stacks().map(Vec::len).sum::<usize>() + self.outside.len()
    }

    /// It counts the largest stack twice, because that stack may double next.
    fn bytes(&self) -> u64 {
        let (mut all, mut largest) = (0, 0);
        self.stacks().chain(&self.spare).for_each(|stack| {
            all += stack.capacity();
            largest = largest.max(stack.capacity());
        });
        (((all + largest) * size_of::<Entry<L, E>>()) as u64)
            .saturating_add(array_bytes(self.outside.as_slice()))
            .saturating_add(array_bytes(&self.too_costly))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(link: usize, estimate: u32) -> Entry<usize, u32> {
        Entry {
            link,
            parent: 0,
            estimate,
        }
    }

    #[test]
    fn it_pops_as_a_heap_does_however_far_and_whichever_way_the_keys_go() {
        let mut queue = BucketQueue::new();
        for (spread, back) in [(3, 0), (9, 2), (1030, 0), (3000, 700), (1 << 30, 1 << 20)] {
            let (mut heap, mut seed) = (BinaryHeap::from([(Reverse(5_000_000), 0)]), 1_u64);
            queue.begin(entry(0, 5_000_000));
            // With no estimate, the `g` that the queue gives is the low half of `f`.
            queue.current[0].estimate = 0;
            for step in 0..20_000 {
                let (Reverse(f), item) = heap.pop().unwrap();
                let (popped, g) = queue.pop().unwrap();
                assert_eq!((popped.link, g), (item, f as u32));
                for child in 1..=if heap.len() < 50 { 2 } else { step % 3 } {
                    seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                    let f = (f + (seed >> 33) % spread).saturating_sub(back);
                    heap.push((Reverse(f), 2 * step + child));
                    queue.insert(entry(2 * step + child, 0), f);
                }
            }
            assert_eq!(queue.len(), heap.len());
            queue.for_each(&mut |entry, g| {
                let (Reverse(f), item) = heap.pop().unwrap();
                assert_eq!((entry.link, g), (item, f as u32));
            });
            assert!(heap.is_empty());
        }
    }
}

//! The priority queue of A* where every move costs one: least `f` first, then the deepest, then the newest.
//!
//! `f` and the estimate are mostly small numbers, and a bucket for each pair then replaces the heap.
//! In a table with a row for each `f` and a column for each estimate, the best item is in the first
//! bucket that has any. A bucket is a stack linked through one array, and so are the slots that
//! pops have freed. The few searches that go beyond the table's last row keep the rest in a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

/// The table has at most so many rows, and so at most as many columns.
const MAX_ROWS: usize = 1024;
const FIRST_WIDTH: usize = 32;
const NONE: u32 = u32::MAX;

pub(crate) struct Frontier<T> {
    /// A stack of items that come before all those in the buckets, each with its depth.
    best: Vec<(T, u32)>,
    /// Each item, and the one under it in its bucket.
    items: Vec<(T, u32)>,
    /// The top free slot.
    free: u32,
    /// How many slots are not free.
    used: usize,
    order: Order,
}

/// Which slots come first. It knows nothing of the items, so it is compiled once.
struct Order {
    /// The top of each bucket, row by row.
    tops: Vec<u32>,
    /// A power of two.
    width: usize,
    /// No bucket before this one holds an item.
    least: usize,
    /// The `f`, the depth, the age and the slot of each item beyond the table.
    beyond: BinaryHeap<(Reverse<u64>, u32, u64, u32)>,
    pushed_beyond: u64,
}

impl<T> Default for Frontier<T> {
    fn default() -> Self {
        Self {
            best: Vec::new(),
            items: Vec::new(),
            free: NONE,
            used: 0,
            order: Order {
                tops: Vec::new(),
                width: FIRST_WIDTH,
                least: usize::MAX,
                beyond: BinaryHeap::new(),
                pushed_beyond: 0,
            },
        }
    }
}

impl<T: Copy> Frontier<T> {
    #[inline(always)]
    pub(crate) fn push(&mut self, depth: u32, estimate: u32, item: T) {
        self.used += 1;
        if let Some(place) = self.items.get_mut(self.free as usize) {
            let under = self.order.push(depth, estimate, self.free);
            (_, self.free) = replace(place, (item, under));
        } else {
            let under = self.order.push(depth, estimate, self.items.len() as u32);
            self.items.push((item, under));
        }
    }

    /// Adds an item that comes before all the others. Until it has left, [`push`](Self::push) may
    /// add only items that come after it.
    #[inline(always)]
    pub(crate) fn push_best(&mut self, depth: u32, item: T) {
        self.best.push((item, depth));
    }

    /// The best item, and its depth.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(T, u32)> {
        if let Some(best) = self.best.pop() {
            return Some(best);
        }
        self.used = self.used.checked_sub(1)?;
        let order = &mut self.order;
        let buckets = order.tops.get(order.least..).unwrap_or_default();
        let Some(skipped) = buckets.iter().position(|&top| top != NONE) else {
            let (slot, depth) = order.pop_beyond()?;
            let (item, under) = &mut self.items[slot as usize];
            *under = replace(&mut self.free, slot);
            return Some((*item, depth));
        };
        order.least += skipped;
        // The slot leaves the top of its bucket, and goes on top of the free slots.
        let top = &mut order.tops[order.least];
        let slot = *top;
        let (item, under) = &mut self.items[slot as usize];
        *top = replace(under, self.free);
        self.free = slot;
        let f = order.least >> order.width.trailing_zeros();
        let estimate = order.least & (order.width - 1);
        Some((*item, (f - estimate) as u32))
    }

    pub(crate) fn len(&self) -> usize {
        self.best.len() + self.used
    }

    /// Visits each item and its depth, best first.
    pub(crate) fn list(&self, visit: &mut dyn FnMut(&T, u32)) {
        for (item, depth) in self.best.iter().rev() {
            visit(item, *depth);
        }
        self.order.list(&mut |slot, depth| {
            let (item, under) = &self.items[slot as usize];
            visit(item, depth);
            *under
        });
    }

    /// The bytes that the frontier needs.
    pub(crate) fn bytes(&self) -> u64 {
        array_bytes(&self.items)
            .saturating_add(array_bytes(&self.best))
            .saturating_add(self.order.bytes())
    }

    /// Empties the frontier and keeps its memory.
    pub(crate) fn clear(&mut self) {
        self.best.clear();
        self.items.clear();
        (self.free, self.used) = (NONE, 0);
        self.order.clear();
    }
}

impl Order {
    /// Puts a slot on top of its bucket, and gives the one that was there.
    #[inline(always)]
    fn push(&mut self, depth: u32, estimate: u32, slot: u32) -> u32 {
        let column = estimate as usize;
        let bucket = (depth as usize)
            .wrapping_add(column)
            .wrapping_mul(self.width)
            .wrapping_add(column);
        match self.tops.get_mut(bucket) {
            Some(top) if column < self.width => {
                self.least = self.least.min(bucket);
                replace(top, slot)
            }
            _ => self.push_outside(depth, estimate, slot),
        }
    }

    /// The same for an item that has no bucket yet.
    #[cold]
    #[inline(never)]
    fn push_outside(&mut self, depth: u32, estimate: u32, slot: u32) -> u32 {
        let f = u64::from(depth) + u64::from(estimate);
        if f >= MAX_ROWS as u64 {
            self.pushed_beyond += 1;
            self.beyond
                .push((Reverse(f), depth, self.pushed_beyond, slot));
            return NONE;
        }
        if estimate as usize >= self.width {
            let width = (estimate as usize + 1).next_power_of_two();
            let widen = |row: &[u32]| [row, &vec![NONE; width - row.len()]].concat();
            self.tops = self.tops.chunks(self.width).flat_map(widen).collect();
            self.width = width;
            self.least = 0;
        }
        let buckets = self.tops.len().max((f as usize + 1) * self.width);
        self.tops.resize(buckets, NONE);
        self.push(depth, estimate, slot)
    }

    /// Visits each slot and its depth, best first. `visit` gives the slot under it.
    fn list(&self, visit: &mut dyn FnMut(u32, u32) -> u32) {
        for (bucket, &top) in self.tops.iter().enumerate() {
            let mut slot = top;
            while slot != NONE {
                slot = visit(slot, (bucket / self.width - bucket % self.width) as u32);
            }
        }
        let mut beyond = self.beyond.clone();
        while let Some((_, depth, _, slot)) = beyond.pop() {
            visit(slot, depth);
        }
    }

    /// The best slot and its depth, once the table is empty.
    #[inline(never)]
    fn pop_beyond(&mut self) -> Option<(u32, u32)> {
        self.least = usize::MAX;
        self.beyond.pop().map(|(_, depth, _, slot)| (slot, depth))
    }

    fn bytes(&self) -> u64 {
        (2 * size_of_val(&*self.tops) as u64).saturating_add(array_bytes(self.beyond.as_slice()))
    }

    fn clear(&mut self) {
        self.tops.clear();
        self.beyond.clear();
        self.width = FIRST_WIDTH;
        self.least = usize::MAX;
    }
}

/// The bytes that a growing array needs. Past 2³¹ items, which a `u32` could soon not count, that
/// is more than any limit allows.
pub(crate) fn array_bytes<T>(items: &[T]) -> u64 {
    if items.len() >= 1 << 31 {
        return u64::MAX;
    }
    // The array doubles all at once, so the count has to run a little ahead of it.
    ((items.len() + items.len() / 16).next_power_of_two() * size_of::<T>()) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pops_the_least_f_then_the_deepest_then_the_newest() {
        let mut frontier = Frontier::default();
        for (depth, estimate, name) in [
            (1, 4, 'c'),
            (0, u32::MAX, 'i'),
            (2, 5000, 'h'),
            (5000, 2, 'g'),
            (5000, 2, 'f'),
            (3, 2, 'b'),
            (5, 1, 'e'),
            (3, 2, 'a'),
            (0, 5, 'd'),
        ] {
            frontier.push(depth, estimate, name);
        }
        let mut listed = String::new();
        frontier.list(&mut |&name, _| listed.push(name));
        assert_eq!(listed, "abcdefghi");
        let order = std::iter::from_fn(|| frontier.pop().map(|(name, _)| name));
        assert_eq!(order.collect::<String>(), "abcdefghi");
    }
}

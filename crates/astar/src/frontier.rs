//! The priority queue of A*: least `f` first, then the deepest, then the newest.
//!
//! Every move costs one, so `f` and the estimate are small numbers, and a bucket for each pair
//! replaces the heap. In a table with a row for each `f` and a column for each estimate, the best
//! item is in the first bucket that has any. A bucket is a stack linked through one array, and
//! so are the slots that pops have freed.

use std::mem::replace;

/// Estimates are capped here, which bounds the table and keeps a heuristic admissible.
pub(crate) const MAX_ESTIMATE: usize = 2047;
const FIRST_WIDTH: usize = 32;
const NONE: u32 = u32::MAX;

pub(crate) struct Frontier<T> {
    /// A stack of items that come before all those in the buckets, each with its depth.
    best: Vec<(T, u32)>,
    /// Each item, and the one under it in its bucket.
    items: Vec<(T, u32)>,
    /// The top of each bucket, row by row.
    tops: Vec<u32>,
    /// The top free slot.
    free: u32,
    /// A power of two.
    width: usize,
    /// No bucket before this one holds an item.
    least: usize,
}

impl<T> Default for Frontier<T> {
    fn default() -> Self {
        Self {
            best: Vec::new(),
            items: Vec::new(),
            tops: Vec::new(),
            free: NONE,
            width: FIRST_WIDTH,
            least: usize::MAX,
        }
    }
}

impl<T: Copy> Frontier<T> {
    #[inline(always)]
    pub(crate) fn push(&mut self, depth: u32, estimate: u32, item: T) {
        let (depth, estimate) = (depth as usize, estimate as usize);
        let mut bucket = (depth + estimate) * self.width + estimate;
        if estimate >= self.width || bucket >= self.tops.len() {
            bucket = self.add_bucket(depth, estimate.min(MAX_ESTIMATE));
        }
        self.least = self.least.min(bucket);
        let top = &mut self.tops[bucket];
        if let Some(slot) = self.items.get_mut(self.free as usize) {
            let under = replace(top, self.free);
            let (_, next_free) = replace(slot, (item, under));
            self.free = next_free;
        } else {
            let under = replace(top, self.items.len() as u32);
            self.items.push((item, under));
        }
    }

    /// Adds an item that comes before all the others. Until it has left, [`push`](Self::push) may
    /// add only items that come after it.
    #[inline(always)]
    pub(crate) fn push_best(&mut self, depth: u32, item: T) {
        self.best.push((item, depth));
    }

    #[cold]
    fn add_bucket(&mut self, depth: usize, estimate: usize) -> usize {
        if estimate >= self.width {
            let width = (estimate + 1).next_power_of_two();
            let widen = |row: &[u32]| [row, &vec![NONE; width - row.len()]].concat();
            self.tops = self.tops.chunks(self.width).flat_map(widen).collect();
            self.width = width;
            self.least = 0;
        }
        let f = depth + estimate;
        let buckets = self.tops.len().max((f + 1) * self.width);
        self.tops.resize(buckets, NONE);
        f * self.width + estimate
    }

    /// The best item, and its depth.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(T, u32)> {
        if let Some(best) = self.best.pop() {
            return Some(best);
        }
        let buckets = self.tops.get(self.least..)?;
        self.least += buckets.iter().position(|&top| top != NONE)?;

        // The slot leaves the top of its bucket, and goes on top of the free slots.
        let top = &mut self.tops[self.least];
        let slot = *top;
        let (item, under) = &mut self.items[slot as usize];
        *top = *under;
        *under = self.free;
        self.free = slot;

        let f = self.least >> self.width.trailing_zeros();
        let estimate = self.least & (self.width - 1);
        Some((*item, (f - estimate) as u32))
    }

    /// The bytes that the frontier needs.
    pub(crate) fn bytes(&self) -> u64 {
        array_bytes(&self.items)
            .saturating_add(array_bytes(&self.best))
            .saturating_add(2 * size_of_val(&*self.tops) as u64)
    }

    /// Empties the frontier and keeps its memory.
    pub(crate) fn clear(&mut self) {
        self.best.clear();
        self.items.clear();
        self.tops.clear();
        self.free = NONE;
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
            (0, u32::MAX, 'f'),
            (3, 2, 'b'),
            (5, 1, 'e'),
            (3, 2, 'a'),
            (0, 5, 'd'),
        ] {
            frontier.push(depth, estimate, name);
        }
        let order = std::iter::from_fn(|| frontier.pop().map(|(name, _)| name));
        assert_eq!(order.collect::<String>(), "abcdef");
    }
}

//! The priority queue of A*: least `f` first, then the deepest, then the newest.
//!
//! Every move costs one, so `f` and the estimate are small numbers, and a bucket for each pair
//! replaces the heap. In a table with a row for each `f` and a column for each estimate, the best
//! item is in the first bucket that has any. A bucket is a stack linked through one array, which
//! keeps the popped items too.

/// Estimates are capped here, which bounds the table and keeps a heuristic admissible.
const MAX_ESTIMATE: usize = 2047;
const FIRST_WIDTH: usize = 32;
const NONE: u32 = u32::MAX;

pub(crate) struct Frontier<T> {
    /// Each item, and the one under it in its bucket.
    items: Vec<(T, u32)>,
    /// The top of each bucket, row by row.
    tops: Vec<u32>,
    /// A power of two.
    width: usize,
    /// No bucket before this one holds an item.
    least: usize,
}

impl<T> Default for Frontier<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            tops: Vec::new(),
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
        let under = std::mem::replace(&mut self.tops[bucket], self.items.len() as u32);
        self.least = self.least.min(bucket);
        self.items.push((item, under));
    }

    #[cold]
    fn add_bucket(&mut self, depth: usize, estimate: usize) -> usize {
        if estimate >= self.width {
            let width = (estimate + 1).next_power_of_two();
            let widen = |row: &[u32]| [row, &vec![NONE; width - row.len()]].concat();
            self.tops = self.tops.chunks(self.width).flat_map(widen).collect();
            (self.width, self.least) = (width, 0);
        }
        let f = depth + estimate;
        self.tops
            .resize(self.tops.len().max((f + 1) * self.width), NONE);
        f * self.width + estimate
    }

    /// The id and the depth of the best item. Ids count the pushes from 0.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(u32, u32)> {
        self.least += self
            .tops
            .get(self.least..)?
            .iter()
            .position(|&top| top != NONE)?;
        let top = &mut self.tops[self.least];
        let id = std::mem::replace(top, self.items[*top as usize].1);
        let (f, estimate) = (
            self.least >> self.width.trailing_zeros(),
            self.least & (self.width - 1),
        );
        Some((id, (f - estimate) as u32))
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: u32) -> T {
        self.items[id as usize].0
    }

    /// Every item that was pushed.
    pub(crate) fn all(&self) -> impl ExactSizeIterator<Item = T> {
        self.items.iter().map(|&(item, _)| item)
    }

    /// The bytes that the frontier needs. Past 2³¹ items, which ids could soon not count, that is
    /// more than any limit allows.
    pub(crate) fn bytes(&self) -> u64 {
        if self.items.len() >= 1 << 31 {
            return u64::MAX;
        }
        // The array doubles all at once, so the count has to run a little ahead of it.
        let items = (self.items.len() + self.items.len() / 16).next_power_of_two();
        (items * size_of::<(T, u32)>() + 2 * size_of_val(&*self.tops)) as u64
    }

    /// Empties the frontier and keeps its memory.
    pub(crate) fn clear(&mut self) {
        self.items.clear();
        self.tops.clear();
        (self.width, self.least) = (FIRST_WIDTH, usize::MAX);
    }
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
        let order = std::iter::from_fn(|| frontier.pop().map(|(id, _)| frontier.get(id)));
        assert_eq!(order.collect::<String>(), "abcdef");
    }
}

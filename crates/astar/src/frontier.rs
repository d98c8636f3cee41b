//! The priority queue of A*: least `f` first, then the deepest, then the newest.
//!
//! Every move costs one, so `f` and depth are small numbers, and a bucket for each pair replaces
//! the heap. A bucket is a stack linked through one array, which keeps the popped items too.

/// Estimates are capped here, which bounds the buckets and keeps a heuristic admissible.
const MAX_ESTIMATE: u32 = u16::MAX as u32;
const NONE: u32 = u32::MAX;

pub(crate) struct Frontier<T> {
    /// Each item, and the one under it in its bucket.
    items: Vec<(T, u32)>,
    /// By `f`.
    levels: Vec<Level>,
    /// No level below this one holds an item.
    least: usize,
    buckets: usize,
}

#[derive(Default)]
struct Level {
    /// By depth, the top of each bucket.
    tops: Vec<u32>,
    /// No bucket from this depth on holds an item.
    end: usize,
}

impl<T> Default for Frontier<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            levels: Vec::new(),
            least: usize::MAX,
            buckets: 0,
        }
    }
}

impl<T: Copy> Frontier<T> {
    #[inline(always)]
    pub(crate) fn push(&mut self, depth: u32, estimate: u32, item: T) {
        let depth = depth as usize;
        let f = depth + estimate.min(MAX_ESTIMATE) as usize;
        if self
            .levels
            .get(f)
            .is_none_or(|level| depth >= level.tops.len())
        {
            self.add_bucket(f, depth);
        }
        let level = &mut self.levels[f];
        let under = std::mem::replace(&mut level.tops[depth], self.items.len() as u32);
        level.end = level.end.max(depth + 1);
        self.least = self.least.min(f);
        self.items.push((item, under));
    }

    #[cold]
    fn add_bucket(&mut self, f: usize, depth: usize) {
        if f >= self.levels.len() {
            self.levels.resize_with(f + 1, Level::default);
        }
        let tops = &mut self.levels[f].tops;
        self.buckets += depth + 1 - tops.len();
        tops.resize(depth + 1, NONE);
    }

    /// The id and the depth of the best item. Ids count the pushes from 0.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(u32, u32)> {
        loop {
            let level = self.levels.get_mut(self.least)?;
            while level.end > 0 {
                let top = &mut level.tops[level.end - 1];
                if *top != NONE {
                    let id = std::mem::replace(top, self.items[*top as usize].1);
                    return Some((id, level.end as u32 - 1));
                }
                level.end -= 1;
            }
            self.least += 1;
        }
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
        let items = self.items.len().next_power_of_two() * size_of::<(T, u32)>();
        (items + 2 * (self.levels.len() * size_of::<Level>() + self.buckets * 4)) as u64
    }

    /// Empties the frontier and keeps its memory.
    pub(crate) fn clear(&mut self) {
        for level in self.levels.iter_mut().skip(self.least) {
            level.tops[..level.end].fill(NONE);
            level.end = 0;
        }
        self.items.clear();
        self.least = usize::MAX;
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

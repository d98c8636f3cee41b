//! Long pieces of work, on all the threads of the rayon pool.

use std::ops::Range;
use std::time::Duration;

use fewest_core::Instant;
use rayon::prelude::*;

const PIECES_PER_THREAD: usize = 32;
const MAX_WAVE: usize = 1 << 16;

/// What `work` makes of each of the `items`, in order. Any thread may take any one item.
pub(crate) fn map<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> T + Send + Sync) -> Vec<T> {
    items.par_iter().with_max_len(1).map(work).collect()
}

/// Cuts instances into waves, and each wave into pieces for the threads. The first answers come
/// soon, and the waves then grow until one takes long enough to keep the threads busy.
pub(crate) struct Waves {
    /// Last first.
    ranges: Vec<Range<usize>>,
    threads: usize,
    size: usize,
    last_began: Option<Instant>,
}

impl Waves {
    /// The waves are `in_one_piece` where a search uses the threads itself, or where the searches
    /// would compete for the room in one growing space.
    pub(crate) fn new(mut ranges: Vec<Range<usize>>, in_one_piece: bool) -> Self {
        let all = rayon::current_num_threads();
        let threads = if in_one_piece { 1 } else { all };
        ranges.reverse();
        Self {
            ranges,
            threads,
            size: threads,
            last_began: None,
        }
    }

    pub(crate) fn next(&mut self) -> Option<Vec<Range<usize>>> {
        let is_small = self.size < 8 * self.threads;
        let wanted = Duration::from_millis(if is_small { 5000 } else { 250 });
        let last = self.last_began.replace(Instant::now());
        if last.is_some_and(|began| began.elapsed() < wanted) && self.size < MAX_WAVE {
            self.size *= 2;
        }
        let most_pieces = match self.threads {
            1 => 1,
            threads => threads * PIECES_PER_THREAD,
        };
        let (piece, mut pieces) = (self.size.div_ceil(most_pieces), Vec::new());
        while pieces.len() < most_pieces.min(self.size)
            && let Some(range) = self.ranges.pop()
        {
            let end = range.end.min(range.start + piece);
            pieces.push(range.start..end);
            if end < range.end {
                self.ranges.push(end..range.end);
            }
        }
        (!pieces.is_empty()).then_some(pieces)
    }
}

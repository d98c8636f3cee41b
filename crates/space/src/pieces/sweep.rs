//! Breadth-first search from the goals, in two bits a rank and on all the threads.
//!
//! | `is_seen` | `is_marked` | The state is |
//! |---|---|---|
//! | 0 | 0 | not reached |
//! | 0 | 1 | in the next layer |
//! | 1 | 1 | in this layer |
//! | 1 | 0 | in an earlier one |
//!
//! At first each state of a layer marks its predecessors. Once few states are left, each of those
//! looks for a successor in the layer, and mostly finds one at once. Both only ever set marks, so
//! the layers do not depend on the threads.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use fewest_core::store::retain;
use fewest_core::units::bytes;
use fewest_core::{Error, ErrorKind, Limit, Limits, Meter, on_threads};

use super::blocks::{Blocks, Direction, Link};
use crate::distances::{Distances, MAX_DEPTH};
use crate::error::{cannot_begin, stopped};

/// So many words hold a block that begins anywhere in a word, and also the place that a map gives
/// where its rule does not apply.
const WORDS: usize = 128;
/// A thread is started only for at least so many states of a layer.
const PER_THREAD: u64 = 1 << 14;
const CHUNKS_PER_REPORT: usize = 64;

/// Takes a distance, a rank, and a bit for each of the 64 ranks from there that has that distance.
type Record<'a> = &'a mut dyn FnMut(u32, u64, u64);
/// Takes about how many states are done.
type Progress<'a> = Option<&'a (dyn Fn(u64) + Send + Sync)>;

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// What a sweep has found.
pub struct Layers {
    /// How many states are 0, 1, 2, … moves from a goal.
    pub states_per_depth: Vec<u64>,
    words: Vec<Word>,
}

impl Layers {
    /// The memory of a sweep of so many ranks.
    pub fn bytes(ranks: u64) -> u64 {
        ranks / 4 + ranks / 256
    }

    /// Tells the user which limit allows a sweep that needs so many bytes, if any limit does.
    pub fn remedy(needed: u64) -> Option<String> {
        let is_allowed = Meter::new(&Limits::NONE).check(needed).is_ok();
        is_allowed.then(|| format!("give `memory-limit` {}", needed.div_ceil(1 << 20)))
    }

    /// The ranks of the farthest states, in rising order.
    pub fn deepest(&self) -> impl Iterator<Item = u64> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(index, word)| ones(word.layer()).map(move |it| (64 * index + it) as u64))
    }
}

/// The two bits of each of 64 ranks.
#[derive(Default)]
#[repr(align(16))]
struct Word {
    is_seen: u64,
    is_marked: AtomicU64,
}

impl Word {
    /// A bit for each rank that is in this layer.
    #[inline(always)]
    fn layer(&self) -> u64 {
        self.is_seen & self.is_marked.load(Relaxed)
    }
}

impl Blocks {
    /// Finds the distance of every state that can reach a goal. Each counts as one expansion.
    ///
    /// `progress` is told now and then about how many states are done. `record` is shown every state
    /// once, nearest first: it takes a distance, a rank, and a bit for each of the 64 ranks from there
    /// that has that distance.
    ///
    /// # Errors
    ///
    /// If a limit stops the sweep, or the system has not the memory.
    #[allow(clippy::missing_panics_doc, reason = "every goal has a rank")]
    pub fn sweep(
        &self,
        limits: &Limits,
        progress: Progress,
        mut record: Option<Record>,
    ) -> Result<Layers, Error> {
        let (ranks, mut meter) = (self.numbering.size(), Meter::new(limits));
        // The threads look at a copy, which counts no expansions.
        let clock = meter;
        if meter.check(Layers::bytes(ranks)) == Err(Limit::Memory) {
            return Err(cannot_begin(ranks, Layers::bytes(ranks)));
        }
        let mut bits = Bits::new(self).ok_or_else(|| {
            let least = bytes(Layers::bytes(ranks));
            ErrorKind::TooLarge.error(format!("the system has not {least} for the sweep"))
        })?;
        for goal in &self.numbering.pieces.goals {
            let rank = self.numbering.rank(goal).expect("a goal has a rank");
            *bits.words[rank as usize / 64].is_marked.get_mut() |= 1 << (rank % 64);
            bits.touch(rank / self.size);
        }
        let (mut states_per_depth, mut done) = (Vec::new(), 0);
        while let Some(layer) = bits.advance(states_per_depth.len() as u32, &mut record) {
            states_per_depth.push(layer);
            let stopped = |limit| stopped(limit, &states_per_depth);
            meter.expand_all(layer, || 0).map_err(stopped)?;
            if done + layer < ranks {
                let expanded = bits.expand(done, layer, &clock, progress);
                expanded.map_err(stopped)?;
            }
            done += layer;
        }
        Ok(Layers {
            states_per_depth,
            words: bits.words,
        })
    }

    /// Sweeps, and keeps each state's distance. `place` turns a rank of the numbering into the rank
    /// under which its distance is kept.
    ///
    /// # Errors
    ///
    /// The errors of [`sweep`](Self::sweep), or if a state is too far from the goals.
    pub fn distances(
        &self,
        limits: &Limits,
        progress: Progress,
        place: impl Fn(u64) -> u64,
    ) -> Result<Distances, Error> {
        let mut distances = Distances::unreached(self.numbering.size());
        let mut record = |depth: u32, first, bits| {
            for bit in ones(bits) {
                distances.set(place(first + bit as u64), depth.min(MAX_DEPTH - 1));
            }
        };
        let layers = self.sweep(limits, progress, Some(&mut record))?;
        for states in layers.states_per_depth {
            distances.add_layer(states)?;
        }
        Ok(distances)
    }
}

/// A sweep that is under way.
struct Bits<'a> {
    blocks: &'a Blocks,
    words: Vec<Word>,
    /// A *stripe* is one block, or as many as fill a word. It has 2 to the power of this many blocks.
    stripe_shift: u32,
    /// A bit for each stripe that has some of this layer. Each word of these is a *chunk* of work.
    active: Vec<u64>,
    /// A bit for each stripe that has some of the next layer.
    touched: Vec<AtomicU64>,
}

/// What one thread keeps from block to block.
struct Scratch {
    /// Whether other threads are setting marks too.
    is_shared: bool,
    links: Vec<Link>,
    /// The places of some states in the block that is being worked on.
    places: Vec<u16>,
    /// The states at those places as bits, with the block's first state in the lowest bit.
    own: [u64; WORDS],
    /// Some states of a block that is to be marked, as they lie in the words.
    other: [u64; WORDS],
}

impl<'a> Bits<'a> {
    /// A sweep that has reached no state, unless the system has not the memory.
    fn new(blocks: &'a Blocks) -> Option<Self> {
        // A block is read in whole words, one more than it needs.
        let len = usize::try_from(blocks.numbering.size() / 64 + 3).ok()?;
        let mut words = Vec::new();
        words.try_reserve_exact(len).ok()?;
        words.resize_with(len, Word::default);
        let stripe_shift = 64_u64.div_ceil(blocks.size).next_power_of_two().ilog2();
        let chunks = blocks.count().div_ceil(64 << stripe_shift) as usize;
        Some(Self {
            blocks,
            words,
            stripe_shift,
            active: vec![0; chunks],
            touched: (0..chunks).map(|_| AtomicU64::new(0)).collect(),
        })
    }

    fn blocks_of(&self, stripe: usize) -> Range<u64> {
        let first = |stripe| ((stripe as u64) << self.stripe_shift).min(self.blocks.count());
        first(stripe)..first(stripe + 1)
    }

    /// Notes that a block has some of the next layer.
    #[inline(always)]
    fn touch(&self, block: u64) {
        let stripe = (block >> self.stripe_shift) as usize;
        let (word, bit) = (&self.touched[stripe / 64], 1 << (stripe % 64));
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }

    #[inline(always)]
    fn is_active(&self, block: u64) -> bool {
        let stripe = (block >> self.stripe_shift) as usize;
        self.active[stripe / 64] >> (stripe % 64) & 1 == 1
    }

    /// Moves on to the next layer and counts its states, unless that layer is empty.
    fn advance(&mut self, depth: u32, record: &mut Option<Record>) -> Option<u64> {
        if self.touched.iter_mut().all(|it| *it.get_mut() == 0) {
            return None;
        }
        let (size, mut states) = (self.blocks.size, 0);
        self.blocks.width.run(
            #[inline(always)]
            || {
                for chunk in 0..self.active.len() {
                    let touched = std::mem::take(self.touched[chunk].get_mut());
                    let active = std::mem::replace(&mut self.active[chunk], touched);
                    for stripe in ones(active | touched) {
                        let blocks = self.blocks_of(64 * chunk + stripe);
                        let (first, end) = (blocks.start * size, blocks.end * size);
                        for index in first / 64..end.div_ceil(64) {
                            let after = (64 * index + 64).saturating_sub(end);
                            let mask =
                                u64::MAX << first.saturating_sub(64 * index) & u64::MAX >> after;
                            let word = &mut self.words[index as usize];
                            let marks = word.is_marked.get_mut();
                            *marks &= !(word.is_seen & mask);
                            let layer = *marks & mask;
                            word.is_seen |= layer;
                            states += u64::from(layer.count_ones());
                            if let Some(record) = record.as_mut().filter(|_| layer != 0) {
                                record(depth, 64 * index, layer);
                            }
                        }
                    }
                }
            },
        );
        Some(states)
    }

    /// Marks the next layer, on all the threads. This layer has `layer` states, and the earlier ones
    /// have `done`.
    fn expand(&self, done: u64, layer: u64, clock: &Meter, report: Progress) -> Result<(), Limit> {
        let looks_back = self.blocks.numbering.size() - done - layer < 2 * layer;
        let threads = rayon::current_num_threads().min((layer / PER_THREAD) as usize);
        let report = report.filter(|_| layer >= PER_THREAD);
        let (next, stopped, chunks) = (AtomicUsize::new(0), OnceLock::new(), self.active.len());
        on_threads(threads, &|| {
            let mut scratch = Scratch {
                is_shared: threads > 1,
                links: Vec::new(),
                places: Vec::new(),
                own: [0; WORDS],
                other: [0; WORDS],
            };
            let claimed = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for chunk in claimed.take_while(|&it| it < chunks) {
                if looks_back || self.active[chunk] != 0 {
                    if let Err(limit) = clock.check(0) {
                        _ = stopped.set(limit);
                        return;
                    }
                    self.expand_chunk(chunk, looks_back, &mut scratch);
                }
                if let Some(report) = report.filter(|_| chunk.is_multiple_of(CHUNKS_PER_REPORT)) {
                    report(done + (layer as f64 * chunk as f64 / chunks as f64) as u64);
                }
            }
        });
        stopped.into_inner().map_or(Ok(()), Err)
    }

    fn expand_chunk(&self, chunk: usize, looks_back: bool, scratch: &mut Scratch) {
        let stripes = if looks_back { !0 } else { self.active[chunk] };
        self.blocks.width.run(
            #[inline(always)]
            || {
                for stripe in ones(stripes) {
                    for block in self.blocks_of(64 * chunk + stripe) {
                        if looks_back {
                            self.find_successors(block, scratch);
                        } else {
                            self.mark_predecessors(block, scratch);
                        }
                    }
                }
            },
        );
    }

    /// Marks the predecessors of the states that a block has in this layer.
    #[inline(always)]
    fn mark_predecessors(&self, block: u64, scratch: &mut Scratch) {
        let Some(len) = self.list(block, Word::layer, scratch) else {
            return;
        };
        self.blocks
            .links(block, Direction::Backward, &mut scratch.links);
        self.fetch(&scratch.links);
        for link in &scratch.links {
            let (words, offset) = self.words_of(link.block);
            if link.map == Blocks::IDENTITY {
                let mut carry = 0;
                for (other, &own) in scratch.other.iter_mut().zip(&scratch.own[..=len]) {
                    *other = own << offset | carry;
                    carry = own >> 1 >> (63 - offset);
                }
            } else {
                let map = self.blocks.map(link.map);
                scratch.other[..words.len()].fill(0);
                for &place in &scratch.places {
                    let bit = offset + usize::from(map[usize::from(place)]);
                    scratch.other[bit / 64 % WORDS] |= 1 << (bit % 64);
                }
            }
            self.mark(link.block, &scratch.other, scratch.is_shared);
        }
    }

    /// Marks each unreached state of a block that has a successor in this layer.
    #[inline(always)]
    fn find_successors(&self, block: u64, scratch: &mut Scratch) {
        if self.list(block, |it| !it.is_seen, scratch).is_none() {
            return;
        }
        self.blocks.successors(block, &mut scratch.links);
        scratch.links.retain(|it| self.is_active(it.block));
        self.fetch(&scratch.links);
        let mut layer = [0; WORDS];
        for link in &scratch.links {
            let ((words, offset), map) = (self.words_of(link.block), self.blocks.map(link.map));
            for (bits, word) in layer.iter_mut().zip(words) {
                *bits = word.layer();
            }
            let has_none = |place: u16| {
                let bit = offset + usize::from(map[usize::from(place)]);
                layer[bit / 64 % WORDS] >> (bit % 64) & 1 == 0
            };
            let left = retain(&mut scratch.places, has_none).len();
            scratch.places.truncate(left);
            if left == 0 {
                break;
            }
        }
        // All the block's states are offered, but for those that have found no successor.
        let (words, offset) = self.words_of(block);
        let found = &mut scratch.other[..words.len()];
        found.fill(u64::MAX);
        found[0] <<= offset;
        found[words.len() - 1] &=
            u64::MAX >> (64 * words.len() - offset - self.blocks.size as usize);
        for &place in &scratch.places {
            let bit = offset + usize::from(place);
            found[bit / 64] &= !(1 << (bit % 64));
        }
        self.mark(block, found, scratch.is_shared);
    }

    /// The words that a block lies in, and its first bit there.
    #[inline(always)]
    fn words_of(&self, block: u64) -> (&[Word], usize) {
        let size = self.blocks.size;
        let (first, end) = (block * size, (block + 1) * size);
        let words = &self.words[(first / 64) as usize..end.div_ceil(64) as usize];
        (words, first as usize % 64)
    }

    /// Reads the beginning of each linked block, so that the blocks come from memory together.
    #[inline(always)]
    fn fetch(&self, links: &[Link]) {
        let first = |link: &Link| self.words_of(link.block).0[0].is_seen;
        std::hint::black_box(links.iter().map(first).fold(0, |all, it| all | it));
    }

    /// Puts the states of a block that are `wanted` into `own` and `places`. If there are any, it
    /// gives the number of words, after which `own` has a zero.
    #[inline(always)]
    fn list(
        &self,
        block: u64,
        wanted: impl Fn(&Word) -> u64,
        scratch: &mut Scratch,
    ) -> Option<usize> {
        let size = self.blocks.size;
        let (first, offset) = (block * size / 64, block * size % 64);
        let len = size.div_ceil(64) as usize;
        let words = &self.words[first as usize..][..=len];
        let own = &mut scratch.own[..=len];
        for index in 0..len {
            own[index] =
                wanted(&words[index]) >> offset | wanted(&words[index + 1]) << 1 << (63 - offset);
        }
        own[len - 1] &= u64::MAX >> (size.wrapping_neg() % 64);
        own[len] = 0;
        scratch.places.clear();
        for (index, &bits) in own.iter().enumerate() {
            let mut bits = bits;
            scratch.places.extend((0..bits.count_ones()).map(|_| {
                let place = 64 * index as u16 + bits.trailing_zeros() as u16;
                bits &= bits - 1;
                place
            }));
        }
        (!scratch.places.is_empty()).then_some(len)
    }

    /// Marks the `states` of a block, except for any that have been reached.
    #[inline(always)]
    fn mark(&self, block: u64, states: &[u64], is_shared: bool) {
        let mut any = 0;
        for (word, &states) in self.words_of(block).0.iter().zip(states) {
            let marks = word.is_marked.load(Relaxed);
            let fresh = states & !(word.is_seen | marks);
            any |= fresh;
            if !is_shared {
                word.is_marked.store(marks | fresh, Relaxed);
            } else if fresh != 0 {
                word.is_marked.fetch_or(fresh, Relaxed);
            }
        }
        if any != 0 {
            self.touch(block);
        }
    }
}

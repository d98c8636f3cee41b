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
use fewest_core::units::{bytes, count};
use fewest_core::{Error, ErrorKind, Limit, Limits, Meter, on_threads};

use super::blocks::{Blocks, Direction, Link};
use super::ones;

use crate::error::how_far;

/// Room for a block that begins anywhere in a word, and for [`Blocks::NOWHERE`].
const WORDS: usize = 128;
/// Fewer states of a layer are not worth starting a thread for.
const PER_THREAD: u64 = 1 << 14;
const CHUNKS_PER_REPORT: usize = 64;

/// Takes a distance, a rank, and a bit for each of the 64 ranks from there that has that distance.
type Record<'a> = &'a mut dyn FnMut(u32, u64, u64);

/// Who follows a sweep.
#[derive(Default)]
pub struct Watcher<'a> {
    /// Is told now and then about how many states are done.
    pub progress: Option<&'a (dyn Fn(u64) + Send + Sync)>,
    /// Is shown every state once, nearest first.
    pub record: Option<Record<'a>>,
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

    /// The advice for a sweep that needs so many bytes, unless no limit allows that.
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

/// 64 ranks.
#[derive(Default)]
#[repr(align(16))]
struct Word {
    is_seen: u64,
    is_marked: AtomicU64,
}

impl Word {
    #[inline(always)]
    fn layer(&self) -> u64 {
        self.is_seen & self.is_marked.load(Relaxed)
    }
}

/// Finds the distance of every state that can reach a goal. Each counts as one expansion.
///
/// # Errors
///
/// If a limit stops it, or the system has not the memory.
pub fn sweep(blocks: &Blocks, limits: &Limits, mut watcher: Watcher) -> Result<Layers, Error> {
    let (ranks, mut meter) = (blocks.numbering().size(), Meter::new(limits));
    let clock = meter;
    let refusal = || {
        let (states, least) = (count(ranks), bytes(Layers::bytes(ranks)));
        Limit::Memory.error(format_args!(
            "the sweep before it began: {states} states take at least {least}"
        ))
    };
    if meter.check(Layers::bytes(ranks)) == Err(Limit::Memory) {
        return Err(refusal());
    }
    let mut bits = Bits::new(blocks).ok_or_else(|| {
        let least = bytes(Layers::bytes(ranks));
        ErrorKind::TooLarge.error(format!("the system has not {least} for the sweep"))
    })?;
    for goal in blocks.numbering().goals() {
        *bits.words[goal as usize / 64].is_marked.get_mut() |= 1 << (goal % 64);
        bits.touch(goal / blocks.size());
    }
    let (mut states_per_depth, mut done) = (Vec::new(), 0);
    while let Some(layer) = bits.advance(states_per_depth.len() as u32, &mut watcher) {
        states_per_depth.push(layer);
        let stopped =
            |limit: Limit| limit.error(format_args!("the sweep {}", how_far(&states_per_depth)));
        meter.expand_all(layer, || 0).map_err(stopped)?;
        let left = ranks - done - layer;
        if left > 0 {
            let report = |share: f64| {
                if let Some(report) = watcher.progress {
                    report(done + (layer as f64 * share) as u64);
                }
            };
            let report = Some(&report as &(dyn Fn(f64) + Sync)).filter(|_| layer >= PER_THREAD);
            let threads = rayon::current_num_threads().min((layer / PER_THREAD) as usize);
            (bits.expand(left < 2 * layer, threads, &clock, report)).map_err(stopped)?;
        }
        done += layer;
    }
    Ok(Layers {
        states_per_depth,
        words: bits.words,
    })
}

struct Bits<'a> {
    blocks: &'a Blocks,

    words: Vec<Word>,
    /// A *stripe* is one block, or as many as fill a word. This is the logarithm of their number.
    stripe_shift: u32,
    /// A bit for each stripe that has some of this layer. Each word of these is a *chunk* of work.
    active: Vec<u64>,
    /// The same for the next layer.
    touched: Vec<AtomicU64>,
}

/// What one thread keeps from block to block.
struct Scratch {
    links: Vec<Link>,
    /// Places in a block.
    places: Vec<u16>,
    /// Some of a block's states, from its first.
    own: [u64; WORDS],
    /// Some of another block's, as they lie in the words.
    other: [u64; WORDS],
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            links: Vec::new(),
            places: Vec::new(),
            own: [0; WORDS],
            other: [0; WORDS],
        }
    }
}

impl<'a> Bits<'a> {
    fn new(blocks: &'a Blocks) -> Option<Self> {
        // A block is read in whole words, one more than it needs.
        let len = usize::try_from(blocks.numbering().size() / 64 + 3).ok()?;
        let mut words = Vec::new();
        words.try_reserve_exact(len).ok()?;
        words.resize_with(len, Word::default);
        let stripe_shift = 64_u64.div_ceil(blocks.size()).next_power_of_two().ilog2();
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

    /// Makes the next layer this one and counts it, unless it is empty.
    fn advance(&mut self, depth: u32, watcher: &mut Watcher) -> Option<u64> {
        if self.touched.iter_mut().all(|it| *it.get_mut() == 0) {
            return None;
        }
        let (size, mut states) = (self.blocks.size(), 0);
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
                            if let Some(record) = watcher.record.as_mut().filter(|_| layer != 0) {
                                record(depth, 64 * index, layer);
                            }
                        }
                    }
                }
            },
        );
        Some(states)
    }

    /// Marks the next layer. `report` is told now and then what share of that is done.
    fn expand(
        &self,
        looks_back: bool,
        threads: usize,
        clock: &Meter,
        report: Option<&(dyn Fn(f64) + Sync)>,
    ) -> Result<(), Limit> {
        let (next, stopped, chunks) = (AtomicUsize::new(0), OnceLock::new(), self.active.len());
        on_threads(threads, &|| {
            let mut scratch = Scratch::default();
            let claimed = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for chunk in claimed.take_while(|&it| it < chunks) {
                if looks_back || self.active[chunk] != 0 {
                    if let Err(limit) = clock.check(0) {
                        _ = stopped.set(limit);
                        return;
                    }
                    self.expand_chunk(chunk, looks_back, threads > 1, &mut scratch);
                }
                if let Some(report) = report.filter(|_| chunk.is_multiple_of(CHUNKS_PER_REPORT)) {
                    report(chunk as f64 / chunks as f64);
                }
            }
        });
        stopped.into_inner().map_or(Ok(()), Err)
    }

    fn expand_chunk(&self, chunk: usize, looks_back: bool, is_shared: bool, scratch: &mut Scratch) {
        self.blocks.width.run(
            #[inline(always)]
            || {
                let stripes = if looks_back {
                    u64::MAX
                } else {
                    self.active[chunk]
                };
                for stripe in ones(stripes) {
                    for block in self.blocks_of(64 * chunk + stripe) {
                        if looks_back {
                            self.find_successors(block, is_shared, scratch);
                        } else {
                            self.mark_predecessors(block, is_shared, scratch);
                        }
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn mark_predecessors(&self, block: u64, is_shared: bool, scratch: &mut Scratch) {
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
            self.mark(link.block, &scratch.other, is_shared);
        }
    }

    #[inline(always)]
    fn find_successors(&self, block: u64, is_shared: bool, scratch: &mut Scratch) {
        if self.list(block, |it| !it.is_seen, scratch).is_none() {
            return;
        }
        self.blocks
            .links(block, Direction::Forward, &mut scratch.links);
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
            u64::MAX >> ((offset + self.blocks.size() as usize).wrapping_neg() % 64);
        for &place in &scratch.places {
            let bit = offset + usize::from(place);
            found[bit / 64] &= !(1 << (bit % 64));
        }
        self.mark(block, found, is_shared);
    }

    /// The words that a block lies in, and its first bit there.
    #[inline(always)]
    fn words_of(&self, block: u64) -> (&[Word], usize) {
        let size = self.blocks.size();
        let (first, end) = (block * size, (block + 1) * size);
        let words = &self.words[(first / 64) as usize..end.div_ceil(64) as usize];
        (words, first as usize % 64)
    }

    /// Reads the beginning of each block, so that they come from memory together.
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
        let size = self.blocks.size();
        let (first, offset, len) = (
            block * size / 64,
            block * size % 64,
            size.div_ceil(64) as usize,
        );
        let (words, own) = (
            &self.words[first as usize..][..=len],
            &mut scratch.own[..=len],
        );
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

    /// Marks those of a block's `states` that have not been reached.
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

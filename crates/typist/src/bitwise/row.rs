//! Rows and blocks of bits, in plain loops of fixed length that the compiler turns into vectors.
//!
//! A loop gets the wide vectors only if it is inlined into [`Width::run`](fewest_space::Width::run),
//! which is why these functions are always inlined.

use std::hint::black_box;
use std::ops::{BitAnd, BitOr, BitOrAssign};

use fewest_space::pieces::ones;

/// How many rows a block has, and how many words a row has: one for each value of a digit.
pub(crate) const SIDE: usize = 10;

/// Ten words of 128 bits, each as its low half and its high half.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Row([u64; 2 * SIDE]);

/// The rows that share a cursor, a first digit and a last digit.
pub(crate) type Block = [Row; SIDE];

impl Row {
    pub(crate) const EMPTY: Self = Self([0; 2 * SIDE]);

    /// The bit that three digits choose. Bits are counted through the words, 128 to each.
    pub(crate) fn bit([word, tens, units]: [usize; 3]) -> usize {
        128 * word + SIDE * tens + units
    }

    pub(crate) fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    pub(crate) fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Visits the bits that are set.
    #[inline(always)]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, &half) in self.0.iter().enumerate() {
            ones(half).for_each(|bit| visit(64 * index + bit));
        }
    }

    /// How many bits are set.
    #[inline(always)]
    pub(crate) fn len(&self) -> u64 {
        self.0.iter().map(|it| u64::from(it.count_ones())).sum()
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, half| any | half) == 0
    }

    /// The bits that `other` lacks.
    #[inline(always)]
    pub(crate) fn without(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }

    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        for index in 0..2 * SIDE {
            self.0[index] = operation(self.0[index], other.0[index]);
        }
        self
    }
}

impl BitOr for Row {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, u64::bitor)
    }
}

impl BitOrAssign for Row {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Row {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, u64::bitand)
    }
}

/// Some rows of a plane.
#[derive(Clone, Copy)]
pub(crate) struct RowMarks {
    /// For each block, a bit for each of its rows.
    pub(crate) by_block: [u16; SIDE * SIDE],
}

impl RowMarks {
    pub(crate) const NONE: Self = Self { by_block: [0; _] };

    pub(crate) fn mark(&mut self, row: usize) {
        self.by_block[row / SIDE] |= 1 << (row % SIDE);
    }

    pub(crate) fn has(&self, row: usize) -> bool {
        self.by_block[row / SIDE] >> (row % SIDE) & 1 == 1
    }
}

/// Of some `rows` of a block, with a bit for each, the rows whose pivot is one to `keep`.
#[inline(always)]
pub(crate) fn filter_rows(rows: u16, keep: impl Fn(usize) -> bool) -> u16 {
    let mut kept = 0;
    for pivot in ones(rows.into()) {
        kept |= u16::from(keep(pivot)) << pivot;
    }
    kept
}

/// Takes word `w` of row `r` to word `r` of row `w`.
#[inline(always)]
pub(super) fn transpose_words(block: &Block, out: &mut Block) {
    for (w, out) in out.iter_mut().enumerate() {
        for (r, row) in block.iter().enumerate() {
            out.0[2 * r..][..2].copy_from_slice(&row.0[2 * w..][..2]);
        }
    }
}

/// 128 words of 128 bits.
#[repr(align(64))]
struct Square([u64; 256]);

/// Takes bit `b` of a block's word `w` to bit `w` of its word `b`.
///
/// A square of bits is transposed by exchanging its upper right quarter with its lower left one,
/// and then doing the same inside each quarter.
#[inline(always)]
pub(super) fn transpose_bits(block: &Block, out: &mut Block) {
    let Square(square) = &mut Square([0; 256]);
    for (row, halves) in block.iter().zip(square.as_chunks_mut().0) {
        *halves = row.0;
    }
    // The largest quarters are made of whole halves of words.
    let (upper, lower) = square.split_at_mut(128);
    for word in 0..64 {
        let (above, below) = (&mut upper[2 * word..][..2], &mut lower[2 * word..][..2]);
        let (left, right) = ([above[0], below[0]], [above[1], below[1]]);
        above.copy_from_slice(&left);
        below.copy_from_slice(&right);
    }
    exchange_quarters::<32>(square);
    exchange_quarters::<16>(square);
    exchange_quarters::<8>(square);
    exchange_quarters::<4>(square);
    exchange_quarters::<2>(square);
    exchange_quarters::<1>(square);
    for (row, halves) in out.iter_mut().zip(square.as_chunks().0) {
        row.0 = *halves;
    }
}

/// Exchanges the two quarters, of this `SIZE`, in each square of twice the size.
#[inline(always)]
fn exchange_quarters<const SIZE: usize>(square: &mut [u64; 256]) {
    // The mask has runs of `SIZE` ones and `SIZE` zeros, from the lowest bit.
    let left_columns = u64::MAX / ((1 << SIZE) + 1);
    for band in square.chunks_exact_mut(4 * SIZE) {
        // Without this, the compiler fills a vector from several bands, at a third of the speed.
        black_box(());
        let (upper, lower) = band.split_at_mut(2 * SIZE);
        for index in 0..2 * SIZE {
            let differences = (upper[index] >> SIZE ^ lower[index]) & left_columns;
            upper[index] ^= differences << SIZE;
            lower[index] ^= differences;
        }
    }
}

//! Rows and blocks of bits, in plain loops of fixed length that the compiler turns into vectors.

use std::hint::black_box;
use std::ops::{BitAnd, BitOr, BitOrAssign};

/// The rows of a block, and the words of a row: one for each value of a digit.
pub const SIDE: usize = 10;

/// Ten words of 128 bits, each as its low half and its high half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Row([u64; 2 * SIDE]);

/// The rows that share a cursor, a first digit and a last digit.
pub type Block = [Row; SIDE];

impl Row {
    /// The row that holds no state.
    pub const EMPTY: Self = Self([0; 2 * SIDE]);

    /// The bit that three digits choose. Bits are counted through the words, 128 to each.
    #[inline(always)]
    pub fn bit([word, tens, units]: [usize; 3]) -> usize {
        128 * word + SIDE * tens + units
    }

    /// Sets a bit.
    #[inline(always)]
    pub fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    /// Whether a bit is set.
    #[inline(always)]
    pub fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Visits the bits that are set.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut half) in self.0.into_iter().enumerate() {
            while half != 0 {
                visit(64 * index + half.trailing_zeros() as usize);
                half &= half - 1;
            }
        }
    }

    /// How many bits are set.
    #[inline(always)]
    pub fn len(&self) -> u64 {
        let mut len = 0_u64;
        for half in &self.0 {
            len = len.wrapping_add(half.count_ones().into());
        }
        len
    }

    /// Whether none is.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let mut any = 0;
        for half in &self.0 {
            any |= half;
        }
        any == 0
    }

    /// The bits that `other` lacks.
    #[inline(always)]
    #[must_use]
    pub fn without(self, other: Self) -> Self {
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

/// Takes word `w` of row `r` to word `r` of row `w`.
#[inline(always)]
pub(super) fn transpose_words(block: &Block, out: &mut Block) {
    for (w, out) in out.iter_mut().enumerate() {
        for (r, row) in block.iter().enumerate() {
            out.0[2 * r..][..2].copy_from_slice(&row.0[2 * w..][..2]);
        }
    }
}

/// Takes bit `b` of a block's word `w` to bit `w` of its word `b`.
///
/// A square of bits is transposed by exchanging its upper right quarter with its lower left one,
/// and then doing the same inside each quarter.
#[inline(always)]
pub(super) fn transpose_bits(block: &Block, out: &mut Block) {
    let mut square = Square([0; 256]);
    for (row, halves) in block.iter().zip(square.0.as_chunks_mut().0) {
        *halves = row.0;
    }
    square.exchange_halves();
    square.exchange::<32>();
    square.exchange::<16>();
    square.exchange::<8>();
    square.exchange::<4>();
    square.exchange::<2>();
    square.exchange::<1>();
    for (row, halves) in out.iter_mut().zip(square.0.as_chunks().0) {
        row.0 = *halves;
    }
}

/// 128 words of 128 bits.
#[repr(align(64))]
struct Square([u64; 256]);

impl Square {
    /// Exchanges the two quarters of the whole square.
    #[inline(always)]
    fn exchange_halves(&mut self) {
        let (upper, lower) = self.0.split_at_mut(128);
        for word in 0..64 {
            let (above, below) = (&mut upper[2 * word..][..2], &mut lower[2 * word..][..2]);
            let (left, right) = ([above[0], below[0]], [above[1], below[1]]);
            above.copy_from_slice(&left);
            below.copy_from_slice(&right);
        }
    }

    /// Exchanges the two quarters, of this `SIZE`, in each square of twice the size.
    #[inline(always)]
    fn exchange<const SIZE: usize>(&mut self) {
        // Runs of `SIZE` ones and `SIZE` zeros, from the lowest bit.
        let left_columns = u64::MAX / ((1 << SIZE) + 1);
        for band in self.0.chunks_exact_mut(4 * SIZE) {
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
}

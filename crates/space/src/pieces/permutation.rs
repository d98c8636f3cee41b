//! The rank of an order of up to 16 different values, each in a nibble, the first lowest.
//!
//! A value `v` has between 0 and `v` lesser values before it, and that count weighs `v!`:
//!
//! ```text
//! order           2  0  3  1
//! lesser before   0  0  2  1
//! weight          2  1  6  1     so the rank is 2 × 6 + 1 = 13
//! ```
//!
//! The remainder of a rank by `m!` is thus the order of the `m` least values among themselves, and
//! the quotient is all the rest. A [`Numbering`](super::Numbering) is this rank made general.

/// The entry `n` is `n!`.
pub(super) const FACTORIAL: [u64; 17] = {
    let (mut factorial, mut n) = ([1; 17], 1);
    while n < factorial.len() {
        factorial[n] = factorial[n - 1] * n as u64;
        n += 1;
    }
    factorial
};

/// The longest order that [`rank`] takes. A longer order has over 2³² ranks.
pub(super) const MAX_RANKED: usize = 12;

/// For each set of values, given as bits, the sum of their weights.
static WEIGHTS: [u32; 1 << MAX_RANKED] = {
    let (mut weights, mut set) = ([0; 1 << MAX_RANKED], 1_usize);
    while set < weights.len() {
        weights[set] = weights[set & (set - 1)] + FACTORIAL[set.trailing_zeros() as usize] as u32;
        set += 1;
    }
    weights
};

/// The rank of the first `len` nibbles, or `None` if they are not the values below `len` in some
/// order. `len` is at most 12.
#[inline(always)]
pub fn rank(mut order: u64, len: usize) -> Option<u64> {
    /// For each value, its own bit, and the bits of the greater values.
    const BITS: [[u16; 2]; 16] = {
        let (mut bits, mut value) = ([[0; 2]; 16], 0);
        while value < MAX_RANKED {
            bits[value] = [1 << value, (1 << MAX_RANKED) - (2 << value)];
            value += 1;
        }
        bits
    };
    // A value adds the weight of each greater one that comes later.
    let (mut later, mut rank) = ((1_usize << len) - 1, 0_u64);
    for _ in 0..len {
        let [own, greater] = BITS[order as usize % 16].map(usize::from);
        later ^= own;
        rank += u64::from(WEIGHTS[(later & greater) % WEIGHTS.len()]);
        order >>= 4;
    }
    (later == 0).then_some(rank)
}

/// The order of `len` values that has this rank.
#[inline]
pub fn unrank(mut rank: u64, len: usize) -> u64 {
    let mut order = 0;
    // The loop is unrolled, so that each division is by a constant.
    macro_rules! insert {
        ($($value:literal)*) => {$(
            if len <= $value {
                return order;
            }
            let shift = 4 * (rank % ($value + 1));
            let before = order & ((1 << shift) - 1);
            order = before | $value << shift | (order ^ before) << 4;
            rank /= $value + 1;
        )*};
    }
    insert!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    debug_assert_eq!(rank, 0);
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_its_rank_and_a_repeated_value_has_none() {
        assert_eq!((rank(0x1302, 4), unrank(13, 4)), (Some(13), 0x1302));
        assert_eq!(rank(0x1303, 4), None);
        assert_eq!(rank(0x130F, 4), None);
        assert_eq!(unrank(FACTORIAL[16] - 1, 16), 0xFEDC_BA98_7654_3210);
        assert_eq!(rank(0xBA98_7654_3210, 12), Some(FACTORIAL[12] - 1));
    }
}

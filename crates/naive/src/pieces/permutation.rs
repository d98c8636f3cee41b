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

/// By `n`, `n!`.
pub(super) const FACTORIAL: [u64; 17] = {
    let (mut factorial, mut n) = ([1; 17], 1);
    while n < factorial.len() {
        factorial[n] = factorial[n - 1] * n as u64;
        n += 1;
    }
    factorial
};

/// The rank of the first `len` nibbles, unless they are not the values below `len`.
#[inline]
pub fn rank(mut order: u64, len: usize) -> Option<u64> {
    // Nibble `v` of `lesser` counts the values so far that are below `v`.
    let (mut lesser, mut rank, mut seen) = (0_u64, 0_u64, 0_u32);
    for _ in 0..len {
        let value = order & 15;
        rank += (lesser >> (4 * value) & 15) * FACTORIAL[value as usize];
        lesser = lesser.wrapping_add(0x1111_1111_1111_1110 << (4 * value));
        seen |= 1 << value;
        order >>= 4;
    }
    (seen == (1 << len) - 1).then_some(rank)
}

/// The order of `len` values that has this rank.
#[inline]
pub fn unrank(mut rank: u64, len: usize) -> u64 {
    let mut order = 0;
    // Unrolled, so that each division is by a constant.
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
        let last = FACTORIAL[16] - 1;
        assert_eq!(unrank(last, 16), 0xFEDC_BA98_7654_3210);
        assert_eq!(rank(0xFEDC_BA98_7654_3210, 16), Some(last));
    }
}

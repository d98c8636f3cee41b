//! Heuristics for the typist.

use fewest_core::Heuristic;
use fewest_core::typist::{Key, Keyboard, Screen, Typist};

/// `manhattan`: a bound on the edits plus a bound on the cursor's steps.
///
/// - *Edits.* Swaps only reorder the digits, and the cheapest way to pair them with the target's
///   is in sorted order. So it takes at least the distance between the two sorted lists.
/// - *Steps.* A middle place changes only under the cursor, so the cursor must walk to every
///   middle place that is wrong.
///
/// The two count different keys, so their sum is admissible. It is consistent too: an edit moves
/// the first bound by one, a step moves the second by at most one, and whether the cursor's own
/// place is wrong does not matter to the walk.
#[derive(Clone, Debug)]
pub struct Manhattan {
    target: [u8; 8],
    /// [`Parts::surplus`] of a screen with no digits.
    no_digits: u64,
    /// The bits of the middle places.
    middle: u8,
}

/// The estimate of [`Manhattan`], in the parts that one key changes.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
#[doc(hidden)]
pub struct Parts {
    /// Nibble `v` is 8, plus the screen's digits above `v`, less the target's. The distance
    /// between the sorted lists is the sum of how far these are from 8.
    surplus: u64,
    edits: u8,
    /// Bit `p` is set if middle place `p` is wrong.
    wrong: u8,
    steps: u8,
}

impl From<Parts> for u32 {
    #[inline(always)]
    fn from(parts: Parts) -> Self {
        (parts.edits + parts.steps).into()
    }
}

const ONES: u64 = 0x1111_1111_1111_1111;

/// A one in the nibble of each value below `digit`.
#[inline(always)]
fn below(digit: u8) -> u64 {
    ONES & ((1 << (4 * digit)) - 1)
}

/// By the set of wrong places and by the cursor, the shortest walk that visits them all.
static WALK: [[u8; 8]; 32] = {
    let mut walk = [[0; 8]; 32];
    let mut index = 8;
    while index < 32 * 8 {
        let (wrong, cursor) = (index as u32 / 8, index as u32 % 8);
        let (low, high) = (wrong.trailing_zeros(), wrong.ilog2());
        let (to_low, to_high) = (cursor.abs_diff(low), cursor.abs_diff(high));
        let to_nearer = if to_low < to_high { to_low } else { to_high };
        walk[index / 8][index % 8] = (to_nearer + high - low) as u8;
        index += 1;
    }
    walk
};

#[inline(always)]
fn walk(wrong: u8, cursor: usize) -> u8 {
    WALK[usize::from(wrong % 32)][cursor % 8]
}

/// The digits of a screen. Places past the last read as 0.
#[inline(always)]
fn digits(keyboard: Keyboard, screen: Screen) -> [u8; 6] {
    std::array::from_fn(|place| keyboard.digit(screen, place))
}

impl Manhattan {
    /// The heuristic for this problem's target.
    pub fn new(typist: &Typist) -> Self {
        let keyboard = typist.keyboard();
        let target = std::array::from_fn(|place| keyboard.digit(typist.target(), place));
        Self {
            target,
            no_digits: 8 * ONES - target.into_iter().map(below).sum::<u64>(),
            middle: (1 << (keyboard.places() - 1)) - 2,
        }
    }
}

impl Heuristic<Typist> for Manhattan {
    type Estimate = Parts;

    #[inline]
    fn estimate(&self, typist: &Typist, screen: Screen) -> Parts {
        let (mut surplus, mut wrong) = (self.no_digits, 0);
        for (place, digit) in digits(typist.keyboard(), screen).into_iter().enumerate() {
            surplus += below(digit);
            wrong |= u8::from(digit != self.target[place]) << place;
        }
        wrong &= self.middle;
        // All the nibbles at once: those below 8 are negated, and then everything is added up.
        let short = !surplus >> 3 & ONES;
        let gaps = ((surplus ^ (short * 7)) & (7 * ONES)) + short;
        let pairs = (gaps + (gaps >> 4)) & 0x0F0F_0F0F_0F0F_0F0F;
        Parts {
            surplus,
            edits: (pairs.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8,
            wrong,
            steps: walk(wrong, typist.keyboard().cursor(screen)),
        }
    }

    #[inline(always)]
    fn update(&self, typist: &Typist, before: Parts, _: Screen, key: Key, next: Screen) -> Parts {
        let cursor = typist.keyboard().cursor(next);
        let mut after = before;
        if matches!(key, Key::Left | Key::Right) {
            after.steps = walk(before.wrong, cursor);
            return after;
        }
        let digit = typist.keyboard().digit(next, cursor);
        let is_wrong = u8::from(digit != self.target[cursor]);
        after.wrong = (before.wrong & !(1 << cursor) | is_wrong << cursor) & self.middle;
        if key == Key::Up {
            let shift = 4 * (digit - 1);
            after.surplus += 1 << shift;
            after.edits = before.edits + 2 * (before.surplus >> (shift + 3) & 1) as u8 - 1;
        } else if key == Key::Down {
            let shift = 4 * digit;
            after.surplus -= 1 << shift;
            after.edits = before.edits + 1 - 2 * (after.surplus >> (shift + 3) & 1) as u8;
        }
        after
    }
}

/// `positional`: the differences from the target's digits, place by place. **Known to be wrong.**
///
/// It overestimates, because one swap can mend two places however far off they are.
#[derive(Clone, Debug)]
pub struct Positional {
    target: [u8; 6],
}

impl Positional {
    /// The heuristic for this problem's target.
    pub fn new(typist: &Typist) -> Self {
        let target = digits(typist.keyboard(), typist.target());
        Self { target }
    }
}

impl Heuristic<Typist> for Positional {
    type Estimate = u32;

    #[inline]
    fn estimate(&self, typist: &Typist, screen: Screen) -> u32 {
        let pairs = digits(typist.keyboard(), screen)
            .into_iter()
            .zip(self.target);
        pairs
            .map(|(digit, wanted)| u32::from(digit.abs_diff(wanted)))
            .sum()
    }
}

//! Heuristics for the typist.

use std::iter::zip;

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
    middle: u32,
}

/// The estimate of [`Manhattan`], in the parts that one key changes.
///
/// For the screen `[0]0 0 1 5 9` and the target `000329`:
///
/// ```text
/// value v                      0  1  2  3  4  5  6  7  8
/// the screen's digits above v  3  2  2  2  2  1  1  1  1
/// the target's                 3  3  2  1  1  1  1  1  1
/// nibble v of `surplus`        8  7  8  9  9  8  8  8  8     so it ends in …899878
/// ```
///
/// The sorted lists are 3 edits apart: 1 up to 2, and 5 down to 3. Places 3 and 4 are wrong, so
/// `wrong` is `0b11000`, and the cursor must take 4 steps. The estimate is 7.
#[derive(Clone, Copy, Debug)]
pub struct Parts {
    /// Nibble `v` is 8, plus the screen's digits above `v`, less the target's. The distance
    /// between the sorted lists is the sum of how far these are from 8.
    surplus: u64,
    /// Bit `p` is set if middle place `p` is wrong.
    wrong: u32,
    moves: u32,
}

impl From<Parts> for u32 {
    #[inline(always)]
    fn from(parts: Parts) -> Self {
        parts.moves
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
fn walk(wrong: u32, cursor: usize) -> u32 {
    WALK[wrong as usize % 32][cursor % 8].into()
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
            wrong |= u32::from(digit != self.target[place]) << place;
        }
        wrong &= self.middle;
        // All the nibbles at once: the nibbles below 8 are negated, and then everything is added up.
        let short = !surplus >> 3 & ONES;
        let gaps = ((surplus ^ (short * 7)) & (7 * ONES)) + short;
        let pairs = (gaps + (gaps >> 4)) & 0x0F0F_0F0F_0F0F_0F0F;
        let edits = (pairs.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32;
        Parts {
            surplus,
            wrong,
            moves: edits + walk(wrong, typist.keyboard().cursor(screen)),
        }
    }

    #[inline(always)]
    fn update(&self, typist: &Typist, before: Parts, screen: Screen, key: Key, _: Screen) -> Parts {
        let keyboard = typist.keyboard();
        let mut after = before;
        let cursor = keyboard.cursor(screen);
        let digit = keyboard.digit(screen, cursor);
        let is_ahead = |surplus: u64, value: u8| (surplus >> (4 * value + 3) & 1) as u32;
        let new_digit = match key {
            Key::Left | Key::Right => {
                let is_left = key == Key::Left;
                let next = if is_left { cursor - 1 } else { cursor + 1 };
                after.moves = before.moves + walk(before.wrong, next) - walk(before.wrong, cursor);
                return after;
            }
            Key::Up => {
                after.surplus += 1 << (4 * digit);
                after.moves = before.moves + 2 * is_ahead(before.surplus, digit) - 1;
                digit + 1
            }
            Key::Down => {
                after.surplus -= 1 << (4 * (digit - 1));
                after.moves = before.moves + 1 - 2 * is_ahead(after.surplus, digit - 1);
                digit - 1
            }
            Key::Swap0 => keyboard.digit(screen, 0),
            Key::Swap1 => keyboard.digit(screen, keyboard.places() - 1),
        };
        let is_wrong = u32::from(new_digit != self.target[cursor]);
        let elsewhere = before.wrong & !(1 << cursor);
        after.wrong = (elsewhere | is_wrong << cursor) & self.middle;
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
        let mut edits = 0;
        for (digit, wanted) in zip(digits(typist.keyboard(), screen), self.target) {
            edits += u32::from(digit.abs_diff(wanted));
        }
        edits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_its_parts() {
        let (typist, screen) = Typist::parse(Keyboard::STANDARD, "000159", "000329").unwrap();
        let parts = Manhattan::new(&typist).estimate(&typist, screen);
        assert_eq!(parts.surplus, 0x8888_8888_8889_9878);
        assert_eq!((parts.wrong, parts.moves), (0b11000, 7));
    }
}

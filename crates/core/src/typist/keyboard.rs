//! The typist's state encoding.
//!
//! A screen is its own rank: `number * places + cursor`. Every key then adds something to it, and
//! the dense store needs no conversion. Digits are read back without dividing: the screen times
//! a rounded-up reciprocal, modulo 2⁶⁴, is the fraction whose leading digit is the one wanted.
//! Screens are below 2²³, so the rounding never reaches that digit.

use std::fmt;

const MAX_PLACES: usize = 6;
const MAX_BASE: usize = 10;

/// The digits and the cursor, packed. Only the [`Keyboard`] that made it can read it.
///
/// Six digits that show 159, with the cursor on place 3, are 159 × 6 + 3:
///
/// ```
/// # use fewest_core::typist::{Keyboard, Typist};
/// # use fewest_core::{Enumerable, Puzzle};
/// # let typist = Typist::new(Keyboard::STANDARD, Keyboard::STANDARD.screen(0));
/// let screen = typist.unrank(957);
/// assert_eq!(typist.draw(screen), " 0 0 0[1]5 9 ");
/// assert_eq!(format!("{screen:?}"), "Screen(957)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Screen(pub(super) u32);

/// Why a keyboard or a number was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The number of digits or the base is out of range.
    #[error("a keyboard has 2 to 6 digits and a base from 2 to 10")]
    Keyboard,
    /// A character is not a digit of the base.
    #[error("{found:?} is not a digit; use 0 to {greatest}")]
    Digit {
        /// The character.
        found: char,
        /// The keyboard's greatest digit.
        greatest: u8,
    },
    /// A number is too short or too long.
    #[error("a number has length {found}; write exactly {expected} digits, leading zeros included")]
    Length {
        /// The number's length.
        found: usize,
        /// The length of the keyboard's numbers.
        expected: usize,
    },
}

/// How many digits a number has, and their base. It displays as `6x10`.
#[derive(Clone, Copy)]
pub struct Keyboard(&'static Layout);

#[derive(Clone, Copy)]
struct Layout {
    places: u32,
    base: u32,
    numbers: u32,
    cursor_reciprocal: u64,
    last_reciprocal: u64,
    /// By place, what one more in that digit adds to a screen. Eight entries spare a bounds check.
    weight: [u32; 8],
    reciprocal: [u64; 8],
}

impl Layout {
    const fn new(places: u32, base: u32) -> Self {
        let mut layout = Self {
            places,
            base,
            numbers: base.pow(places),
            cursor_reciprocal: u64::MAX / places as u64 + 1,
            last_reciprocal: u64::MAX / (places * base) as u64 + 1,
            weight: [0; 8],
            reciprocal: [0; 8],
        };
        let mut place = 0;
        while place < places {
            let weight = places * base.pow(places - 1 - place);
            layout.weight[place as usize] = weight;
            layout.reciprocal[place as usize] = u64::MAX / (weight * base) as u64 + 1;
            place += 1;
        }
        layout
    }
}

/// The layouts by places and by base, each less two.
static LAYOUTS: [[Layout; MAX_BASE - 1]; MAX_PLACES - 1] = {
    let mut layouts = [[Layout::new(2, 2); MAX_BASE - 1]; MAX_PLACES - 1];
    let mut index = 0;
    while index < (MAX_BASE - 1) * (MAX_PLACES - 1) {
        let (places, base) = (index / (MAX_BASE - 1), index % (MAX_BASE - 1));
        layouts[places][base] = Layout::new(places as u32 + 2, base as u32 + 2);
        index += 1;
    }
    layouts
};

#[inline(always)]
fn leading_digit(screen: Screen, reciprocal: u64, base: u32) -> u32 {
    let fraction = u64::from(screen.0).wrapping_mul(reciprocal);
    ((u128::from(fraction) * u128::from(base)) >> 64) as u32
}

impl Keyboard {
    /// Six decimal digits, as on the judges.
    pub const STANDARD: Self = Self(&LAYOUTS[MAX_PLACES - 2][MAX_BASE - 2]);

    /// A keyboard for numbers of `places` digits.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 6 places and the base is 2 to 10.
    pub fn new(places: usize, base: u8) -> Result<Self, Error> {
        let bases = LAYOUTS.get(places.wrapping_sub(2));
        let layout = bases.and_then(|bases| bases.get(usize::from(base).wrapping_sub(2)));
        layout.map(Self).ok_or(Error::Keyboard)
    }

    /// How many digits a number has.
    #[inline(always)]
    pub fn places(self) -> usize {
        self.0.places as usize
    }

    /// How many values a digit has.
    #[inline(always)]
    pub fn base(self) -> u8 {
        self.0.base as u8
    }

    /// How many numbers there are.
    #[inline(always)]
    pub fn numbers(self) -> u32 {
        self.0.numbers
    }

    /// The screen that shows `value`, modulo [`numbers`](Self::numbers), with the cursor on the
    /// first digit.
    #[inline]
    pub fn screen(self, value: u32) -> Screen {
        Screen(value % self.0.numbers * self.0.places)
    }

    /// The screen that shows these digits, with the cursor on the first.
    ///
    /// # Errors
    ///
    /// If a character is not a digit of the base, or the length is wrong.
    #[inline]
    pub fn parse(self, text: &str) -> Result<Screen, Error> {
        let mut value = 0_u32;
        for found in text.chars() {
            let greatest = self.base() - 1;
            let digit = found.to_digit(10).filter(|&digit| digit < self.0.base);
            let digit = digit.ok_or(Error::Digit { found, greatest })?;
            value = value.wrapping_mul(self.0.base).wrapping_add(digit);
        }
        let (found, expected) = (text.len(), self.places());
        if found != expected {
            return Err(Error::Length { found, expected });
        }
        Ok(Screen(value * self.0.places))
    }

    /// The digits of a screen, as text.
    pub fn format(self, screen: Screen) -> String {
        let digit = |place| char::from(b'0' + self.digit(screen, place));
        (0..self.places()).map(digit).collect()
    }

    /// The place of the cursor, from 0.
    #[inline(always)]
    pub fn cursor(self, screen: Screen) -> usize {
        leading_digit(screen, self.0.cursor_reciprocal, self.0.places) as usize % 8
    }

    /// The digit at a place, from 0. Places from [`places`](Self::places) to 7 read as 0.
    #[inline(always)]
    pub fn digit(self, screen: Screen, place: usize) -> u8 {
        leading_digit(screen, self.0.reciprocal[place], self.0.base) as u8
    }

    /// The screen after each key, in the order of `Key::ALL`.
    #[inline(always)]
    pub(super) fn press_each(self, screen: Screen) -> [Screen; 6] {
        let Layout { places, base, .. } = *self.0;
        let cursor = self.cursor(screen);
        let weight = self.0.weight[cursor];
        let digit = leading_digit(screen, self.0.reciprocal[cursor], base);
        let first = leading_digit(screen, self.0.reciprocal[0], base);
        let last = leading_digit(screen, self.0.last_reciprocal, base);

        let plus = |change: u32| Screen(screen.0.wrapping_add(change));
        let edit = |possible, change| plus(std::hint::select_unpredictable(possible, change, 0));
        let swap = |end: u32, end_weight: u32| {
            // The cursor's place gains what the end's place loses.
            let gain = end.wrapping_sub(digit);
            plus(gain.wrapping_mul(weight.wrapping_sub(end_weight)))
        };
        [
            edit(digit + 1 < base, weight),
            edit(digit > 0, weight.wrapping_neg()),
            Screen(screen.0 - u32::from(cursor > 0)),
            plus(u32::from(cursor as u32 + 1 < places)),
            swap(first, self.0.weight[0]),
            swap(last, places),
        ]
    }
}

impl PartialEq for Keyboard {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Keyboard {}

impl fmt::Display for Keyboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.places(), self.base())
    }
}

impl fmt::Debug for Keyboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Keyboard({self})")
    }
}

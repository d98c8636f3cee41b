//! The smart typist (POJ 1184, Luogu P1949): turn one number into another with six keys.
//!
//! The cursor starts on the first digit and may end anywhere. Leading zeros count.
//!
//! ```
//! use fewest_core::replays;
//! use fewest_core::typist::{Key, Keyboard, Typist};
//!
//! let (typist, start) = Typist::parse(Keyboard::STANDARD, "876138", "876139")?;
//! assert!(replays(&typist, start, &[Key::Up, Key::Swap1]));
//! # Ok::<(), fewest_core::typist::Error>(())
//! ```

mod keyboard;

use std::fmt;

pub use keyboard::{Error, Keyboard, Screen};

use crate::{Enumerable, Problem, Puzzle, Ranked, Reversible};

/// One of the six keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// Adds one to the digit under the cursor, unless it is the greatest.
    Up,
    /// Takes one from the digit under the cursor, unless it is 0.
    Down,
    /// Moves the cursor left, unless it is on the first digit.
    Left,
    /// Moves the cursor right, unless it is on the last digit.
    Right,
    /// Exchanges the digit under the cursor with the first. The cursor stays.
    Swap0,
    /// Exchanges the digit under the cursor with the last. The cursor stays.
    Swap1,
}

impl Key {
    /// The keys, in the order in which searches try them.
    pub const ALL: [Self; 6] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Swap0,
        Self::Swap1,
    ];
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "down", "left", "right", "swap0", "swap1"][*self as usize])
    }
}

/// The problem of reaching one target number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Typist {
    keyboard: Keyboard,
    target: Screen,
}

impl Typist {
    /// The problem of reaching the digits of `target`, a screen of `keyboard`.
    #[inline]
    pub fn new(keyboard: Keyboard, target: Screen) -> Self {
        let target = Screen(target.0 - keyboard.cursor(target) as u32);
        Self { keyboard, target }
    }

    /// The problem and the start of the instance that turns `start` into `target`.
    ///
    /// # Errors
    ///
    /// If either is not a number of this keyboard.
    pub fn parse(keyboard: Keyboard, start: &str, target: &str) -> Result<(Self, Screen), Error> {
        let start = keyboard.parse(start)?;
        let target = keyboard.parse(target)?;
        Ok((Self { keyboard, target }, start))
    }

    /// The keyboard, which reads the digits and the cursor of a screen.
    #[inline(always)]
    pub fn keyboard(&self) -> Keyboard {
        self.keyboard
    }

    /// The target, with the cursor on its first digit.
    #[inline(always)]
    pub fn target(&self) -> Screen {
        self.target
    }
}

impl Problem for Typist {
    type State = Screen;
    type Move = Key;

    const MAY_HAVE_COSTS: bool = false;

    #[inline(always)]
    fn moves(&self) -> impl IntoIterator<Item = Key> {
        Key::ALL
    }

    #[inline(always)]
    fn apply(&self, screen: Screen, key: Key) -> Screen {
        self.keyboard.press_each(screen)[key as usize]
    }

    #[inline(always)]
    fn for_each_move(&self, screen: Screen, mut visit: impl FnMut(Key, Screen)) {
        let [up, down, left, right, swap0, swap1] = self.keyboard.press_each(screen);
        visit(Key::Up, up);
        visit(Key::Down, down);
        visit(Key::Left, left);
        visit(Key::Right, right);
        visit(Key::Swap0, swap0);
        visit(Key::Swap1, swap1);
    }

    #[inline(always)]
    fn is_goal(&self, screen: Screen) -> bool {
        screen.0.wrapping_sub(self.target.0) < self.keyboard.places() as u32
    }

    #[inline(always)]
    fn is_start(&self, screen: Screen) -> bool {
        self.keyboard.cursor(screen) == 0
    }

    /// The digits, and the cursor's place from 0, as in `000159 3`.
    fn describe(&self, screen: Screen) -> String {
        let keyboard = self.keyboard;
        format!("{} {}", keyboard.format(screen), keyboard.cursor(screen))
    }
}

impl fmt::Debug for Typist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Typist({}, target {})", self.keyboard, self.goal())
    }
}

impl Reversible for Typist {
    fn goals(&self) -> impl IntoIterator<Item = Screen> {
        (self.target.0..self.target.0 + self.keyboard.places() as u32).map(Screen)
    }

    #[inline(always)]
    fn inverse(&self, key: Key) -> Key {
        match key {
            Key::Up => Key::Down,
            Key::Down => Key::Up,
            Key::Left => Key::Right,
            Key::Right => Key::Left,
            Key::Swap0 | Key::Swap1 => key,
        }
    }
}

impl Ranked for Typist {
    #[inline(always)]
    fn size(&self) -> u64 {
        u64::from(self.keyboard.numbers()) * self.keyboard.places() as u64
    }

    #[inline(always)]
    fn rank(&self, screen: Screen) -> u64 {
        screen.0.into()
    }
}

impl Enumerable for Typist {
    #[inline(always)]
    fn unrank(&self, rank: u64) -> Screen {
        Screen(rank as u32)
    }
}

impl Puzzle for Typist {
    const NAME: &'static str = "typist";
    const INSTANCE_NAMES_GOAL: bool = true;

    fn variant(&self) -> String {
        self.keyboard.to_string()
    }

    fn instance(&self, start: Screen) -> String {
        format!("{} {}", self.keyboard.format(start), self.goal())
    }

    fn goal(&self) -> String {
        self.keyboard.format(self.target)
    }

    fn state_line(&self, screen: Screen) -> String {
        self.describe(screen)
    }

    /// The typist's tables do not depend on the target.
    #[inline]
    fn shares_tables(&self, other: &Self) -> bool {
        self.keyboard == other.keyboard
    }

    /// The digits, with brackets around the one under the cursor.
    fn draw(&self, screen: Screen) -> String {
        let cursor = self.keyboard.cursor(screen);
        let mut picture = vec![' '; 2 * self.keyboard.places() + 1];
        for (place, digit) in self.keyboard.format(screen).chars().enumerate() {
            picture[2 * place + 1] = digit;
        }
        (picture[2 * cursor], picture[2 * cursor + 2]) = ('[', ']');
        picture.into_iter().collect()
    }
}

//! Conversions between numbers, digits and instances.

use fewest_core::any::{SharedInstance, instance};
use fewest_core::typist::{Keyboard, Screen, Typist};

/// The digits of a screen, from the left.
pub(crate) fn digits(keyboard: Keyboard, screen: Screen) -> impl DoubleEndedIterator<Item = u8> {
    (0..keyboard.places()).map(move |place| keyboard.digit(screen, place))
}

/// The number that has these digits, in the keyboard's base.
pub(crate) fn number(keyboard: Keyboard, digits: impl IntoIterator<Item = u8>) -> u32 {
    let append = |number, digit| number * u32::from(keyboard.base()) + u32::from(digit);
    digits.into_iter().fold(0, append)
}

/// The problem of reaching the number `target`.
pub(crate) fn typist(keyboard: Keyboard, target: u32) -> Typist {
    Typist::new(keyboard, keyboard.screen(target))
}

/// The instance that turns the number `start` into the number `target`.
pub(crate) fn pair(keyboard: Keyboard, start: u32, target: u32) -> SharedInstance {
    instance(&typist(keyboard, target), keyboard.screen(start))
}

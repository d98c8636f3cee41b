//! The pruning of the write-up that this project starts from, exactly as its program has it.

use fewest_core::Rule;
use fewest_core::typist::{Key, Screen, Typist};

/// The write-up's two rules for the typist. **Each is known to be wrong.**
///
/// Both assume that a digit will stay where it is. But a swap carries the digit under the cursor
/// to an end, so it can pay to pass a wrong digit by, or to edit a right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Published {
    /// `published-cursor`, the middle-digit rule: the cursor may leave a middle place only if the digit
    /// there equals the target's. With it, `000159 000519` takes 12 keys instead of 8.
    Cursor,
    /// `published-edit`: a digit that equals the target's may not be edited. With it,
    /// `876138 876139` takes 4 keys instead of 2.
    Edit,
    /// `published`: the two together.
    Both,
}

impl Rule<Typist> for Published {
    type Memory = ();
    const IDENTITIES: u32 = 1;

    #[inline(always)]
    fn identity((): ()) -> u32 {
        0
    }

    #[inline(always)]
    fn step(&self, typist: &Typist, (): (), screen: Screen, key: Key) -> Option<()> {
        let keyboard = typist.keyboard();
        let cursor = keyboard.cursor(screen);
        let matches = keyboard.digit(screen, cursor) == keyboard.digit(typist.target(), cursor);
        let in_middle = cursor > 0 && cursor < keyboard.places() - 1;
        let forbidden = match key {
            Key::Left | Key::Right => *self != Self::Edit && in_middle && !matches,
            Key::Up | Key::Down => *self != Self::Cursor && matches,
            Key::Swap0 | Key::Swap1 => false,
        };
        (!forbidden).then_some(())
    }
}

//! The repair of the published pruning.

use std::cmp::Ordering;

use fewest_core::Rule;
use fewest_core::typist::{Key, Screen, Typist};

/// `last-touch`: edit a digit only just before leaving it in its final place for good.
///
/// The rule remembers the *finished* places, and the direction of the current *run* of edits.
///
/// 1. A run keeps its direction, and heads for the target's digit at an unfinished place where
///    the digit can be left: the cursor's, the first or the last.
/// 2. Any other key ends the run, and must leave the digit where it matches the target. That
///    place is then finished. Nothing else finishes a place.
/// 3. A finished place is never entered or swapped with.
/// 4. When the cursor finishes a middle place by stepping off it, the middle places behind it
///    must already match.
///
/// # Proof
///
/// Take an optimal path, and follow each digit through the swaps. No key's effect on the cursor or
/// on the order of the digits depends on their values. So all the edits of one digit can be
/// replaced by their net change, made in one run the last time that the digit is under the cursor.
/// The new path is no longer and ends at the target, so it is optimal too; in particular, every
/// key in it changes something.
///
/// After its run a digit is never under the cursor again. It therefore stays where the next key
/// leaves it, which is the cursor's place or an end, and must match the target there (1, 2). To
/// enter that place or swap with it would bring the digit back under the cursor (3). The cursor
/// cannot cross a finished middle place, and a middle place changes only under the cursor, so
/// those behind it are final (4). The rule thus allows the new path.
#[derive(Clone, Copy, Debug)]
pub struct LastTouch;

/// Bit `p` is set if place `p` is finished. The two bits above the places hold the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Memory(u8);

const RUN_UP: u8 = 1 << 6;
const RUN_DOWN: u8 = 1 << 7;
const RUN: u8 = RUN_UP | RUN_DOWN;

impl Rule<Typist> for LastTouch {
    type Memory = Memory;
    /// Any set of six places, with no run, a run up or a run down.
    const IDENTITIES: u32 = 3 << 6;

    #[inline(always)]
    fn identity(memory: Memory) -> u32 {
        memory.0.into()
    }

    #[inline(always)]
    fn step(&self, typist: &Typist, memory: Memory, screen: Screen, key: Key) -> Option<Memory> {
        let keyboard = typist.keyboard();
        let (cursor, last) = (keyboard.cursor(screen), keyboard.places() - 1);
        let digit = keyboard.digit(screen, cursor);
        let wanted = |place| keyboard.digit(typist.target(), place);
        let finished = |place: usize| memory.0 >> place & 1 == 1;

        let edit = |run: u8, toward: Ordering| {
            let has_aim = |place| !finished(place) && wanted(place).cmp(&digit) == toward;
            let keeps_direction = memory.0 & RUN & !run == 0;
            (keeps_direction && (has_aim(cursor) || has_aim(0) || has_aim(last)))
                .then_some(Memory(memory.0 | run))
        };
        // The key brings the digit at `touched` under the cursor, and leaves this one at `place`.
        let (touched, place, behind) = match key {
            Key::Up => return edit(RUN_UP, Ordering::Greater),
            Key::Down => return edit(RUN_DOWN, Ordering::Less),
            Key::Left => (cursor - 1, cursor, cursor + 1..last),
            Key::Right => (cursor + 1, cursor, 1..cursor),
            Key::Swap0 => (0, 0, 0..0),
            Key::Swap1 => (last, last, 0..0),
        };
        if finished(touched) {
            return None;
        }
        if memory.0 & RUN == 0 {
            return Some(memory);
        }
        let matches = |place| keyboard.digit(screen, place) == wanted(place);
        (digit == wanted(place) && behind.into_iter().all(matches))
            .then_some(Memory(memory.0 & !RUN | 1 << place))
    }
}

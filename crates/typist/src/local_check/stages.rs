//! A rule for the typist, as a small table.
//!
//! Three digits choose a state's bit in its row. The state's *pattern* has a bit for each of them,
//! which is set if that digit matches the target. A set of patterns is thus a byte.

use fewest_core::typist::{Key, Screen, Typist};
use fewest_core::{Enumerable, Problem, Ranked, Rule};
use rustc_hash::FxHashMap;

use crate::bitwise::{Layout, Row, SIDE};
use crate::numbers::number;

/// A cursor, together with one memory of the rule.
pub(super) struct Stage {
    pub(super) cursor: usize,
    pub(super) edges: Vec<Edge>,
}

/// A key that leads from one stage to another.
pub(super) struct Edge {
    pub(super) key: Key,
    pub(super) to: usize,
    /// By the digit under the cursor, the set of patterns with which the rule allows the key.
    pub(super) allowed: [u8; SIDE],
}

/// Every stage that a search can reach, found by asking `rule` about one screen of each kind.
/// Stage `c` has the cursor `c` and the memory of a start.
pub(super) fn stages<R: Rule<Typist>>(layout: &Layout, typist: &Typist, rule: &R) -> Vec<Stage> {
    let cursors = || 0..=layout.last;
    let examples: Vec<_> = cursors().map(|it| examples(layout, typist, it)).collect();
    let mut found: Vec<_> = cursors().map(|it| (it, R::Memory::default())).collect();
    let mut numbers: FxHashMap<_, _> = found.iter().copied().zip(0..).collect();
    let mut stages = Vec::new();
    while let Some(&(cursor, memory)) = found.get(stages.len()) {
        let mut edges = FxHashMap::<_, [u8; SIDE]>::default();
        for &(pattern, digit, screen) in &examples[cursor] {
            typist.for_each_move(screen, |key, next| {
                if next != screen
                    && let Some(memory) = rule.step(typist, memory, screen, key)
                {
                    let stage = (layout.keyboard.cursor(next), memory);
                    let to = *numbers.entry(stage).or_insert_with(|| {
                        found.push(stage);
                        found.len() - 1
                    });
                    edges.entry((key, to)).or_default()[usize::from(digit)] |= 1 << pattern;
                }
            });
        }
        let edge = |((key, to), allowed)| Edge { key, to, allowed };
        let edges = edges.into_iter().map(edge).collect();
        stages.push(Stage { cursor, edges });
    }
    stages
}

/// Each pattern and each digit under the cursor, with a screen that has them. An end's digit differs
/// from the digit under the cursor, so that a swap is a move.
fn examples(layout: &Layout, typist: &Typist, cursor: usize) -> Vec<(u8, u8, Screen)> {
    let (keyboard, base) = (layout.keyboard, layout.keyboard.base());
    let [_, bit_places @ ..] = layout.middle_places(cursor);
    let mut examples = Vec::new();
    for pattern in 0..8 {
        for under_cursor in 0..base {
            let digit = |place| {
                let wanted = keyboard.digit(typist.target(), place);
                match bit_places.iter().position(|&it| it == place) {
                    _ if place == cursor => under_cursor,
                    _ if place == 0 || place == layout.last => (under_cursor + 1) % base,
                    Some(index) if pattern >> index & 1 == 0 => (wanted + 1) % base,
                    _ => wanted,
                }
            };
            let start = keyboard.screen(number(keyboard, (0..=layout.last).map(digit)));
            let screen = typist.unrank(typist.rank(start) + cursor as u64);
            examples.push((pattern, under_cursor, screen));
        }
    }
    examples
}

/// By set of patterns, the bits of a row that have one of those patterns.
pub(super) fn masks(layout: &Layout, typist: &Typist, cursor: usize) -> Vec<Row> {
    let [_, bit_places @ ..] = layout.middle_places(cursor);
    let wanted = bit_places.map(|place| usize::from(layout.keyboard.digit(typist.target(), place)));
    let mut masks = vec![Row::EMPTY; 256];
    for number in 0..SIDE.pow(3) {
        let digits = [number / SIDE / SIDE, number / SIDE % SIDE, number % SIDE];
        let bit = |index: usize| usize::from(digits[index] == wanted[index]) << index;
        masks[1 << (bit(0) | bit(1) | bit(2))].insert(Row::bit(digits));
    }
    // Each set is the union of its first pattern and the rest.
    for set in 1..masks.len() {
        masks[set] = masks[1 << set.trailing_zeros()] | masks[set & (set - 1)];
    }
    masks
}

//! A rule for the typist, as a small table.

use crate::bitwise::{Gain, Layout, Row, SIDE};
use fewest_core::typist::{Key, Screen, Typist};
use fewest_core::{Enumerable, Problem, Rule};
use rustc_hash::FxHashMap;

/// A set of *patterns*. A pattern has a bit for each of the three digits that choose a bit in a
/// row, which is set if that digit matches the target.
type Patterns = u8;

/// A cursor, together with one memory of the rule.
pub(super) struct Stage {
    pub(super) cursor: usize,
    pub(super) edges: Vec<Edge>,
}

/// A key that leads from one stage to another.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) key: Key,
    pub(super) to: usize,
    /// By the digit under the cursor, the patterns with which the rule allows it.
    allowed: [Patterns; SIDE],
}

impl Edge {
    /// The patterns with which the rule allows it in one row.
    #[inline(always)]
    pub(super) fn patterns(&self, gain: &Gain, pivot: usize) -> usize {
        self.allowed[usize::from(gain.facts(pivot).digit)].into()
    }
}

/// Every stage that a search can reach, found by asking `rule` about one screen of each kind.
/// Stage `c` has the cursor `c` and the memory of a start.
pub(super) fn stages<R: Rule<Typist>>(layout: &Layout, typist: &Typist, rule: &R) -> Vec<Stage> {
    let keyboard = typist.keyboard();
    let cursors = 0..keyboard.places();
    let examples: Vec<_> = (cursors.clone().map(|it| examples(layout, typist, it))).collect();
    let mut found: Vec<_> = cursors.map(|it| (it, R::Memory::default())).collect();
    let mut numbers: FxHashMap<_, _> = found.iter().copied().zip(0..).collect();
    let mut stages = Vec::new();
    while let Some(&(cursor, memory)) = found.get(stages.len()) {
        let mut edges: Vec<Edge> = Vec::new();
        for &(pattern, screen) in &examples[cursor] {
            typist.for_each_move(screen, |key, next| {
                let step = (next != screen).then(|| rule.step(typist, memory, screen, key));
                let Some(Some(memory)) = step else { return };
                let stage = (keyboard.cursor(next), memory);
                let to = *numbers.entry(stage).or_insert_with(|| {
                    found.push(stage);
                    found.len() - 1
                });
                let known = edges.iter().position(|it| (it.key, it.to) == (key, to));
                let index = known.unwrap_or_else(|| {
                    let allowed = [0; SIDE];
                    edges.push(Edge { key, to, allowed });
                    edges.len() - 1
                });
                edges[index].allowed[usize::from(keyboard.digit(screen, cursor))] |= 1 << pattern;
            });
        }
        stages.push(Stage { cursor, edges });
    }
    stages
}

/// A screen for each pattern and each digit under the cursor. An end's digit differs from that one,
/// so that a swap is a move.
fn examples(layout: &Layout, typist: &Typist, cursor: usize) -> Vec<(u8, Screen)> {
    let keyboard = typist.keyboard();
    let (places, base) = (keyboard.places(), keyboard.base());
    let [_, bit_places @ ..] = layout.middle_places(cursor);
    let example = |pattern: u8, under_cursor: u8| {
        let digit = |place| {
            let wanted = keyboard.digit(typist.target(), place);
            match bit_places.iter().position(|&it| it == place) {
                _ if place == cursor => under_cursor,
                _ if !layout.is_middle(place) => (under_cursor + 1) % base,
                Some(index) if pattern >> index & 1 == 0 => (wanted + 1) % base,
                _ => wanted,
            }
        };
        let digits = (0..places).map(digit).map(u64::from);
        let number = digits.fold(0, |number, digit| number * u64::from(base) + digit);
        let screen = typist.unrank(number * places as u64 + cursor as u64);
        (pattern, screen)
    };
    let kinds = (0..8).flat_map(|pattern| (0..base).map(move |digit| (pattern, digit)));
    kinds
        .map(|(pattern, digit)| example(pattern, digit))
        .collect()
}

/// By set of patterns, the bits of a row that have one of them.
pub(super) fn masks(layout: &Layout, typist: &Typist, cursor: usize) -> Vec<Row> {
    let [_, bit_places @ ..] = layout.middle_places(cursor);
    let wanted = |place| usize::from(typist.keyboard().digit(typist.target(), place));
    let [word, tens, units] = bit_places.map(wanted);
    let mut by_pattern = [Row::EMPTY; 8];
    for number in 0..SIDE.pow(3) {
        let digits = [number / SIDE / SIDE, number / SIDE % SIDE, number % SIDE];
        let pattern = usize::from(digits[0] == word)
            | usize::from(digits[1] == tens) << 1
            | usize::from(digits[2] == units) << 2;
        by_pattern[pattern].insert(Row::bit(digits));
    }
    let mut masks = vec![Row::EMPTY];
    for bits in by_pattern {
        let with_it: Vec<_> = masks.iter().map(|&mask| mask | bits).collect();
        masks.extend(with_it);
    }
    masks
}

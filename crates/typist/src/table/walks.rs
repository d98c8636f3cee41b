//! The typist's move skeletons: what is left of a path when its edits are taken out.
//!
//! Cursor keys and swaps do the same whatever the digits are. All that matters of a sequence of
//! them is where it leaves each digit, which digits it has had under the cursor, and its length.

use std::collections::BTreeMap;

use fewest_core::typist::Key;
use rustc_hash::FxHashSet;

/// The effect of some cursor keys and swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walk {
    /// By place, the place that the digit now there started in.
    pub(crate) origins: [u8; 6],
    /// Bit `p` is set if the digit that started in place `p` has been under the cursor.
    pub(crate) touched: u8,
    cursor: usize,
}

impl Walk {
    /// No keys yet, with the cursor on this place.
    pub(crate) fn start(cursor: usize) -> Self {
        Self {
            origins: [0, 1, 2, 3, 4, 5],
            touched: 1 << cursor,
            cursor,
        }
    }

    /// The place that the digit under the cursor started in.
    pub(crate) fn held(&self) -> u8 {
        self.origins[self.cursor]
    }

    pub(crate) fn press(mut self, key: Key, places: usize) -> Self {
        match key {
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = (self.cursor + 1).min(places - 1),
            Key::Swap0 => self.origins.swap(self.cursor, 0),
            Key::Swap1 => self.origins.swap(self.cursor, places - 1),
            Key::Up | Key::Down => {}
        }
        self.touched |= 1 << self.held();
        self
    }
}

/// A walk, and the fewest keys that make it.
#[derive(Clone, Debug)]
pub(crate) struct Skeleton {
    pub(crate) walk: Walk,
    pub(crate) keys: Vec<Key>,
}

/// Every walk from this cursor, shortest first.
fn all(places: usize, cursor: usize) -> Vec<Skeleton> {
    let mut seen = FxHashSet::from_iter([Walk::start(cursor)]);
    let mut skeletons = vec![Skeleton {
        walk: Walk::start(cursor),
        keys: Vec::new(),
    }];
    let mut next = 0;
    while next < skeletons.len() {
        for key in [Key::Left, Key::Right, Key::Swap0, Key::Swap1] {
            let walk = skeletons[next].walk.press(key, places);
            if seen.insert(walk) {
                let keys = [&skeletons[next].keys[..], &[key]].concat();
                skeletons.push(Skeleton { walk, keys });
            }
        }
        next += 1;
    }
    skeletons
}

/// The skeletons that no other beats: none leaves the digits in the same order, touches all that
/// this one does, and is no longer.
pub(crate) fn undominated(places: usize, cursor: usize) -> Vec<Skeleton> {
    let mut candidates = all(places, cursor);
    // A skeleton now comes after all that beat it.
    candidates.sort_by_key(|it| (it.keys.len(), it.walk.touched.count_zeros()));
    let mut kept = BTreeMap::<_, Vec<u8>>::new();
    candidates.retain(|Skeleton { walk, .. }| {
        let rivals = kept.entry(walk.origins).or_default();
        let is_beaten = rivals.iter().any(|touched| walk.touched & !touched == 0);
        if !is_beaten {
            rivals.push(walk.touched);
        }
        !is_beaten
    });
    candidates.shrink_to_fit();
    candidates
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_places_have_the_known_numbers_of_walks_and_skeletons() {
        assert_eq!((all(6, 0).len(), undominated(6, 0).len()), (5605, 943));
    }
}

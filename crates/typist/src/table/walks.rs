//! The typist's move skeletons: what is left of a path when its edits are taken out.
//!
//! Cursor keys and swaps do the same whatever the digits are. All that matters of a sequence of
//! them is where it leaves each digit, which digits it has had under the cursor, and its length.

use fewest_core::typist::Key;
use rustc_hash::{FxHashMap, FxHashSet};

/// The effect of some cursor keys and swaps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Walk {
    /// By place, the place that the digit now there started in.
    pub(super) origins: [u8; 6],
    /// Bit `p` is set if the digit that started in place `p` has been under the cursor.
    pub(super) touched: u8,
    pub(super) cursor: usize,
}

impl Walk {
    /// No keys yet, with the cursor on this place.
    pub(super) fn start(cursor: usize) -> Self {
        Self {
            origins: [0, 1, 2, 3, 4, 5],
            touched: 1 << cursor,
            cursor,
        }
    }

    pub(super) fn press(mut self, key: Key, places: usize) -> Self {
        match key {
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = (self.cursor + 1).min(places - 1),
            Key::Swap0 => self.origins.swap(self.cursor, 0),
            Key::Swap1 => self.origins.swap(self.cursor, places - 1),
            Key::Up | Key::Down => {}
        }
        self.touched |= 1 << self.origins[self.cursor];
        self
    }
}

/// A walk, and the fewest keys that make it.
pub(super) struct Skeleton {
    pub(super) walk: Walk,
    pub(super) keys: Vec<Key>,
}

/// Every walk from this cursor, shortest first.
fn all(places: usize, cursor: usize) -> Vec<Skeleton> {
    let (walk, keys) = (Walk::start(cursor), Vec::new());
    let mut seen = FxHashSet::from_iter([walk]);
    let mut skeletons = vec![Skeleton { walk, keys }];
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

/// The skeletons that no other beats. One skeleton beats another if it leaves the digits in the
/// same order, touches every digit that the other touches, and is no longer.
pub(super) fn undominated(places: usize, cursor: usize) -> Vec<Skeleton> {
    let mut candidates = all(places, cursor);
    // A skeleton now comes after all that beat it.
    candidates.sort_by_key(|it| (it.keys.len(), it.walk.touched.count_zeros()));
    let mut touched_by_order = FxHashMap::<_, Vec<u8>>::default();
    let mut kept = Vec::new();
    for skeleton in candidates {
        let touched = skeleton.walk.touched;
        let rivals = touched_by_order.entry(skeleton.walk.origins).or_default();
        if rivals.iter().all(|rival| touched & !rival != 0) {
            rivals.push(touched);
            kept.push(skeleton);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_places_have_the_known_numbers_of_walks_and_skeletons() {
        assert_eq!((all(6, 0).len(), undominated(6, 0).len()), (5605, 943));
    }
}

//! An ordered map as a store.

use std::collections::btree_map::{BTreeMap, Entry};

use super::keyed::Map;

impl<K: Copy + Ord + Send, V: Copy + Send> Map for BTreeMap<K, V> {
    type Key = K;
    type Value = V;

    /// A leaf has 11 slots and a 16-byte header, and is at least 5/11 full. The nodes above the
    /// leaves add at most a third.
    fn bytes(len: usize) -> u64 {
        let leaf = 11 * (size_of::<K>() + size_of::<V>()) as u64 + 16;
        (len as u64 / 5 + 1) * leaf * 4 / 3
    }

    #[inline]
    fn get(&self, key: K) -> Option<V> {
        self.get(&key).copied()
    }

    #[inline]
    fn try_insert(&mut self, key: K, value: V) -> Option<&mut V> {
        match self.entry(key) {
            Entry::Occupied(known) => Some(known.into_mut()),
            Entry::Vacant(free) => {
                free.insert(value);
                None
            }
        }
    }

    fn clear(&mut self) {
        self.clear();
    }
}

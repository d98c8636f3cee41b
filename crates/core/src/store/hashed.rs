//! Hash tables as stores. The standard table is `hashbrown` inside, so both have one shape.

use std::hash::{BuildHasher, Hash};

use super::keyed::Map;

/// A table has a power of two of buckets, at most 7/8 full, and a control byte for each. While it
/// grows it also holds the old table, of half the size.
fn table_bytes<K, V>(len: usize) -> u64 {
    let buckets = (len as u64 * 8 / 7 + 1).next_power_of_two();
    buckets * (size_of::<(K, V)>() as u64 + 1) * 3 / 2
}

macro_rules! hash_map {
    ($($module:ident)::+) => {
        impl<K, V, H> Map for $($module)::+::HashMap<K, V, H>
        where
            K: Copy + Eq + Hash + Send,
            V: Copy + Send,
            H: BuildHasher + Default + Send,
        {
            type Key = K;
            type Value = V;

            fn bytes(len: usize) -> u64 {
                table_bytes::<K, V>(len)
            }

            #[inline(always)]
            fn get(&self, key: K) -> Option<V> {
                self.get(&key).copied()
            }

            #[inline(always)]
            fn try_insert(&mut self, key: K, value: V) -> Option<&mut V> {
                use $($module)::+::Entry;
                match self.entry(key) {
                    Entry::Occupied(known) => Some(known.into_mut()),
                    Entry::Vacant(free) => {
                        free.insert(value);
                        None
                    }
                }
            }

            /// Clearing costs the whole capacity, so one long search must not leave its table to
            /// all the short ones after it.
            fn clear(&mut self) {
                let used = self.len();
                self.clear();
                self.shrink_to(used * 8);
            }
        }
    };
}

hash_map!(hashbrown::hash_map);
hash_map!(std::collections::hash_map);

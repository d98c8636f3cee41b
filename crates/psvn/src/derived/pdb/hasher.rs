//! The hash of what an abstraction makes of a state, straight from the packed state.
//!
//! It is the XOR of a random key for each position and class (Zobrist, 1970). Neighbouring
//! positions are looked up together, about a byte at a time.

use fewest_harness::Random;

use crate::model::Value;
use crate::packed::{Field, Layout, State};

const CHUNK_BITS: u32 = 8;

pub(super) struct Hasher {
    /// Some neighbouring fields as one, and by its value, the XOR of their keys.
    chunks: Vec<(Field, Box<[u64]>)>,
}

impl Hasher {
    /// Hashers agree on states that have the same `class` at each position, whatever their layouts.
    pub(super) fn new(layout: &Layout, class: impl Fn(usize, Value) -> Option<Value>) -> Self {
        let mut chunks = Vec::<(Field, Box<[u64]>)>::new();
        for (position, &field) in layout.fields().iter().enumerate() {
            let key = |value| class(position, value).map_or(0, |it| key(position, it));
            let keys: Box<[u64]> = (0..=field.ones).map(key).collect();
            if keys.iter().all(|&it| it == 0) {
                continue;
            }
            match chunks.last_mut() {
                Some((chunk, lower)) if continues(*chunk, field) => {
                    let joined = keys
                        .iter()
                        .flat_map(|high| lower.iter().map(move |low| high ^ low));
                    *lower = joined.collect();
                    chunk.ones = (lower.len() - 1) as Value;
                }
                _ => chunks.push((field, keys)),
            }
        }
        Self { chunks }
    }

    #[inline(always)]
    pub(super) fn hash<const W: usize>(&self, state: State<W>) -> u64 {
        let key = |(chunk, keys): &(Field, Box<[u64]>)| keys[usize::from(chunk.get(state))];
        self.chunks.iter().map(key).fold(0, |hash, key| hash ^ key)
    }
}

/// The first class has the key 0, so a dropped position needs no look-up.
fn key(position: usize, class: Value) -> u64 {
    match class {
        0 => 0,
        _ => Random::new((position as u64) << 16 | u64::from(class), "keys").below(u64::MAX),
    }
}

fn continues(chunk: Field, field: Field) -> bool {
    let bits = chunk.ones.count_ones();
    let is_next = (field.word, field.shift) == (chunk.word, chunk.shift + bits);
    is_next && bits + field.ones.count_ones() <= CHUNK_BITS
}

//! A state packed into a few machine words.
//!
//! Each position takes the bits that its largest value needs, from the low end, and no position
//! spans two words. With the domains `3 2 9`, the values `2 1 5` are `0101 1 10`, which is 46.

use std::hash::{Hash, Hasher};

use crate::limits::MAX_WORDS;
use crate::model::{Model, Value};

/// A state, packed into `W` words. The bits that belong to no position are 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State<const W: usize>(pub(crate) [u64; W]);

/// A state of any puzzle. Code outside the hot loops works on these, so that it is compiled once
/// and not for each width.
pub(crate) type WideState = State<MAX_WORDS>;

impl<const W: usize> State<W> {
    /// The state in which each position holds the first value of its domain.
    pub(crate) const ZERO: Self = Self([0; W]);
}

/// A derived `Hash` would hash the array's length and then its bytes, which takes twice as long.
impl<const W: usize> Hash for State<W> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for word in self.0 {
            hasher.write_u64(word);
        }
    }
}

/// Some neighbouring bits of a state, usually those of one position.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    /// The index of the word that holds the field.
    pub(crate) word: usize,
    /// The field's lowest bit in that word.
    pub(crate) shift: u32,
    /// A 1 for each of the field's bits, from bit 0.
    pub(crate) ones: Value,
}

impl Field {
    /// The field's bits in its word.
    pub(crate) fn mask(self) -> u64 {
        u64::from(self.ones) << self.shift
    }

    /// The field's value in a state.
    #[inline(always)]
    pub(crate) fn get<const W: usize>(self, state: State<W>) -> Value {
        // The remainder changes nothing, but spares a check of the bounds.
        (state.0[self.word % W] >> self.shift) as Value & self.ones
    }

    /// Writes a value into a state in which the field is still 0.
    #[inline(always)]
    pub(crate) fn put<const W: usize>(self, state: &mut State<W>, value: Value) {
        state.0[self.word] |= u64::from(value) << self.shift;
    }
}

/// Where each position of a model lies in a packed state.
pub(crate) struct Layout {
    fields: Vec<Field>,
}

impl Layout {
    /// The layout depends only on the sizes of the positions' domains.
    pub(crate) fn new(model: &Model) -> Self {
        let mut fields = Vec::new();
        let (mut word, mut used) = (0, 0);
        for position in 0..model.positions.len() {
            let bits = model.size(position).next_power_of_two().ilog2();
            if used + bits > u64::BITS {
                (word, used) = (word + 1, 0);
            }
            // A position with one value has no bits, and may follow a full word.
            let shift = used % u64::BITS;
            let ones = (1 << bits) - 1;
            fields.push(Field { word, shift, ones });
            used += bits;
        }
        Self { fields }
    }

    /// The fewest words that hold a state.
    pub(crate) fn words(&self) -> usize {
        self.fields.last().map_or(1, |field| field.word + 1)
    }

    /// The field of each position.
    pub(crate) fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The value at a position.
    #[inline(always)]
    pub(crate) fn get<const W: usize>(&self, state: State<W>, position: usize) -> Value {
        self.fields[position].get(state)
    }

    /// The state whose positions hold these values.
    pub(crate) fn pack<const W: usize>(&self, values: &[Value]) -> State<W> {
        let mut state = State::ZERO;
        for (field, &value) in self.fields.iter().zip(values) {
            field.put(&mut state, value);
        }
        state
    }

    /// The value at each position of a state.
    pub(crate) fn unpack<const W: usize>(&self, state: State<W>) -> Vec<Value> {
        self.fields.iter().map(|field| field.get(state)).collect()
    }
}

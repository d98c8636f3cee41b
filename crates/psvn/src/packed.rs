//! A state as a few machine words.
//!
//! Each position takes the bits that its largest value needs, from the low end, and none spans two
//! words. With the domains `3 2 9`, the values `2 1 5` are `0101 1 10`, which is 46.

use std::hash::{Hash, Hasher};

use crate::model::{Model, Value};

/// A state, packed into `W` words. The bits that no position has are 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State<const W: usize>(#[doc(hidden)] pub [u64; W]);

impl<const W: usize> State<W> {
    /// Each position holds the first value of its domain.
    #[doc(hidden)]
    pub const ZERO: Self = Self([0; W]);
}

/// An array would hash its length and then its bytes, which takes twice as long.
impl<const W: usize> Hash for State<W> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for word in self.0 {
            hasher.write_u64(word);
        }
    }
}

/// Where one position is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Which word.
    pub word: usize,
    /// Its lowest bit there.
    pub shift: u32,
    /// A 1 for each of its bits, from bit 0.
    pub ones: Value,
}

impl Field {
    /// Its bits in its word.
    pub fn mask(self) -> u64 {
        u64::from(self.ones) << self.shift
    }

    /// Its value in a state.
    #[inline(always)]
    pub fn get<const W: usize>(self, state: State<W>) -> Value {
        (state.0[self.word % W] >> self.shift) as Value & self.ones
    }

    /// Writes a value where the state has 0.
    #[inline(always)]
    pub fn put<const W: usize>(self, state: &mut State<W>, value: Value) {
        state.0[self.word] |= u64::from(value) << self.shift;
    }
}

/// Where each position of a model is.
#[derive(Clone, Debug)]
pub struct Layout {
    fields: Vec<Field>,
}

impl Layout {
    /// It depends only on the sizes of the positions' domains.
    pub fn new(model: &Model) -> Self {
        let (mut word, mut used) = (0, 0);
        let field = |position| {
            let bits = model.size(position).next_power_of_two().ilog2();
            if used + bits > u64::BITS {
                (word, used) = (word + 1, 0);
            }
            // A position with one value has no bits, and may follow a full word.
            let shift = used % u64::BITS;
            used += bits;
            let ones = (1 << bits) - 1;
            Field { word, shift, ones }
        };
        let fields = (0..model.positions.len()).map(field).collect();
        Self { fields }
    }

    /// The least `W` that holds a state.
    pub fn words(&self) -> usize {
        self.fields.last().map_or(1, |field| field.word + 1)
    }

    /// By position.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The value at a position.
    #[inline(always)]
    pub fn get<const W: usize>(&self, state: State<W>, position: usize) -> Value {
        self.fields[position].get(state)
    }

    /// The state with these values, by position.
    pub fn pack<const W: usize>(&self, values: &[Value]) -> State<W> {
        let mut state = State::ZERO;
        for (field, &value) in self.fields.iter().zip(values) {
            field.put(&mut state, value);
        }
        state
    }

    /// The values of a state, by position.
    pub fn unpack<const W: usize>(&self, state: State<W>) -> Vec<Value> {
        self.fields.iter().map(|field| field.get(state)).collect()
    }
}

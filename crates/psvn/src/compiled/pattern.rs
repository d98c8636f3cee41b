//! The tests of a left side, or of a goal.

use crate::model::Cell;
use crate::packed::{Field, Layout, State};

#[derive(Clone, Debug)]
pub(crate) struct Pattern<const W: usize> {
    /// The bits of the positions that have a constant.
    pub(super) mask: State<W>,
    /// Those constants.
    pub(super) values: State<W>,
    /// The pairs of positions that share a variable.
    pub(super) equal: Box<[(Field, Field)]>,
}

impl<const W: usize> Pattern<W> {
    pub(crate) fn new(layout: &Layout, cells: &[Cell]) -> Self {
        let (mut mask, mut values, mut equal) = (State::ZERO, State::ZERO, Vec::new());
        let fields = layout.fields();
        for (position, (cell, &field)) in cells.iter().zip(fields).enumerate() {
            match *cell {
                Cell::Keep => {}
                Cell::Constant(value) => {
                    field.put(&mut mask, field.ones);
                    field.put(&mut values, value);
                }
                Cell::Variable(_) => {
                    let first = cells[..position].iter().position(|it| it == cell);
                    equal.extend(first.map(|first| (fields[first], field)));
                }
            }
        }
        Self {
            mask,
            values,
            equal: equal.into(),
        }
    }

    #[inline]
    pub(crate) fn matches(&self, state: State<W>) -> bool {
        let has_constants = |word: usize| state.0[word] & self.mask.0[word] == self.values.0[word];
        let are_equal = |(one, other): &(Field, Field)| one.get(state) == other.get(state);
        (0..W).all(has_constants) && self.equal.iter().all(are_equal)
    }

    /// Whether the two want different constants at some position, so that no state matches both.
    pub(crate) fn excludes(&self, other: &Self) -> bool {
        (0..W).any(|word| {
            let differing = self.values.0[word] ^ other.values.0[word];
            differing & self.mask.0[word] & other.mask.0[word] != 0
        })
    }
}

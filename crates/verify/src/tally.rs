//! The count that every check keeps.

use crate::space::Space;

/// How many states were checked and how many failed, with the rank and failure of the smallest.
pub(crate) struct Tally<T> {
    pub(crate) checked: u64,
    pub(crate) wrong: u64,
    pub(crate) smallest: Option<(u32, T)>,
}

impl<T> Tally<T> {
    pub(crate) fn new() -> Self {
        Self {
            checked: 0,
            wrong: 0,
            smallest: None,
        }
    }

    #[inline]
    pub(crate) fn count(&mut self, space: &impl Space, rank: u32, failure: Option<T>) {
        self.checked += 1;
        let Some(failure) = failure else { return };
        self.wrong += 1;
        let is_smaller = |(other, _): &(u32, T)| space.size_of(rank) < space.size_of(*other);
        if self.smallest.as_ref().is_none_or(is_smaller) {
            self.smallest = Some((rank, failure));
        }
    }
}

//! The count that every check keeps.

use crate::space::Space;

/// How many states were checked and how many failed, with the rank and failure of the smallest.
pub(crate) struct Tally<T> {
    pub(crate) checked: u64,
    pub(crate) wrong: u64,
    /// The same two, of the states whose distance is not [exact](Space::is_exact).
    pub(crate) walked: u64,
    pub(crate) walked_wrong: u64,
    pub(crate) smallest: Option<(u32, T)>,
}

impl<T> Tally<T> {
    pub(crate) fn new() -> Self {
        Self {
            checked: 0,
            wrong: 0,
            walked: 0,
            walked_wrong: 0,
            smallest: None,
        }
    }

    #[inline]
    pub(crate) fn count(&mut self, space: &impl Space, rank: u32, failure: Option<T>) {
        let (checked, wrong) = if space.is_exact(rank) {
            (&mut self.checked, &mut self.wrong)
        } else {
            (&mut self.walked, &mut self.walked_wrong)
        };
        *checked += 1;
        let Some(failure) = failure else { return };
        *wrong += 1;
        let is_smaller = |(other, _): &(u32, T)| space.size_of(rank) < space.size_of(*other);
        if self.smallest.as_ref().is_none_or(is_smaller) {
            self.smallest = Some((rank, failure));
        }
    }
}

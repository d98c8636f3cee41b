//! What a user's solver may return.

/// What a solver returns inside its `Option`, for
/// [`Explored::check_solver`](super::Explored::check_solver):
///
/// | Type | Holds | As from `pathfinding`'s |
/// |---|---|---|
/// | `Vec<S>` | the states of a path, the start and the goal included | `bfs`, `iddfs` |
/// | `(Vec<S>, C)` | such a path, and its cost | `astar`, `dijkstra`, `idastar` |
/// | an integer | only the cost | |
pub trait Solution<S> {
    /// The path and the cost, where each is given.
    fn into_parts(self) -> (Option<Vec<S>>, Option<i128>);
}

impl<S> Solution<S> for Vec<S> {
    fn into_parts(self) -> (Option<Vec<S>>, Option<i128>) {
        (Some(self), None)
    }
}

impl<S, C: TryInto<i128>> Solution<S> for (Vec<S>, C) {
    fn into_parts(self) -> (Option<Vec<S>>, Option<i128>) {
        (Some(self.0), Some(widen(self.1)))
    }
}

macro_rules! costs_are_solutions {
    ($($integer:ty),*) => {$(
        impl<S> Solution<S> for $integer {
            fn into_parts(self) -> (Option<Vec<S>>, Option<i128>) {
                (None, Some(widen(self)))
            }
        }
    )*};
}

costs_are_solutions!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

/// Turns any integer into an `i128`. Only a `u128` can fail to fit, and it is then far above any
/// distance.
#[inline]
pub(super) fn widen(number: impl TryInto<i128>) -> i128 {
    number.try_into().unwrap_or(i128::MAX)
}

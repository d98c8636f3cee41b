//! The containers of the stores that keep whole states. Their code depends on the state's type alone,
//! so all the problems and searches with one type of state share it.

use super::{Container, Depths, Set, retain};
use crate::Problem;

/// What the four stores that keep whole states need from a map.
pub trait Map: Default + Send {
    type Key: Copy;
    type Value: Copy;

    fn bytes(len: usize) -> u64;
    fn get(&self, key: Self::Key) -> Option<Self::Value>;
    /// Inserts `value` and gives `None`, or leaves the value that is there and gives that.
    fn try_insert(&mut self, key: Self::Key, value: Self::Value) -> Option<&mut Self::Value>;
    fn clear(&mut self);
}

/// What a container of whole states can do, whatever the problem.
pub trait Table: Send {
    fn bytes(&self, len: usize) -> u64;

    fn clear(&mut self);
}

/// A [`Set`] of whole states.
pub trait SetTable<S>: Table {
    fn insert(&mut self, state: S) -> bool;

    fn keep_new<'a>(&mut self, states: &'a mut [S]) -> &'a [S];

    fn first_held(&self, states: &[S]) -> Option<S>;
}

/// The [`Depths`] of whole states.
pub trait DepthTable<S>: Table {
    fn improve(&mut self, state: S, depth: u32) -> bool;
}

impl<M: Map> Table for M {
    fn bytes(&self, len: usize) -> u64 {
        // A table doubles all at once, so the count has to run a little ahead of it.
        M::bytes(len + len / 16)
    }

    fn clear(&mut self) {
        Map::clear(self);
    }
}

impl<M: Map<Value = ()>> SetTable<M::Key> for M {
    #[inline(always)]
    fn insert(&mut self, state: M::Key) -> bool {
        self.try_insert(state, ()).is_none()
    }

    fn keep_new<'a>(&mut self, states: &'a mut [M::Key]) -> &'a [M::Key] {
        retain(states, |state| self.insert(state))
    }

    #[inline(always)]
    fn first_held(&self, states: &[M::Key]) -> Option<M::Key> {
        states.iter().copied().find(|&it| self.get(it).is_some())
    }
}

impl<M: Map<Value = u32>> DepthTable<M::Key> for M {
    #[inline(always)]
    fn improve(&mut self, state: M::Key, depth: u32) -> bool {
        self.try_insert(state, depth).is_none_or(|known| {
            let better = depth < *known;
            *known = depth.min(*known);
            better
        })
    }
}

/// A table as the container of any problem with its states.
#[derive(Debug, Default)]
pub struct Keyed<T: ?Sized>(pub(super) Box<T>);

impl<P: Problem, T: Table + ?Sized> Container<P> for Keyed<T> {
    fn bytes(&self, _: &P, len: usize) -> u64 {
        self.0.bytes(len)
    }

    fn clear(&mut self, _: &P, _: impl ExactSizeIterator<Item = P::State>) {
        self.0.clear();
    }
}

impl<P: Problem, T: SetTable<P::State> + ?Sized> Set<P> for Keyed<T> {
    #[inline(always)]
    fn insert(&mut self, _: &P, state: P::State) -> bool {
        self.0.insert(state)
    }

    #[inline(always)]
    fn keep_new<'a>(&mut self, _: &P, states: &'a mut [P::State]) -> &'a [P::State] {
        self.0.keep_new(states)
    }

    #[inline(always)]
    fn first_held(&self, _: &P, states: &[P::State]) -> Option<P::State> {
        self.0.first_held(states)
    }
}

impl<P: Problem, T: DepthTable<P::State> + ?Sized> Depths<P> for Keyed<T> {
    #[inline(always)]
    fn improve(&mut self, _: &P, state: P::State, depth: u32) -> bool {
        self.0.improve(state, depth)
    }
}

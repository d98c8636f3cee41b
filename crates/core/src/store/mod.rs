//! The stores: five ways to remember which states a search has seen.
//!
//! A search takes one as a value, as in `Bfs::new(Dense)`. A store changes what a search costs,
//! and never its answer or its counters.

mod by_pointer;
mod dense;
mod hashed;
mod keyed;
mod ordered;

#[doc(hidden)]
pub use self::by_pointer::ByPointer;
use self::keyed::Keyed;
use crate::{Problem, Ranked};

/// A kind of visited set. [`Dense`], [`Fx`], [`AHash`], [`Std`] and [`BTree`] are the five kinds.
pub trait Store<P: Problem> {
    #[doc(hidden)]
    type Set: Set<P>;
    #[doc(hidden)]
    type Depths: Depths<P>;

    #[doc(hidden)]
    fn set(&self) -> Self::Set;

    #[doc(hidden)]
    fn depths(&self) -> Self::Depths;
}

/// An array indexed by rank: one bit per state, or one byte for A* with a heuristic that is not
/// known to be consistent.
#[derive(Clone, Copy, Debug)]
pub struct Dense;

/// A `hashbrown` table with the `rustc-hash` hasher.
#[derive(Clone, Copy, Debug)]
pub struct Fx;

/// A `hashbrown` table with the `ahash` hasher.
#[derive(Clone, Copy, Debug)]
pub struct AHash;

/// The standard library's `HashMap`, which hashes with SipHash.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::doc_markdown)]
pub struct Std;

/// The standard library's `BTreeMap`: an ordered map, like `std::map` in C++.
#[derive(Clone, Copy, Debug)]
pub struct BTree;

impl<P: Ranked> Store<P> for Dense {
    type Set = dense::Bits;
    type Depths = dense::Bytes;

    fn set(&self) -> Self::Set {
        Self::Set::default()
    }

    fn depths(&self) -> Self::Depths {
        Self::Depths::default()
    }
}

/// A store whose set and depths are one kind of map, with `()` and `u32` values.
macro_rules! store_of_maps {
    ($store:ty, $($map:ident)::+ $(, $hasher:ty)?) => {
        impl<P: Problem> Store<P> for $store {
            type Set = Keyed<$($map)::+<P::State, () $(, $hasher)?>>;
            type Depths = Keyed<$($map)::+<P::State, u32 $(, $hasher)?>>;

            fn set(&self) -> Self::Set {
                Keyed::default()
            }

            fn depths(&self) -> Self::Depths {
                Keyed::default()
            }
        }
    };
}

store_of_maps!(Fx, hashbrown::HashMap, rustc_hash::FxBuildHasher);
store_of_maps!(AHash, hashbrown::HashMap, ahash::RandomState);
store_of_maps!(Std, std::collections::HashMap);
store_of_maps!(BTree, std::collections::BTreeMap);

/// What every container of states can do. It is empty between searches.
#[doc(hidden)]
pub trait Container<P: Problem>: Send {
    /// The most bytes that it holds at once on its way to `len` states.
    fn bytes(&self, problem: &P, len: usize) -> u64;

    /// Makes it ready for a search of `problem`.
    fn open(&mut self, _problem: &P) {}

    /// Empties it of `held`, which covers all its states, in time proportional to their number.
    fn clear(&mut self, problem: &P, held: impl ExactSizeIterator<Item = P::State>);
}

/// The states that a breadth-first search has seen.
#[doc(hidden)]
pub trait Set<P: Problem>: Container<P> {
    /// Adds a state, and tells whether it is new.
    fn insert(&mut self, problem: &P, state: P::State) -> bool;

    /// Adds `states`, and gives those that are new, in order.
    fn keep_new<'a>(&mut self, problem: &P, states: &'a mut [P::State]) -> &'a [P::State];

    /// The same, and the first of the new states that `other` holds.
    #[inline(always)]
    fn keep_new_and_meet<'a>(
        &mut self,
        problem: &P,
        states: &'a mut [P::State],
        other: &Self,
    ) -> (&'a [P::State], Option<P::State>) {
        let new = self.keep_new(problem, states);
        (new, other.first_held(problem, new))
    }

    /// The first of `states` that it holds.
    fn first_held(&self, problem: &P, states: &[P::State]) -> Option<P::State>;
}

/// Moves the states that `keep` accepts to the front.
///
/// The verdicts are gathered as bits first. Whether a state is new is close to a coin toss, so a
/// branch on it would be mispredicted, and a write whose address depends on it would make each
/// look-up wait for the one before.
#[doc(hidden)]
#[inline(always)]
pub fn retain<S: Copy>(states: &mut [S], mut keep: impl FnMut(S) -> bool) -> &[S] {
    let mut kept = 0;
    for first in (0..states.len()).step_by(64) {
        let chunk = &states[first..states.len().min(first + 64)];
        let verdicts = chunk
            .iter()
            .fold(0, |bits, &state| 2 * bits + u64::from(keep(state)));
        let mut verdicts = verdicts.reverse_bits() >> (64 - chunk.len());
        while verdicts != 0 {
            states[kept] = states[first + verdicts.trailing_zeros() as usize];
            kept += 1;
            verdicts &= verdicts - 1;
        }
    }
    &states[..kept]
}

/// The least depth at which A* has expanded each state.
#[doc(hidden)]
pub trait Depths<P: Problem>: Container<P> {
    /// Records a depth if it is less than any before, and tells whether it was.
    fn improve(&mut self, problem: &P, state: P::State, depth: u32) -> bool;
}

//! One of the stores that keep whole states, chosen at run time.

use std::collections::{BTreeMap, HashMap};

use rustc_hash::FxBuildHasher;

use super::Store;
use super::keyed::{DepthTable, Keyed, SetTable};
use crate::Problem;

/// A store that is called through a pointer, so that one copy of a search serves all four, and
/// calls them all in the same way.
#[derive(Clone, Copy, Debug)]
pub enum ByPointer {
    /// [`Fx`](super::Fx).
    Fx,
    /// [`AHash`](super::AHash).
    AHash,
    /// [`Std`](super::Std).
    Std,
    /// [`BTree`](super::BTree).
    BTree,
}

macro_rules! table {
    ($store:expr, $value:ty) => {
        Keyed(match $store {
            ByPointer::Fx => Box::new(hashbrown::HashMap::<_, $value, FxBuildHasher>::default()),
            ByPointer::AHash => {
                Box::new(hashbrown::HashMap::<_, $value, ahash::RandomState>::default())
            }
            ByPointer::Std => Box::new(HashMap::<_, $value>::new()),
            ByPointer::BTree => Box::new(BTreeMap::<_, $value>::new()),
        })
    };
}

impl<P: Problem<State: 'static>> Store<P> for ByPointer {
    type Set = Keyed<dyn SetTable<P::State>>;
    type Depths = Keyed<dyn DepthTable<P::State>>;

    #[inline(never)]
    fn set(&self) -> Self::Set {
        table!(self, ())
    }

    #[inline(never)]
    fn depths(&self) -> Self::Depths {
        table!(self, u32)
    }
}

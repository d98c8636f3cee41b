//! Choosing a store by name.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use fewest_core::store::ByPointer;
use fewest_core::{Error, ErrorKind, Ranked};
use fewest_records::units::bytes;

use super::erased::Make;

/// Up to this size, `dense` is the default.
pub(super) const DEFAULT_DENSE_BYTES: u64 = 64 << 20;
const MAX_DENSE_BYTES: u64 = 4 << 30;

/// The name of one of the stores in [`fewest_core::store`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StoreName {
    /// `dense`.
    Dense,
    /// `fx`.
    Fx,
    /// `ahash`.
    AHash,
    /// `std`.
    Std,
    /// `btree`.
    BTree,
}

impl StoreName {
    /// Every store.
    pub const ALL: &[Self] = &[Self::Dense, Self::Fx, Self::AHash, Self::Std, Self::BTree];

    /// The store of this name among those that need no rank, or else `fx`.
    pub(super) fn hashed(name: Option<Self>) -> ByPointer {
        match name {
            Some(Self::AHash) => ByPointer::AHash,
            Some(Self::Std) => ByPointer::Std,
            Some(Self::BTree) => ByPointer::BTree,
            _ => ByPointer::Fx,
        }
    }

    fn name(self) -> &'static str {
        ["dense", "fx", "ahash", "std", "btree"][self as usize]
    }

    /// A few words on what it is.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Dense => "an array indexed by rank",
            Self::Fx => "hashbrown with rustc-hash",
            Self::AHash => "hashbrown with ahash",
            Self::Std => "the standard HashMap, with SipHash",
            Self::BTree => "an ordered map, like std::map",
        }
    }
}

impl fmt::Display for StoreName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for StoreName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().copied().find(|store| store.name() == name);
        found.ok_or_else(|| Error::unknown("store", name, Self::ALL.iter().map(|it| it.name())))
    }
}

/// The stores that a strategy can use.
#[derive(Clone)]
pub(crate) enum Stores<P> {
    /// It has no visited set, or one of its own.
    None,
    DenseOnly,
    /// The four that need no rank.
    Hashed,
    /// All five. The function gives the bytes that `dense` would take.
    Any(Make<P, u64>),
    /// A table of its own, unless one of these is asked for.
    OwnOr(Box<Self>),
}

impl<P: Ranked + 'static> Stores<P> {
    /// All that the problem can have, where `dense` takes so many `bytes`.
    pub(super) fn of_ranks(bytes: fn(&P) -> u64) -> Self {
        if P::HAS_RANKS {
            Self::Any(Arc::new(bytes))
        } else {
            Self::Hashed
        }
    }
}

impl<P> Stores<P> {
    pub(crate) fn has_choice(&self) -> bool {
        matches!(self, Self::Hashed | Self::Any(_) | Self::OwnOr(_))
    }

    pub(super) fn choose(
        &self,
        strategy: &str,
        problem: &P,
        wanted: Option<StoreName>,
    ) -> Result<Option<StoreName>, Error> {
        match (self, wanted) {
            (Self::None | Self::OwnOr(_), None) => Ok(None),
            (Self::OwnOr(stores), Some(_)) => stores.choose(strategy, problem, wanted),
            (Self::DenseOnly, None | Some(StoreName::Dense)) => Ok(Some(StoreName::Dense)),
            (Self::None | Self::DenseOnly, Some(store))
            | (Self::Hashed, Some(store @ StoreName::Dense)) => Err(ErrorKind::Setting.error(
                format!("{strategy} cannot use the store {store}; leave `store` out"),
            )),
            (Self::Any(dense), Some(StoreName::Dense)) if dense(problem) > MAX_DENSE_BYTES => {
                Err(ErrorKind::TooLarge.error(format!(
                    "the store dense cannot hold this space: {strategy} would need {}, and the \
                     limit is {}; use the store fx",
                    bytes(dense(problem)),
                    bytes(MAX_DENSE_BYTES),
                )))
            }
            (Self::Hashed | Self::Any(_), Some(store)) => Ok(Some(store)),
            (Self::Hashed, None) => Ok(Some(StoreName::Fx)),
            (Self::Any(dense), None) if dense(problem) > DEFAULT_DENSE_BYTES => {
                Ok(Some(StoreName::Fx))
            }
            (Self::Any(_), None) => Ok(Some(StoreName::Dense)),
        }
    }
}

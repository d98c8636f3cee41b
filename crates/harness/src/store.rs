//! Choosing a store by name.

use std::fmt;
use std::str::FromStr;

use fewest_core::any::AnyProblem;
use fewest_core::units::bytes;
use fewest_core::{Error, refuse};

use crate::part::OfProblem;

/// Up to this size, `dense` is the default.
pub(crate) const DEFAULT_DENSE_BYTES: u64 = 64 << 20;
const MAX_DENSE_BYTES: u64 = 4 << 30;

/// The name of one of the stores in [`fewest_core::store`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]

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
pub(crate) enum Stores {
    /// It has no visited set, or one of its own.
    None,
    DenseOnly,
    /// The four that need no rank.
    Hashed,
    /// All five. The function gives the bytes that `dense` would take.
    Any(OfProblem<u64>),
}

impl Stores {
    pub(crate) fn has_choice(&self) -> bool {
        matches!(self, Self::Hashed | Self::Any(_))
    }

    /// The store that is `wanted`, or else the default one.
    pub(crate) fn choose(
        &self,
        strategy: &str,
        problem: &dyn AnyProblem,
        wanted: Option<StoreName>,
    ) -> Result<Option<StoreName>, Error> {
        use StoreName::{Dense, Fx};
        Ok(match (self, wanted) {
            (Self::None, None) => None,
            (Self::DenseOnly, None | Some(Dense)) => Some(Dense),
            (Self::None | Self::DenseOnly, Some(store)) | (Self::Hashed, Some(store @ Dense)) => {
                refuse!("{strategy} cannot use the store {store}; leave `store` out");
            }
            (Self::Any(dense), Some(Dense)) if dense(problem) > MAX_DENSE_BYTES => {
                let (needed, most) = (bytes(dense(problem)), bytes(MAX_DENSE_BYTES));
                refuse!(
                    TooLarge,
                    "the store dense cannot hold this space: {strategy} would need {needed}, and \
                     the limit is {most}; use the store fx"
                );
            }
            (Self::Any(dense), None) if dense(problem) <= DEFAULT_DENSE_BYTES => Some(Dense),
            (Self::Hashed | Self::Any(_), _) => wanted.or(Some(Fx)),
        })
    }
}

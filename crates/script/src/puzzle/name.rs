//! The moves of scripts.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::sync::{Mutex, PoisonError};

/// A move of a script. It is its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveName(pub(super) &'static str);

impl MoveName {
    /// A move must be `Copy` and know its name, so each distinct name is kept until the process ends.
    pub(super) fn new(name: &str) -> Self {
        static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let known = names.get(name).copied();
        let name = known.unwrap_or_else(|| name.to_owned().leak());
        names.insert(name);
        Self(name)
    }
}

impl Display for MoveName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.0)
    }
}

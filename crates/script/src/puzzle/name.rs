//! The moves of scripts.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::sync::Mutex;

use crate::per_thread::lock;

/// A move of a script, which is known by its name alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveName(pub(super) &'static str);

impl MoveName {
    /// A move must be `Copy` and know its name. So each distinct name is kept, once, until the
    /// process ends.
    pub(super) fn new(name: &str) -> Self {
        static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
        let mut names = lock(&NAMES);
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

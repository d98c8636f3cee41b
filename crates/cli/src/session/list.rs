//! `list`.

use fewest_core::Puzzle;
use fewest_harness::{Family, Judge, StoreName};
use fewest_records::{ClaimKind, Promise};

use super::bench::Bench;
use super::{Result, Session};

/// What one puzzle has.
pub struct Listing {
    /// The name of its kind.
    pub puzzle: &'static str,
    /// Its strategies, and then its rules and heuristics.
    pub entries: Vec<Entry>,
    /// The stores that some strategy takes.
    pub stores: Vec<StoreName>,
    /// What an expression can see.
    pub variables: Vec<&'static str>,
    /// The online judges that pose it.
    pub judges: &'static [Judge],
}

/// A strategy, a rule or a heuristic.
pub struct Entry {
    /// Which of those it is.
    pub kind: ClaimKind,
    /// Its name.
    pub name: String,
    /// What a strategy promises in place of the optimum.
    pub promise: Option<Promise>,
    /// Whether it is expected to keep the optimum.
    pub promises_optimum: bool,
    /// A few words on a strategy.
    pub summary: String,
}

impl Session {
    /// What the puzzle has.
    ///
    /// # Errors
    ///
    /// If one of the user's own parts does not compile.
    pub fn list(&self) -> Result<Listing> {
        self.0.verbs().list()
    }
}

pub(super) trait Verb {
    fn list(&self) -> Result<Listing>;
}

impl<F: Family> Verb for Bench<F> {
    fn list(&self) -> Result<Listing> {
        let (catalog, mut entries) = (&self.tools()?.catalog, Vec::new());
        let mut add = |kind, name: &str, promises_optimum, promise, summary: &str| {
            entries.push(Entry {
                kind,
                name: name.to_owned(),
                promises_optimum,
                promise,
                summary: summary.to_owned(),
            });
        };
        let problem = self.family.problem();
        for it in catalog.listed(&problem) {
            add(
                ClaimKind::Strategy,
                it.name(),
                it.promises_optimum(),
                it.promise_on(&problem),
                it.summary(),
            );
        }
        for it in catalog.part_claims() {
            add(it.kind(), it.name(), it.promises_optimum(), None, "");
        }
        let problem = self.family.problem();
        let mut stores = StoreName::ALL.to_vec();
        stores.retain(|&store| {
            catalog
                .strategies
                .iter()
                .any(|it| it.store(&problem, Some(store)).is_ok())
        });
        Ok(Listing {
            puzzle: F::Puzzle::NAME,
            stores,
            entries,
            variables: self.family.variables().iter().map(|it| it.name).collect(),
            judges: F::JUDGES,
        })
    }
}

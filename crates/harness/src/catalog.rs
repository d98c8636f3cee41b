//! Where each strategy, rule and heuristic is registered, once.

use fewest_core::{Enumerable, Problem, Puzzle, Reversible};

use crate::{Claim, Error, Strategy};

/// The strategies of one puzzle, and the claims about its rules and heuristics. Push your own.
#[non_exhaustive]
pub struct Catalog<P: Problem> {
    /// In the order in which they are run and shown.
    pub strategies: Vec<Strategy<P>>,
    /// About rules and heuristics. [`Catalog::all_claims`] adds those about the strategies.
    pub claims: Vec<Claim<P>>,
}

impl<P: Problem + 'static> Catalog<P> {
    /// A catalog of these strategies, and no claims yet.
    pub fn new(strategies: impl IntoIterator<Item = Strategy<P>>) -> Self {
        Self {
            strategies: strategies.into_iter().collect(),
            claims: Vec::new(),
        }
    }
}

impl<P: Puzzle> Catalog<P> {
    /// The strategy with this name.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn strategy(&self, name: &str) -> Result<&Strategy<P>, Error> {
        let what = format!("{} strategy", P::NAME);
        let found = self.strategies.iter().find(|it| it.name() == name);
        found.ok_or_else(|| Error::unknown(&what, name, self.strategies.iter().map(Strategy::name)))
    }

    /// The fastest strategy that promises the optimum on this problem: `table` where it applies,
    /// then `idastar-pdb`, `astar`, `bidir` and `naive`.
    ///
    /// # Errors
    ///
    /// If the catalog has none of those.
    pub fn fastest(&self, problem: &P) -> Result<&Strategy<P>, Error> {
        let names = ["table", "idastar-pdb", "astar", "bidir", "naive"].into_iter();
        let mut present = names.filter_map(|name| self.strategy(name).ok());
        let fastest = present.find(|it| it.runs_by_default(problem));
        fastest.ok_or_else(|| Error::new("no strategy is the default here; name one"))
    }
}

impl<P: Puzzle + Enumerable + Reversible> Catalog<P> {
    /// The [`claims`](Self::claims), and one for each strategy that runs on `problem` by default.
    pub fn all_claims(&self, problem: &P) -> Vec<Claim<P>> {
        let strategies = self
            .strategies
            .iter()
            .filter(|it| it.runs_by_default(problem));
        let claims = self.claims.iter().cloned();
        claims
            .chain(strategies.cloned().map(Claim::strategy))
            .collect()
    }
}

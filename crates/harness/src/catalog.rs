//! Where each strategy, rule and heuristic is registered, once.

use std::sync::Arc;

use fewest_astar::Blind;
use fewest_core::{Enumerable, Error, ErrorKind, Problem, Puzzle};

use crate::claim::Claim;
use crate::instance::Instance;
use crate::part::Part;
use crate::strategy::beams::Staged;
use crate::strategy::{Guarantee, Strategy};

/// The strategies of one puzzle, its rules and heuristics, and the claims about them. Push your own.
#[non_exhaustive]
pub struct Catalog<P: Problem> {
    /// In the order in which they are run and shown.
    pub strategies: Vec<Strategy<P>>,
    /// About rules and heuristics. [`Catalog::all_claims`] adds those about the other
    /// [`parts`](Self::parts), and about the strategies.
    pub claims: Vec<Claim<P>>,
    /// The heuristics and rules that [`Catalog::compose`] can give to a search.
    pub parts: Vec<Part<P>>,
    /// `ucs` and `dfs`, which every puzzle has. The first runs unasked where there are costs.
    pub(crate) blind: [Strategy<P>; 2],
    /// The strategies of the suite `by-depth` and of a picture, where they are not the usual ones.
    pub(crate) by_depth: &'static [&'static str],
    pub(crate) drawn: &'static [&'static str],
    /// Whether a composed search may keep its states in an array by rank.
    pub(crate) uses_ranks: bool,
    /// The A* that [`Catalog::bounded`] weights when none is named.
    pub(crate) weighted: &'static str,
    /// Whether the optimum of a random instance is out of every strategy's reach.
    pub(crate) is_vast: bool,
    /// Whether the default strategy is quicker than that A*, whatever the weight.
    #[doc(hidden)]
    pub is_optimum_quicker: bool,
    /// See [`Catalog::with_subgoals`].
    pub(crate) stages: Option<Staged<P>>,
}

impl<P: Problem + 'static> Catalog<P> {
    /// A catalog of these strategies, and no claims or parts yet.
    pub fn new(strategies: impl IntoIterator<Item = Strategy<P>>) -> Self {
        Self {
            strategies: strategies.into_iter().collect(),
            claims: Vec::new(),
            parts: Vec::new(),
            blind: [Strategy::hashed_ucs(), Strategy::hashed_dfs()],
            by_depth: &[],
            drawn: &[],
            uses_ranks: true,
            weighted: "astar",
            is_vast: false,
            is_optimum_quicker: false,
            stages: None,
        }
    }
}

impl<P: Puzzle> Catalog<P> {
    /// The catalog that any puzzle can have: `naive`, and `astar` with no heuristic as a second
    /// opinion. Neither they nor any search that is composed here asks for a rank.
    pub fn unranked() -> Self {
        let astar = Strategy::hashed_guided("astar", Arc::new(|_: &P| Blind));
        let astar = astar.described("A* with no heuristic").preferred(0);
        Self {
            uses_ranks: false,
            ..Self::new([Strategy::hashed_naive(), astar])
        }
    }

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

    /// The default strategy for this problem: of ours that run by default and promise the optimum,
    /// the most [`preferred`](Strategy::preferred).
    ///
    /// # Errors
    ///
    /// If the catalog has none such.
    pub fn fastest(&self, problem: &P) -> Result<&Strategy<P>, Error> {
        self.fastest_of(problem, |_| true)
    }

    pub(crate) fn fastest_of(
        &self,
        problem: &P,
        is_eligible: impl Fn(&Strategy<P>) -> bool,
    ) -> Result<&Strategy<P>, Error> {
        let is_trusted = |it: &&Strategy<P>| {
            it.guarantee() == Guarantee::Optimal
                && it.promise_on(problem).is_none()
                && it.counterpart().is_none()
        };
        let candidates = self
            .defaults(problem)
            .filter(is_trusted)
            .filter(|it| is_eligible(it));
        // Among equals `min_by_key` takes the first.
        let fastest = candidates.min_by_key(|it| std::cmp::Reverse(it.preference));
        fastest.ok_or_else(|| ErrorKind::Setting.error("no strategy is the default here; name one"))
    }

    /// The strategies that run on `problem` when none is named.
    pub(crate) fn defaults<'a>(&'a self, problem: &P) -> impl Iterator<Item = &'a Strategy<P>> {
        self.listed(problem)
            .filter(|it| it.runs_by_default(problem))
    }

    /// Its strategies and, if the problem has costs, `ucs`.
    #[doc(hidden)]
    pub fn listed<'a>(&'a self, problem: &P) -> impl Iterator<Item = &'a Strategy<P>> + use<'a, P> {
        let [ucs, _] = &self.blind;
        let lacks_it = problem.has_costs() && self.strategy(ucs.name()).is_err();
        self.strategies.iter().chain(lacks_it.then_some(ucs))
    }

    /// The default strategy among those that expand one state at a time, with no tables.
    ///
    /// # Errors
    ///
    /// If the catalog has none such.
    #[doc(hidden)]
    pub fn fastest_traced(&self, problem: &P) -> Result<&Strategy<P>, Error> {
        self.fastest_of(problem, |it| it.can_be_traced() && !it.has_tables)
    }

    /// The strategies that the suite `by-depth` races when none is named.
    #[doc(hidden)]
    pub fn by_depth_for(&self, problem: &P) -> Vec<String> {
        let usual = ["ids"]
            .into_iter()
            .chain(self.defaults(problem).map(Strategy::name));
        chosen_or(self.by_depth, usual)
    }

    /// The strategies that run when none is named, to set beside a bounded one. In a vast space
    /// they would never finish a user's instances, so there they run only if those are `shallow`.
    #[doc(hidden)]
    pub fn rivals_for(&self, instances: &[Instance<P>], shallow: bool) -> Vec<String> {
        let takes_all =
            |it: &&Strategy<P>| instances.iter().all(|one| it.runs_by_default(&one.problem));
        let rivals = instances
            .first()
            .into_iter()
            .flat_map(|it| self.listed(&it.problem))
            .filter(|_| shallow || !self.is_vast);
        rivals
            .filter(takes_all)
            .map(|it| it.name().to_owned())
            .collect()
    }

    /// The strategies that a picture shows when none is named.
    #[doc(hidden)]
    pub fn drawn_for(&self, problem: &P) -> Vec<String> {
        let usual = self.defaults(problem).filter(|it| it.can_be_traced());
        chosen_or(self.drawn, usual.map(Strategy::name))
    }

    /// Whether a bounded answer is likely to be quicker. It takes a heuristic that grows with the
    /// distance: a table stops at its own depth, and beyond that weighted A* only fills the memory.
    #[doc(hidden)]
    pub fn gains_by_weight(&self) -> bool {
        self.has_heuristic() && self.compose(self.weighted).is_ok_and(|it| !it.has_tables)
    }

    /// The claims about rules and heuristics: the [`claims`](Self::claims), and those of the other parts.
    pub fn part_claims(&self) -> impl Iterator<Item = &Claim<P>> {
        let is_listed = |claim: &Claim<P>| {
            let mut listed = self.claims.iter();
            listed.any(|it| (it.kind(), it.name()) == (claim.kind(), claim.name()))
        };
        let of_parts = self.parts.iter().map(Part::claim);
        self.claims
            .iter()
            .chain(of_parts.filter(move |it| !is_listed(it)))
    }
}

impl<P: Puzzle + Enumerable> Catalog<P> {
    /// The same catalog, in which `ucs` and `dfs` take the store `dense` too, if any search does.
    #[doc(hidden)]
    #[must_use]
    pub fn with_ranks(mut self) -> Self {
        if self.uses_ranks && P::HAS_RANKS {
            self.blind = Strategy::ucs_and_dfs();
        }
        self
    }

    /// The [`part_claims`](Self::part_claims), and one for each strategy that runs on `problem` by default.
    pub fn all_claims(&self, problem: &P) -> Vec<Claim<P>> {
        let strategies = self.defaults(problem).cloned().map(Claim::strategy);
        self.part_claims().cloned().chain(strategies).collect()
    }
}

fn chosen_or<'a>(chosen: &[&str], usual: impl Iterator<Item = &'a str>) -> Vec<String> {
    match chosen {
        [] => usual.map(String::from).collect(),
        _ => chosen.iter().copied().map(String::from).collect(),
    }
}

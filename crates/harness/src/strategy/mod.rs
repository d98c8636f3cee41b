//! A strategy as the catalog holds it: a name, what it declares, and a way to make searches.

pub(crate) mod beams;
pub(crate) mod compiled;
mod directed;
pub(crate) mod engine;
pub(crate) mod erased;
mod search;
mod store;
mod trace;

use std::sync::Arc;

use fewest_core::{Error, ErrorKind, Factor, Limits, Outcome, Problem, Puzzle};
use fewest_records::Promise;

pub use self::directed::Directed;
pub use self::engine::Algorithm;
use self::engine::Maker;
use self::erased::AnyRule;
use self::search::Adapt;
pub use self::search::{Prepared, Search};
pub use self::store::StoreName;
pub(crate) use self::store::Stores;
pub use self::trace::Trace;

/// What a strategy, a rule or a heuristic promises of its answers. The weaker promise is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Guarantee {
    /// The least cost or, for a search that counts moves, the fewest of those.
    Optimal,
    /// At most this many times the fewest moves.
    Within(Factor),
    /// A path, if there is any. A longer answer is no failure.
    Path,
    /// The fewest moves, by a user's claim that nothing has checked. A longer answer is a failure.
    Unchecked,
    /// Nothing: a longer answer, or none, is `known-wrong` and no failure.
    KnownWrong,
}

type Prepare<P> = dyn Fn(&P, Option<StoreName>) -> Result<Prepared<P>, Error> + Send + Sync;

/// One way to solve a puzzle.
#[derive(Clone)]
pub struct Strategy<P> {
    pub(crate) name: String,
    summary: String,
    pub(crate) guarantee: Guarantee,
    /// The factor of a weighted search, which holds as far as its heuristic does.
    factor: Option<Factor>,
    /// What it aims at in place of the least cost.
    pub(crate) aim: Option<Promise>,
    counterpart: Option<String>,
    /// Among those that run by default, the one with the greatest is the default.
    pub(crate) preference: u8,
    prepare: Arc<Prepare<P>>,
    /// The same, for searches that show their expansions.
    traced: Option<Arc<Prepare<P>>>,
    rule: Option<Arc<dyn Maker<P, AnyRule<P>>>>,
    pub(crate) stores: Stores<P>,
    /// Which problems it takes, and the same in words.
    scope: (fn(&P) -> bool, &'static str),
    /// Whether tables that were built for one problem serve another, besides those that share all tables.
    tables_serve: fn(&P, &P) -> bool,
    pub(crate) has_tables: bool,
    is_parallel: bool,
    only_when_named: bool,
}

impl<P: Problem + 'static> Strategy<P> {
    /// A strategy that is one function. It promises the optimum.
    pub fn new<F>(name: &str, search: F) -> Self
    where
        F: Fn(&P, P::State, &Limits) -> Outcome<P::Move> + Clone + Send + Sync + 'static,
    {
        Self::from_parts(
            name,
            Stores::None,
            Arc::new(move |_, _| {
                let search = search.clone();
                Ok(Prepared::new(move || search.clone()))
            }),
        )
    }

    /// A strategy whose searches each keep memory of their own from one instance to the next.
    pub(crate) fn with_memory<S: Search<P> + 'static>(name: &str, search: fn() -> S) -> Self {
        Self::from_parts(
            name,
            Stores::None,
            Arc::new(move |_, _| Ok(Prepared::new(search))),
        )
    }

    /// A strategy that first builds tables, which is timed apart. It promises the optimum.
    pub fn with_tables(
        name: &str,
        prepare: impl Fn(&P) -> Result<Prepared<P>, Error> + Send + Sync + 'static,
    ) -> Self {
        Self {
            has_tables: true,
            preference: 4,
            ..Self::from_parts(
                name,
                Stores::None,
                Arc::new(move |problem, _| prepare(problem)),
            )
        }
    }

    fn from_parts(name: &str, stores: Stores<P>, prepare: Arc<Prepare<P>>) -> Self {
        Self {
            name: name.to_owned(),
            summary: String::new(),
            guarantee: Guarantee::Optimal,
            factor: None,
            aim: None,
            counterpart: None,
            preference: 0,
            prepare,
            traced: None,
            rule: None,
            tables_serve: |_, _| false,
            stores,
            scope: (|_| true, ""),
            has_tables: false,
            is_parallel: false,
            only_when_named: false,
        }
    }

    /// The same strategy, whose searches show their expansions.
    fn traced(mut self) -> Self {
        self.traced = Some(Arc::clone(&self.prepare));
        self
    }

    /// The same strategy with no promise: a longer answer, or none, is `known-wrong` and no failure.
    #[must_use]
    pub fn known_wrong(mut self) -> Self {
        self.guarantee = Guarantee::KnownWrong;
        self
    }

    /// The same strategy, which finds the fewest moves whatever they cost.
    #[must_use]
    pub fn counting_moves(mut self) -> Self {
        self.aim = Some(Promise::FewestMoves);
        self
    }

    /// The same strategy with a few words on what it is.
    #[must_use]
    pub fn described(mut self, summary: &str) -> Self {
        summary.clone_into(&mut self.summary);
        self
    }

    /// The same strategy, for the problems that pass `test` only. `which` says what those are.
    #[must_use]
    pub fn only_for(mut self, which: &'static str, test: fn(&P) -> bool) -> Self {
        self.scope = (test, which);
        self
    }

    /// The same strategy, which runs only when it is named.
    #[must_use]
    pub fn only_when_named(mut self) -> Self {
        self.only_when_named = true;
        self
    }

    /// A composed strategy as one of a catalog's own: it has this name, and runs unasked.
    #[doc(hidden)]
    #[must_use]
    pub fn listed_as(mut self, name: &str) -> Self {
        name.clone_into(&mut self.name);
        self.only_when_named = false;
        self
    }

    /// The same strategy, with this claim to be the default. Breadth-first search has 1, two queues
    /// 2, A* 3, a strategy with tables 4, and any other 0.
    #[must_use]
    pub fn preferred(mut self, preference: u8) -> Self {
        self.preference = preference;
        self
    }

    /// The same strategy, as another library's counterpart of the one named. It is never the default.
    #[must_use]
    pub fn peer_of(mut self, ours: &str) -> Self {
        self.counterpart = Some(ours.to_owned());
        self
    }

    /// If it is a peer's, the strategy that it is compared with.
    pub fn counterpart(&self) -> Option<&str> {
        self.counterpart.as_deref()
    }

    /// What it promises.
    pub fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A few words on what it is.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Whether it claims always to find the optimum of a puzzle without costs.
    pub fn promises_optimum(&self) -> bool {
        self.guarantee != Guarantee::KnownWrong
            && self.factor.is_none()
            && self.aim != Some(Promise::Path)
    }

    /// What it promises on this problem in place of the optimum, if that is no bound and not nothing.
    pub fn promise_on(&self, problem: &P) -> Option<Promise> {
        let aim = self
            .aim
            .filter(|&it| it == Promise::Path || problem.has_costs());
        aim.filter(|_| self.guarantee != Guarantee::KnownWrong)
    }

    /// If it claims at most so many times the fewest moves, and not the fewest, that factor.
    pub fn within(&self) -> Option<Factor> {
        self.factor
            .filter(|_| self.guarantee != Guarantee::KnownWrong)
    }

    /// What one of its searches proved of the fewest moves: nothing, if it is known to be wrong.
    pub fn lower_bound(&self, outcome: &Outcome<P::Move>) -> Option<u32> {
        outcome
            .lower_bound
            .filter(|_| self.guarantee != Guarantee::KnownWrong)
    }

    /// Whether one search uses all the threads of the current rayon pool.
    pub fn is_parallel(&self) -> bool {
        self.is_parallel
    }

    /// Whether it runs on this problem when no strategy is named.
    pub fn runs_by_default(&self, problem: &P) -> bool {
        !self.only_when_named && self.scope.0(problem)
    }

    /// The store that it would search `problem` with: the one `wanted`, or else its default.
    ///
    /// # Errors
    ///
    /// If it does not take this problem, or not with that store.
    pub fn store(
        &self,
        problem: &P,
        wanted: Option<StoreName>,
    ) -> Result<Option<StoreName>, Error> {
        let (name, (takes, which)) = (&self.name, self.scope);
        if !takes(problem) {
            return Err(ErrorKind::Setting.error(format!(
                "{name} is only for {which}; choose another strategy"
            )));
        }
        self.stores.choose(name, problem, wanted)
    }

    /// Builds its tables, if it has any, for `problem` and all that share tables with it.
    ///
    /// # Errors
    ///
    /// Those of [`store`](Self::store), and a failure to build or save the tables.
    pub fn prepare(&self, problem: &P, store: Option<StoreName>) -> Result<Prepared<P>, Error> {
        (self.prepare)(problem, self.store(problem, store)?).map(Prepared::with_room)
    }
}

impl<P: Puzzle> Strategy<P> {
    /// Whether what it prepared for one problem serves `other` too.
    pub(crate) fn serves(&self, prepared: &P, other: &P) -> bool {
        if prepared.shares_tables(other) {
            true
        } else if self.has_tables {
            (self.tables_serve)(prepared, other)
        } else {
            self.scope.0(other) && prepared.variant() == other.variant()
        }
    }

    /// The same strategy, whose tables also serve the problems that `serves` accepts. `adapt` is
    /// given the problem that they were built for, and makes each search fit for the others.
    pub(crate) fn adapted(mut self, serves: fn(&P, &P) -> bool, adapt: Adapt<P>) -> Self {
        let prepare = self.prepare;
        self.prepare = Arc::new(move |problem, store| {
            Ok(prepare(problem, store)?.adapted(problem.clone(), adapt))
        });
        self.tables_serve = serves;
        self
    }

    /// The same strategy, run by a faster search that has the same paths and counters.
    #[doc(hidden)]
    #[must_use]
    pub fn tuned(mut self, prepare: impl Fn(&P) -> Prepared<P> + Send + Sync + 'static) -> Self {
        self.prepare = Arc::new(move |problem, _| Ok(prepare(problem)));
        self
    }
}

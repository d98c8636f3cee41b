//! A strategy as the catalog holds it: a name, a promise, and a way to make searches.

mod generic;
mod store;

use std::sync::Arc;

use fewest_core::{Limit, Limits, Outcome, Problem};

pub use store::StoreName;
pub(crate) use store::Stores;

use crate::Error;

/// A search that can be run again and again, and may keep its memory in between.
///
/// A closure with the arguments of [`solve`](Self::solve) is one.
pub trait Search<P: Problem>: Send {
    /// Solves one instance.
    fn solve(&mut self, problem: &P, start: P::State, limits: &Limits) -> Outcome<P::Move>;

    /// Only the number of moves, or `None` if the instance is unsolvable. Override this where it
    /// costs less than the moves themselves.
    ///
    /// # Errors
    ///
    /// The limit that stopped the search.
    fn moves(
        &mut self,
        problem: &P,
        start: P::State,
        limits: &Limits,
    ) -> Result<Option<u32>, Limit> {
        self.solve(problem, start, limits).finished()
    }
}

impl<P: Problem, F> Search<P> for F
where
    F: FnMut(&P, P::State, &Limits) -> Outcome<P::Move> + Send,
{
    fn solve(&mut self, problem: &P, start: P::State, limits: &Limits) -> Outcome<P::Move> {
        self(problem, start, limits)
    }
}

/// A strategy with its tables built, for all problems that share tables. It makes searches.
pub struct Prepared<P> {
    make: Box<dyn Fn() -> Box<dyn Search<P>> + Send + Sync>,
    pub(crate) mapped_bytes: u64,
}

impl<P: Problem> Prepared<P> {
    /// A maker of searches. Whatever `make` holds on to counts as the strategy's tables.
    pub fn new<S: Search<P> + 'static>(make: impl Fn() -> S + Send + Sync + 'static) -> Self {
        Self {
            make: Box::new(move || Box::new(make())),
            mapped_bytes: 0,
        }
    }

    /// A search that holds no memory yet. Each thread needs its own.
    pub fn search(&self) -> Box<dyn Search<P>> {
        (self.make)()
    }
}

type Prepare<P> = dyn Fn(&P, Option<StoreName>) -> Result<Prepared<P>, Error> + Send + Sync;

/// One way to solve a puzzle.
#[derive(Clone)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Strategy<P> {
    name: String,
    summary: String,
    promises_optimum: bool,
    pub(crate) prepare: Arc<Prepare<P>>,
    pub(crate) stores: Stores<P>,
    /// Which problems it takes, and the same in words.
    pub(crate) scope: (fn(&P) -> bool, &'static str),
    pub(crate) has_tables: bool,
    pub(crate) is_parallel: bool,
    pub(crate) only_when_named: bool,
}

impl<P: Problem + 'static> Strategy<P> {
    /// A strategy that is one function. It promises the optimum.
    pub fn new<F>(name: &str, search: F) -> Self
    where
        F: Fn(&P, P::State, &Limits) -> Outcome<P::Move> + Clone + Send + Sync + 'static,
    {
        Self::from_parts(name, Stores::None, move |_, _| {
            let search = search.clone();
            Ok(Prepared::new(move || search.clone()))
        })
    }

    /// A strategy that first builds tables, which is timed apart. It promises the optimum.
    pub fn with_tables(
        name: &str,
        prepare: impl Fn(&P) -> Result<Prepared<P>, Error> + Send + Sync + 'static,
    ) -> Self {
        Self {
            has_tables: true,
            ..Self::from_parts(name, Stores::None, move |problem, _| prepare(problem))
        }
    }

    fn from_parts(
        name: &str,
        stores: Stores<P>,
        prepare: impl Fn(&P, Option<StoreName>) -> Result<Prepared<P>, Error> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.to_owned(),
            summary: String::new(),
            promises_optimum: true,
            prepare: Arc::new(prepare),
            stores,
            scope: (|_| true, ""),
            has_tables: false,
            is_parallel: false,
            only_when_named: false,
        }
    }

    /// The same strategy with no promise: a longer answer, or none, is `known-wrong` and no failure.
    #[must_use]
    pub fn known_wrong(mut self) -> Self {
        self.promises_optimum = false;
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

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A few words on what it is.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Whether it claims always to find the fewest moves.
    pub fn promises_optimum(&self) -> bool {
        self.promises_optimum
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
            return Err(Error::new(format!(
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
        (self.prepare)(problem, self.store(problem, store)?)
    }
}

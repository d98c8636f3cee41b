//! A search as a value, whatever its type.

use fewest_core::{Expansion, Limit, Limits, Observer, Outcome, Problem, Puzzle, Rule};
use fewest_pruned::Pruned;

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

    /// Whether [`moves`](Self::moves) is a look-up, which is quicker than [`solve`](Self::solve)
    /// and which no limit stops.
    fn is_look_up(&self) -> bool {
        false
    }

    /// Solves one instance, and shows each expansion to the observer if it can.
    #[doc(hidden)]
    fn observed(
        &mut self,
        problem: &P,
        start: P::State,
        limits: &Limits,
        _: Observer<P::State>,
    ) -> Outcome<P::Move> {
        self.solve(problem, start, limits)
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

pub(crate) type Boxed<P> = Box<dyn Search<P>>;

struct Observable<F>(F);

impl<P: Problem, F> Search<P> for Observable<F>
where
    F: FnMut(&P, P::State, &Limits, Observer<P::State>) -> Outcome<P::Move> + Send,
{
    fn solve(&mut self, problem: &P, start: P::State, limits: &Limits) -> Outcome<P::Move> {
        self.observed(problem, start, limits, None)
    }

    #[inline(never)]
    fn observed(
        &mut self,
        problem: &P,
        start: P::State,
        limits: &Limits,
        observer: Observer<P::State>,
    ) -> Outcome<P::Move> {
        self.0(problem, start, limits, observer)
    }
}

/// The search that is this closure, which has the arguments of [`Search::observed`].
pub(super) fn boxed<P: Problem>(
    search: impl FnMut(&P, P::State, &Limits, Observer<P::State>) -> Outcome<P::Move> + Send + 'static,
) -> Boxed<P> {
    Box::new(Observable(search))
}

type Node<P, R> = <Pruned<P, R> as Problem>::State;

/// The same for a search of the problem that `prune` makes. It is given the plain problem too.
pub(super) fn under_rule<P: Problem, R: Rule<P>>(
    prune: impl Fn(&P) -> Pruned<P, R> + Send + 'static,
    mut search: impl FnMut(
        &P,
        &Pruned<P, R>,
        Node<P, R>,
        &Limits,
        Observer<Node<P, R>>,
    ) -> Outcome<P::Move>
    + Send
    + 'static,
) -> Boxed<P> {
    boxed(move |problem, start, limits, observer| {
        let pruned = prune(problem);
        let mut observer = observer.map(|observe| {
            move |it: Expansion<Node<P, R>>| it.relay(|it| it.of(it.state.state()), &mut *observe)
        });
        search(
            problem,
            &pruned,
            pruned.start(start),
            limits,
            observer.as_mut().map(|it| it as _),
        )
    })
}

/// A search of a problem that [grows](Problem::GROWS).
struct WithRoom<P>(Boxed<P>);

impl<P: Problem> Search<P> for WithRoom<P> {
    fn solve(&mut self, problem: &P, start: P::State, limits: &Limits) -> Outcome<P::Move> {
        problem.with_room(&mut || self.0.solve(problem, start, limits))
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
        Self::boxed(Box::new(move || Box::new(make())))
    }

    pub(super) fn boxed(make: Box<dyn Fn() -> Boxed<P> + Send + Sync>) -> Self {
        Self {
            make,
            mapped_bytes: 0,
        }
    }

    /// A search that holds no memory yet. Each thread needs its own.
    pub fn search(&self) -> Box<dyn Search<P>> {
        (self.make)()
    }
}

impl<P: Problem + 'static> Prepared<P> {
    /// The same searches, for each of which a problem that grows makes room.
    pub(super) fn with_room(self) -> Self {
        if !P::GROWS {
            return self;
        }
        let make = self.make;
        Self {
            make: Box::new(move || Box::new(WithRoom(make()))),
            ..self
        }
    }
}

pub(super) type Adapt<P> = fn(&P, Box<dyn Search<P>>) -> Box<dyn Search<P>>;

impl<P: Puzzle> Prepared<P> {
    pub(super) fn adapted(self, problem: P, adapt: Adapt<P>) -> Self {
        let make = self.make;
        Self {
            make: Box::new(move || adapt(&problem, make())),
            mapped_bytes: self.mapped_bytes,
        }
    }
}

pub(super) fn ctx<'a, 'o: 'a, S>(
    limits: &'a Limits,
    observer: Observer<'o, S>,
) -> fewest_core::Context<'a, S> {
    fewest_core::Context {
        limits,
        observer: observer.map(|it| it as _),
    }
}

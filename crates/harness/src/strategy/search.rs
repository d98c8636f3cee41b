//! A search as a value, whatever its type.

use fewest_core::{Limit, Limits, Outcome, Problem, Puzzle};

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

//! A puzzle that is a start and two closures, and the checks on it.

mod checks;
mod distances;
mod explored;
mod moves;
mod refutation;
mod solution;
mod solve;

use std::hash::Hash;

use fewest_core::{Error, ErrorKind};

pub use explored::Explored;
use moves::Moves;
pub use refutation::{Reason, Refutation};
pub use solution::Solution;

/// A puzzle given as a start, a successor function and a goal test, in the shape that the
/// `pathfinding` crate takes. Moves need not be reversible, and there may be any number of goals.
///
/// [`explore`](Self::explore) finds every state's true distance, for the checks of [`Explored`].
/// [`solve`](Self::solve) and [`cheapest`](Self::cheapest) look only as far as the nearest goal.
///
/// ```
/// use fewest_verify::StateSpace;
///
/// // From 1 to 10, by adding one or doubling, without passing 20.
/// let moves = |&n: &u32| [n + 1, 2 * n].into_iter().filter(|&next| next <= 20);
/// let space = StateSpace::new(1, moves, |&n| n == 10).explore()?;
/// assert_eq!(space.path(&1), Some(vec![1, 2, 4, 5, 10]));
/// assert_eq!(space.distance(&11), None);
///
/// let gap = space.check_admissible(|&n| 10 - n).unwrap_err();
/// assert_eq!((gap.start, gap.distance), (5, Some(1)));
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[must_use]
pub struct StateSpace<'a, S> {
    start: S,
    moves: Moves<'a, S>,
    is_goal: Box<dyn FnMut(&S) -> bool + 'a>,
    has_costs: bool,
}

impl<'a, S: Clone + Eq + Hash> StateSpace<'a, S> {
    /// A puzzle in which every move costs one.
    pub fn new<I: IntoIterator<Item = S>>(
        start: S,
        mut successors: impl FnMut(&S) -> I + 'a,
        is_goal: impl FnMut(&S) -> bool + 'a,
    ) -> Self {
        Self {
            start,
            moves: Moves::new(move |state| successors(state).into_iter().map(|next| (next, 1))),
            is_goal: Box::new(is_goal),
            has_costs: false,
        }
    }

    /// A puzzle whose successors each come with the cost of the move: an integer of any type, which
    /// may be zero and must not be negative.
    pub fn with_costs<I: IntoIterator<Item = (S, C)>, C: TryInto<u64>>(
        start: S,
        successors: impl FnMut(&S) -> I + 'a,
        is_goal: impl FnMut(&S) -> bool + 'a,
    ) -> Self {
        Self {
            start,
            moves: Moves::new(successors),
            is_goal: Box::new(is_goal),
            has_costs: true,
        }
    }

    /// The same puzzle with another limit on the states that may be found. The default is ten
    /// million. Whatever the limit, there may be about 2³² moves in all, and 2²⁴ from one state.
    pub fn max_states(mut self, max_states: usize) -> Self {
        self.moves.max_states = max_states;
        self
    }

    /// Finds every state that the start leads to, past the goals too, and its true distance. Each
    /// closure is called once per state.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::TooLarge`] if there are more than [`max_states`](Self::max_states), as in an
    /// endless space, or if a distance does not fit in 64 bits. [`ErrorKind::Contract`] if a cost is
    /// negative.
    pub fn explore(self) -> Result<Explored<S>, Error> {
        Explored::new(self.start, self.moves, self.is_goal)
    }

    /// The states of a path with the fewest moves from the start to a goal, both included, or `None`
    /// if there is none. It is a breadth-first search, so the space may be endless.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::TooLarge`] if it finds more than [`max_states`](Self::max_states) first.
    /// [`ErrorKind::Setting`] for a puzzle [`with_costs`](Self::with_costs), whose shortest path
    /// need not be its cheapest: use [`cheapest`](Self::cheapest).
    pub fn solve(self) -> Result<Option<Vec<S>>, Error> {
        if self.has_costs {
            let message =
                "solve() counts moves and not costs; use cheapest(), or explore() and then path()";
            return Err(ErrorKind::Setting.error(message));
        }
        solve::solve(self.start, self.moves, self.is_goal)
    }

    /// The states of a cheapest path from the start to a goal, both included, and its cost, or `None`
    /// if there is no path. It is a uniform-cost search, so the space may be endless.
    ///
    /// # Errors
    ///
    /// Those of [`explore`](Self::explore), for the states that it comes to.
    pub fn cheapest(self) -> Result<Option<(Vec<S>, u64)>, Error> {
        self.cheapest_with(|_| 0)
    }

    /// The same by A*. The path is a cheapest one if `heuristic` is admissible, which
    /// [`Explored::check_admissible`] checks. A negative estimate counts as 0.
    ///
    /// # Errors
    ///
    /// Those of [`cheapest`](Self::cheapest).
    pub fn cheapest_with<C: TryInto<i128>>(
        self,
        mut heuristic: impl FnMut(&S) -> C,
    ) -> Result<Option<(Vec<S>, u64)>, Error> {
        let estimate =
            |state: &S| solution::widen(heuristic(state)).clamp(0, u64::MAX.into()) as u64;
        solve::cheapest(self.start, self.moves, self.is_goal, estimate)
    }
}

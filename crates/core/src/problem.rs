//! The traits that a puzzle implements.
//!
//! A problem is the rules and the goal. The start is an argument of each search, so that one
//! problem, and whatever was precomputed for it, serves any number of starts.

use std::fmt::{Debug, Display};
use std::hash::Hash;

/// The rules of a puzzle and its goal. Every move costs one.
pub trait Problem {
    /// A position. Searches copy and store millions of these, so pack it small.
    type State: Copy + Ord + Hash + Debug + Send + Sync;
    /// A move. It displays as its name.
    type Move: Copy + Eq + Debug + Display + Send + Sync;

    /// Every move, in the order in which searches try them.
    fn moves(&self) -> impl IntoIterator<Item = Self::Move>;

    /// The state after a move, or `state` itself where the move is impossible or changes nothing.
    fn apply(&self, state: Self::State, mv: Self::Move) -> Self::State;

    /// Whether the puzzle is solved.
    fn is_goal(&self, state: Self::State) -> bool;

    /// Calls `visit` with each of [`moves`](Self::moves) and the result of [`apply`](Self::apply).
    ///
    /// Moves that change nothing are visited too, which lets a search run without a branch per
    /// move. Override this only for speed: to share work between the moves, or to unroll the loop.
    #[inline(always)]
    fn for_each_move(&self, state: Self::State, mut visit: impl FnMut(Self::Move, Self::State)) {
        for mv in self.moves() {
            visit(mv, self.apply(state, mv));
        }
    }

    /// A quick proof that no goal can be reached, such as parity. `false` means "not known".
    fn is_unsolvable(&self, _state: Self::State) -> bool {
        false
    }

    /// A state on one line, as a person would write it. Counterexamples and errors show this.
    fn describe(&self, state: Self::State) -> String {
        format!("{state:?}")
    }
}

/// A problem in which every move can be taken back, so that a search can start from the goal.
pub trait Reversible: Problem {
    /// Every state for which [`Problem::is_goal`] holds.
    fn goals(&self) -> impl IntoIterator<Item = Self::State>;

    /// The move that restores the state which `mv` changed.
    fn inverse(&self, mv: Self::Move) -> Self::Move;
}

/// A problem whose states are numbered without gaps, so that an array can stand in for a hash table.
///
/// States that [`Problem::is_unsolvable`] rules out need no rank of their own.
pub trait Ranked: Problem {
    /// The number of ranks.
    fn size(&self) -> u64;

    /// A number below [`size`](Self::size) that no other state has.
    fn rank(&self, state: Self::State) -> u64;
}

/// A problem whose states can be listed by rank.
pub trait Enumerable: Ranked {
    /// The state with this rank, which must be below [`Ranked::size`].
    fn unrank(&self, rank: u64) -> Self::State;

    /// Whether an instance may begin in this state.
    fn is_start(&self, _state: Self::State) -> bool {
        true
    }
}

/// A problem with the names and drawings that records and people need.
pub trait Puzzle: Problem + Clone + PartialEq + Send + Sync + 'static {
    /// The puzzle's name, such as `tiles`.
    const NAME: &'static str;

    /// The name that records and messages use. A puzzle that is loaded from a file gives the file's.
    fn name(&self) -> &str {
        Self::NAME
    }

    /// Its size, such as `3x3`.
    fn variant(&self) -> String;

    /// The instance that begins at `start`, on one line, as a user would type it.
    fn instance(&self, start: Self::State) -> String;

    /// The goal, on one line.
    fn goal(&self) -> String;

    /// Whether [`instance`](Self::instance) names the goal too, so that records need not.
    const INSTANCE_NAMES_GOAL: bool = false;

    /// Whether tables that a strategy built for this problem also serve `other`. By default only
    /// an equal problem shares them.
    fn shares_tables(&self, other: &Self) -> bool {
        self == other
    }

    /// A picture of a state, in one or more lines of equal width.
    fn draw(&self, state: Self::State) -> String {
        self.instance(state)
    }
}

/// Whether `path` leads from `start` to a goal, with every move changing the state.
pub fn replays<P: Problem>(problem: &P, start: P::State, path: &[P::Move]) -> bool {
    let end = path.iter().try_fold(start, |state, &mv| {
        Some(problem.apply(state, mv)).filter(|&next| next != state)
    });
    end.is_some_and(|state| problem.is_goal(state))
}

/// The moves that lead through `states`, taking the first in move order where several would.
///
/// # Panics
///
/// If some state is not one move away from the one before it.
pub fn moves_along<P: Problem>(problem: &P, states: &[P::State]) -> Vec<P::Move> {
    let between = |pair: &[P::State]| {
        let mut moves = problem.moves().into_iter();
        let mv = moves.find(|&mv| problem.apply(pair[0], mv) == pair[1]);
        mv.expect("consecutive states are one move apart")
    };
    states.windows(2).map(between).collect()
}

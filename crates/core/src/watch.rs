//! Cancelling a search from another thread, and following its progress.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What a search consults as it runs, through [`Limits::watched_by`](crate::Limits::watched_by).
///
/// An [`AtomicBool`] is one: setting it cancels every search that it watches.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use fewest_core::Limits;
///
/// static CANCEL: AtomicBool = AtomicBool::new(false);
/// let limits = Limits::NONE.watched_by(&CANCEL);
/// // On any thread, while a search runs under `limits`:
/// CANCEL.store(true, Ordering::Relaxed);
/// ```
pub trait Watch: Sync + RefUnwindSafe {
    /// Whether the search is to stop, with [`Limit::Cancelled`](crate::Limit::Cancelled). It is
    /// asked about every 256 expansions.
    fn is_cancelled(&self) -> bool;

    /// Told how far a search has come, on the search's thread, about every 4,096 expansions.
    fn report(&self, _progress: Progress) {}
}

impl Watch for AtomicBool {
    fn is_cancelled(&self) -> bool {
        self.load(Ordering::Relaxed)
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No solution costs less or, if the search counts moves, has fewer.
    pub lower_bound: u32,
    /// The states expanded so far.
    pub expanded: u64,
    /// The time since the first report, which comes after 256 expansions.
    pub elapsed: Duration,
}

/// A watch as a value. Two are equal if they are the same one.
#[derive(Clone, Copy)]
pub(crate) struct WatchRef(pub(crate) &'static dyn Watch);

impl PartialEq for WatchRef {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self.0, other.0)
    }
}

impl Eq for WatchRef {}

impl fmt::Debug for WatchRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Watch")
    }
}

/// A state as a search expands it.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Expansion<S> {
    pub state: S,
    /// Whether the search came to it from a goal, and not from the start.
    pub is_from_goal: bool,
    /// The moves that led to it.
    pub depth: u32,
    /// What the search counts for those moves.
    pub g: u32,
    /// The estimate, or 0 in a search that has none.
    pub h: u32,
    /// What the search orders states by, in thousandths, since weighted A* has fractions.
    pub f: u64,
    /// How many entries were waiting once it had left, later duplicates included.
    pub frontier: usize,
}

impl<S> Expansion<S> {
    /// The expansion of a state that is so many moves from the start, in a search that counts them.
    pub fn new(state: S, depth: u32, frontier: usize) -> Self {
        Self {
            state,
            is_from_goal: false,
            depth,
            g: depth,
            h: 0,
            f: 1000 * u64::from(depth),
            frontier,
        }
    }

    /// The same in a search by `g + h`.
    #[must_use]
    pub fn guided(self, g: u32, h: u32) -> Self {
        Self {
            g,
            h,
            f: 1000 * (u64::from(g) + u64::from(h)),
            ..self
        }
    }

    /// The same expansion, of another type of state.
    pub fn of<T>(self, state: T) -> Expansion<T> {
        let Self {
            is_from_goal,
            depth,
            g,
            h,
            f,
            frontier,
            ..
        } = self;
        Expansion {
            state,
            is_from_goal,
            depth,
            g,
            h,
            f,
            frontier,
        }
    }
}

/// Whoever is to be shown each expansion of a search, and may end it. A search looks for one only when
/// it looks at its limits, so that its loop pays nothing for there being none.
#[doc(hidden)]
pub type Observer<'a, S> = Option<&'a mut dyn FnMut(Expansion<S>) -> Result<(), crate::Limit>>;

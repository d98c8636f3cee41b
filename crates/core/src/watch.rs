//! Cancelling a search from another thread, and following its progress.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::Meter;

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
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Expansion<'a, S> {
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
    /// Which expansion of its side generated it, from 0. A depth-first search need not say, since
    /// that is its last one a move nearer the start.
    pub parent: Option<u32>,
    /// The states that the search has generated so far.
    pub generated: u64,
    /// The entries of the frontier, unless the search holds only its path.
    pub waiting: Option<Waiting<'a, S>>,
}

/// Lists a frontier in the order in which its entries would leave, each as its expansion would be.
#[doc(hidden)]
pub type Waiting<'a, S> = &'a dyn Fn(&mut dyn FnMut(Expansion<S>));

impl<'a, S> Expansion<'a, S> {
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
            parent: None,
            generated: 0,
            waiting: None,
        }
    }

    /// The same, of a state that this expansion generated.
    #[must_use]
    pub fn child_of(self, parent: Option<u32>) -> Self {
        Self { parent, ..self }
    }

    /// The same, in a search that has this `meter` and this frontier.
    #[must_use]
    pub fn amid(self, meter: &Meter, waiting: Option<Waiting<'a, S>>) -> Self {
        Self {
            generated: meter.counters().generated,
            waiting,
            ..self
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

    /// Shows it to `observe`, with it and each entry of its frontier put through `convert`.
    pub fn relay<'b, T: 'b, R>(
        self,
        convert: impl Fn(Expansion<S>) -> Expansion<'b, T>,
        observe: impl FnOnce(Expansion<T>) -> R,
    ) -> R {
        let list = self.waiting;
        let waiting = |visit: &mut dyn FnMut(Expansion<T>)| {
            if let Some(list) = list {
                list(&mut |entry| visit(convert(entry)));
            }
        };
        observe(Expansion {
            waiting: list.and(Some(&waiting)),
            ..convert(self)
        })
    }

    /// The same expansion, of another type of state, and with no list of the frontier.
    pub fn of<'b, T>(self, state: T) -> Expansion<'b, T> {
        Expansion {
            state,
            is_from_goal: self.is_from_goal,
            depth: self.depth,
            g: self.g,
            h: self.h,
            f: self.f,
            frontier: self.frontier,
            parent: self.parent,
            generated: self.generated,
            waiting: None,
        }
    }
}

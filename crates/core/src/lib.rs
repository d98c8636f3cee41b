//! What every search in `fewest` shares: the [`Problem`] trait, outcomes, limits and stores, and
//! the packed states of the [`typist`] and of sliding [`tiles`].
//!
//! A puzzle implements [`Problem`], which is enough for breadth-first search and A*. The other
//! traits each unlock something more:
//!
//! | Trait | Unlocks |
//! |---|---|
//! | [`Reversible`] | searching from the goal: two queues, the sweep |
//! | [`Ranked`] | the [`store::Dense`] store, the sweep |
//! | [`Enumerable`] | visiting every state: verification, the parallel search |
//! | [`Puzzle`] | names and drawings: the harness |
//!
//! The front page of `fewest-harness` takes a new puzzle through all of them.

pub mod any;
mod backwards;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod clock;
mod context;
mod error;
mod factor;
mod heuristic;
mod instance;
mod limits;
mod outcome;
mod prefetch;
mod problem;
mod queue;
mod random;
mod rule;
pub mod store;
mod successors;
mod threads;
pub mod tiles;
pub mod typist;
#[doc(hidden)]
pub mod units;
mod watch;

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
#[doc(hidden)]
pub use std::time::Instant;

pub use backwards::Backwards;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[doc(hidden)]
pub use clock::Instant;
pub use context::{Context, Found, Observer};
#[doc(hidden)]
pub use error::quoted;
pub use error::{Error, ErrorKind};
pub use factor::Factor;
pub use heuristic::Heuristic;
pub use instance::{Claimed, Instance};
pub use limits::{Limit, Limits, Meter};
pub use outcome::{Answer, Counters, Outcome};
pub use prefetch::prefetch;
pub use problem::{Enumerable, Problem, Puzzle, Ranked, Reversible, moves_along, replays};
#[doc(hidden)]
pub use problem::{MAX_COST, cost_of, find_move, one_way_move};
pub use queue::{Neighbours, Queue, Successors};
pub use random::Random;
#[doc(hidden)]
pub use rule::{Forbid, Rule};
pub use successors::successors_of;
#[doc(hidden)]
pub use threads::on_threads;
#[doc(hidden)]
pub use watch::{Expansion, Waiting};
pub use watch::{Progress, Watch};

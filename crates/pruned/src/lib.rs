//! Pruning rules, and breadth-first search under a rule.
//!
//! | Rule | Puzzle | |
//! |---|---|---|
//! | [`LastTouch`] | typist | sound, with its proof |
//! | [`Published`] | typist | **known to be wrong** |
//! | [`NeverUndo`] | any that is reversible | sound |
//!
//! ```
//! use fewest_core::store::Fx;
//! use fewest_core::typist::{Keyboard, Typist};
//! use fewest_core::Limits;
//! use fewest_pruned::{LastTouch, PrunedBfs, Published};
//!
//! let (typist, start) = Typist::parse(Keyboard::STANDARD, "000159", "000519")?;
//! let repaired = PrunedBfs::new(LastTouch, Fx).search(&typist, start, &Limits::NONE);
//! let published = PrunedBfs::new(Published::Both, Fx).search(&typist, start, &Limits::NONE);
//! assert_eq!((repaired.moves(), published.moves()), (Some(8), Some(12)));
//! # Ok::<(), fewest_core::typist::Error>(())
//! ```

mod automaton;
mod last_touch;
mod never_undo;
mod no_repeats;
mod published;
mod search;

#[doc(hidden)]
pub use automaton::Automaton;
pub use last_touch::LastTouch;
pub use never_undo::NeverUndo;
#[doc(hidden)]
pub use no_repeats::{no_repeats, no_repeats_up_to};
pub use published::Published;
#[doc(hidden)]
pub use search::UnderRule;
pub use search::{Pruned, PrunedBfs};

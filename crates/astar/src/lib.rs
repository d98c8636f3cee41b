//! Searches that a heuristic guides, and the heuristics for both puzzles.
//!
//! To learn the searches, start with [`textbook::astar()`] and [`textbook::idastar()`].
//!
//! ```
//! use fewest_astar::{AStar, typist::Manhattan};
//! use fewest_core::store::Dense;
//! use fewest_core::typist::{Keyboard, Typist};
//! use fewest_core::Limits;
//!
//! let (typist, start) = Typist::parse(Keyboard::STANDARD, "123456", "654321")?;
//! let heuristic = Manhattan::new(&typist);
//! let outcome = AStar::new(Dense).search(&typist, &heuristic, start, &Limits::NONE);
//! assert_eq!(outcome.moves(), Some(11));
//! # Ok::<(), fewest_core::typist::Error>(())
//! ```

mod astar;
mod beam;
mod blind;
mod bounds;
#[doc(hidden)]
pub mod cache;
mod frontier;
mod idastar;
#[doc(hidden)]
pub mod shared;
pub mod textbook;
pub mod tiles;
mod trail;
pub mod typist;
mod weighted;
mod wheel;

pub use astar::AStar;
pub use beam::{Beam, Subgoal, Subgoals};
pub use blind::{Blind, Zero};
pub use idastar::idastar;
#[doc(hidden)]
pub use idastar::{NoRule, idastar_under, ids_under};
pub use weighted::WeightedAStar;

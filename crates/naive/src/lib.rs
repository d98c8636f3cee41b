//! Unpruned breadth-first search: from a start with [`Bfs`] or [`parallel_bfs`], and from the goal over the whole
//! space with [`Sweep`]. The typist also has [`BitwiseBfs`].
//!
//! **The plain breadth-first search is [`textbook::bfs`], in `textbook.rs`.** Start there. [`Bfs`], in
//! `bfs.rs`, is the tuned form that the strategy `naive` runs. [`Dfs`] is the other blind search.
//!
//! ```
//! use fewest_core::store::Dense;
//! use fewest_core::typist::{Keyboard, Typist};
//! use fewest_core::Limits;
//! use fewest_naive::Bfs;
//!
//! let (typist, start) = Typist::parse(Keyboard::STANDARD, "123456", "654321")?;
//! let outcome = Bfs::new(Dense).search(&typist, start, &Limits::NONE);
//! assert_eq!(outcome.moves(), Some(11));
//! # Ok::<(), fewest_core::typist::Error>(())
//! ```

mod bfs;
#[doc(hidden)]
pub mod bitwise;
mod dfs;
mod parallel;
#[doc(hidden)]
pub mod pieces;
mod sweep;
pub mod textbook;

pub use bfs::Bfs;
#[doc(inline)]
pub use bitwise::BitwiseBfs;
pub use dfs::Dfs;
pub use parallel::parallel_bfs;
#[doc(hidden)]
pub use sweep::{Ball, Dijkstra, Distances, Extent, Lists, Region};
pub use sweep::{Sweep, SweepError, TooLarge};

//! Shortest solutions by look-up.
//!
//! On the typist, [`Skeletons`] answers any pair with one scan of a small table. It shares no
//! search and no move code with the other strategies, so it is an independent witness. On a small
//! board of tiles, [`Distances`] holds every board's distance, from one search out of the goal.
//!
//! ```
//! use fewest_core::typist::{Keyboard, Typist};
//! use fewest_table::Skeletons;
//!
//! let (typist, start) = Typist::parse(Keyboard::STANDARD, "123456", "654321")?;
//! let skeletons = Skeletons::new(Keyboard::STANDARD);
//! assert_eq!(skeletons.moves(start, typist.target()), 11);
//! # Ok::<(), fewest_core::typist::Error>(())
//! ```

mod distances;
mod scan;
mod skeletons;
mod walks;

pub use distances::Distances;
pub use scan::Level;
pub use skeletons::Skeletons;

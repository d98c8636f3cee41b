//! Shortest solutions by look-up.
//!
//! [`Skeletons`] answers any pair with one scan of a small table. It shares no search and no move
//! code with the other strategies, so it is an independent witness.

mod scan;
mod skeletons;
mod walks;

pub use scan::Level;
pub use skeletons::Skeletons;

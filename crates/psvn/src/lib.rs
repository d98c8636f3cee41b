//! Puzzles written in PSVN, the notation in which search researchers exchange them.
//!
//! ```
//! use fewest_core::{Limits, store};
//! use fewest_harness::{Family, Settings};
//! use fewest_naive::Bfs;
//! use fewest_psvn::Psvn;
//!
//! let text = "DOMAIN peg 3  r y e
//!             3  peg peg peg
//!             r e - => e r -  LABEL slide
//!             r X e => e X r  LABEL jump
//!             GOAL e y r";
//! let pegs = Psvn::from_text("pegs", text, &Settings::default())?;
//! let start = pegs.parse("r y e")?.start;
//! let outcome = Bfs::new(store::Fx).search(&pegs.problem(), start, &Limits::NONE);
//! assert_eq!(outcome.path().unwrap()[0].to_string(), "jump");
//! # Ok::<(), fewest_core::Error>(())
//! ```
//!
//! A file is parsed into plain data, and that is compiled to masks and tables on packed states, both
//! forwards and backwards.

mod catalog;
mod compiled;
mod derived;
mod family;
mod limits;
mod model;
mod moves;
mod notation;
mod packed;
mod parse;
mod promises;
mod puzzle;
mod scrambles;
mod sequence;
mod shuffles;
mod space;
mod tally;
#[cfg(test)]
mod tests;
mod walk;

pub use family::{NarrowPsvn, Psvn, PsvnFamily, kind};
pub use moves::Move;
pub use packed::State;
pub use puzzle::PsvnPuzzle;

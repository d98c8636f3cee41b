//! Puzzles written in PSVN, the notation in which search researchers exchange them.
//!
//! ```
//! use fewest_core::Limits;
//! use fewest_harness::{Family, Settings, Solver};
//! use fewest_psvn::Psvn;
//!
//! let text = "DOMAIN peg 3  r y e
//!             3  peg peg peg
//!             r e - => e r -  LABEL slide
//!             r X e => e X r  LABEL jump
//!             GOAL e y r";
//! let pegs = Psvn::from_text("pegs", text, &Settings::default())?;
//! let (catalog, instance) = (pegs.catalog(), pegs.parse("r y e")?);
//! let outcomes = Solver::new(&catalog, None, None)?.solve(&[instance], &Limits::NONE)?;
//! assert_eq!(outcomes[0].path().unwrap()[0].to_string(), "jump");
//! # Ok::<(), fewest_core::Error>(())
//! ```
//!
//! A file is parsed into plain data, and that is compiled to masks and tables on packed states, both
//! forwards and backwards.

mod bidir;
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

pub use family::{NarrowPsvn, Psvn, PsvnFamily};
pub use moves::Move;
pub use packed::State;
pub use puzzle::PsvnPuzzle;

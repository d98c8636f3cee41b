//! Puzzles written in PSVN, the notation in which search researchers exchange them.

pub mod limits;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod parse;

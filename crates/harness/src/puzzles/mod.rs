//! The built-in puzzles. All that the verbs know of one is in its folder.

mod tiles;
mod typist;

pub use tiles::{TilesFamily, TilesSubject, WideTilesFamily};
pub use typist::{TypistFamily, TypistSubject};

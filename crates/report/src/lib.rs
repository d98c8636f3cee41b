//! Turns the CSV records of `fewest compare` and `fewest verify` into Markdown pages and SVG
//! charts, and draws the picture of `fewest draw`. It measures nothing, and the same input gives
//! the same bytes.

mod charts;
mod claims;
mod draw;
mod folder;
mod markdown;
mod pages;
mod peers;
mod plot;
mod races;
mod source;
mod svg;

pub use self::draw::{Drawn, draw};
pub use self::folder::write;
pub use self::source::Source;

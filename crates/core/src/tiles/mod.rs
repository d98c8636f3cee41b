//! Sliding tiles (Luogu P1379): slide tiles into the blank, `0`, until the board is the goal.
//!
//! [`Tiles`] packs a board of up to 16 cells in one word. [`WideTiles`] takes up to 100.
//!
//! ```
//! use fewest_core::replays;
//! use fewest_core::tiles::{Shape, Slide, Tiles};
//!
//! let shape = Shape::new(3, 3)?;
//! let tiles = Tiles::new(shape, shape.default_goal());
//! let start = shape.board(&[1, 2, 3, 8, 4, 0, 7, 6, 5])?;
//! assert!(replays(&tiles, start, &[Slide::Left]));
//! # Ok::<(), fewest_core::tiles::Error>(())
//! ```

mod grid;
mod packed;
mod rank;
mod shape;
mod wide;

pub use grid::{Error, Grid, Slide, Sliding};
pub use packed::Tiles;
pub use shape::{Board, Shape};
pub use wide::{WideBoard, WideTiles};

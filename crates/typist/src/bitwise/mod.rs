//! Breadth-first search of the typist by whole layers: a set of states is a bitset, and a key is an
//! OR of whole words.
//!
//! A key changes at most the first digit, the last, and the one under the cursor. So those digits
//! choose a *row*, and the other three choose a bit in it. A key then takes each bit of a row to
//! the same bit of another row. The rows of one cursor are a *plane*.
//!
//! Here is where `1 2[3]4 5 6` is kept:
//!
//! ```text
//! plane   2     the cursor
//! row   163     the first digit, the last, and the pivot: the middle digit nearest to the cursor
//! word    2     the pivot's partner in its half of the middle
//! bit    45     the other half, in a word of 128 bits
//! ```
//!
//! `up` leads to row 164, `swap0` to row 361 and `swap1` to row 136, all at word 2 and bit 45.
//!
//! A step of the cursor keeps the first and the last digit, and so stays in the *block* of rows 160
//! to 169, but it changes the pivot. `left` exchanges rows for words, and leads to row 162, word 3,
//! bit 45. `right` crosses to the other half, which exchanges a block's 100 words for their 100
//! bits, and leads to row 164, word 5, bit 32.
//!
//! A smaller keyboard has the same layout, with a 0 for each middle digit that it lacks.

mod layers;
mod layout;
mod row;
mod search;
mod trail;

pub(crate) use layers::{Gain, Layers};
pub(crate) use layout::Layout;
pub(crate) use row::{Block, Row, RowMarks, SIDE, filter_rows};
pub use search::BitwiseBfs;
pub(crate) use trail::Trail;

//! Text that holds instances, from arguments, standard input and files alike.
//!
//! Text is a *table* if one of its first lines is a header that names the columns, and otherwise a
//! *list*. Where a form could mean two things, the reader says so and does not guess.
//!
//! Nothing here knows a puzzle. A family that can parse one instance from one line gets lists and
//! tables from [`Family::read`](crate::Family::read). A family with forms of its own describes its
//! columns in a [`Schema`], and reads the lines and the cells with the functions of this module.

mod answer;
mod brackets;
mod numbers;
mod plain;
mod schema;
mod terminal;
mod text;

pub use answer::with_answer;
pub use numbers::{are_numbers, dimensions, intact, lone_number, whole};
pub use schema::{Form, Schema, check_ignored, variant_column};
pub use terminal::TerminalReader;
pub(crate) use text::arguments;
pub use text::{Input, uncommented};

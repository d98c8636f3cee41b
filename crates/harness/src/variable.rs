//! What a user's expression can see of a puzzle.

use fewest_core::Problem;

/// A name in an expression, and how to find its value. `key` and `previous` need none.
pub struct Variable<P: Problem> {
    /// The name.
    pub name: &'static str,
    /// The value.
    pub value: Value<P>,
}

/// How a [`Variable`] is read from a problem and a state.
#[non_exhaustive]
pub enum Value<P: Problem> {
    /// A number.
    Number(fn(&P, P::State) -> i64),
    /// A number that depends on the move about to be made, so that only a rule can see it.
    OfMove(fn(&P, P::State, P::Move) -> i64),
    /// An array of numbers: its length, and the number at an index.
    Array(fn(&P, P::State) -> usize, fn(&P, P::State, usize) -> i64),
    /// A string.
    Text(fn(&P, P::State) -> String),
}

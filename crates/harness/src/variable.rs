//! What a user's expression can see of a puzzle.

use fewest_core::{Problem, Puzzle};

/// A name in an expression, and how to find its value. `key` and `previous` need none.
pub struct Variable<P: Problem> {
    /// The name.
    pub name: &'static str,
    /// The value.
    pub value: Value<P>,
}

impl<P: Problem> Variable<P> {
    /// A variable with this name and value.
    pub fn new(name: &'static str, value: Value<P>) -> Self {
        Self { name, value }
    }
}

impl<P: Puzzle> Variable<P> {
    /// `state`, read from the text of the instance. The text of one `example` decides its type.
    pub(crate) fn state(example: Option<String>) -> Self {
        // A single word such as `0123` may be a row of digits, so it stays text.
        let example = example.and_then(|text| numbers(&text));
        if example.is_none_or(|it| it.len() < 2) {
            return Self::new("state", Value::Text(P::instance));
        }
        let length =
            |problem: &P, state| numbers(&problem.instance(state)).map_or(0, |it| it.len());
        let item = |problem: &P, state, index: usize| {
            numbers(&problem.instance(state)).map_or(0, |it| it[index])
        };
        Self::new("state", Value::Array(length, item))
    }
}

fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = text.split([' ', ',', '[', ']']).filter(|it| !it.is_empty());
    words.map(|it| it.parse().ok()).collect()
}

/// How a [`Variable`] is read from a problem and a state.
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

//! What an expression can see of the typist.

use fewest_core::typist::{Screen, Typist};

use fewest_harness::{Value, Variable};

pub(crate) fn variables() -> Vec<Variable<Typist>> {
    let places = |it: &Typist, _| it.keyboard().places();
    let cursor = |it: &Typist, screen| it.keyboard().cursor(screen) as i64;
    let under_cursor = |it: &Typist, screen| digit(it, screen, it.keyboard().cursor(screen));
    let first = |it: &Typist, screen| digit(it, screen, 0);
    let last = |it: &Typist, screen| digit(it, screen, it.keyboard().places() - 1);
    let wanted = |it: &Typist, _, place| digit(it, it.target(), place);
    vec![
        Variable::new("cursor", Value::Number(cursor)),
        Variable::new("digit", Value::Number(under_cursor)),
        Variable::new("first", Value::Number(first)),
        Variable::new("last", Value::Number(last)),
        Variable::new("digits", Value::Array(places, digit)),
        Variable::new("target", Value::Array(places, wanted)),
    ]
}

fn digit(typist: &Typist, screen: Screen, place: usize) -> i64 {
    typist.keyboard().digit(screen, place).into()
}

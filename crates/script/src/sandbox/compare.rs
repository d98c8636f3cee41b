//! Comparisons that refuse values of different types. In plain rhai such values are just unequal,
//! which hides a slip such as `digit == '0'`.
//!
//! No registered function can override rhai's fast path for operators. So the six comparisons are
//! declared anew, as custom operators, and arithmetic keeps the fast path. Arrays, maps and `in`
//! compare their items through `==`, and so are checked too.

use std::cmp::Ordering::{self, Equal};

use rhai::{Dynamic, Engine, ImmutableString};

use super::code::Outcome;
use super::kind::{Kind, as_number};

/// Each operator, its precedence in rhai, and the orderings for which it is true.
#[allow(clippy::type_complexity)]
const OPERATORS: [(&str, u8, fn(Ordering) -> bool); 6] = [
    ("==", 90, Ordering::is_eq),
    ("!=", 90, Ordering::is_ne),
    ("<", 130, Ordering::is_lt),
    ("<=", 130, Ordering::is_le),
    (">", 130, Ordering::is_gt),
    (">=", 130, Ordering::is_ge),
];

/// Whether `name` is one of the six operators that compare.
pub(crate) fn is_comparison(name: &str) -> bool {
    OPERATORS.iter().any(|(operator, ..)| name == *operator)
}

/// Declares the operators. `check` may refuse a pair of strings that are tested for equality.
pub(super) fn register(
    engine: &mut Engine,
    check: impl Fn(&ImmutableString, &ImmutableString) -> Result<(), String> + Clone + 'static,
) {
    for (operator, precedence, holds) in OPERATORS {
        let check = check.clone();
        let is_equality = matches!(operator, "==" | "!=");
        let compare = move |left: Dynamic, right: Dynamic| -> Outcome<bool> {
            // Anything may be tested against `()`, which is what `get` and `find` give for "none".
            if is_equality && (left.is_unit() || right.is_unit()) {
                return Ok(holds(left.is_unit().cmp(&right.is_unit())));
            }
            if is_equality
                && let Ok(left) = left.as_immutable_string_ref()
                && let Ok(right) = right.as_immutable_string_ref()
            {
                check(&left, &right)?;
            }
            Ok(order(&left, &right)?.map_or(operator == "!=", holds))
        };
        engine
            .disable_symbol(operator)
            .register_custom_operator(operator, precedence)
            .expect("a disabled operator can be declared anew")
            .register_fn(operator, move |a: i64, b: i64| holds(a.cmp(&b)))
            .register_fn(operator, compare);
    }
}

/// The order of two values of one kind, or `None` if either is a float that is not a number.
fn order(left: &Dynamic, right: &Dynamic) -> Outcome<Option<Ordering>> {
    let (kind, other) = (Kind::of(left), Kind::of(right));
    Ok(match kind {
        _ if kind != other => return Err(kind.mismatch(other).into()),
        Kind::Number => {
            let (a, b) = (as_number(left)?, as_number(right)?);
            // Floats that are very near are equal, as in plain rhai, so that 0.1 + 0.2 == 0.3.
            let is_near = (a - b).abs() <= f64::EPSILON * a.abs().min(b.abs());
            is_near.then_some(Equal).or(a.partial_cmp(&b))
        }
        Kind::Boolean => Some(left.as_bool()?.cmp(&right.as_bool()?)),
        Kind::Character => Some(left.as_char()?.cmp(&right.as_char()?)),
        Kind::Text => {
            let right = right.as_immutable_string_ref()?;
            Some(left.as_immutable_string_ref()?.cmp(&right))
        }
        _ => return Err(format!("{kind} cannot be compared in this way").into()),
    })
}

//! Comparisons that refuse values of different types. In rhai those are just unequal, which hides a slip.
//!
//! The six operators are declared anew, so that arithmetic keeps rhai's fast path, which no
//! registered function can override. Arrays, maps and `in` compare their items through `==`.

use std::cmp::Ordering;
use std::rc::Rc;

use rhai::{Dynamic, Engine};

use super::{Host, Kind, Outcome, fail};

/// Each operator, its precedence in rhai, and the orderings for which it is true.
#[allow(clippy::type_complexity)]
pub(crate) const OPERATORS: [(&str, u8, fn(Ordering) -> bool); 6] = [
    ("==", 90, Ordering::is_eq),
    ("!=", 90, Ordering::is_ne),
    ("<", 130, Ordering::is_lt),
    ("<=", 130, Ordering::is_le),
    (">", 130, Ordering::is_gt),
    (">=", 130, Ordering::is_ge),
];

pub(super) fn register(engine: &mut Engine, host: &Rc<impl Host>) {
    for (operator, precedence, holds) in OPERATORS {
        let host = Rc::clone(host);
        let of_any = move |left: Dynamic, right: Dynamic| {
            let ordering = match operator {
                "==" | "!=" => equality(&*host, &left, &right)?,
                _ => order(&left, &right)?,
            };
            Outcome::Ok(ordering.map_or(operator == "!=", holds))
        };
        engine
            .disable_symbol(operator)
            .register_custom_operator(operator, precedence)
            .expect("a disabled operator can be declared anew")
            .register_fn(operator, move |a: i64, b: i64| holds(a.cmp(&b)))
            .register_fn(operator, of_any);
    }
}

/// `None` is unequal. Anything may be tested against `()`, which is what `get` and `find` give for "none".
fn equality(host: &impl Host, left: &Dynamic, right: &Dynamic) -> Outcome<Option<Ordering>> {
    match (Kind::of(left), Kind::of(right)) {
        (Kind::Nothing, Kind::Nothing) => return Ok(Some(Ordering::Equal)),
        (Kind::Nothing, _) | (_, Kind::Nothing) => return Ok(None),
        (Kind::Text, Kind::Text) => {
            let (left, right) = (
                left.as_immutable_string_ref()?,
                right.as_immutable_string_ref()?,
            );
            host.check_strings(&left, &right).or_else(fail)?;
        }
        _ => {}
    }
    order(left, right)
}

/// `None` is for a float that is not a number.
fn order(left: &Dynamic, right: &Dynamic) -> Outcome<Option<Ordering>> {
    let float = |it: &Dynamic| it.as_float().or_else(|_| it.as_int().map(|n| n as f64));
    let (kind, other) = (Kind::of(left), Kind::of(right));
    Ok(match kind {
        _ if kind != other => return fail(kind.mismatch(other)),
        Kind::Number => {
            let (left, right) = (float(left)?, float(right)?);
            // As in rhai, so that 0.1 + 0.2 == 0.3.
            let is_near = (left - right).abs() <= f64::EPSILON * left.abs().min(right.abs());
            if is_near {
                Some(Ordering::Equal)
            } else {
                left.partial_cmp(&right)
            }
        }
        Kind::Boolean => Some(left.as_bool()?.cmp(&right.as_bool()?)),
        Kind::Character => Some(left.as_char()?.cmp(&right.as_char()?)),
        Kind::Text => {
            let right = right.as_immutable_string_ref()?;
            Some(left.as_immutable_string_ref()?.cmp(&right))
        }
        _ => return fail(format!("{kind} cannot be compared in this way")),
    })
}

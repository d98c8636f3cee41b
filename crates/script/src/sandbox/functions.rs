//! The built-in functions that are replaced, because nothing can interrupt one, and the one that is added.

use std::rc::Rc;

use rhai::{
    Array, Dynamic, Engine, EvalAltResult, FuncRegistration, ImmutableString, Map, Position,
};

use super::budget::{Budget, MAX_SIZE, size_of_value};
use super::{MAX_SYNTAX_DEPTH, Outcome, fail};

pub(super) fn register(engine: &mut Engine, budget: &Rc<Budget>) {
    let budget = Rc::clone(budget);
    engine
        .register_fn("sleep", |_: i64| ())
        .register_fn("sleep", |_: f64| ())
        .register_fn("timestamp", || fail::<()>("there is no clock".to_owned()))
        .register_fn("parse_json", move |text| parse_json(&budget, &text));
    // Otherwise rhai would let them change a copy of a constant, and so do nothing.
    let changing = |name| FuncRegistration::new(name).with_purity(false);
    changing("pad").register_into_engine(engine, pad_string);
    changing("pad").register_into_engine(engine, pad_array);
    changing("swap").register_into_engine(engine, |array: &mut Array, i: i64, j: i64| {
        swap(array, i, j)
    });
    changing("swap").register_into_engine(engine, |text: &mut ImmutableString, i: i64, j: i64| {
        let mut characters: Vec<_> = text.chars().collect();
        swap(&mut characters, i, j).map(|()| *text = characters.into_iter().collect())
    });
}

/// rhai runs the text as an expression, with a fresh count of operations. On a bare engine it can
/// call nothing, so the work is bounded by the text, which counts as read.
fn parse_json(budget: &Budget, text: &ImmutableString) -> Outcome<Map> {
    budget.charge(&text.clone().into()).or_else(fail)?;
    let mut bare = Engine::new_raw();
    bare.set_max_expr_depths(MAX_SYNTAX_DEPTH, MAX_SYNTAX_DEPTH)
        .disable_symbol("eval");
    bare.parse_json(text, true)
}

fn too_large() -> Outcome<()> {
    Err(EvalAltResult::ErrorDataTooLarge(String::new(), Position::NONE).into())
}

fn pad_string(text: &mut ImmutableString, length: i64, padding: &str) -> Outcome<()> {
    let missing = (length.max(0) as usize).saturating_sub(text.chars().count());
    if missing > MAX_SIZE {
        return too_large();
    }
    if missing > 0 && padding.is_empty() {
        return fail("padding with an empty string may never end".to_owned());
    }
    *text += padding.chars().cycle().take(missing).collect::<String>();
    Ok(())
}

fn pad_array(array: &mut Array, length: i64, item: Dynamic) -> Outcome<()> {
    let missing = (length.max(0) as usize).saturating_sub(array.len());
    let each = size_of_value(&item).or_else(fail)? + 1;
    if missing.saturating_mul(each) > MAX_SIZE {
        return too_large();
    }
    array.resize(array.len() + missing, item);
    Ok(())
}

fn swap<T>(items: &mut [T], first: i64, second: i64) -> Outcome<()> {
    let length = items.len();
    let place = |index: i64| {
        let outside = || EvalAltResult::ErrorArrayBounds(length, index, Position::NONE);
        from_either_end(index, length).ok_or_else(outside)
    };
    items.swap(place(first)?, place(second)?);
    Ok(())
}

/// The place that an index stands for. As everywhere in rhai, -1 is the last.
pub(crate) fn from_either_end(index: i64, length: usize) -> Option<usize> {
    let place = if index < 0 {
        index + length as i64
    } else {
        index
    };
    usize::try_from(place).ok().filter(|&it| it < length)
}

//! The head of a file: its domains, and the domain of each position.

use std::fmt::Display;
use std::sync::Arc;

use fewest_core::{Error, quoted};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cells::starred;
use super::tokens::{Token, Tokens};
use crate::limits::{MAX_POSITIONS, MAX_RULES, MAX_VALUES};
use crate::model::{Domain, Model, folded};

/// A model that has no rules or goals yet.
pub(super) fn head(tokens: &mut Tokens) -> Result<Model, Error> {
    let mut model = Model::default();
    let mut places = FxHashMap::<String, usize>::default();
    while tokens.skip("DOMAIN") {
        let name = tokens.take("the name of a domain")?;
        if model.domains.len() == MAX_RULES {
            return Err(name.too_large(format!("a file has at most {MAX_RULES} domains")));
        }
        let key = folded(name.text).collect();
        if places.insert(key, model.domains.len()).is_some() {
            return Err(name.expected("a name that no other domain has"));
        }
        Arc::make_mut(&mut model.domains).push(named(tokens, name.text)?);
    }

    let mut what = "DOMAIN, or the number of positions".to_owned();
    // A domain that lacks a value has taken the next token for it.
    if let Some(Domain { name, values }) = model.domains.last() {
        let (name, last) = (quoted(name), quoted(&values[values.len() - 1]));
        what = format!("{what}, after the domain {name}, whose last value is {last}");
    }
    let token = tokens.take(&what)?;
    let length = count(&token, token.text, what, MAX_POSITIONS, "positions")?;
    for position in 1..=length {
        let what = format!(
            "the domain of position {position} of {length}: a DOMAIN's name, a size k, or kN"
        );
        let token = tokens.take(&what)?;
        let key: String = folded(token.text).collect();
        let place = *places.entry(key).or_insert(model.domains.len());
        if place == model.domains.len() {
            Arc::make_mut(&mut model.domains).push(numeric(&token, &what)?);
        }
        model.positions.push(place);
    }
    Ok(model)
}

fn named(tokens: &mut Tokens, name: &str) -> Result<Domain, Error> {
    let shown = quoted(name);
    let what = format!("the number of values of the domain {shown}");
    let token = tokens.take(&what)?;
    let size = count(&token, token.text, what, MAX_VALUES, "values in a domain")?;
    let (mut values, mut seen) = (Vec::new(), FxHashSet::<String>::default());
    for number in 1..=size {
        let what = format_args!("value {number} of {size} of the domain {shown}");
        let value = tokens.take(what)?;
        if value.is("-") || value.is("=>") || starred(value.text).is_some() {
            return Err(value.expected(format!("{what}, which is not -, =>, or a word after a *")));
        }
        if !seen.insert(folded(value.text).collect()) {
            return Err(value.expected(format!("{what}, but it has this one already")));
        }
        values.push(value.text.to_owned());
    }
    let name = name.to_owned();
    Ok(Domain { name, values })
}

/// `k` is the values from 0 to k − 1, and `kN` is those from 1 to k.
fn numeric(token: &Token, what: &str) -> Result<Domain, Error> {
    let (digits, first) = match token.text.strip_suffix(['n', 'N']) {
        Some(digits) => (digits, 1),
        None => (token.text, 0),
    };
    let size = count(token, digits, what, MAX_VALUES, "values in a domain")?;
    Ok(Domain {
        name: token.text.to_owned(),
        values: (first..first + size).map(|it| it.to_string()).collect(),
    })
}

/// The number from 1 to `most` that `digits`, a part of `token`, spell.
fn count(
    token: &Token,
    digits: &str,
    what: impl Display,
    most: usize,
    unit: &str,
) -> Result<usize, Error> {
    if digits.is_empty() || !digits.bytes().all(|it| it.is_ascii_digit()) {
        return Err(token.expected(what));
    }
    match digits.parse() {
        Ok(0) => Err(token.expected(format!("{what}; it is at least 1"))),
        Ok(count) if count <= most => Ok(count),
        _ => Err(token.too_large(format!("the limit is {most} {unit}"))),
    }
}

//! The cells of rules and goals.

use fewest_core::{Error, quoted};
use rustc_hash::FxHashMap;

use super::tokens::{Token, Tokens};
use crate::model::{Cell, Model, Value, folded};

/// Reads cells, and gathers the warnings about them.
pub(super) struct Cells {
    /// The values of each domain that a position has.
    constants: FxHashMap<(usize, String), Value>,
    /// By domain, the [`misspellings`] of those values.
    misspelt: FxHashMap<(usize, String), Value>,
    /// The name and the domain of each variable of the current rule or goal.
    variables: Vec<(String, usize)>,
    /// The positions of the last side that have a `*`.
    pub(super) promised: Vec<usize>,
    warnings: Vec<String>,
    slips: usize,
}

impl Cells {
    /// A generated file repeats a slip in every rule.
    const MAX_WARNINGS: usize = 5;

    pub(super) fn new(model: &Model) -> Self {
        let mut constants = FxHashMap::<(usize, String), Value>::default();
        for &domain in &model.positions {
            for (value, name) in (0..).zip(&model.domains[domain].values) {
                constants.insert((domain, folded(name).collect()), value);
            }
        }
        let mut misspelt = FxHashMap::default();
        for ((domain, name), &value) in &constants {
            misspelt.extend(misspellings(name).map(|it| ((*domain, it), value)));
        }
        Self {
            constants,
            misspelt,
            variables: Vec::new(),
            promised: Vec::new(),
            warnings: Vec::new(),
            slips: 0,
        }
    }

    /// Begins another rule or goal.
    pub(super) fn forget_variables(&mut self) {
        self.variables.clear();
    }

    /// A cell for each position. `place` says, for an error, whose they are.
    pub(super) fn side(
        &mut self,
        model: &Model,
        tokens: &mut Tokens,
        place: &str,
    ) -> Result<Vec<Cell>, Error> {
        self.promised.clear();
        let length = model.positions.len();
        let cell = |position: usize| {
            let what = format_args!("cell {} of {length} {place}", position + 1);
            let token = tokens.take(what)?;
            let cell = self.cell(model, position, &token);
            cell.ok_or_else(|| token.expected(format!("-, a value or a variable as {what}")))
        };
        (0..length).map(cell).collect()
    }

    fn cell(&mut self, model: &Model, position: usize, token: &Token) -> Option<Cell> {
        if token.is("-") {
            return Some(Cell::Keep);
        }
        let symbol = starred(token.text)
            .inspect(|_| self.promised.push(position))
            .unwrap_or(token.text);
        let key = (model.positions[position], folded(symbol).collect());
        if let Some(&value) = self.constants.get(&key) {
            return Some(Cell::Constant(value));
        }
        let (domain, name) = key;
        let variable = can_be_variable(&name).then(|| self.variable(model, domain, name, token));
        variable.map(Cell::Variable)
    }

    fn variable(&mut self, model: &Model, domain: usize, name: String, token: &Token) -> u16 {
        let is_it = |it: &(String, usize)| it.0 == name && it.1 == domain;
        if let Some(number) = self.variables.iter().position(is_it) {
            return number as u16;
        }
        let shown = |domain: usize| quoted(&model.domains[domain].name);
        let namesake = self.variables.iter().find(|it| it.0 == name);
        let unsigned = name.trim_start_matches(['-', '+']);
        let meant = misspellings(&name).find_map(|it| self.misspelt.get(&(domain, it)));
        if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            let values = &model.domains[domain].values;
            let (first, last) = (&values[0], &values[values.len() - 1]);
            self.warn(token.locate(format!(
                "this number is outside the domain {} ({first} to {last}), \
                 so it is read as a variable",
                shown(domain)
            )));
        } else if let Some(&value) = meant {
            let value = quoted(&model.domains[domain].values[usize::from(value)]);
            self.warn(token.locate(format!(
                "this word is like the value {value}, but it is read as a variable"
            )));
        } else if name.contains([',', ';', ':', '#']) || !name.contains(char::is_alphanumeric) {
            self.warn(token.locate(
                "only white space parts cells, and only - is any value, so this is read as a variable",
            ));
        } else if let Some(&(_, other)) = namesake {
            self.warn(token.locate(format!(
                "this variable is used in two domains, {} and {}, so it is read as two variables",
                shown(other),
                shown(domain)
            )));
        }
        self.variables.push((name, domain));
        self.variables.len() as u16 - 1
    }

    fn warn(&mut self, warning: String) {
        self.slips += 1;
        if self.slips <= Self::MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }

    pub(super) fn into_warnings(mut self) -> Vec<String> {
        let more = self.slips - self.warnings.len();
        if more > 0 {
            self.warnings.push(format!("{more} more of these slips"));
        }
        self.warnings
    }
}

/// What follows the `*` that begins a word. A lone `*` is a word itself.
pub(super) fn starred(word: &str) -> Option<&str> {
    word.strip_prefix('*').filter(|it| !it.is_empty())
}

/// A word of 4 to 20 letters, and all that it is with one left out. Two words share one of these if
/// a letter was added, lost, changed or moved. Shorter words do so by chance.
fn misspellings(word: &str) -> impl Iterator<Item = String> {
    let is_word = word.chars().all(char::is_alphabetic);
    let length = word.chars().count();
    let without = move |place: usize| {
        let kept = word.chars().enumerate().filter(|it| it.0 != place);
        kept.map(|it| it.1).collect()
    };
    let places = (is_word && (4..=20).contains(&length)).then_some(0..=length);
    places.into_iter().flatten().map(without)
}

/// A keyword among the cells shows that some are missing. An arrow that touches a cell, or a dash
/// from a word processor, would change the puzzle unnoticed if it were taken for a variable.
fn can_be_variable(name: &str) -> bool {
    let is_keyword = ["domain", "goal", "label", "cost"].contains(&name);
    let is_dashes = name.chars().all(|c| "-‐‑‒–—−".contains(c));
    !(is_keyword || is_dashes || name.contains("=>") || name.starts_with('*'))
}

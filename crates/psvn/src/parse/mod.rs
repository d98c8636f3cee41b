//! From a file's text to a [`Model`].
//!
//! ```text
//! file   = domain* n domref{n} (rule | goal)*
//! domain = "DOMAIN" name k value{k}
//! domref = name | k | k "N"
//! rule   = cell{n} "=>" cell{n} ["LABEL" token] ["COST" integer]
//! goal   = "GOAL" cell{n}
//! cell   = "-" | symbol | "*" symbol
//! ```

mod cells;
mod domains;
mod tokens;

use std::sync::Arc;

use fewest_core::{Error, MAX_COST, quoted};

use self::cells::Cells;
pub use self::tokens::{Token, Tokens, read};
use crate::limits::{MAX_MOVES, MAX_RULES, MAX_SUCCESSORS};
use crate::model::{Cell, Model, Rule};

/// What a text says.
#[derive(Debug)]
pub struct Parsed {
    /// The puzzle.
    pub model: Model,
    /// What is allowed, but is nearly always a slip.
    pub warnings: Vec<String>,
    /// The place of each rule that has a `*` on its left, and the positions that have one.
    pub promises: Vec<(usize, Vec<usize>)>,
}

/// Reads a whole puzzle. With `unit_costs`, a rule's `COST` is ignored.
///
/// # Errors
///
/// At the first token that is malformed or passes a limit.
pub fn parse(text: &str, unit_costs: bool) -> Result<Parsed, Error> {
    let mut tokens = Tokens::new(text);
    let model = domains::head(&mut tokens)?;
    let mut parser = Parser {
        cells: Cells::new(&model),
        tokens,
        model,
        unit_costs,
        moves: 0,
        promises: Vec::new(),
        label_begins_line: false,
    };
    while let Some(first) = parser.tokens.peek() {
        parser.rule_or_goal(&first)?;
    }
    Ok(Parsed {
        model: parser.model,
        warnings: parser.cells.into_warnings(),
        promises: parser.promises,
    })
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    cells: Cells,
    model: Model,
    unit_costs: bool,
    promises: Vec<(usize, Vec<usize>)>,
    /// The successors of the rules so far.
    moves: u64,
    /// Whether the last label did. A bare `LABEL` takes the first token of the next line.
    label_begins_line: bool,
}

impl Parser<'_> {
    fn rule_or_goal(&mut self, first: &Token) -> Result<(), Error> {
        self.cells.forget_variables();
        // Line ends mean nothing, so a misspelt keyword or a cell too many is taken for the next rule.
        let (word, line) = (quoted(first.text), first.line);
        let follows_late_label = std::mem::take(&mut self.label_begins_line);
        let begins = if first.begins_line {
            format!("that begins with {word} on line {line}")
        } else if follows_late_label {
            format!("that begins with {word}; the LABEL before line {line} took its first word")
        } else {
            format!("that begins with {word} in the middle of line {line}; check that line")
        };
        if self.tokens.skip("GOAL") {
            let goal = self.side(&format!("of the goal {begins}"))?;
            self.model.goals.push(goal);
        } else {
            let rule = self.rule(&begins)?;
            self.count_successors(&rule, first)?;
            Arc::make_mut(&mut self.model.rules).push(rule);
        }
        if self.model.rules.len().max(self.model.goals.len()) > MAX_RULES {
            return Err(
                first.too_large(format!("the limit is {MAX_RULES} rules, and as many goals"))
            );
        }
        Ok(())
    }

    fn side(&mut self, place: &str) -> Result<Vec<Cell>, Error> {
        self.cells.side(&self.model, &mut self.tokens, place)
    }

    fn rule(&mut self, begins: &str) -> Result<Rule, Error> {
        let left = self.side(&format!("on the left of the rule {begins}"))?;
        if !self.cells.promised.is_empty() {
            self.promises
                .push((self.model.rules.len(), self.cells.promised.clone()));
        }
        let what = format_args!("=> after the {} cells of the rule {begins}", left.len());
        let arrow = self.tokens.take(what)?;
        if !arrow.is("=>") {
            return Err(arrow.expected(what));
        }
        let right = self.side(&format!("on the right of the rule {begins}"))?;
        let label = if self.tokens.skip("LABEL") {
            let label = self.tokens.take("a label after LABEL")?;
            self.label_begins_line = label.begins_line;
            label.text.to_owned()
        } else {
            format!("rule_{}", self.model.rules.len() + 1)
        };
        let cost = if self.tokens.skip("COST") {
            self.cost(&label)?
        } else {
            1
        };
        Ok(Rule {
            left,
            right,
            label,
            cost,
        })
    }

    fn cost(&mut self, label: &str) -> Result<u32, Error> {
        let what = format!(
            "a whole number from 0 to {MAX_COST} as the COST of {}",
            quoted(label)
        );
        let token = self.tokens.take(&what)?;
        let cost: i64 = token.text.parse().map_err(|_| token.expected(&what))?;
        match cost {
            _ if self.unit_costs => Ok(1),
            0.. if cost <= MAX_COST.into() => Ok(cost as u32),
            _ => Err(token.expected(&what)),
        }
    }

    fn count_successors(&mut self, rule: &Rule, first: &Token) -> Result<(), Error> {
        let successors = self.model.successors(rule);
        if successors > MAX_SUCCESSORS {
            return Err(first.too_large(format!(
                "this rule's unbound variables pass the limit of {MAX_SUCCESSORS} successors"
            )));
        }
        self.moves += successors;
        if self.moves > MAX_MOVES {
            return Err(first.too_large(format!(
                "the rules so far pass the limit of {MAX_MOVES} successors in all"
            )));
        }
        Ok(())
    }
}

//! A sequence of moves as one rule.
//!
//! `X Y - => Y X -` and then `0 - Z => Z - 0` compose to `A 0 C => C A 0`: the second move tests
//! the first position, which by then holds what began in the second.

use crate::limits::MAX_VALUES;
use crate::model::{Cell, Model, Rule};

/// A constant, below [`MAX_VALUES`], or else what some position held at first.
type Term = u16;

/// A term for each position. It stands for all the states that give the terms' positions values.
pub(super) type Terms = Box<[Term]>;

fn held_at(position: usize) -> Term {
    (MAX_VALUES + position) as Term
}

/// What a term means where the positions hold `terms`.
fn resolve(term: Term, terms: &[Term]) -> Term {
    let position = usize::from(term).checked_sub(MAX_VALUES);
    position.map_or(term, |position| terms[position])
}

/// One move: a rule whose unbound variables have been given values.
pub(super) struct Step {
    /// Positions, and what each must hold.
    tests: Vec<(usize, Term)>,
    /// Positions, and what each is given.
    writes: Vec<(usize, Term)>,
}

impl Step {
    /// The digits of `choice` are the values of the unbound variables, the first one's lowest.
    pub(super) fn new(model: &Model, rule: &Rule, mut choice: u64) -> Self {
        let mut chosen = Vec::new();
        for position in rule.unbound() {
            let size = model.size(position) as u64;
            chosen.push((rule.right[position], (choice % size) as Term));
            choice /= size;
        }
        let term = |cell: &Cell| match *cell {
            Cell::Keep => None,
            Cell::Constant(value) => Some(value),
            Cell::Variable(_) => {
                let bound = rule.left.iter().position(|it| it == cell).map(held_at);
                bound.or_else(|| chosen.iter().find(|it| it.0 == *cell).map(|it| it.1))
            }
        };
        let telling = |side: &[Cell]| {
            let terms = side.iter().enumerate();
            let terms = terms.filter_map(|(position, cell)| Some((position, term(cell)?)));
            terms.filter(|it| it.1 != held_at(it.0)).collect()
        };
        Self {
            tests: telling(&rule.left),
            writes: telling(&rule.right),
        }
    }

    /// What it makes of `terms`, if it applies to every state that they stand for.
    pub(super) fn apply(&self, terms: &[Term]) -> Option<Terms> {
        let passes = |&(position, term): &(usize, Term)| terms[position] == resolve(term, terms);
        self.tests.iter().all(passes).then(|| self.write(terms))
    }

    fn write(&self, terms: &[Term]) -> Terms {
        let mut next = Terms::from(terms);
        for &(position, term) in &self.writes {
            next[position] = resolve(term, terms);
        }
        next
    }
}

/// Just the states that a sequence applies to, and what it makes of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Composed {
    pub(super) before: Terms,
    pub(super) after: Terms,
}

impl Composed {
    /// The sequence of no moves.
    pub(super) fn empty(positions: usize) -> Self {
        let before: Terms = (0..positions).map(held_at).collect();
        let after = before.clone();
        Self { before, after }
    }

    /// The sequence with one more move, if that applies anywhere.
    pub(super) fn then(&self, step: &Step) -> Option<Self> {
        let mut longer = self.clone();
        for &(position, term) in &step.tests {
            longer.equate(longer.after[position], resolve(term, &longer.after))?;
        }
        longer.after = step.write(&longer.after);
        Some(longer)
    }

    /// The lesser term stays: a constant, or the first position. So equal rules have equal terms.
    fn equate(&mut self, one: Term, other: Term) -> Option<()> {
        let (kept, replaced) = (one.min(other), one.max(other));
        if kept == replaced {
            return Some(());
        }
        if replaced < held_at(0) {
            return None;
        }
        for term in self.before.iter_mut().chain(&mut self.after) {
            if *term == replaced {
                *term = kept;
            }
        }
        Some(())
    }
}

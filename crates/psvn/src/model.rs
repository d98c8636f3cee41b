//! A puzzle as plain data: what a file says, with values and variables numbered.

use std::sync::Arc;

/// A value, as its place in its domain.
pub type Value = u16;

/// The values that a position can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domain {
    /// As the file writes it: `peg`, `9` or `3N`.
    pub name: String,
    /// At least one, as the file writes them.
    pub values: Vec<String>,
}

impl Domain {
    /// The value with this name, in any letter case.
    pub fn value(&self, name: &str) -> Option<Value> {
        let exact = self.values.iter().position(|it| it == name);
        let in_any_case = || self.values.iter().position(|it| is_same_word(it, name));
        exact.or_else(in_any_case).map(|place| place as Value)
    }
}

/// Whether two words differ at most in letter case.
pub(crate) fn is_same_word(one: &str, other: &str) -> bool {
    folded(one).eq(folded(other))
}

/// The letters of a word, with their case removed.
pub(crate) fn folded(word: &str) -> impl Iterator<Item = char> {
    word.chars().flat_map(char::to_lowercase)
}

/// What one side of a rule, or a goal, says of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Cell {
    /// `-`: on the left it tests nothing, and on the right it keeps the value.
    Keep,
    /// A value of the position's domain.
    Constant(Value),
    /// A variable of this one rule or goal. All its positions have the same domain.
    Variable(u16),
}

/// A rule. Each side has a cell for each position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The states that it applies to.
    pub left: Vec<Cell>,
    /// What it makes of them.
    pub right: Vec<Cell>,
    /// Its name, which other rules may share.
    pub label: String,
    /// What each of its moves costs.
    pub cost: u32,
}

impl Rule {
    /// The rule that gives this one's predecessors.
    ///
    /// `0 X - => X 0 1` becomes `X 0 1 => 0 X Y`: the last value was overwritten untested, so it
    /// may have been any.
    #[must_use]
    pub fn reversed(&self) -> Self {
        let variables = self.left.iter().chain(&self.right).map(|cell| match cell {
            Cell::Variable(number) => number + 1,
            _ => 0,
        });
        let mut fresh = variables.max().unwrap_or(0);
        let reverse = |(&before, &after): (&Cell, &Cell)| match (before, after) {
            (_, Cell::Keep) => (before, Cell::Keep),
            (Cell::Keep, _) => {
                fresh += 1;
                (after, Cell::Variable(fresh - 1))
            }
            _ => (after, before),
        };
        let (left, right) = self.left.iter().zip(&self.right).map(reverse).unzip();
        let label = self.label.clone();
        Self {
            left,
            right,
            label,
            cost: self.cost,
        }
    }

    /// The first position of each variable that only the right side has.
    pub fn unbound(&self) -> impl Iterator<Item = usize> {
        (0..self.right.len()).filter(|&position| {
            let cell = &self.right[position];
            matches!(cell, Cell::Variable(_))
                && !self.left.contains(cell)
                && !self.right[..position].contains(cell)
        })
    }
}

/// A whole puzzle. A clone shares all that is large, so one for each of many goals costs little.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Model {
    /// The named domains, and each numeric one that a position has.
    pub domains: Arc<Vec<Domain>>,
    /// By position, a place in `domains`.
    pub positions: Vec<usize>,
    /// In the file's order.
    pub rules: Arc<Vec<Rule>>,
    /// Patterns, like left sides. A goal is a state that matches any.
    pub goals: Vec<Vec<Cell>>,
}

impl Model {
    /// Whether some rule costs other than one.
    pub fn has_costs(&self) -> bool {
        self.rules.iter().any(|rule| rule.cost != 1)
    }

    /// The domain of a position.
    pub fn domain(&self, position: usize) -> &Domain {
        &self.domains[self.positions[position]]
    }

    /// How many values a position can hold.
    pub fn size(&self, position: usize) -> usize {
        self.domain(position).values.len()
    }

    /// How many successors a rule gives where it applies. The count stops at `u64::MAX`.
    pub fn successors(&self, rule: &Rule) -> u64 {
        let sizes = rule.unbound().map(|position| self.size(position) as u64);
        sizes.fold(1, u64::saturating_mul)
    }
}

//! A smaller puzzle, made by merging values and dropping positions.

use std::iter::zip;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::model::{Cell, Domain, Model, Rule, Value, index_of};

/// For each position, which of its values count as one. A position is dropped if all its values do.
///
/// Every move is also a move of the smaller puzzle, or changes nothing there, and every goal is
/// also a goal there. So no distance in the smaller puzzle exceeds the true one.
#[derive(Clone, Debug)]
pub(crate) struct Abstraction {
    /// For each position and value, the value's class, which is its value in the smaller puzzle.
    /// Classes are numbered in the order of their first values.
    pub(super) classes: Vec<Vec<Value>>,
}

impl Abstraction {
    /// At each position, the values that have the same `label` count as one.
    pub(crate) fn new(model: &Model, label: impl Fn(usize, Value) -> Option<Value>) -> Self {
        let mut classes = Vec::new();
        for position in 0..model.positions.len() {
            let mut labels = Vec::new();
            let class = |value| intern(&mut labels, label(position, value)) as Value;
            classes.push((0..model.size(position) as Value).map(class).collect());
        }
        Self { classes }
    }

    /// How many values a position has in the smaller puzzle.
    fn size(&self, position: usize) -> usize {
        usize::from(self.classes[position].iter().copied().fold(0, Value::max)) + 1
    }

    /// The smaller puzzle. A dropped position stays, with one value, and so takes no bits.
    /// Positions share a domain there if they are merged in the same way.
    pub(super) fn apply(&self, model: &Model) -> Model {
        let mut smaller = Model::default();
        let mut merges = Vec::new();
        for (position, classes) in self.classes.iter().enumerate() {
            smaller.positions.push(intern(&mut merges, classes));
            Arc::make_mut(&mut smaller.domains).resize_with(merges.len(), || Domain {
                name: String::new(),
                values: vec![String::new(); self.size(position)],
            });
        }
        let mut rules = Vec::<Rule>::new();
        let mut indices = FxHashMap::default();
        for rule in model.rules.iter() {
            let mut variables = Vec::new();
            let left = self.side(&smaller, &rule.left, &mut variables);
            let right = self.side(&smaller, &rule.right, &mut variables);
            if zip(&left, &right).all(|(before, after)| *after == Cell::Keep || after == before) {
                continue;
            }
            // Rules that have become one cost what the cheapest of them did.
            let sides = (left.clone(), right.clone());
            let index = *indices.entry(sides).or_insert(rules.len());
            match rules.get_mut(index) {
                Some(same) => same.cost = same.cost.min(rule.cost),
                None => rules.push(Rule {
                    left,
                    right,
                    label: String::new(),
                    cost: rule.cost,
                }),
            }
        }
        let goal = |cells: &Vec<Cell>| self.side(&smaller, cells, &mut Vec::new());
        smaller.goals = model.goals.iter().map(goal).collect();
        smaller.rules = Arc::new(rules);
        smaller
    }

    /// One side of a rule, or a goal, in the `smaller` puzzle. `variables` has the old variable and
    /// the new domain of each of the rule's new variables so far.
    ///
    /// A variable becomes one variable for each way in which its positions are merged. This only
    /// loosens a rule. A variable that was bound at a dropped position becomes unbound.
    fn side(
        &self,
        smaller: &Model,
        cells: &[Cell],
        variables: &mut Vec<(u16, usize)>,
    ) -> Vec<Cell> {
        let cell = |(position, cell): (usize, &Cell)| match *cell {
            _ if smaller.size(position) == 1 => Cell::Keep,
            Cell::Keep => Cell::Keep,
            Cell::Constant(value) => Cell::Constant(self.classes[position][usize::from(value)]),
            Cell::Variable(number) => {
                Cell::Variable(intern(variables, (number, smaller.positions[position])) as u16)
            }
        };
        cells.iter().enumerate().map(cell).collect()
    }

    /// Says what the abstraction keeps, as in `positions 1-9 with {6 7 8} merged`.
    pub(crate) fn describe(&self, model: &Model) -> String {
        let merged = |position| (self.size(position) > 1).then(|| self.merged(model, position));
        let merged: Vec<_> = (0..self.classes.len()).map(merged).collect();
        let mut phrases = Vec::new();
        for positions in groups(&merged) {
            if let Some(merged) = &merged[positions[0]] {
                let plural = if positions.len() > 1 { "s" } else { "" };
                phrases.push(format!("position{plural} {}{merged}", ranges(positions)));
            }
        }
        phrases.extend(phrases.is_empty().then(|| "no position".to_owned()));
        phrases.join(", and ")
    }

    /// Says which values are merged at a position, as in ` with {1 2} {6 7 8} merged`, or nothing.
    fn merged(&self, model: &Model, position: usize) -> String {
        let name = |&value: &usize| model.domain(position).values[value].as_str();
        let set = |class: &Vec<usize>| class.iter().map(name).collect::<Vec<_>>().join(" ");
        let classes = groups(&self.classes[position]);
        let sets: Vec<_> = classes.iter().filter(|it| it.len() > 1).map(set).collect();
        match &sets[..] {
            [] => String::new(),
            _ => format!(" with {{{}}} merged", sets.join("} {")),
        }
    }
}

/// The index of `item` in `known`, to which it is added if it is new.
fn intern<T: PartialEq>(known: &mut Vec<T>, item: T) -> usize {
    index_of(known, &item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}

/// For each distinct label, in the order of their first occurrence, the indices that have it.
pub(super) fn groups<T: PartialEq>(labels: &[T]) -> Vec<Vec<usize>> {
    let mut groups = Vec::<Vec<usize>>::new();
    for (index, label) in labels.iter().enumerate() {
        match groups.iter_mut().find(|group| labels[group[0]] == *label) {
            Some(group) => group.push(index),
            None => groups.push(vec![index]),
        }
    }
    groups
}

/// Writes indices as a user counts them, from 1. The indices 0, 1, 2, 3 and 6 are `1-4 7`.
pub(super) fn ranges(mut indices: Vec<usize>) -> String {
    indices.sort_unstable();
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{}-{}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    };
    let runs = indices.chunk_by(|a, b| a + 1 == *b);
    runs.map(range).collect::<Vec<_>>().join(" ")
}

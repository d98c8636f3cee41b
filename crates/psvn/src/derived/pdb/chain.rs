//! Chains of ever finer abstractions. Each begins with everything dropped, and each step tells a
//! few more values apart.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::abstraction::Abstraction;
use crate::model::{Cell, Model, Value};

/// Some positions, and the values that are told apart at each.
type Step = (Vec<usize>, Vec<Value>);

#[derive(PartialEq, Eq)]
pub(super) struct Chain(Vec<Step>);

impl Chain {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The abstraction after so many steps.
    pub(super) fn after(&self, model: &Model, steps: usize) -> Abstraction {
        let positions = 0..model.positions.len();
        let mut is_apart: Vec<_> = positions.map(|it| vec![false; model.size(it)]).collect();
        for (positions, values) in &self.0[..steps] {
            for &position in positions {
                for &value in values {
                    is_apart[position][usize::from(value)] = true;
                }
            }
        }
        Abstraction::new(model, |position, value| {
            is_apart[position][usize::from(value)].then_some(value)
        })
    }
}

/// A way to go through a list.
#[derive(Clone, Copy)]
enum Order {
    Forwards,
    Backwards,
    FromTheMiddle,
    EverySecondFirst,
}

impl Order {
    fn of<T>(self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().enumerate().collect();
        let middle = items.len() / 2;
        match self {
            Self::Forwards => {}
            Self::Backwards => items.reverse(),
            Self::FromTheMiddle => items.rotate_left(middle),
            Self::EverySecondFirst => items.sort_by_key(|it| it.0 % 2),
        }
        items.into_iter().map(|it| it.1).collect()
    }
}

/// Up to twelve. In each of four orders, a chain takes a value of a group of linked positions at a
/// step, or a value of a whole domain, or a whole position.
pub(super) fn chains(model: &Model) -> Vec<Chain> {
    use Order::{Backwards, EverySecondFirst, Forwards, FromTheMiddle};
    let (linked, domains) = (groups(&links(model)), groups(&model.positions));
    let tests = tests(model);
    let mut chains = Vec::new();
    for order in [Forwards, Backwards, FromTheMiddle, EverySecondFirst] {
        let by_value = |groups: &[Vec<usize>]| {
            let groups = order.of(groups).into_iter();
            groups
                .flat_map(|it| value_steps(&tests, it, order))
                .collect()
        };
        let whole = |position| (vec![position], (0..model.size(position) as Value).collect());
        let by_position = order.of((0..model.positions.len()).map(whole));
        for steps in [by_value(&linked), by_value(&domains), by_position] {
            let chain = Chain(steps);
            if !chains.contains(&chain) {
                chains.push(chain);
            }
        }
    }
    chains
}

/// Values that the rules test come first: if a blank is merged with tiles, those tiles move freely.
fn value_steps(tests: &[Vec<usize>], positions: &[usize], order: Order) -> Vec<Step> {
    let mut values = order.of(0..tests[positions[0]].len());
    let tested = |value: usize| positions.iter().map(|&it| tests[it][value]).sum::<usize>();
    // Counts that differ little say nothing, and should leave the order as it is.
    values.sort_by_cached_key(|&value| Reverse(tested(value).checked_ilog(4)));
    // The last is apart once all the others are.
    values.pop();
    let step = |value| (positions.to_vec(), vec![value as Value]);
    values.into_iter().map(step).collect()
}

/// By position and value, how many rules want that constant.
fn tests(model: &Model) -> Vec<Vec<usize>> {
    let positions = 0..model.positions.len();
    let mut tests: Vec<_> = positions.map(|it| vec![0; model.size(it)]).collect();
    for (position, cell) in model.rules.iter().flat_map(|it| it.left.iter().enumerate()) {
        if let Cell::Constant(value) = *cell {
            tests[position][usize::from(value)] += 1;
        }
    }
    tests
}

/// By position, a label that is shared by all that variables link, such as a cube's corners.
fn links(model: &Model) -> Vec<usize> {
    let mut labels: Vec<_> = (0..model.positions.len()).collect();
    for rule in model.rules.iter() {
        let mut first = FxHashMap::default();
        let cells = rule
            .left
            .iter()
            .enumerate()
            .chain(rule.right.iter().enumerate());
        for (position, cell) in cells.filter(|it| matches!(it.1, Cell::Variable(_))) {
            let (kept, replaced) = (
                labels[*first.entry(cell).or_insert(position)],
                labels[position],
            );
            if kept != replaced {
                for label in labels.iter_mut().filter(|it| **it == replaced) {
                    *label = kept;
                }
            }
        }
    }
    labels
}

/// The positions that share each label.
fn groups(labels: &[usize]) -> Vec<Vec<usize>> {
    let mut groups = Vec::<Vec<usize>>::new();
    for (position, label) in labels.iter().enumerate() {
        match groups.iter_mut().find(|it| labels[it[0]] == *label) {
            Some(group) => group.push(position),
            None => groups.push(vec![position]),
        }
    }
    groups
}

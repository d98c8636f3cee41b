//! A smaller puzzle, made by merging values and dropping positions.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::model::{Cell, Domain, Model, Rule, Value};

/// For each position, which of its values count as one. A position whose values all do is dropped.
///
/// Every move is also a move of the smaller puzzle, or changes nothing there, and every goal is a
/// goal. So no distance there exceeds the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Abstraction {
    /// By position and value, the value's class. Classes are numbered by their first values.
    classes: Vec<Vec<Value>>,
}

impl Abstraction {
    /// At each position, the values that have the same `label` count as one.
    pub(crate) fn new(model: &Model, label: impl Fn(usize, Value) -> Option<Value>) -> Self {
        let classes_at = |position| {
            let mut numbers = FxHashMap::default();
            let class = |value| {
                let fresh = numbers.len() as Value;
                *numbers.entry(label(position, value)).or_insert(fresh)
            };
            (0..model.size(position) as Value).map(class).collect()
        };
        let classes = (0..model.positions.len()).map(classes_at).collect();
        Self { classes }
    }

    /// The one that leaves the puzzle as it is.
    pub(super) fn whole(model: &Model) -> Self {
        Self::new(model, |_, value| Some(value))
    }

    /// What a value is in the smaller puzzle, if the position has that value.
    pub(super) fn class(&self, position: usize, value: Value) -> Option<Value> {
        self.classes[position].get(usize::from(value)).copied()
    }

    /// How many values a position has in the smaller puzzle.
    pub(super) fn size(&self, position: usize) -> usize {
        usize::from(self.classes[position].iter().copied().fold(0, Value::max)) + 1
    }

    /// The smaller puzzle. A dropped position stays, with one value, and so takes no bits.
    pub(super) fn apply(&self, model: &Model) -> Model {
        let mut smaller = Model::default();
        let mut places = FxHashMap::default();
        for (position, classes) in self.classes.iter().enumerate() {
            let place = *places.entry(classes).or_insert(smaller.domains.len());
            if place == smaller.domains.len() {
                let values = vec![String::new(); self.size(position)];
                let name = String::new();
                Arc::make_mut(&mut smaller.domains).push(Domain { name, values });
            }
            smaller.positions.push(place);
        }
        let (mut rules, mut seen) = (Vec::<Rule>::new(), FxHashMap::default());
        for rule in model.rules.iter() {
            let mut variables = Vec::new();
            let left = self.side(&smaller, &rule.left, &mut variables);
            let right = self.side(&smaller, &rule.right, &mut variables);
            let mut cells = left.iter().zip(&right);
            let has_effect = cells.any(|(before, after)| *after != Cell::Keep && after != before);
            if has_effect {
                // Rules that have become one cost what the cheapest did.
                let place = *seen
                    .entry((left.clone(), right.clone()))
                    .or_insert(rules.len());
                match rules.get_mut(place) {
                    Some(same) => same.cost = same.cost.min(rule.cost),
                    None => rules.push(Rule {
                        left,
                        right,
                        label: String::new(),
                        cost: rule.cost,
                    }),
                }
            }
        }
        let goal = |cells: &Vec<Cell>| self.side(&smaller, cells, &mut Vec::new());
        let goals = model.goals.iter().map(goal).collect();
        Model {
            rules: Arc::new(rules),
            goals,
            ..smaller
        }
    }

    /// A variable becomes one variable for each way in which its positions are merged. That only
    /// loosens a rule, and leaves unbound what was bound at a dropped position.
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
                let variable = (number, smaller.positions[position]);
                let known = variables.iter().position(|it| *it == variable);
                let place = known.unwrap_or(variables.len());
                variables.extend(known.is_none().then_some(variable));
                Cell::Variable(place as u16)
            }
        };
        cells.iter().enumerate().map(cell).collect()
    }

    /// What it keeps, as in `positions 1-9 with {6 7 8} merged`.
    pub(crate) fn describe(&self, model: &Model) -> String {
        let mut groups = Vec::<(String, Vec<usize>)>::new();
        for position in (0..self.classes.len()).filter(|&it| self.size(it) > 1) {
            let merged = self.merged(model, position);
            match groups.iter_mut().find(|it| it.0 == merged) {
                Some(group) => group.1.push(position + 1),
                None => groups.push((merged, vec![position + 1])),
            }
        }
        let group = |(merged, positions): &(String, Vec<usize>)| {
            let plural = if positions.len() > 1 { "s" } else { "" };
            format!("position{plural} {}{merged}", ranges(positions))
        };
        match &groups[..] {
            [] => "no position".to_owned(),
            _ => groups.iter().map(group).collect::<Vec<_>>().join(", and "),
        }
    }

    fn merged(&self, model: &Model, position: usize) -> String {
        let mut members = vec![Vec::new(); self.size(position)];
        for (name, &class) in model
            .domain(position)
            .values
            .iter()
            .zip(&self.classes[position])
        {
            members[usize::from(class)].push(&**name);
        }
        members.retain(|it| it.len() > 1);
        let sets: Vec<_> = members
            .iter()
            .map(|it| format!("{{{}}}", it.join(" ")))
            .collect();
        match &sets[..] {
            [] => String::new(),
            _ => format!(" with {} merged", sets.join(" ")),
        }
    }
}

/// Rising numbers, as in `1-4 7`.
pub(super) fn ranges(numbers: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let runs = numbers.chunk_by(|a, b| a + 1 == *b);
    runs.map(range).collect::<Vec<_>>().join(" ")
}

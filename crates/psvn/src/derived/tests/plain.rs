//! The true distances of a model, by a search that uses nothing compiled, packed or reversed.

use std::collections::{HashMap, VecDeque};

use crate::model::{Cell, Model, Value};

/// Every state, and its distance if it can reach a goal.
pub(super) fn distances(model: &Model) -> Vec<(Vec<Value>, Option<u32>)> {
    let fresh: Vec<_> = (0..model.positions.len() as u16)
        .map(Cell::Variable)
        .collect();
    let states = fill(model, &fresh, &[], &Vec::new());
    let mut predecessors = HashMap::<Vec<Value>, Vec<&Vec<Value>>>::new();
    for state in &states {
        for rule in model.rules.iter() {
            if let Some(bound) = bind(&rule.left, state) {
                for next in fill(model, &rule.right, state, &bound) {
                    predecessors.entry(next).or_default().push(state);
                }
            }
        }
    }
    let is_goal = |state: &&Vec<Value>| model.goals.iter().any(|it| bind(it, state).is_some());
    let mut queue: VecDeque<_> = states.iter().filter(is_goal).collect();
    let mut distances: HashMap<_, _> = queue.iter().map(|&goal| (goal, 0)).collect();
    while let Some(state) = queue.pop_front() {
        for &before in predecessors.get(state).into_iter().flatten() {
            if !distances.contains_key(before) {
                distances.insert(before, distances[state] + 1);
                queue.push_back(before);
            }
        }
    }
    let with_distance = |state: &Vec<Value>| (state.clone(), distances.get(state).copied());
    states.iter().map(with_distance).collect()
}

type Bound = Vec<(Cell, Value)>;

fn value(cell: Cell, bound: &Bound) -> Option<Value> {
    match cell {
        Cell::Constant(value) => Some(value),
        _ => bound.iter().find(|it| it.0 == cell).map(|it| it.1),
    }
}

/// The values of the variables, if the state matches.
fn bind(side: &[Cell], state: &[Value]) -> Option<Bound> {
    let mut bound = Vec::new();
    for (&cell, &held) in side.iter().zip(state).filter(|it| *it.0 != Cell::Keep) {
        match value(cell, &bound) {
            Some(wanted) if wanted != held => return None,
            Some(_) => {}
            None => bound.push((cell, held)),
        }
    }
    Some(bound)
}

/// The states that a right side gives, with each value for each unbound variable.
fn fill(model: &Model, side: &[Cell], old: &[Value], bound: &Bound) -> Vec<Vec<Value>> {
    let is_unbound = |&cell: &Cell| cell != Cell::Keep && value(cell, bound).is_none();
    let Some(position) = side.iter().position(is_unbound) else {
        let new = |position: usize| value(side[position], bound).unwrap_or_else(|| old[position]);
        return vec![(0..side.len()).map(new).collect()];
    };
    let with = |value| {
        fill(
            model,
            side,
            old,
            &[&bound[..], &[(side[position], value)]].concat(),
        )
    };
    (0..model.size(position) as Value).flat_map(with).collect()
}

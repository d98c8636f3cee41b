//! Chooses the abstractions of hashed tables, by trying them.
//!
//! The candidates form *chains* of ever finer abstractions. A chain begins with every position
//! dropped, and each of its steps tells a few more values apart. Nothing but a search shows how
//! large an abstraction is, or how good. So each chain is first followed as far as a small budget
//! goes. The few chains whose tables together give the highest estimates on sampled states then
//! share the rest.

use std::cmp::Reverse;
use std::iter::zip;

use rustc_hash::{FxHashMap, FxHashSet};

use super::abstraction::{Abstraction, groups};
use super::budget::{Budget, DEAD_END, MAX_TABLES};
use super::hashed::HashedTable;
use crate::limits::MAX_VALUES;
use crate::model::{Cell, Model, Value, constants};
use crate::packed::WideState;
use crate::walk::samples;

/// A trial gets one part in so many of the budget. There are at most twelve chains and the whole
/// puzzle to try, so the trials take under a quarter.
const TRIAL_SHARE: u64 = 64;

/// The table of the whole puzzle, if a trial's share of the budget completes it. Otherwise the
/// error is the work that was spent in vain.
pub(super) fn whole(model: &Model, budget: Budget) -> Result<HashedTable, u64> {
    let trial = budget.divided(TRIAL_SHARE);
    if HashedTable::overhead(model) >= trial.work {
        return Err(0);
    }
    let table = HashedTable::build(model, Abstraction::new(model, |_, it| Some(it)), trial);
    let work = table.work;
    table.is_complete().then_some(table).ok_or(work)
}

/// The best tables that the budget pays for, when this much of its work is already `spent`.
pub(super) fn choose(model: &Model, budget: Budget, spent: u64) -> Vec<HashedTable> {
    let samples = samples(model);
    let mut left = budget.less(spent, 0);
    let mut chains = chains(model);
    for chain in &mut chains {
        left = left.less(chain.follow(model, budget.divided(TRIAL_SHARE)), 0);
    }
    let mut chains = best(chains, &samples, |chain, state| {
        let estimates = chain.tables().map(|table| table.estimate(state));
        estimates.fold(0, u32::max)
    });
    let mut tables = Vec::new();
    while let Some(mut chain) = chains.pop() {
        let work = left.work / (chains.len() as u64 + 1);
        let spent = chain.follow(model, Budget { work, ..left });
        if let Some(exact) = chain.complete.take_if(|_| chain.taken == chain.steps.len()) {
            return vec![exact];
        }
        left = left.less(spent, chain.tables().map(HashedTable::bytes).sum());
        tables.extend(chain.complete.into_iter().chain(chain.partial));
    }
    best(tables, &samples, HashedTable::estimate)
}

/// Picks up to [`MAX_TABLES`] of the candidates. Each pick is the one that most raises the highest
/// estimates of the samples so far. After the first, a pick must raise them by over a hundredth.
fn best<T>(
    mut candidates: Vec<T>,
    samples: &[WideState],
    estimate: fn(&T, WideState) -> u32,
) -> Vec<T> {
    let mut chosen = Vec::new();
    let mut highest = vec![0; samples.len()];
    let total = |estimates: &[u32]| estimates.iter().map(|&it| u64::from(it)).sum::<u64>();
    while chosen.len() < MAX_TABLES {
        let raised_by = |candidate: &T| -> Vec<u32> {
            let raise = |(&state, &old)| estimate(candidate, state).max(old);
            zip(samples, &highest).map(raise).collect()
        };
        let offers = candidates.iter().map(raised_by).enumerate();
        let Some((index, raised)) = offers.rev().max_by_key(|(_, raised)| total(raised)) else {
            break;
        };
        assert!(!raised.contains(&DEAD_END), "a sample can reach a goal");
        if !chosen.is_empty() && total(&raised) * 100 <= total(&highest) * 101 {
            break;
        }
        highest = raised;
        chosen.push(candidates.remove(index));
    }
    chosen
}

/// Some positions, each with a value that is told apart there.
type Step = Vec<(usize, Value)>;

/// A chain of abstractions, and how far it has been followed.
#[derive(Default)]
struct Chain {
    steps: Vec<Step>,
    /// How many of the steps the `complete` table has taken.
    taken: usize,
    complete: Option<HashedTable>,
    /// The table of a finer abstraction, which the budget could not complete.
    partial: Option<HashedTable>,
}

impl Chain {
    fn tables(&self) -> impl Iterator<Item = &HashedTable> {
        self.complete.iter().chain(&self.partial)
    }

    /// Builds finer tables while the budget lasts, and returns the work that they took.
    fn follow(&mut self, model: &Model, budget: Budget) -> u64 {
        let overhead = HashedTable::overhead(model);
        let mut spent = 0;
        while self.taken < self.steps.len() {
            let last = self.complete.as_ref();
            let left = budget.less(spent + overhead, last.map_or(0, HashedTable::bytes));
            let (states, work) = last.map_or((1, 0), |it| (it.states(), it.work - overhead));
            if left.work <= 2 * work {
                break;
            }
            // Take as many steps as give an affordable number of states, supposing that each step
            // multiplies the states as the steps so far did. A small table is a poor guide, so the
            // steps at most double.
            let affordable = (states * left.work / work.max(1)).min(left.memory / 48);
            let foreseen = (self.taken * log(affordable) / log(states)).min(2 * self.taken);
            let taken = foreseen.clamp(self.taken + 1, self.steps.len());
            let apart: FxHashSet<_> = self.steps[..taken].iter().flatten().copied().collect();
            let label = |position, value| apart.contains(&(position, value)).then_some(value);
            self.partial = None;
            let table = HashedTable::build(model, Abstraction::new(model, label), left);
            spent += table.work;
            if !table.is_complete() {
                self.partial = Some(table);
                break;
            }
            (self.taken, self.complete) = (taken, Some(table));
        }
        spent
    }
}

/// The logarithm, in quarters of a bit. Integers give the same choices on every machine.
fn log(number: u64) -> usize {
    u128::from(number.clamp(2, u32::MAX.into())).pow(4).ilog2() as usize
}

/// Four orders in which to go through a list. Each rearranges the list's indices.
const ORDERS: [fn(&mut [usize]); 4] = [
    // Forwards.
    |_| {},
    // Backwards.
    |indices| indices.reverse(),
    // From the middle to the end, and then the first half.
    |indices| indices.rotate_left(indices.len() / 2),
    // Every second item, and then the others.
    |indices| indices.sort_by_key(|index| index % 2),
];

/// Up to twelve chains: three kinds, each in four orders. A step tells apart one value in a group
/// of linked positions, or one value in all the positions of a domain, or all the values of one
/// position.
fn chains(model: &Model) -> Vec<Chain> {
    let length = model.positions.len();
    // For each position and value, how many rules want that constant there.
    let mut tests = vec![vec![0_u32; MAX_VALUES]; length];
    for (position, value) in model.rules.iter().flat_map(|rule| constants(&rule.left)) {
        tests[position][usize::from(value)] += 1;
    }
    let (linked, domains) = (groups(&links(model)), groups(&model.positions));
    let mut chains = Vec::<Chain>::new();
    for order in ORDERS {
        let in_order = |len: usize| {
            let mut indices: Vec<_> = (0..len).collect();
            order(&mut indices);
            indices.into_iter()
        };
        let by_value = |groups: &[Vec<usize>]| {
            let mut steps = Vec::<Step>::new();
            for positions in in_order(groups.len()).map(|it| &groups[it]) {
                // Values that many rules test come first: if a blank is merged with tiles, those
                // tiles move freely. Counts that differ little say nothing, so they leave the order
                // as it is.
                let tested =
                    |value: usize| positions.iter().map(|&it| tests[it][value]).sum::<u32>();
                let mut values: Vec<_> = in_order(model.size(positions[0])).collect();
                values.sort_by_cached_key(|&value| Reverse(tested(value).checked_ilog(4)));
                // The last value is apart once all the others are.
                values.pop();
                let step = |value| positions.iter().map(|&it| (it, value as Value)).collect();
                steps.extend(values.into_iter().map(step));
            }
            steps
        };
        let all_values = |at| (0..model.size(at) as Value).map(|it| (at, it)).collect();
        let by_position = in_order(length).map(all_values).collect();
        for steps in [by_value(&linked), by_value(&domains), by_position] {
            if chains.iter().all(|chain| chain.steps != steps) {
                chains.push(Chain {
                    steps,
                    ..Chain::default()
                });
            }
        }
    }
    chains
}

/// A label for each position. Positions share a label if the rules' variables link them, as they
/// link the corners of a cube.
fn links(model: &Model) -> Vec<usize> {
    let mut labels: Vec<_> = (0..model.positions.len()).collect();
    for rule in model.rules.iter() {
        let mut firsts = FxHashMap::default();
        let cells = zip(0.., &rule.left).chain(zip(0.., &rule.right));
        for (position, cell) in cells.filter(|(_, cell)| matches!(cell, Cell::Variable(_))) {
            let first: usize = *firsts.entry(cell).or_insert(position);
            let (kept, replaced) = (labels[first], labels[position]);
            if kept != replaced {
                for label in labels.iter_mut().filter(|it| **it == replaced) {
                    *label = kept;
                }
            }
        }
    }
    labels
}

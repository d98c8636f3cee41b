//! Chooses abstractions by trying them.
//!
//! Nothing but a search tells how large an abstraction is, or how good. So each chain is first
//! followed as far as a small budget goes. The few whose tables together give the highest estimates
//! on sampled states then share the rest.

use super::MAX_TABLES;
use super::abstraction::Abstraction;
use super::budget::Budget;
use super::chain::{Chain, chains};
use super::table::{DEAD_END, Table};
use crate::model::Model;
use crate::packed::State;

/// There are at most twelve chains and the whole puzzle to try, so trials take under a quarter.
const TRIAL_SHARE: u64 = 64;

/// The table of the whole puzzle, if a trial's share of the budget completes it, or else the work
/// that was spent in vain.
pub(super) fn whole(model: &Model, budget: Budget) -> Result<Table, u64> {
    let trial = budget.divided(TRIAL_SHARE);
    if Table::overhead(model) >= trial.work {
        return Err(0);
    }
    let whole = Table::build(model, Abstraction::whole(model), trial);
    if whole.is_complete {
        Ok(whole)
    } else {
        Err(whole.work)
    }
}

/// Tables within the budget, of whose work so much is `spent` already.
pub(super) fn choose<const W: usize>(
    model: &Model,
    samples: &[State<W>],
    budget: Budget,
    mut spent: u64,
) -> Vec<Table> {
    let trial = budget.divided(TRIAL_SHARE);
    let mut climbs: Vec<_> = chains(model).into_iter().map(Climb::new).collect();
    for climb in &mut climbs {
        spent += climb.go_on(model, trial);
    }
    let mut climbs = best(climbs, samples, |climb, state| {
        climb
            .tables()
            .map(|it| it.estimate(state))
            .fold(0, u32::max)
    });

    let (mut tables, mut left) = (Vec::<Table>::new(), budget);
    left.work = left.work.saturating_sub(spent);
    while let Some(mut climb) = climbs.pop() {
        let work = left.work / (climbs.len() as u64 + 1);
        left.work = left
            .work
            .saturating_sub(climb.go_on(model, Budget { work, ..left }));
        if let Some(whole) = climb.complete.take_if(|_| climb.steps == climb.chain.len()) {
            return vec![whole];
        }
        left.memory = left
            .memory
            .saturating_sub(climb.tables().map(Table::bytes).sum());
        tables.extend(climb.complete.into_iter().chain(climb.partial));
    }
    best(tables, samples, Table::estimate)
}

/// Up to [`MAX_TABLES`], each the one that most raises the highest estimates so far. After the
/// first, it must raise them by a hundredth.
fn best<T, S: Copy>(
    mut candidates: Vec<T>,
    samples: &[S],
    estimate: impl Fn(&T, S) -> u32,
) -> Vec<T> {
    let (mut chosen, mut highest) = (Vec::new(), vec![0; samples.len()]);
    let total = |estimates: &[u32]| estimates.iter().map(|&it| u64::from(it)).sum::<u64>();
    while chosen.len() < MAX_TABLES {
        let raised = |candidate: &T| -> Vec<u32> {
            let pairs = samples.iter().zip(&highest);
            pairs
                .map(|(&state, &old)| estimate(candidate, state).max(old))
                .collect()
        };
        let offers = candidates.iter().map(raised).enumerate();
        let Some((place, raised)) = offers.rev().max_by_key(|it| total(&it.1)) else {
            break;
        };
        assert!(!raised.contains(&DEAD_END), "a sample can reach a goal");
        if !chosen.is_empty() && total(&raised) * 100 <= total(&highest) * 101 {
            break;
        }
        highest = raised;
        chosen.push(candidates.remove(place));
    }
    chosen
}

/// How far one chain has been followed.
struct Climb {
    chain: Chain,
    /// The steps of the `complete` table.
    steps: usize,
    complete: Option<Table>,
    /// Of a finer abstraction, which passed the budget.
    partial: Option<Table>,
}

impl Climb {
    fn new(chain: Chain) -> Self {
        Self {
            chain,
            steps: 0,
            complete: None,
            partial: None,
        }
    }

    fn tables(&self) -> impl Iterator<Item = &Table> {
        self.complete.iter().chain(&self.partial)
    }

    /// Builds finer tables while the budget lasts, and returns the work that they took.
    fn go_on(&mut self, model: &Model, budget: Budget) -> u64 {
        let (overhead, mut spent) = (Table::overhead(model), 0);
        while self.steps < self.chain.len() {
            let last = self.complete.as_ref();
            let left = Budget {
                work: budget.work.saturating_sub(spent + overhead),
                memory: budget.memory.saturating_sub(last.map_or(0, Table::bytes)),
                ..budget
            };
            let (states, work) = last.map_or((1, 0), |it| (it.states, it.work - overhead));
            if left.work <= 2 * work {
                break;
            }
            let affordable = (states * left.work / work.max(1)).min(left.memory / 48);
            let steps = self.next_steps(states, affordable);
            self.partial = None;
            let table = Table::build(model, self.chain.after(model, steps), left);
            spent += table.work;
            if !table.is_complete {
                self.partial = Some(table);
                break;
            }
            (self.steps, self.complete) = (steps, Some(table));
        }
        spent
    }

    /// As many as give an `affordable` number of states, if each multiplies them as those so far
    /// did. A small table is a poor guide, so the steps at most double.
    fn next_steps(&self, states: u64, affordable: u64) -> usize {
        // In quarters of a bit. Integers give the same choice on every machine.
        let log =
            |number: u64| u128::from(number.clamp(2, u32::MAX.into())).pow(4).ilog2() as usize;
        let foreseen = self.steps * log(affordable) / log(states);
        foreseen
            .min(2 * self.steps)
            .clamp(self.steps + 1, self.chain.len())
    }
}

//! A move, and its name.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Display};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::compiled::Pattern;
use crate::model::{Model, Rule, folded};
use crate::packed::Layout;

/// A rule, and a value for each of its unbound variables.
///
/// It displays as the rule's label. Those values follow in brackets, as in `paint(red)`. Where
/// another rule of that name could apply to the same state, so does the rule's number, as in
/// `jump#3`. So a name and a state always tell which move is meant.
#[derive(Clone, Copy)]
pub struct Move {
    rule: u32,
    choice: u32,
    names: &'static Names,
}

impl Move {
    /// The place of its rule in the file, from 0.
    #[inline(always)]
    pub fn rule(self) -> usize {
        self.rule as usize
    }

    /// Which of that rule's successors it gives.
    #[doc(hidden)]
    #[inline(always)]
    pub fn choice(self) -> u64 {
        self.choice.into()
    }

    /// Its place among all the moves, which are in order of rule and then of choice.
    #[inline(always)]
    pub(crate) fn number(self) -> usize {
        self.names.firsts[self.rule()] + self.choice as usize
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        (self.rule, self.choice) == (other.rule, other.choice)
    }
}

impl Eq for Move {}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.names.names[self.number()])
    }
}

impl Debug for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

/// The names of a model's moves.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Names {
    /// By a move's number.
    names: Vec<String>,
    /// The number of each rule's first move, and then the count of all.
    firsts: Vec<usize>,
}

impl Names {
    /// Comparing every pair of more namesakes would be slow, so they are all numbered.
    const MAX_NAMESAKES: usize = 2048;

    /// A move must be `Copy` and know its name, so each distinct set of names is kept until the
    /// process ends.
    pub(crate) fn of<const W: usize>(model: &Model, layout: &Layout) -> &'static Self {
        static KEPT: Mutex<BTreeSet<&'static Names>> = Mutex::new(BTreeSet::new());
        let names = Self::new::<W>(model, layout);
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.get(&names).copied();
        let names = known.unwrap_or_else(|| Box::leak(Box::new(names)));
        kept.insert(names);
        names
    }

    fn new<const W: usize>(model: &Model, layout: &Layout) -> Self {
        let rules = model.rules.iter();
        let mut names: Vec<_> = rules.clone().map(|it| plain_names(model, it)).collect();
        let pattern = |rule: &Rule| Pattern::<W>::new(layout, &rule.left);
        let patterns: Vec<_> = rules.map(pattern).collect();

        let mut namesakes = FxHashMap::<String, Vec<(usize, usize)>>::default();
        for (rule, names) in names.iter().enumerate() {
            for (choice, name) in names.iter().enumerate() {
                let moves = namesakes.entry(folded(name).collect()).or_default();
                moves.push((rule, choice));
            }
        }
        for (name, moves) in &namesakes {
            for &(rule, choice) in moves {
                let clashes = |&(other, _): &(usize, usize)| {
                    other != rule && !patterns[rule].excludes(&patterns[other])
                };
                // A label such as `jump#3` could pass for another rule's name.
                if name.contains('#')
                    || moves.len() > Self::MAX_NAMESAKES
                    || moves.iter().any(clashes)
                {
                    names[rule][choice] = format!("{}#{}", names[rule][choice], rule + 1);
                }
            }
        }
        let mut firsts = vec![0];
        for of_rule in &names {
            firsts.push(firsts[firsts.len() - 1] + of_rule.len());
        }
        let names = names.concat();
        Self { names, firsts }
    }

    #[inline(always)]
    pub(crate) fn get(&'static self, rule: usize, choice: u64) -> Move {
        Move {
            rule: rule as u32,
            choice: choice as u32,
            names: self,
        }
    }

    pub(crate) fn all(&'static self) -> impl Iterator<Item = Move> {
        self.firsts
            .windows(2)
            .enumerate()
            .flat_map(move |(rule, ends)| {
                (0..(ends[1] - ends[0]) as u64).map(move |choice| self.get(rule, choice))
            })
    }
}

/// By choice, the label and the values of the unbound variables.
fn plain_names(model: &Model, rule: &Rule) -> Vec<String> {
    let domains: Vec<_> = rule.unbound().map(|it| &model.domain(it).values).collect();
    if domains.is_empty() {
        return vec![rule.label.clone()];
    }
    let name = |mut digits: usize| {
        let mut values = Vec::new();
        for domain in &domains {
            values.push(&*domain[digits % domain.len()]);
            digits /= domain.len();
        }
        format!("{}({})", rule.label, values.join(","))
    };
    (0..model.successors(rule) as usize).map(name).collect()
}

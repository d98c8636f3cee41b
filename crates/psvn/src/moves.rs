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
        formatter.pad(&self.names.name(*self))
    }
}

impl Debug for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

/// What the names of a model's moves are made of. The names themselves may be gigabytes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Names {
    /// By rule: its label, and the domain of each unbound variable.
    rules: Vec<(String, Vec<usize>)>,
    /// By domain.
    values: Vec<Vec<String>>,
    /// By a move's number, whether its rule's number follows its name.
    is_numbered: Vec<bool>,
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
        let parts = |rule: &Rule| {
            (
                rule.label.clone(),
                rule.unbound().map(|it| model.positions[it]).collect(),
            )
        };
        let mut firsts = vec![0];
        for rule in model.rules.iter() {
            firsts.push(firsts[firsts.len() - 1] + model.successors(rule) as usize);
        }
        let mut names = Self {
            rules: model.rules.iter().map(parts).collect(),
            values: model.domains.iter().map(|it| it.values.clone()).collect(),
            is_numbered: vec![false; firsts[firsts.len() - 1]],
            firsts,
        };
        let pattern = |rule: &Rule| Pattern::<W>::new(layout, &rule.left);
        let patterns: Vec<_> = model.rules.iter().map(pattern).collect();
        for (name, moves) in names.namesakes() {
            for &(rule, choice) in &moves {
                let clashes = |&(other, _): &(usize, usize)| {
                    other != rule && !patterns[rule].excludes(&patterns[other])
                };
                // A label such as `jump#3` could pass for another rule's name.
                names.is_numbered[names.firsts[rule] + choice] =
                    name.has_sign || moves.len() > Self::MAX_NAMESAKES || moves.iter().any(clashes);
            }
        }
        names
    }

    /// The rules and choices that have each name, before any is numbered.
    fn namesakes(&self) -> FxHashMap<Digest, Vec<(usize, usize)>> {
        let digests = |values: &Vec<String>| values.iter().map(|it| Digest::of(it)).collect();
        let values: Vec<Vec<_>> = self.values.iter().map(digests).collect();
        let mut namesakes = FxHashMap::<_, Vec<_>>::default();
        for (rule, (label, _)) in self.rules.iter().enumerate() {
            let label = Digest::of(label);
            for choice in 0..self.firsts[rule + 1] - self.firsts[rule] {
                let mut name = label;
                for (mark, domain, value) in self.arguments(rule, choice) {
                    name = name.then(Digest::of(mark)).then(values[domain][value]);
                }
                namesakes
                    .entry(name.then(Digest::of(self.ending(rule))))
                    .or_default()
                    .push((rule, choice));
            }
        }
        namesakes
    }

    /// For each unbound variable: the mark before it, its domain, and its value.
    fn arguments(
        &self,
        rule: usize,
        mut digits: usize,
    ) -> impl Iterator<Item = (&str, usize, usize)> {
        let marks = std::iter::once("(").chain(std::iter::repeat(","));
        marks.zip(&self.rules[rule].1).map(move |(mark, &domain)| {
            let (size, rest) = (self.values[domain].len(), digits);
            digits /= size;
            (mark, domain, rest % size)
        })
    }

    fn ending(&self, rule: usize) -> &str {
        if self.rules[rule].1.is_empty() {
            ""
        } else {
            ")"
        }
    }

    fn name(&self, mv: Move) -> String {
        let mut name = self.rules[mv.rule()].0.clone();
        for (mark, domain, value) in self.arguments(mv.rule(), mv.choice as usize) {
            name.extend([mark, &self.values[domain][value]]);
        }
        name += self.ending(mv.rule());
        if self.is_numbered[mv.number()] {
            name = format!("{name}#{}", mv.rule() + 1);
        }
        name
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

/// A hash of a text without its letter case, which can be made from those of its pieces. Two names
/// that clash by chance are only numbered needlessly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Digest {
    /// The letters as the digits of a number, modulo 2⁶⁴.
    number: u64,
    /// The base, to the power of their count.
    power: u64,
    has_sign: bool,
}

impl Digest {
    fn of(text: &str) -> Self {
        let letter = |letter: char| Self {
            number: letter.into(),
            power: 0x9E37_79B9_7F4A_7C15,
            has_sign: letter == '#',
        };
        folded(text).map(letter).fold(
            Self {
                number: 0,
                power: 1,
                has_sign: false,
            },
            Self::then,
        )
    }

    fn then(self, next: Self) -> Self {
        Self {
            number: self
                .number
                .wrapping_mul(next.power)
                .wrapping_add(next.number),
            power: self.power.wrapping_mul(next.power),
            has_sign: self.has_sign || next.has_sign,
        }
    }
}

//! A move, and its name.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Display};
use std::num::Wrapping;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::compiled::Pattern;
use crate::model::{Model, Rule, folded};
use crate::packed::Layout;

/// A rule, and a value for each of its unbound variables.
///
/// A move displays as its rule's label. The values of the unbound variables follow in brackets, as
/// in `paint(red)`. Where another rule of that name could apply to the same state, the rule's
/// number follows too, as in `jump#3`. So a name and a state always tell which move is meant.
#[derive(Clone, Copy)]
pub struct Move {
    rule: u32,
    choice: u32,
    names: &'static Names,
}

impl Move {
    /// The index of the move's rule in the file, from 0.
    #[inline(always)]
    pub(crate) fn rule(self) -> usize {
        self.rule as usize
    }

    /// Which of its rule's successors the move gives.
    #[inline(always)]
    pub(crate) fn choice(self) -> u64 {
        self.choice.into()
    }

    /// The move's index among all the moves, which are in order of rule and then of choice.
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
        let names = self.names;
        let words = names.spell(&names.lists, self.rule(), self.choice as usize);
        let mut name: String = words.map(String::as_str).collect();
        if names.is_numbered[self.number()] {
            name = format!("{name}#{}", self.rule + 1);
        }
        formatter.pad(&name)
    }
}

impl Debug for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

/// What the names of a model's moves are made of. The names themselves may take gigabytes, so they
/// are never all spelt out.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Names {
    /// Lists of words. The values of each domain come first, and then each mark and each label as a
    /// list of one word.
    lists: Vec<Vec<String>>,
    /// For each rule, the indices of the lists from which its names take one word each. The
    /// template of `paint(red)` lists the label, the mark `(`, the domain of colours, and the mark
    /// `)`.
    templates: Vec<Vec<usize>>,
    /// By a move's number, whether its rule's number follows its name.
    is_numbered: Vec<bool>,
    /// The number of each rule's first move, and then the count of all the moves.
    firsts: Vec<usize>,
}

impl Names {
    /// If more moves share a name, comparing every pair would be slow, so they are all numbered.
    const MAX_NAMESAKES: usize = 2048;

    /// The names of a model's moves. A move must be `Copy` and still know its name, so each
    /// distinct set of names is kept until the process ends.
    pub(crate) fn of(model: &Model, layout: &Layout) -> &'static Self {
        static KEPT: Mutex<BTreeSet<&'static Names>> = Mutex::new(BTreeSet::new());
        let mut names = Self::unnumbered(model);
        names.number_namesakes(model, layout);
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.get(&names).copied();
        let names = known.unwrap_or_else(|| Box::leak(Box::new(names)));
        kept.insert(names);
        names
    }

    fn unnumbered(model: &Model) -> Self {
        let mut names = Self::default();
        let domains = model.domains.iter();
        names.lists.extend(domains.map(|it| it.values.clone()));
        let mut add_word = |word: &str| {
            names.lists.push(vec![word.to_owned()]);
            names.lists.len() - 1
        };
        let [open, comma, close] = ["(", ",", ")"].map(&mut add_word);
        names.firsts.push(0);
        for rule in model.rules.iter() {
            let mut template = vec![add_word(&rule.label)];
            for position in rule.unbound() {
                template.push(if template.len() == 1 { open } else { comma });
                template.push(model.positions[position]);
            }
            template.extend((template.len() > 1).then_some(close));
            names.templates.push(template);
            let moves = names.is_numbered.len() + model.successors(rule) as usize;
            names.is_numbered.resize(moves, false);
            names.firsts.push(moves);
        }
        names
    }

    /// Marks each move that could be mistaken for a move of another rule.
    fn number_namesakes(&mut self, model: &Model, layout: &Layout) {
        let digests = |list: &Vec<String>| list.iter().map(|it| Digest::of(it)).collect();
        let digests: Vec<Vec<_>> = self.lists.iter().map(digests).collect();
        let mut namesakes = FxHashMap::<_, Vec<_>>::default();
        for rule in 0..self.templates.len() {
            for (choice, number) in (self.firsts[rule]..self.firsts[rule + 1]).enumerate() {
                let words = self.spell(&digests, rule, choice).copied();
                let name = words.fold(Digest::EMPTY, Digest::then);
                namesakes.entry(name).or_default().push((rule, number));
            }
        }
        let pattern = |rule: &Rule| Pattern::new(layout, &rule.left);
        let patterns: Vec<_> = model.rules.iter().map(pattern).collect();
        for (name, moves) in namesakes {
            for &(rule, number) in &moves {
                let clashes = |other| other != rule && !patterns[rule].excludes(&patterns[other]);
                // A label such as `jump#3` could pass for another rule's numbered name.
                self.is_numbered[number] = name.has_hash_sign
                    || moves.len() > Self::MAX_NAMESAKES
                    || moves.iter().any(|&(other, _)| clashes(other));
            }
        }
    }

    /// The words of a move's name, taken from `lists`, which are the words or their digests.
    fn spell<'a, T>(
        &self,
        lists: &'a [Vec<T>],
        rule: usize,
        mut choice: usize,
    ) -> impl Iterator<Item = &'a T> {
        self.templates[rule].iter().map(move |&list| {
            let word = &lists[list][choice % lists[list].len()];
            choice /= lists[list].len();
            word
        })
    }

    /// The move by one rule and one choice of its unbound variables.
    #[inline(always)]
    pub(crate) fn get(&'static self, rule: usize, choice: u64) -> Move {
        Move {
            rule: rule as u32,
            choice: choice as u32,
            names: self,
        }
    }

    /// All the moves, in the order of their numbers.
    pub(crate) fn all(&'static self) -> impl Iterator<Item = Move> {
        let counts = self.firsts.windows(2).map(|ends| ends[1] - ends[0]);
        let of_rule = move |(rule, count)| (0..count as u64).map(move |it| self.get(rule, it));
        counts.enumerate().flat_map(of_rule)
    }
}

/// A hash of a text that ignores letter case, and can be made from the hashes of the text's pieces.
/// If two names get the same hash by chance, the only harm is that they are numbered needlessly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Digest {
    /// The number whose digits are the letters, modulo 2⁶⁴.
    number: Wrapping<u64>,
    /// The base of that number, to the power of the count of letters.
    power: Wrapping<u64>,
    /// Whether the text contains `#`.
    has_hash_sign: bool,
}

impl Digest {
    const EMPTY: Self = Self {
        number: Wrapping(0),
        power: Wrapping(1),
        has_hash_sign: false,
    };

    fn of(text: &str) -> Self {
        let letter = |letter: char| Self {
            number: Wrapping(letter.into()),
            power: Wrapping(0x9E37_79B9_7F4A_7C15),
            has_hash_sign: letter == '#',
        };
        folded(text).map(letter).fold(Self::EMPTY, Self::then)
    }

    /// The digest of this text followed by the `next` one.
    fn then(self, next: Self) -> Self {
        Self {
            number: self.number * next.power + next.number,
            power: self.power * next.power,
            has_hash_sign: self.has_hash_sign || next.has_hash_sign,
        }
    }
}

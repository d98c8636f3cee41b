//! The instances that a program is tried on, and the wrong methods that they are chosen to catch.

use std::collections::{BTreeSet, HashSet};

use fewest_core::{Limits, Puzzle};
use fewest_harness::{Error, Instance, KnownWrongMethod, Random, Search, Subject};

/// One instance of an exam.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case<P: Puzzle> {
    /// The instance.
    pub instance: Instance<P>,
    /// The line that a program reads, in the online judge's format.
    pub input: String,
    /// A shortest path, or `None` if the instance is unsolvable.
    pub path: Option<Vec<P::Move>>,
    /// Why it is in the exam.
    pub purpose: String,
    /// The known-wrong methods that fail on it. They are not tried on random cases.
    pub kills: BTreeSet<String>,
}

impl<P: Puzzle> Case<P> {
    /// The fewest moves, or `None` if the instance is unsolvable.
    pub fn moves(&self) -> Option<u32> {
        self.path.as_ref().map(|path| path.len() as u32)
    }
}

/// Seeded instances of one puzzle, in an order that finds faults early: the sample, edge cases,
/// counterexamples to every known-wrong method, and then random ones.
pub struct Exam<P: Puzzle> {
    pub(crate) subject: Box<dyn Subject<P>>,
    pub(crate) methods: Vec<KnownWrongMethod<P>>,
    /// The cases that come before the random ones.
    pub(crate) chosen: Vec<Case<P>>,
    reference: Box<dyn Search<P>>,
    pub(crate) seed: u64,
}

impl<P: Puzzle> Exam<P> {
    /// The exam of any puzzle.
    ///
    /// # Errors
    ///
    /// If the exact answers cannot be prepared.
    pub fn new(subject: Box<dyn Subject<P>>, seed: u64) -> Result<Self, Error> {
        let mut exam = Self {
            reference: subject.reference()?,
            methods: Vec::new(),
            subject,
            chosen: Vec::new(),
            seed,
        };
        let sample = exam.case(exam.subject.sample(), "the sample");
        exam.choose(sample);
        for (instance, purpose) in exam.subject.edge_cases(seed) {
            let case = exam.case(instance, purpose);
            exam.choose(case);
        }
        let mut methods = exam.subject.known_wrong_methods();
        exam.hunt(&mut methods);
        exam.methods = methods;
        Ok(exam)
    }

    pub(crate) fn case(&mut self, instance: Instance<P>, purpose: &str) -> Case<P> {
        let outcome = self
            .reference
            .solve(&instance.problem, instance.start, &Limits::NONE);
        Case {
            input: self.subject.input(&instance),
            path: outcome.path().map(<[_]>::to_vec),
            purpose: purpose.to_owned(),
            kills: BTreeSet::new(),
            instance,
        }
    }

    pub(crate) fn choose(&mut self, case: Case<P>) {
        if self.chosen.iter().all(|other| other.input != case.input) {
            self.chosen.push(case);
        }
    }

    /// Adds instances that cannot be solved, to which a program must answer `-1` or `unsolvable`.
    #[must_use]
    pub fn with_unsolvable(mut self) -> Self {
        let instances = self.subject.unsolvable(self.seed);
        for (instance, place) in instances.into_iter().zip((0..).step_by(8)) {
            let case = self.case(instance, "unsolvable");
            if self.chosen.iter().all(|other| other.input != case.input) {
                self.chosen.insert(place.min(self.chosen.len()), case);
            }
        }
        self
    }

    /// Whether [`with_unsolvable`](Self::with_unsolvable) has any instances to add.
    pub fn has_unsolvable(&self) -> bool {
        !self.subject.unsolvable(self.seed).is_empty()
    }

    /// The first `count` cases. No instance comes twice, so a tiny puzzle may have fewer.
    pub fn cases(&mut self, count: usize) -> Vec<Case<P>> {
        let mut cases: Vec<_> = self.chosen.iter().take(count).cloned().collect();
        let mut seen: HashSet<_> = cases.iter().map(|it| it.input.clone()).collect();
        let mut random = Random::new(self.seed, "random cases");
        for _ in 0..count.saturating_mul(4) {
            if cases.len() == count {
                break;
            }
            let instance = self.subject.random(&mut random);
            let case = self.case(instance, "random");
            if case.path.is_some() && seen.insert(case.input.clone()) {
                cases.push(case);
            }
        }
        cases
    }
}

//! The instances that a program is tried on.

use std::collections::HashSet;

use fewest_core::{Limits, Puzzle};
use fewest_harness::{Error, Instance, Judge, KnownWrongMethod, Random, Search, Subject};

use crate::format::Format;

pub(crate) const RANDOM: &str = "random";
/// Two in three of the cases after the chosen ones are among the deepest, up to so many.
const MAX_DEEP: usize = 120;

/// One instance of an exam.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case<P: Puzzle> {
    /// The instance.
    pub instance: Instance<P>,
    /// The text that a program reads, in the online judge's format.
    pub input: String,
    /// An optimal path, or `None` if the instance is unsolvable.
    pub path: Option<Vec<P::Move>>,
    /// What that costs, which is the answer. Without costs, it is the number of moves.
    pub cost: Option<u32>,
    /// Why it is in the exam.
    pub purpose: String,
    /// The known-wrong methods that fail on it. They are not tried on random cases.
    pub kills: Vec<&'static str>,
}

impl<P: Puzzle> Case<P> {
    /// The moves of its path, or `None` if the instance is unsolvable.
    pub fn moves(&self) -> Option<u32> {
        self.path.as_ref().map(|path| path.len() as u32)
    }
}

/// Makes cases of instances.
pub(crate) struct Setter<P: Puzzle> {
    reference: Box<dyn Search<P>>,
    pub(crate) format: Format,
}

impl<P: Puzzle> Setter<P> {
    pub(crate) fn case(
        &mut self,
        subject: &dyn Subject<P>,
        instance: Instance<P>,
        purpose: &str,
    ) -> Case<P> {
        let (problem, start) = (&instance.problem, instance.start);
        let outcome = self
            .reference
            .solve(problem, start, &Limits::NONE)
            .priced(problem, start);
        Case {
            input: self.format.lay_out(subject, &instance),
            path: outcome.path().map(<[_]>::to_vec),
            cost: outcome.cost,
            purpose: purpose.to_owned(),
            kills: Vec::new(),
            instance,
        }
    }
}

/// Seeded instances of one puzzle, in an order that finds faults early: the sample, edge cases,
/// counterexamples to every known-wrong method, and then random ones, mixed with the deepest.
pub struct Exam<P: Puzzle> {
    pub(crate) subject: Box<dyn Subject<P>>,
    pub(crate) setter: Setter<P>,
    pub(crate) methods: Vec<KnownWrongMethod<P>>,
    /// The cases that come before the random ones.
    pub(crate) chosen: Vec<Case<P>>,
    pub(crate) sends_unsolvable: bool,
    pub(crate) keeps_going: bool,
    pub(crate) seed: u64,
}

impl<P: Puzzle> Exam<P> {
    /// The exam of any puzzle.
    ///
    /// # Errors
    ///
    /// If the exact answers cannot be prepared.
    pub fn new(subject: Box<dyn Subject<P>>, seed: u64) -> Result<Self, Error> {
        let (reference, mut methods) = (subject.reference()?, subject.known_wrong_methods());
        let mut exam = Self::opening(subject, reference, seed, usize::MAX);
        exam.hunt(&mut methods);
        exam.methods = methods;
        Ok(exam)
    }

    /// An exam of the sample and of this many edge cases.
    pub(crate) fn opening(
        subject: Box<dyn Subject<P>>,
        reference: Box<dyn Search<P>>,
        seed: u64,
        edge_cases: usize,
    ) -> Self {
        let mut instances = vec![(subject.sample(), "the sample")];
        instances.extend(subject.edge_cases(seed).into_iter().take(edge_cases));
        let format = Format(None);
        let mut exam = Self {
            subject,
            setter: Setter { reference, format },
            methods: Vec::new(),
            chosen: Vec::new(),
            sends_unsolvable: false,
            keeps_going: false,
            seed,
        };
        for (instance, purpose) in instances {
            let case = exam.case(instance, purpose);
            exam.choose(case);
        }
        exam
    }

    pub(crate) fn case(&mut self, instance: Instance<P>, purpose: &str) -> Case<P> {
        self.setter.case(&*self.subject, instance, purpose)
    }

    pub(crate) fn choose(&mut self, case: Case<P>) {
        self.choose_at(self.chosen.len(), case);
    }

    fn choose_at(&mut self, place: usize, case: Case<P>) {
        match self.chosen.iter_mut().find(|it| it.input == case.input) {
            Some(same) => same.kills.extend(case.kills),
            None => self.chosen.insert(place.min(self.chosen.len()), case),
        }
    }

    /// The same exam as `judge` poses it: in its layout, with its form of answer, and with
    /// unsolvable instances if it gives any. The subject must have the judge's size and goal.
    #[must_use]
    pub fn with_judge(mut self, judge: &'static Judge) -> Self {
        self.lay_out_for(judge);
        if let Some(deepest) = judge.deepest {
            self.chosen.retain(|case| case.moves() <= Some(deepest));
            let case = self.as_deep_as(deepest);
            self.choose_at(3, case);
        }
        if judge.unsolvable.is_some() {
            self.add_unsolvable(3);
        }
        self
    }

    pub(crate) fn lay_out_for(&mut self, judge: &'static Judge) {
        self.setter.format = Format(Some(judge));
        for case in &mut self.chosen {
            case.input = judge.lay_out(&case.instance);
        }
    }

    /// Goes from the sample to ever deeper neighbours, up to `deepest` moves. Where none is deeper,
    /// it takes a few steps at random.
    fn as_deep_as(&mut self, deepest: u32) -> Case<P> {
        const MAX_STEPS: usize = 200;
        let purpose = "as deep as the judge's go";
        let mut random = Random::new(0, purpose);
        let mut case = self.case(self.subject.sample(), purpose);
        let mut best = case.clone();
        for _ in 0..MAX_STEPS {
            let (least, near) = (case.moves(), self.subject.neighbours(&case.instance));
            let mut near = near.into_iter().map(|it| self.case(it, purpose));
            let deeper = near.find(|it| least < it.moves() && it.moves() <= Some(deepest));
            case = deeper.unwrap_or_else(|| {
                let Instance { problem, start, .. } = &case.instance;
                let aside = random.walk(problem, *start, 4);
                self.case(Instance::new(problem.clone(), aside), purpose)
            });
            if best.moves() < case.moves() && case.moves() <= Some(deepest) {
                best = case.clone();
            }
            if best.moves() == Some(deepest) {
                break;
            }
        }
        best
    }

    /// Adds instances that cannot be solved, to which a program must answer `-1` or `unsolvable`.
    #[must_use]
    pub fn with_unsolvable(mut self) -> Self {
        self.add_unsolvable(0);
        self
    }

    /// They are spread out, so that a short exam has room for other cases.
    fn add_unsolvable(&mut self, first_place: usize) {
        self.sends_unsolvable = true;
        let instances = self.subject.unsolvable(self.seed).into_iter();
        for (instance, place) in instances.zip((first_place..).step_by(8)) {
            let case = self.case(instance, "unsolvable");
            self.choose_at(place, case);
        }
    }

    /// Whether [`with_unsolvable`](Self::with_unsolvable) has any instances to add.
    pub fn has_unsolvable(&self) -> bool {
        !self.subject.unsolvable(self.seed).is_empty()
    }

    /// The first `count` cases. No instance comes twice, so a tiny puzzle may have fewer.
    pub fn cases(&mut self, count: usize) -> Vec<Case<P>> {
        let mut cases: Vec<_> = self.chosen.iter().take(count).cloned().collect();
        let mut seen: HashSet<_> = cases.iter().map(|it| it.input.clone()).collect();
        let deepest = self.setter.format.0.and_then(|judge| judge.deepest);
        let mut random = Random::new(self.seed, "random cases");
        let deep = self.subject.deepest();
        let places = Random::new(self.seed, "deep cases").shuffled(deep.len() as u64);
        let mut deep = places
            .take(MAX_DEEP)
            .map(|place| deep[place as usize].clone());
        // The last few instances of a small space take many draws to find.
        for draw in 0..count.saturating_mul(4).saturating_add(20_000) {
            if cases.len() == count {
                break;
            }
            let case = match (draw % 3 > 0).then(|| deep.next()).flatten() {
                Some(instance) => self.case(instance, "among the deepest"),
                None => self.case(self.subject.random(&mut random), RANDOM),
            };
            let is_posed = case.moves().is_some_and(|it| it <= deepest.unwrap_or(it));
            if is_posed && seen.insert(case.input.clone()) {
                cases.push(case);
            }
        }
        cases
    }
}

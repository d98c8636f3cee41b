//! The instances that a program is tried on, and the wrong methods that they are chosen to catch.

use std::collections::HashSet;

use fewest_core::{Limits, Outcome, Puzzle};
use fewest_harness::{Error, Instance, KnownWrongMethod, Random, Search, Subject};

/// How many cases each wrong method must fail.
const CATCHES: usize = 3;
/// The most cases that are added for one method.
const MAX_ADDED: usize = 16;
/// The expansions spent on one method. On a small keyboard it may have no counterexample at all.
const HUNT_BUDGET: u64 = 5_000_000;
/// Keeps the judge small and quick. A suspect that needs more has no answer.
const SUSPECT_LIMITS: Limits = Limits::new(None, None, Some(60_000));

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
    seed: u64,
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
            methods: subject.known_wrong_methods(),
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
        for method in 0..exam.methods.len() {
            exam.hunt(method);
        }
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
            instance,
        }
    }

    fn candidate(&mut self, random: &mut Random, purpose: &str) -> Case<P> {
        let instance = self.subject.candidate(random);
        self.case(instance, purpose)
    }

    fn choose(&mut self, case: Case<P>) {
        if self.chosen.iter().all(|other| other.input != case.input) {
            self.chosen.push(case);
        }
    }

    /// Adds cases until each way to write a suspect fails enough of them.
    fn hunt(&mut self, method: usize) {
        let name = self.methods[method].suspect.name;
        let ways = &mut self.methods[method].variants;
        let (mut needs, mut spent) = (vec![CATCHES; ways.len()], 0);
        let relieve = |needs: &mut [usize], caught: &[usize]| {
            for &way in caught {
                needs[way] = needs[way].saturating_sub(1);
            }
        };
        for case in &mut self.chosen {
            let caught = caught(ways, case, &mut spent);
            if !caught.is_empty() {
                case.purpose = format!("{}; catches {name}", case.purpose);
                relieve(&mut needs, &caught);
            }
        }

        let (mut random, mut pool) = (Random::new(self.seed, name), Vec::new());
        let mut seen: HashSet<_> = self.chosen.iter().map(|it| it.input.clone()).collect();
        let mut wanted = needs.iter().copied().max().unwrap_or(0);
        while wanted > 0 && spent < HUNT_BUDGET {
            let case = self.candidate(&mut random, &format!("catches {name}"));
            let caught = caught(&mut self.methods[method].variants, &case, &mut spent);
            if !caught.is_empty() && seen.insert(case.input.clone()) {
                wanted -= usize::from(caught.len() == needs.len());
                pool.push((case, caught));
            }
        }
        for _ in 0..MAX_ADDED {
            let gain = |&index: &usize| pool[index].1.iter().map(|&way| needs[way]).sum::<usize>();
            let Some(best) = (0..pool.len())
                .rev()
                .max_by_key(gain)
                .filter(|it| gain(it) > 0)
            else {
                break;
            };
            let (case, caught) = pool.remove(best);
            relieve(&mut needs, &caught);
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

/// What a wrong method makes of a case, unless it takes too long.
pub(crate) fn attempt<P: Puzzle>(way: &mut dyn Search<P>, case: &Case<P>) -> Outcome<P::Move> {
    way.solve(&case.instance.problem, case.instance.start, &SUSPECT_LIMITS)
}

/// The ways that fail a case. If the first passes, the others are not tried.
fn caught<P: Puzzle>(
    ways: &mut [Box<dyn Search<P>>],
    case: &Case<P>,
    spent: &mut u64,
) -> Vec<usize> {
    let mut caught = Vec::new();
    for (index, way) in ways.iter_mut().enumerate() {
        let outcome = attempt(&mut **way, case);
        // Setting up a search costs about as much as this many expansions.
        *spent += outcome.counters.expanded + 200;
        if outcome.finished().is_ok_and(|moves| moves != case.moves()) {
            caught.push(index);
        } else if index == 0 {
            break;
        }
    }
    caught
}

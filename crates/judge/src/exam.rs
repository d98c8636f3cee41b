//! The instances that a program is tried on, and the wrong methods that they are chosen to catch.

use std::collections::HashSet;

use fewest_core::{Limits, Outcome, Puzzle};
use fewest_harness::{Catalog, Error, Instance, Random, Search};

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

/// A method that is known to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Its name.
    pub name: &'static str,
    /// What it does, and what is wrong with that.
    pub flaw: &'static str,
}

/// A suspect, and some ways to write it. Their answers may differ, as they do with the order of
/// the moves, so each must be caught. The first is the one that fails most often.
pub(crate) type Lineup<P> = (Suspect, Vec<Box<dyn Search<P>>>);

/// What is particular to one puzzle.
pub(crate) struct Subject<P: Puzzle> {
    pub(crate) problem: P,
    pub(crate) format: fn(&Instance<P>) -> String,
    /// The judge's sample and the edge cases, with their purposes.
    pub(crate) opening: Vec<(Instance<P>, &'static str)>,
    pub(crate) suspects: Vec<Lineup<P>>,
    pub(crate) random: fn(&P, &mut Random) -> Instance<P>,
    /// An instance on which a suspect is likely to fail, and quick to run.
    pub(crate) candidate: fn(&P, &mut Random) -> Instance<P>,
    /// Instances like this one that may be simpler, and how plain an instance looks.
    pub(crate) simpler: fn(&Instance<P>) -> Vec<Instance<P>>,
    pub(crate) clutter: fn(&Instance<P>) -> u32,
    pub(crate) unsolvable: Vec<Instance<P>>,
}

/// Seeded instances of one puzzle, in an order that finds faults early: the sample, edge cases,
/// counterexamples to every known-wrong method, and then random ones.
pub struct Exam<P: Puzzle> {
    pub(crate) subject: Subject<P>,
    /// The cases that come before the random ones.
    pub(crate) chosen: Vec<Case<P>>,
    oracle: Box<dyn Search<P>>,
    seed: u64,
}

impl<P: Puzzle> Exam<P> {
    pub(crate) fn new(subject: Subject<P>, catalog: &Catalog<P>, seed: u64) -> Result<Self, Error> {
        let oracle = catalog
            .fastest(&subject.problem)?
            .prepare(&subject.problem, None)?
            .search();
        let mut exam = Self {
            subject,
            chosen: Vec::new(),
            oracle,
            seed,
        };
        for (instance, purpose) in exam.subject.opening.clone() {
            let case = exam.case(instance, purpose);
            exam.choose(case);
        }
        for suspect in 0..exam.subject.suspects.len() {
            exam.hunt(suspect);
        }
        Ok(exam)
    }

    pub(crate) fn case(&mut self, instance: Instance<P>, purpose: &str) -> Case<P> {
        let outcome = self
            .oracle
            .solve(&instance.problem, instance.start, &Limits::NONE);
        Case {
            input: (self.subject.format)(&instance),
            path: outcome.path().map(<[_]>::to_vec),
            purpose: purpose.to_owned(),
            instance,
        }
    }

    fn candidate(&mut self, random: &mut Random, purpose: &str) -> Case<P> {
        let instance = (self.subject.candidate)(&self.subject.problem, random);
        self.case(instance, purpose)
    }

    fn choose(&mut self, case: Case<P>) {
        if self.chosen.iter().all(|other| other.input != case.input) {
            self.chosen.push(case);
        }
    }

    /// Adds cases until each way to write a suspect fails enough of them.
    fn hunt(&mut self, suspect: usize) {
        let (Suspect { name, .. }, ways) = &mut self.subject.suspects[suspect];
        let (name, mut needs, mut spent) = (*name, vec![CATCHES; ways.len()], 0);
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
            let caught = caught(&mut self.subject.suspects[suspect].1, &case, &mut spent);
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

    /// Adds boards that cannot be solved, to which a program must answer `-1` or `unsolvable`.
    #[must_use]
    pub fn with_unsolvable(mut self) -> Self {
        for instance in std::mem::take(&mut self.subject.unsolvable) {
            let case = self.case(instance, "unsolvable");
            self.chosen.insert(0, case);
        }
        self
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
            let instance = (self.subject.random)(&self.subject.problem, &mut random);
            let case = self.case(instance, "random");
            cases.extend(seen.insert(case.input.clone()).then_some(case));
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

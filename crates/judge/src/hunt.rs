//! Finding few cases that refute every way to write a known-wrong method.

use std::collections::HashSet;

use fewest_core::any::{AnyOutcome, AnySearch};
use fewest_core::{Limits, Random};

use crate::case::Case;
use crate::generator::{CaseGenerator, KnownWrongMethod};
use crate::plan::TestPlan;

/// How many cases each variant of a method should fail, where they are found at random.
const CATCHES: usize = 3;
/// The most cases that are then added for one method.
const MAX_ADDED: usize = 16;
/// The expansions spent on one method. In a small space it may have no counterexample at all.
const BUDGET: u64 = 5_000_000;
/// Setting up a search costs about as much as this many expansions.
const SETUP_COST: u64 = 200;
/// Keeps the judge small and quick. A method that needs more has no answer.
const LIMITS: Limits = Limits::new(None, None, Some(60_000));

/// A case, and the variants that it refutes.
type Catch = (Case, Vec<usize>);

impl TestPlan {
    /// The plan for the instances of `generator`, whose right answers come from `reference`.
    pub fn new(generator: Box<dyn CaseGenerator>, reference: AnySearch, seed: u64) -> Self {
        let mut methods = generator.known_wrong_methods();
        let mut plan = Self::opening(generator, reference, seed, usize::MAX);
        plan.hunt(&mut methods);
        plan.methods = methods;
        plan
    }

    /// Adds cases until each variant of each method fails enough of them, and notes in each chosen
    /// case what it refutes.
    fn hunt(&mut self, methods: &mut [KnownWrongMethod]) {
        for method in &mut *methods {
            let purpose = format!("chosen against {}", method.suspect.name);
            if method.counterexamples.is_some() {
                self.choose_among_given(method, &purpose);
            } else {
                self.choose_at_random(method, &purpose);
            }
        }
        for method in methods.iter_mut().filter(|it| it.counterexamples.is_none()) {
            for case in &mut self.chosen {
                if !refuted(method, case, &mut 0).is_empty() {
                    case.kills.push(method.suspect.name);
                }
            }
        }
    }

    fn choose_among_given(&mut self, method: &mut KnownWrongMethod, purpose: &str) {
        let mut pool = Vec::new();
        for instance in method.counterexamples.clone().into_iter().flatten() {
            let mut case = self.case(instance, purpose);
            case.kills.push(method.suspect.name);
            let variants = refuted(method, &case, &mut 0);
            pool.push((case, variants));
        }
        let most = pool.len();
        self.cover(pool, vec![1; method.variants.len()], most);
    }

    fn choose_at_random(&mut self, method: &mut KnownWrongMethod, purpose: &str) {
        let (mut needs, mut spent) = (vec![CATCHES; method.variants.len()], 0);
        for case in &self.chosen {
            relieve(&mut needs, &refuted(method, case, &mut spent));
        }
        let (mut random, mut pool) = (Random::new(self.seed, method.suspect.name), Vec::new());
        let mut seen: HashSet<_> = self.chosen.iter().map(|it| it.input.clone()).collect();
        let mut wanted = needs.iter().copied().max().unwrap_or(0);
        while wanted > 0 && spent < BUDGET {
            let case = self.case(self.generator.candidate(&mut random), purpose);
            let variants = refuted(method, &case, &mut spent);
            if !variants.is_empty() && case.path.is_some() && seen.insert(case.input.clone()) {
                wanted -= usize::from(variants.len() == needs.len());
                pool.push((case, variants));
            }
        }
        self.cover(pool, needs, MAX_ADDED);
    }

    /// Again and again, chooses the case that does most for the variants that still need some.
    fn cover(&mut self, mut pool: Vec<Catch>, mut needs: Vec<usize>, most: usize) {
        for _ in 0..most {
            let gain = |&index: &usize| pool[index].1.iter().map(|&it| needs[it]).sum::<usize>();
            // Reversed, so that the earliest wins a tie.
            let best = (0..pool.len()).rev().max_by_key(gain);
            let Some(best) = best.filter(|it| gain(it) > 0) else {
                break;
            };
            let (case, variants) = pool.remove(best);
            relieve(&mut needs, &variants);
            self.choose(case);
        }
    }
}

fn relieve(needs: &mut [usize], refuted: &[usize]) {
    for &variant in refuted {
        needs[variant] = needs[variant].saturating_sub(1);
    }
}

/// What a wrong method makes of a case, unless it takes too long.
pub(crate) fn attempt(variant: &mut AnySearch, case: &Case) -> AnyOutcome {
    variant.solve(&*case.instance, &LIMITS)
}

/// The variants that fail a case.
fn refuted(method: &mut KnownWrongMethod, case: &Case, spent: &mut u64) -> Vec<usize> {
    let mut refuted = Vec::new();
    for (index, variant) in method.variants.iter_mut().enumerate() {
        let outcome = attempt(variant, case);
        *spent += outcome.counters.expanded + SETUP_COST;
        if outcome.found.is_ok() && outcome.cost != case.cost {
            refuted.push(index);
        } else if index == 0 && method.counterexamples.is_none() {
            break;
        }
    }
    refuted
}

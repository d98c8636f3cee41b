//! A claim that a rule is sound, a heuristic admissible, or a strategy optimal.

use std::sync::{Arc, Mutex, PoisonError};

use fewest_core::store::Fx;
use fewest_core::{Enumerable, Heuristic, Limits, Problem, Puzzle, Reversible, Rule};
use fewest_naive::Sweep;
use fewest_pruned::PrunedBfs;
use fewest_verify::{Check, Counterexample, check_heuristic, check_rule, check_strategy, starts};
use serde::{Deserialize, Serialize};

use crate::{ClaimRecord, Coverage, Error, Random, Search, Strategy};

/// What a claim is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// A pruning rule.
    Rule,
    /// A heuristic.
    Heuristic,
    /// A whole strategy.
    Strategy,
}

/// From which starts of each target a strategy is run. Rules and heuristics always get all.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Starts {
    /// How many. By default all, if the whole check would then expand at most 1.5 billion states,
    /// and otherwise a sample that expands about 40 million.
    pub count: Option<usize>,
    /// Among how many targets that work is shared.
    pub targets: usize,
    /// The seed of a sample.
    pub seed: u64,
    /// The limits on each search.
    pub limits: Limits,
}

impl Default for Starts {
    fn default() -> Self {
        Self {
            count: None,
            targets: 1,
            seed: 1,
            limits: Limits::NONE,
        }
    }
}

impl Starts {
    /// How many of `all` the starts to run. It goes by a trial's counters and never by the clock,
    /// so it is the same on every machine.
    fn affordable<P: Problem>(
        &self,
        problem: &P,
        all: &[P::State],
        search: &mut dyn Search<P>,
    ) -> usize {
        const WHOLE: u64 = 1_500_000_000;
        const SAMPLE: u64 = 40_000_000;
        const TRIALS: usize = 8;
        let trial = |&start| search.solve(problem, start, &self.limits).counters.expanded;
        let each = all
            .iter()
            .take(TRIALS)
            .map(trial)
            .sum::<u64>()
            .div_ceil(TRIALS as u64);
        // Setting up a search costs about as much as a hundred expansions.
        let per_start = (each + 100) * self.targets.max(1) as u64;
        if each == 0 || all.len() <= 200_000 && per_start * all.len() as u64 <= WHOLE {
            all.len()
        } else {
            TRIALS.max((SAMPLE / per_start) as usize)
        }
    }
}

type Checker<P> = dyn Fn(&Sweep<P>, &Starts) -> Result<Check<P>, Error> + Send + Sync;

/// Something that can be checked against a sweep. It is expected to hold unless it is marked
/// [`known_wrong`](Self::known_wrong).
#[derive(Clone)]
pub struct Claim<P: Problem> {
    kind: Kind,
    name: String,
    promises_optimum: bool,
    strategy: String,
    check: Arc<Checker<P>>,
}

impl<P: Puzzle + Enumerable + Reversible> Claim<P> {
    fn new(
        kind: Kind,
        name: &str,
        check: impl Fn(&Sweep<P>, &Starts) -> Result<Check<P>, Error> + Send + Sync + 'static,
    ) -> Self {
        Self {
            kind,
            name: name.to_owned(),
            promises_optimum: true,
            strategy: String::new(),
            check: Arc::new(check),
        }
    }

    /// That the rule which `rule` makes for each target leaves an optimal path from every start.
    pub fn rule<R: Rule<P> + Clone>(
        name: &str,
        rule: impl Fn(&P) -> R + Send + Sync + 'static,
    ) -> Self {
        Self::new(Kind::Rule, name, move |sweep, starts| {
            let rule = rule(sweep.problem());
            let mut check = check_rule(sweep, &rule);
            if let Some(example) = &mut check.counterexample {
                let mut bfs = PrunedBfs::new(rule, Fx);
                let outcome = bfs.search(sweep.problem(), example.start, &starts.limits);
                example.found = Some(outcome.answer);
            }
            Ok(check)
        })
    }

    /// That the heuristic which `heuristic` makes for each target is admissible.
    pub fn heuristic<H: Heuristic<P> + 'static>(name: &str, heuristic: fn(&P) -> H) -> Self {
        Self::new(Kind::Heuristic, name, move |sweep, _| {
            Ok(check_heuristic(sweep, &heuristic(sweep.problem())))
        })
    }

    /// That a strategy finds the optimum. It is known to be wrong if the strategy is.
    pub fn strategy(strategy: Strategy<P>) -> Self {
        let (name, promises_optimum) = (strategy.name().to_owned(), strategy.promises_optimum());
        let last_prepared = Mutex::new(None);
        let claim = Self::new(Kind::Strategy, &name, move |sweep, plan| {
            let problem = sweep.problem();
            let mut search = {
                let mut last = last_prepared.lock().unwrap_or_else(PoisonError::into_inner);
                let kept = last
                    .take()
                    .filter(|(other, _)| problem.shares_tables(other));
                let fresh = || {
                    strategy
                        .prepare(problem, None)
                        .map(|it| (problem.clone(), it))
                };
                last.insert(kept.map_or_else(fresh, Ok)?).1.search()
            };
            let mut random = Random::new(plan.seed, &problem.goal());
            let all = random.sample(starts(sweep).collect(), usize::MAX);
            let count = plan
                .count
                .unwrap_or_else(|| plan.affordable(problem, &all, &mut *search));
            let solve = |start| search.solve(problem, start, &plan.limits).answer;
            Ok(check_strategy(sweep, all.into_iter().take(count), solve))
        });
        Self {
            promises_optimum,
            ..claim.used_by(&name)
        }
    }

    /// The same claim, expected to be refuted.
    #[must_use]
    pub fn known_wrong(mut self) -> Self {
        self.promises_optimum = false;
        self
    }

    /// The same claim, with the name of the strategy that uses its rule or heuristic.
    #[must_use]
    pub fn used_by(mut self, strategy: &str) -> Self {
        strategy.clone_into(&mut self.strategy);
        self
    }

    /// What it is about.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The name of the rule, heuristic or strategy.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is expected to hold.
    pub fn promises_optimum(&self) -> bool {
        self.promises_optimum
    }

    /// Checks it for the target of one sweep.
    ///
    /// # Errors
    ///
    /// If it is about a strategy that cannot be prepared for this problem.
    pub fn check(&self, sweep: &Sweep<P>, starts: &Starts) -> Result<Check<P>, Error> {
        (self.check)(sweep, starts)
    }

    /// The CSV row for what [`check`](Self::check) found.
    pub fn record(&self, sweep: &Sweep<P>, check: &Check<P>) -> ClaimRecord {
        let (problem, example) = (sweep.problem(), check.counterexample.as_ref());
        ClaimRecord {
            puzzle: P::NAME.to_owned(),
            variant: problem.variant(),
            kind: self.kind,
            claim: self.name.clone(),
            promises_optimum: self.promises_optimum,
            strategy: self.strategy.clone(),
            target: problem.goal(),
            coverage: if check.exhaustive {
                Coverage::Exhaustive
            } else {
                Coverage::Sample
            },
            pairs: check.pairs,
            wrong: check.wrong,
            counterexample: example
                .map(|it| problem.instance(it.start))
                .unwrap_or_default(),
            optimal: example.map(|it| it.optimal.len() as u32),
            found: example.and_then(Counterexample::figure),
            states_per_depth: sweep.states_per_depth().to_vec(),
        }
    }
}

//! A claim that a rule is sound, a heuristic admissible, or a strategy optimal.

use std::sync::{Arc, Mutex, PoisonError};

use fewest_astar::{AStar, Zero};
use fewest_core::store::{ByPointer, Fx, Store};
use fewest_core::{
    Answer, Enumerable, Factor, Heuristic, Limits, Outcome, Problem, Puzzle, Rule, cost_of,
};
use fewest_naive::{Bfs, Extent, Sweep};
use fewest_pruned::Pruned;
use fewest_records::Promise;
use fewest_verify::{Check, Quality, check_heuristic, check_rule, check_strategy_by};
use rustc_hash::FxHashMap;

use crate::strategy::engine::Maker;
use crate::strategy::erased::{AnyRule, Make};
use crate::units::counted;
use crate::{ClaimKind, ClaimRecord, Coverage, Error, ErrorKind, Guarantee, Sampling, Strategy};

type Searcher<P> =
    dyn Fn(&P, <P as Problem>::State, &Limits) -> Outcome<<P as Problem>::Move> + Send + Sync;
type Checker<P> = dyn Fn(&Sweep<P>, &Sampling) -> Result<Check<P>, Error> + Send + Sync;
/// A check that needs no [`Sweep`]. It also gives the states at each depth.
type Shortcut<P> = dyn Fn(&P) -> (Check<P>, Vec<u64>) + Send + Sync;

/// Something that can be checked against a sweep. It is expected to hold unless it is marked
/// [`known_wrong`](Self::known_wrong).
#[derive(Clone)]
pub struct Claim<P: Problem> {
    kind: ClaimKind,
    name: String,
    pub(crate) promises_optimum: bool,
    strategy: String,
    /// For a strategy, what it aims at in place of the least cost.
    aim: Option<Promise>,
    check: Arc<Checker<P>>,
    pub(crate) shortcut: Option<Arc<Shortcut<P>>>,
    /// For a rule, [`optimal`] under it.
    pub(crate) search: Option<Arc<Searcher<P>>>,
}

/// What a check of this extent has covered, if it has tried all its starts or if not.
pub(crate) fn coverage(extent: Extent, is_exhaustive: bool) -> Coverage {
    match extent {
        Extent::Whole if is_exhaustive => Coverage::Exhaustive,
        Extent::Whole => Coverage::Sample,
        Extent::Near(_) => Coverage::NearGoal,
        Extent::Explored(..) => Coverage::Explored,
        Extent::OneStart => Coverage::OneStart,
    }
}

/// The plain search for the optimum: breadth-first or, with costs, uniform-cost.
pub(crate) fn optimal<P: Problem>(
    problem: &P,
    store: impl Store<P>,
    start: P::State,
    limits: &Limits,
) -> Outcome<P::Move> {
    if problem.has_costs() {
        AStar::new(store).search(problem, &Zero, start, limits)
    } else {
        Bfs::new(store).search(problem, start, limits)
    }
}

impl<P: Puzzle + Enumerable> Claim<P> {
    fn new(
        kind: ClaimKind,
        name: &str,
        check: impl Fn(&Sweep<P>, &Sampling) -> Result<Check<P>, Error> + Send + Sync + 'static,
    ) -> Self {
        Self {
            kind,
            name: name.to_owned(),
            promises_optimum: true,
            strategy: String::new(),
            aim: None,
            check: Arc::new(check),
            shortcut: None,
            search: None,
        }
    }

    /// That the rule which `rule` makes for each target leaves an optimal path from every start.
    pub fn rule<R: Rule<P> + Clone>(
        name: &str,
        rule: impl Fn(&P) -> R + Send + Sync + 'static,
    ) -> Self {
        let rule = Arc::new(rule);
        let make = Arc::clone(&rule);
        let search: Arc<Searcher<P>> = Arc::new(move |problem, start, limits| {
            let pruned = Pruned::new(problem.clone(), make(problem));
            optimal(&pruned, Fx, pruned.start(start), limits)
        });
        let claim = Self::new(ClaimKind::Rule, name, move |sweep, _| {
            Ok(check_rule(sweep, &rule(sweep.problem())))
        });
        Self {
            search: Some(search),
            ..claim
        }
    }

    /// The same, which neither shows what a search under the rule finds, nor what it saves.
    pub(crate) fn rule_without_search<R: Rule<P> + 'static>(name: &str, rule: Make<P, R>) -> Self {
        Self::new(ClaimKind::Rule, name, move |sweep, _| {
            Ok(check_rule(sweep, &rule(sweep.problem())))
        })
    }

    /// The same claim, which shows both by the search that takes any rule.
    pub(crate) fn searching_under(mut self, rule: Arc<dyn Maker<P, AnyRule<P>>>) -> Self {
        self.search = Some(Arc::new(move |problem, start, limits| {
            let pruned = Pruned::new(problem.clone(), rule.any(problem));
            optimal(&pruned, ByPointer::Fx, pruned.start(start), limits)
        }));
        self
    }

    /// The same claim, under another name.
    #[doc(hidden)]
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        name.clone_into(&mut self.name);
        self
    }

    /// That the heuristic which `heuristic` makes for each target is admissible.
    pub fn heuristic<H: Heuristic<P> + 'static>(
        name: &str,
        heuristic: impl Fn(&P) -> H + Send + Sync + 'static,
    ) -> Self {
        Self::new(ClaimKind::Heuristic, name, move |sweep, _| {
            Ok(check_heuristic(sweep, &heuristic(sweep.problem())))
        })
    }

    /// The same for a heuristic that is asked about all the states of a target at once, as another
    /// program is. It gives an estimate for each, in order, or an error that ends the check. Any
    /// other number of estimates ends it too.
    pub fn estimates(
        name: &str,
        estimates: impl Fn(&P, &[P::State]) -> Result<Vec<u32>, Error> + Send + Sync + 'static,
    ) -> Self {
        Self::new(ClaimKind::Heuristic, name, move |sweep, _| {
            let problem = sweep.problem();
            let ranks = (0..sweep.size()).filter(|&rank| sweep.distance_at(rank).is_some());
            let states: Vec<_> = ranks.clone().map(|rank| sweep.state_at(rank)).collect();
            let mut by_rank = vec![0; sweep.size() as usize];
            let estimates = estimates(problem, &states)?;
            if estimates.len() != states.len() {
                let (given, wanted) = (
                    counted(estimates.len() as u64, "estimate"),
                    counted(states.len() as u64, "state"),
                );
                return Err(ErrorKind::Contract.error(format!(
                    "the heuristic gave {given} for {wanted}; give one for each"
                )));
            }
            for (rank, estimate) in ranks.zip(estimates) {
                by_rank[rank as usize] = estimate;
            }
            let look_up = |_: &P, state| {
                sweep
                    .rank_of(state)
                    .map_or(0, |rank| by_rank[rank as usize])
            };
            Ok(check_heuristic(sweep, &look_up))
        })
    }

    /// That a strategy finds the optimum, or keeps its lesser promise. It is known to be wrong if the strategy is.
    pub fn strategy(strategy: Strategy<P>) -> Self {
        let name = strategy.name().to_owned();
        let promises_optimum = strategy.guarantee() != Guarantee::KnownWrong;
        let factor = strategy.within().unwrap_or(Factor::ONE);
        let aim = strategy.aim;
        let last_prepared = Mutex::new(None);
        let claim = Self::new(ClaimKind::Strategy, &name, move |sweep, sampling| {
            let problem = sweep.problem();
            let mut search = {
                let mut last = last_prepared.lock().unwrap_or_else(PoisonError::into_inner);
                let kept = last
                    .take()
                    .filter(|(other, _)| strategy.serves(other, problem));
                let fresh = || {
                    strategy
                        .prepare(problem, None)
                        .map(|it| (problem.clone(), it))
                };
                last.insert(kept.map_or_else(fresh, Ok)?).1.search()
            };
            let mut solve = |start| sampling.solve(sweep, &mut *search, start);
            let starts = sampling.starts(sweep, &mut solve);
            // A search that has passed the true distance has missed the optimum, however it ends.
            let mut given_up = FxHashMap::default();
            let answer = |start| match solve(start) {
                Outcome {
                    answer: Answer::Stopped(limit),
                    lower_bound,
                    ..
                } if lower_bound > sweep.distance(start) => {
                    given_up.insert(start, limit);
                    Answer::Unsolvable
                }
                outcome => outcome.answer,
            };
            let is_good = |start, path: &[P::Move], least| match aim {
                None => u32::try_from(cost_of(problem, start, path))
                    .is_ok_and(|cost| factor.allows(cost, least)),
                // The fewest moves may leave the states that are near by cost.
                Some(Promise::FewestMoves) => {
                    sweep.rank_of(start).and_then(|it| sweep.moves_at(it))
                        >= Some(path.len() as u32)
                }
                Some(_) => true,
            };
            let mut check = check_strategy_by(sweep, starts, answer, is_good);
            if let Some(example) = &mut check.counterexample
                && let Some(&limit) = given_up.get(&example.start)
            {
                example.found = Some(Answer::Stopped(limit));
            }
            Ok(check)
        });
        Self {
            promises_optimum,
            aim,
            ..claim.used_by(&name)
        }
    }
}

impl<P: Puzzle> Claim<P> {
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
    pub fn kind(&self) -> ClaimKind {
        self.kind
    }

    /// The name of the rule, heuristic or strategy.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What a strategy is held to on this problem, in place of the optimum.
    #[doc(hidden)]
    pub fn promise_on(&self, problem: &P) -> Option<Promise> {
        self.aim
            .filter(|&it| it == Promise::Path || problem.has_costs())
    }

    /// Whether it is expected to hold.
    pub fn promises_optimum(&self) -> bool {
        self.promises_optimum
    }
}

impl<P: Puzzle + Enumerable> Claim<P> {
    /// Checks it for the target of one sweep.
    ///
    /// # Errors
    ///
    /// If the puzzle breaks a contract of its traits, or the claim is about a strategy that cannot be
    /// prepared for this problem.
    pub fn check(&self, sweep: &Sweep<P>, sampling: &Sampling) -> Result<Check<P>, Error> {
        if let Some((_, error)) = sweep.broken_contract() {
            return Err(error.into());
        }
        let check = (self.check)(sweep, sampling)?;
        Ok(self.with_found(check, sweep.problem(), sampling))
    }

    /// The check and its record, if the claim has a way to them that needs no sweep.
    pub(crate) fn check_by_shortcut(
        &self,
        problem: &P,
        sampling: &Sampling,
    ) -> Option<(Check<P>, ClaimRecord)> {
        let (check, states_per_depth) = self.shortcut.as_ref()?(problem);
        let check = self.with_found(check, problem, sampling);
        let record = self.row(problem, states_per_depth, &check);
        Some((check, record))
    }

    /// Adds to a rule's counterexample what a search under the rule finds.
    fn with_found(&self, mut check: Check<P>, problem: &P, sampling: &Sampling) -> Check<P> {
        if let (Some(example), Some(search)) = (&mut check.counterexample, &self.search) {
            example.set_found(
                problem,
                search(problem, example.start, &sampling.limits).answer,
            );
        }
        check
    }

    /// The CSV row for what [`check`](Self::check) found.
    pub fn record(&self, sweep: &Sweep<P>, check: &Check<P>) -> ClaimRecord {
        self.row(sweep.problem(), sweep.states_per_depth().to_vec(), check)
    }

    pub(crate) fn row(
        &self,
        problem: &P,
        states_per_depth: Vec<u64>,
        check: &Check<P>,
    ) -> ClaimRecord {
        let mut record = ClaimRecord::new(problem, self.kind, &self.name);
        record.promises_optimum = self.promises_optimum;
        record.strategy.clone_from(&self.strategy);
        record.coverage = coverage(check.extent, check.exhaustive);
        record.depth = check.extent.depth();
        [record.walked, record.walked_wrong] = check.walked.map(|it| record.depth.and(Some(it)));
        (record.pairs, record.wrong, record.stopped) = (check.pairs, check.wrong, check.stopped);
        if let Some(example) = &check.counterexample {
            record.counterexample = problem.instance(example.start);
            record.optimal = example.is_exact.then(|| example.distance());
            record.found = example.figure();
        }
        record.states_per_depth = states_per_depth;
        record.verdict += match (record.is_refuted(), check.pairs, check.stopped) {
            (true, ..) => "refuted",
            (_, 0, _) | (.., 1..) => "unchecked",
            _ => "holds",
        };
        let share = |it: Quality| it.estimates as f64 / it.distances.max(1) as f64;
        record.captured = check.quality.map(|it| (share(it) * 1e6).round() / 1e6);
        record
    }
}

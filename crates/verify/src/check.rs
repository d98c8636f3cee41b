//! What a check finds.

use std::fmt::{self, Debug, Display};

use fewest_core::{Answer, Enumerable, Problem, cost_of};
use fewest_naive::{Extent, Sweep, SweepError};

use crate::space::Space;
use crate::tally::Tally;

/// What one check found for one goal. It prints as a sentence, with `{}` and with `{:?}`.
#[non_exhaustive]
pub struct Check<P: Problem> {
    /// Whether every start was checked. For a heuristic, every state.
    pub exhaustive: bool,
    /// How many starts, or states, were checked.
    pub pairs: u64,
    /// On how many of them the claim fails.
    pub wrong: u64,
    /// The searches that a limit stopped. They are not among the pairs.
    pub stopped: u64,
    /// The smallest wrong one: a start if any is, then the fewest moves, then the least rank.
    pub counterexample: Option<Counterexample<P>>,
    /// For a heuristic, how good it is.
    pub quality: Option<Quality>,
    /// How much of the space the other figures are about.
    #[doc(hidden)]
    pub extent: Extent,
    /// For a heuristic, the states that were tried beyond that, and on how many of those it fails.
    #[doc(hidden)]
    pub walked: [u64; 2],
    /// For a heuristic that is not consistent, the smallest move that shows it.
    #[doc(hidden)]
    pub inconsistency: Option<Inconsistency<P>>,
}

/// A move that lowers an estimate by more than it costs.
#[doc(hidden)]
pub struct Inconsistency<P: Problem> {
    pub from: P::State,
    pub to: P::State,
    pub mv: P::Move,
    pub cost: u64,
    /// Before it, and after.
    pub estimates: [u32; 2],
    /// That of `from`.
    pub distance: Option<u32>,
}

/// An instance on which a claim fails. It prints on one line, through [`Problem::describe`].
#[non_exhaustive]
pub struct Counterexample<P: Problem> {
    /// Where it begins.
    pub start: P::State,
    /// An optimal path.
    pub optimal: Vec<P::Move>,
    /// What goes wrong.
    pub fault: Fault,
    /// What the search under test answers, where one was run.
    pub found: Option<Answer<P::Move>>,
    /// For [`Fault::Drifts`], the moves after which the two estimates differ. For
    /// [`Fault::Inconsistent`], the one move.
    pub drifts_after: Vec<P::Move>,
    /// Whether `optimal` is known to be so. Beyond the states of a check it is just a path.
    #[doc(hidden)]
    pub is_exact: bool,
    /// `start`, as its problem describes it.
    description: String,
    /// With costs, those of `optimal` and of the path that was found.
    cost: Option<u32>,
    found_cost: Option<u32>,
}

impl<P: Problem> Counterexample<P> {
    #[doc(hidden)]
    pub fn new(problem: &P, start: P::State, optimal: Vec<P::Move>, fault: Fault) -> Self {
        Self {
            cost: cost(problem, start, &optimal),
            found_cost: None,
            start,
            optimal,
            fault,
            found: None,
            drifts_after: Vec::new(),
            is_exact: true,
            description: problem.describe(start),
        }
    }

    /// Notes what the search under test answers.
    #[doc(hidden)]
    pub fn set_found(&mut self, problem: &P, found: Answer<P::Move>) {
        self.found_cost = found
            .path()
            .and_then(|path| cost(problem, self.start, path));
        self.found = Some(found);
    }

    /// The right number: the cost of an optimal path.
    pub fn distance(&self) -> u32 {
        self.cost.unwrap_or(self.optimal.len() as u32)
    }

    /// The wrong number: the heuristic's estimate, or the cost of the path that was found.
    pub fn figure(&self) -> Option<u32> {
        match self.fault {
            Fault::Overestimates(estimate) | Fault::Inconsistent(estimate, _) => Some(estimate),
            _ => self
                .found_cost
                .or(Some(self.found.as_ref()?.path()?.len() as u32)),
        }
    }
}

fn cost<P: Problem>(problem: &P, start: P::State, path: &[P::Move]) -> Option<u32> {
    let cost = || cost_of(problem, start, path).try_into().unwrap_or(u32::MAX);
    problem.has_costs().then(cost)
}

/// How a claim fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The rule cuts every optimal path. On the one given, it forbids the move with this index.
    Forbids(usize),
    /// The heuristic's estimate, which is above the true distance.
    Overestimates(u32),
    /// After some moves from here, the heuristic's updates differ from its estimate from scratch.
    Drifts,
    /// The strategy's answer is too long, missing, or does not replay.
    Misses,
    /// The puzzle breaks a contract at this state, in a way that shows only when every state is
    /// listed. The sweep's distances cannot be trusted, so nothing else was checked.
    Contract(SweepError),
    /// The heuristic claims to be consistent, but one move lowers it from the first estimate to the
    /// second, which is by more than the move costs.
    Inconsistent(u32, u32),
}

/// How good a heuristic is, over every state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quality {
    /// The states from which one move lowers the estimate by more than it costs. It is *consistent* if
    /// there are none.
    pub inconsistent: u64,
    /// The states whose estimate is above their true distance. It is *admissible* if there are none.
    pub overestimated: u64,
    /// The sum of the estimates.
    pub estimates: u64,
    /// The sum of the true distances.
    pub distances: u64,
}

/// Every start that can reach the goal, in order of rank.
pub fn starts<P: Enumerable>(sweep: &Sweep<P>) -> impl Iterator<Item = P::State> {
    let states = sweep
        .solvable()
        .take_while(|it| sweep.is_exact(it.0.into()))
        .map(|(rank, _)| sweep.unrank(rank));
    states.filter(|&state| sweep.problem().is_start(state))
}

impl<P: Enumerable> Check<P> {
    /// An exhaustive check. `explain` is given its smallest failure, and an optimal path from there.
    pub(crate) fn new<T>(
        sweep: &Sweep<P>,
        tally: Tally<T>,
        explain: impl FnOnce(P::State, Vec<P::Move>, T) -> Counterexample<P>,
    ) -> Self {
        let counterexample = tally.smallest.map(|(rank, failure)| {
            let start = sweep.unrank(rank);
            let optimal = sweep.path(start).unwrap_or_else(|| {
                let start = sweep.problem().describe(start);
                panic!(
                    "`Problem` promises that a state's moves never change, \
                     but the path from {start} is gone"
                )
            });
            Counterexample {
                is_exact: sweep.is_exact(rank.into()),
                ..explain(start, optimal, failure)
            }
        });
        Self {
            pairs: tally.checked,
            wrong: tally.wrong,
            extent: sweep.extent(),
            walked: [tally.walked, tally.walked_wrong],
            ..Self::of_one(counterexample)
        }
    }

    /// The check of one start.
    #[doc(hidden)]
    pub fn of_one(counterexample: Option<Counterexample<P>>) -> Self {
        Self {
            exhaustive: true,
            pairs: 1,
            wrong: counterexample.is_some().into(),
            stopped: 0,
            counterexample,
            quality: None,
            extent: Extent::OneStart,
            walked: [0, 0],
            inconsistency: None,
        }
    }

    /// The failed check that stands for any other, if the puzzle breaks a contract.
    pub(crate) fn of_broken_contract(sweep: &Sweep<P>) -> Option<Self> {
        let (state, error) = sweep.broken_contract()?;
        let counterexample =
            Counterexample::new(sweep.problem(), state, Vec::new(), Fault::Contract(error));
        Some(Self {
            exhaustive: false,
            extent: Extent::Whole,
            ..Self::of_one(Some(counterexample))
        })
    }
}

impl<P: Problem> Display for Check<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pairs, wrong) = (self.pairs, self.wrong);
        let unit = self.quality.map_or("starts", |_| "states");
        match &self.counterexample {
            Some(example) if matches!(example.fault, Fault::Contract(_)) => write!(f, "{example}")?,
            Some(example) => write!(f, "wrong on {wrong} of {pairs} {unit}, as {example}")?,
            None if self.exhaustive => write!(f, "holds on all {pairs} {unit}")?,
            None => write!(f, "passes on a sample of {pairs} {unit}")?,
        }
        if self.stopped > 0 {
            write!(f, "; a limit stopped {} more", self.stopped)?;
        }
        Ok(())
    }
}

impl<P: Problem> Display for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = |cost: Option<u32>| {
            cost.map(|it| format!(" at a cost of {it}"))
                .unwrap_or_default()
        };
        let fault = match (self.fault, &self.found) {
            (Fault::Contract(error), _) => return write!(f, "{error}"),
            (Fault::Forbids(index), _) => format!("the rule forbids move {} of them", index + 1),
            (Fault::Overestimates(estimate), _) => format!("the estimate is {estimate}"),
            (Fault::Inconsistent(before, after), _) => format!(
                "the estimate, which claims to be consistent, falls from {before} to {after} in {}",
                counted(&self.drifts_after)
            ),
            (Fault::Drifts, _) => format!(
                "the updated estimate differs from a fresh one after {}",
                counted(&self.drifts_after)
            ),
            (Fault::Misses, Some(Answer::Solved(path)))
                if self.figure() > Some(self.distance()) =>
            {
                format!("the search takes {}{}", counted(path), at(self.found_cost))
            }
            (Fault::Misses, Some(Answer::Solved(path))) => {
                format!("the search's path of {} does not replay", counted(path))
            }
            (Fault::Misses, _) => "the search finds no path".to_owned(),
        };
        let (start, optimal) = (&self.description, counted(&self.optimal) + &at(self.cost));
        write!(f, "from {start}: the goal takes {optimal}, but {fault}")
    }
}

/// As in `2 moves (up, left)`.
fn counted(moves: &[impl Display]) -> String {
    let names: Vec<_> = moves.iter().map(ToString::to_string).collect();
    match names.len() {
        0 => "0 moves".to_owned(),
        1 => format!("1 move ({})", names[0]),
        len => format!("{len} moves ({})", names.join(", ")),
    }
}

impl<P: Problem> Debug for Check<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl<P: Problem> Debug for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

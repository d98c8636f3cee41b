//! The check of a whole strategy.

use fewest_core::{Answer, Enumerable, Factor, cost_of, replays};
use fewest_naive::Sweep;

use crate::check::{Check, Counterexample, Fault, starts};
use crate::space::Space;
use crate::tally::Tally;

/// Runs `search` from each of `sample`, which are distinct members of [`starts`], and checks that
/// its path replays and is an optimal one. A search that a limit stops is counted apart.
pub fn check_strategy<P: Enumerable>(
    sweep: &Sweep<P>,
    sample: impl IntoIterator<Item = P::State>,
    search: impl FnMut(P::State) -> Answer<P::Move>,
) -> Check<P> {
    check_strategy_within(sweep, Factor::ONE, sample, search)
}

/// The same as [`check_strategy`], for a search that promises at most `factor` times the optimum.
pub fn check_strategy_within<P: Enumerable>(
    sweep: &Sweep<P>,
    factor: Factor,
    sample: impl IntoIterator<Item = P::State>,
    search: impl FnMut(P::State) -> Answer<P::Move>,
) -> Check<P> {
    check_strategy_by(sweep, sample, search, |start, path, least| {
        u32::try_from(cost_of(sweep.problem(), start, path))
            .is_ok_and(|cost| factor.allows(cost, least))
    })
}

/// The same for any promise. `is_good` is given a start, the path that was found, and the optimum.
#[doc(hidden)]
pub fn check_strategy_by<P: Enumerable>(
    sweep: &Sweep<P>,
    sample: impl IntoIterator<Item = P::State>,
    mut search: impl FnMut(P::State) -> Answer<P::Move>,
    is_good: impl Fn(P::State, &[P::Move], u32) -> bool,
) -> Check<P> {
    if let Some(check) = Check::of_broken_contract(sweep) {
        return check;
    }
    let (problem, mut stopped) = (sweep.problem(), 0);
    let attempts = sample.into_iter().filter_map(|start| {
        let fewest = sweep.distance(start)?;
        let answer = search(start);
        if let Answer::Stopped(_) = answer {
            stopped += 1;
            return None;
        }
        let is_right = |path: &&[_]| replays(problem, start, path) && is_good(start, path, fewest);
        Some(Attempt {
            rank: sweep.rank_of(start)? as u32,
            cost: answer.path().filter(is_right).map(|_| fewest.into()),
            is_valid: true,
            answer,
        })
    });
    let tally = check_attempts(sweep, attempts);
    let exhaustive = starts(sweep).nth(tally.checked as usize).is_none();
    let explain = |start, optimal, attempt: Attempt<_>| {
        let mut example = Counterexample::new(problem, start, optimal, Fault::Misses);
        example.set_found(problem, attempt.answer);
        example
    };
    Check {
        exhaustive,
        stopped,
        ..Check::new(sweep, tally, explain)
    }
}

/// What a search answered from the state with this rank.
pub(crate) struct Attempt<A> {
    pub(crate) rank: u32,
    /// `None` if it found no path. A path that is within its promised bound counts as a shortest one.
    pub(crate) cost: Option<u64>,
    /// Whether its path, if it has one, leads to a goal at that cost.
    pub(crate) is_valid: bool,
    pub(crate) answer: A,
}

/// Counts the attempts that are not valid, or do not match the true distance.
pub(crate) fn check_attempts<A>(
    space: &impl Space,
    attempts: impl Iterator<Item = Attempt<A>>,
) -> Tally<Attempt<A>> {
    let mut tally = Tally::new();
    for attempt in attempts {
        let is_right = attempt.is_valid && attempt.cost == space.true_distance(attempt.rank);
        tally.count(space, attempt.rank, (!is_right).then_some(attempt));
    }
    tally
}

//! The checks of a puzzle that has ranks of its own. Each first makes sure that the puzzle keeps
//! the contracts of its traits, because a sweep of a faulty puzzle has wrong distances.

use fewest_core::{Answer, Enumerable, Heuristic, Rule, cost_of, replays};
use fewest_space::{Extent, Sweep};

use crate::check::{Check, CheckOf, Counterexample, Fault};
use crate::heuristic::check_indexed_heuristic;
use crate::rule::check_indexed_rule;
use crate::tally::Tally;

/// Checks that `heuristic` is admissible on every state that can reach a goal, and that its updates
/// equal its estimates from scratch. One that [claims](Heuristic::is_consistent) to be consistent
/// must be that too. It also measures the heuristic's [`Quality`](crate::Quality).
///
/// Every single update is checked. An [`Estimate`](Heuristic::Estimate) may also go wrong in a
/// field that shows only some moves later, so it is carried along seeded random walks too: one move
/// for every eight states, and many more in a small space.
pub fn check_heuristic<P: Enumerable, H: Heuristic<P>>(
    sweep: &Sweep<P>,
    heuristic: &H,
) -> CheckOf<P> {
    broken_contract(sweep).unwrap_or_else(|| check_indexed_heuristic(sweep, heuristic))
}

/// Checks that `rule` leaves an optimal path from every start that can reach a goal.
///
/// It tells all memories apart, whatever [`Rule::identity`] says. To check that too, check the
/// search with [`check_strategy`].
pub fn check_rule<P: Enumerable, R: Rule<P>>(sweep: &Sweep<P>, rule: &R) -> CheckOf<P> {
    broken_contract(sweep).unwrap_or_else(|| check_indexed_rule(sweep, rule))
}

/// Runs `search` from each of `sample`, which are distinct members of [`starts`], and checks that
/// its path replays and is an optimal one. A search that a limit stops is counted apart.
pub fn check_strategy<P: Enumerable>(
    sweep: &Sweep<P>,
    sample: impl IntoIterator<Item = P::State>,
    mut search: impl FnMut(P::State) -> Answer<P::Move>,
) -> CheckOf<P> {
    if let Some(check) = broken_contract(sweep) {
        return check;
    }
    let problem = sweep.problem();
    let (mut tally, mut stopped) = (Tally::new(), 0);
    for start in sample {
        let Some(distance) = sweep.distance(start) else {
            continue;
        };
        let path = match search(start) {
            Answer::Solved(path) => Some(path),
            Answer::Unsolvable => None,
            Answer::Stopped(_) => {
                stopped += 1;
                continue;
            }
        };
        let cost = path.as_ref().map(|path| cost_of(problem, start, path));
        let is_right =
            cost == Some(distance.into()) && path.iter().all(|it| replays(problem, start, it));
        tally.count(
            sweep,
            problem.rank(start) as u32,
            (!is_right).then_some((path, cost)),
        );
    }
    let mut check = tally.into_check(sweep, |start, optimal, (path, cost)| Counterexample {
        found: Some(Ok(path)),
        figure: cost.map(|it| it.try_into().unwrap_or(u32::MAX)),
        ..Counterexample::new(problem, start, optimal, Fault::Misses)
    });
    check.exhaustive = starts(sweep).nth(check.pairs as usize).is_none();
    check.stopped = stopped;
    check
}

/// Every start that can reach the goal, in order of rank.
pub fn starts<P: Enumerable>(sweep: &Sweep<P>) -> impl Iterator<Item = P::State> {
    let states = sweep.distances().solvable().map(|rank| sweep.state(rank));
    states.filter(|&state| sweep.problem().is_start(state))
}

/// The failed check that stands for any other, if the puzzle breaks a contract.
fn broken_contract<P: Enumerable>(sweep: &Sweep<P>) -> Option<CheckOf<P>> {
    let (state, error) = sweep.broken_contract()?;
    let example = Counterexample::new(sweep.problem(), state, Vec::new(), Fault::Contract(error));
    Some(Check {
        exhaustive: false,
        pairs: 1,
        wrong: 1,
        counterexample: Some(example),
        ..Check::new(Extent::Whole)
    })
}

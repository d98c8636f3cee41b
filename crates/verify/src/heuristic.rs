//! The check of a heuristic.

use fewest_core::{Enumerable, Heuristic};
use fewest_naive::Sweep;
use fewest_naive::pieces::prefetch;

use crate::check::{Check, Counterexample, Fault, Inconsistency, Quality};
use crate::drift::Updates;
use crate::space::{Edge, Space};
use crate::tally::Tally;

/// Checks that `heuristic` is admissible on every state that can reach a goal, and that its updates
/// equal its estimates from scratch. One that [claims](Heuristic::is_consistent) to be consistent
/// must be that too. It also measures the heuristic's [`Quality`].
///
/// Every single update is checked. An [`Estimate`](Heuristic::Estimate) may also go wrong in a
/// field that shows only some moves later, so it is carried along seeded random walks too: one move
/// for every eight states, and many more in a small space.
pub fn check_heuristic<P: Enumerable, H: Heuristic<P>>(
    sweep: &Sweep<P>,
    heuristic: &H,
) -> Check<P> {
    if let Some(check) = Check::of_broken_contract(sweep) {
        return check;
    }
    let problem = sweep.problem();
    let updates = &Updates::new(sweep, heuristic);
    let walk = updates.drifting_walk();
    let walk_start = walk.as_ref().map(|walk| walk.start);
    let must_be_consistent = heuristic.is_consistent();
    let (tally, quality, drop) = check_estimates(sweep, updates.estimates(), |state| {
        let before = heuristic.estimate(problem, state);
        let drifts_later = walk_start == Some(state);
        move |edge: &Edge<_>, drops| {
            drifts_later
                || drops && must_be_consistent
                || updates.along(before, state, edge).is_none()
        }
    });
    let explain = |start, optimal, failure| match failure {
        Failure::Overestimates => {
            let estimate = heuristic.estimate(problem, start).into();
            Counterexample::new(problem, start, optimal, Fault::Overestimates(estimate))
        }
        Failure::OnMove { mv, drops: true } if must_be_consistent => {
            let [before, after] =
                [start, problem.apply(start, mv)].map(|it| heuristic.estimate(problem, it).into());
            let mut example =
                Counterexample::new(problem, start, optimal, Fault::Inconsistent(before, after));
            example.drifts_after = vec![mv];
            example
        }
        Failure::OnMove { mv, .. } => {
            let mut example = Counterexample::new(problem, start, optimal, Fault::Drifts);
            let walk = walk.filter(|walk| walk.start == start);
            example.drifts_after = walk.map_or(vec![mv], |walk| walk.moves);
            example
        }
    };
    let inconsistency = |rank| {
        let from = sweep.unrank(rank);
        let (before, mut found) = (updates.estimates()[rank as usize], None);
        sweep.for_each_edge(
            from,
            |Edge {
                 mv,
                 next: to,
                 rank,
                 cost,
             }| {
                let estimates = [before, updates.estimates()[rank as usize]];
                if found.is_none() && u64::from(before.saturating_sub(estimates[1])) > cost {
                    found = Some(Inconsistency {
                        from,
                        to,
                        mv,
                        cost,
                        estimates,
                        distance: sweep.distance(from),
                    });
                }
            },
        );
        found
    };
    Check {
        quality: Some(quality),
        inconsistency: drop.and_then(inconsistency),
        ..Check::new(sweep, tally, explain)
    }
}

/// What is wrong with a heuristic at one state.
pub(crate) enum Failure<M> {
    Overestimates,
    /// The first move that fails the caller's test, and whether it lowers the estimate by more
    /// than it costs.
    OnMove {
        mv: M,
        drops: bool,
    },
}

/// Compares `estimates`, which are by rank, with the true distances. A dead end's must be the
/// largest value, so that no move into one lowers the estimate.
///
/// `test_from` makes a further test for the moves from one state. It is given each move, and
/// whether that lowers the estimate by more than it costs, and returns whether the move fails.
///
/// The last of the three results is the smallest state that has such a drop.
#[inline]
pub(crate) fn check_estimates<S: Space, T: FnMut(&Edge<S>, bool) -> bool>(
    space: &S,
    estimates: &[impl Copy + Into<u64>],
    mut test_from: impl FnMut(S::State) -> T,
) -> (Tally<Failure<S::Move>>, Quality, Option<u32>) {
    let (mut tally, mut quality, mut drops) = (Tally::new(), Quality::default(), Tally::new());
    let mut edges = Vec::new();
    for (rank, distance) in space.solvable() {
        let state = space.unrank(rank);
        let estimate: u64 = estimates[rank as usize].into();
        // The successors' estimates lie all over the memory, so all are asked for before any is read.
        edges.clear();
        space.for_each_edge(
            state,
            #[inline(always)]
            |edge| {
                prefetch(estimates, edge.rank as usize);
                edges.push(edge);
            },
        );
        let mut fails = test_from(state);
        let (mut failure, mut is_inconsistent) = (None, false);
        for edge in &edges {
            let drops = estimate.saturating_sub(estimates[edge.rank as usize].into()) > edge.cost;
            is_inconsistent |= drops;
            if fails(edge, drops) && failure.is_none() {
                failure = Some(Failure::OnMove { mv: edge.mv, drops });
            }
        }
        if estimate > distance {
            failure = Some(Failure::Overestimates);
            quality.overestimated += 1;
        }
        tally.count(space, rank, failure);
        if is_inconsistent {
            quality.inconsistent += 1;
            drops.count(space, rank, Some(()));
        }
        if !space.is_exact(rank) {
            continue;
        }
        quality.estimates = quality.estimates.saturating_add(estimate);
        quality.distances = quality.distances.saturating_add(distance);
    }
    (tally, quality, drops.smallest.map(|it| it.0))
}

//! The check of a heuristic.

use fewest_core::{Heuristic, Problem, prefetch};
use fewest_space::{Index, Sweep};

use crate::check::{Check, CheckOf, Counterexample, Fault, InconsistentMove, Quality};
use crate::drift::{DEAD_END, Updates};
use crate::space::{Edge, Space};
use crate::tally::Tally;

/// Checks a heuristic as [`check_heuristic`](crate::check_heuristic) does, on a sweep with ranks of
/// any kind. It trusts the puzzle to keep its contracts.
pub fn check_indexed_heuristic<P: Problem, I: Index<P>, H: Heuristic<P>>(
    sweep: &Sweep<P, I>,
    heuristic: &H,
) -> CheckOf<P> {
    let problem = sweep.problem();
    let updates = &Updates::new(sweep, heuristic);
    let walk = updates.drifting_walk();
    let walk_start = walk.as_ref().map(|walk| walk.start);
    let must_be_consistent = heuristic.is_consistent();
    let comparison = compare(sweep, &updates.estimates, |state| {
        let before = heuristic.estimate(problem, state);
        let drifts_later = walk_start == Some(state);
        move |edge: &Edge<_, _>, drops| {
            drifts_later
                || drops && must_be_consistent
                || updates.along(before, state, edge).is_none()
        }
    });
    let drift = |start, mv| match &walk {
        Some(walk) if walk.start == start => walk.moves.clone(),
        _ => vec![mv],
    };
    explain(
        sweep,
        &updates.estimates,
        comparison,
        must_be_consistent,
        &drift,
    )
}

/// Checks that some estimates are admissible. There is one for each state that can reach a goal, in
/// order of rank. This suits a heuristic that is asked about many states at once, as a program is.
pub fn check_estimates<P: Problem, I: Index<P>>(
    sweep: &Sweep<P, I>,
    mut estimates: Vec<u32>,
) -> CheckOf<P> {
    // Each estimate moves up to its rank, the last one first, so no second array is needed.
    let mut left = estimates.len();
    estimates.resize(sweep.ranks() as usize, DEAD_END);
    for rank in (0..sweep.ranks()).rev() {
        let is_solvable = sweep.true_distance(rank).is_some();
        left -= usize::from(is_solvable);
        estimates[rank as usize] = if is_solvable {
            estimates[left]
        } else {
            DEAD_END
        };
    }
    let comparison = compare(sweep, &estimates, |_| |_: &Edge<_, _>, _| false);
    explain(sweep, &estimates, comparison, false, &|_, mv| vec![mv])
}

/// The check that a comparison amounts to. `drift` gives the moves along which the updates go
/// wrong, from the state and the move that failed.
#[inline(never)]
fn explain<P: Problem, I: Index<P>>(
    sweep: &Sweep<P, I>,
    estimates: &[u32],
    comparison: Comparison<P::Move>,
    must_be_consistent: bool,
    drift: &dyn Fn(P::State, P::Move) -> Vec<P::Move>,
) -> CheckOf<P> {
    let problem = sweep.problem();
    let first_drop = |rank: u32| {
        let (from, before) = (sweep.unrank(rank), estimates[rank as usize]);
        let mut found = None;
        sweep.for_each_edge(from, |edge| {
            let after = estimates[edge.rank as usize];
            if found.is_none() && u64::from(before.saturating_sub(after)) > edge.cost {
                found = Some(InconsistentMove {
                    from: problem.describe(from),
                    to: problem.describe(edge.next),
                    key: edge.mv.to_string(),
                    cost: edge.cost,
                    before,
                    after,
                    distance: sweep.distances().get(rank.into()),
                });
            }
        });
        found
    };
    let rank = comparison.tally.smallest.as_ref().map_or(0, |it| it.0);
    let check = comparison
        .tally
        .into_check(sweep, |start, optimal, failure| {
            let fault = match failure {
                Failure::Overestimates => Fault::Overestimates(estimates[rank as usize]),
                Failure::OnMove { mv, drops } => {
                    match first_drop(rank).filter(|_| drops && must_be_consistent) {
                        Some(mv) => Fault::Inconsistent(mv),
                        None => Fault::Drifts(
                            drift(start, mv).iter().map(ToString::to_string).collect(),
                        ),
                    }
                }
            };
            Counterexample::new(problem, start, optimal, fault)
        });
    Check {
        quality: Some(comparison.quality),
        inconsistency: comparison.smallest_drop.and_then(first_drop),
        ..check
    }
}

/// How some estimates compare with the true distances.
pub(crate) struct Comparison<M> {
    pub(crate) tally: Tally<Failure<M>>,
    quality: Quality,
    /// The smallest state from which a move lowers the estimate by more than the move costs.
    smallest_drop: Option<u32>,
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
#[inline]
pub(crate) fn compare<S: Space, T: FnMut(&Edge<S::State, S::Move>, bool) -> bool>(
    space: &S,
    estimates: &[impl Copy + Into<u64>],
    mut test_from: impl FnMut(S::State) -> T,
) -> Comparison<S::Move> {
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
    Comparison {
        tally,
        quality,
        smallest_drop: drops.smallest.map(|it| it.0),
    }
}

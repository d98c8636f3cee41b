//! The check of a heuristic.

use fewest_core::{Enumerable, Heuristic};
use fewest_naive::Sweep;

use crate::check::{Check, Fault, Quality, Tally, states};

/// Checks on every state that `heuristic` is admissible, and that its update after every move
/// equals its estimate from scratch. It also measures the heuristic's [`Quality`].
pub fn check_heuristic<P: Enumerable, H: Heuristic<P>>(
    sweep: &Sweep<P>,
    heuristic: &H,
) -> Check<P> {
    let problem = sweep.problem();
    let mut by_rank = vec![0_u32; problem.size() as usize];
    for (state, _) in states(sweep) {
        by_rank[problem.rank(state) as usize] = heuristic.estimate(problem, state).into();
    }

    let (mut tally, mut quality) = (Tally::new(sweep), Quality::default());
    for (state, distance) in states(sweep) {
        let before = heuristic.estimate(problem, state);
        let estimate: u32 = before.into();
        let (mut drifts, mut drops) = (false, false);
        problem.for_each_move(state, |mv, next| {
            let rank = sweep.rank_of_successor(next);
            if let Some(rank) = rank.filter(|&rank| sweep.distance_at(rank).is_some())
                && next != state
            {
                let after = by_rank[rank as usize];
                drifts |= heuristic.update(problem, before, state, mv, next).into() != after;
                drops |= estimate.saturating_sub(after) > 1;
            }
        });
        quality.inconsistent += u64::from(drops);
        quality.estimates += u64::from(estimate);
        quality.distances += u64::from(distance);
        let overestimate = (estimate > distance).then_some(Fault::Overestimates(estimate));
        tally.count(state, overestimate.or(drifts.then_some(Fault::Drifts)));
    }
    Check {
        quality: Some(quality),
        ..tally.finish(|_, _, fault| (fault, None))
    }
}

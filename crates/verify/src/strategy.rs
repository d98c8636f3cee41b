//! The check of a whole strategy.

use fewest_core::{Answer, Enumerable, replays};
use fewest_naive::Sweep;

use crate::check::{Check, Fault, Tally, starts};

/// Runs `search` from each of `sample`, which are distinct members of [`starts`], and checks that
/// its path replays and is a shortest one. A search that a limit stops is counted apart.
pub fn check_strategy<P: Enumerable>(
    sweep: &Sweep<P>,
    sample: impl IntoIterator<Item = P::State>,
    mut search: impl FnMut(P::State) -> Answer<P::Move>,
) -> Check<P> {
    let (mut tally, mut stopped) = (Tally::new(sweep), 0);
    for start in sample {
        let Some(distance) = sweep.distance(start) else {
            continue;
        };
        let answer = search(start);
        let is_right = match &answer {
            Answer::Solved(path) => {
                path.len() == distance as usize && replays(sweep.problem(), start, path)
            }
            Answer::Unsolvable => false,
            Answer::Stopped(_) => {
                stopped += 1;
                continue;
            }
        };
        tally.count(start, (!is_right).then_some(answer));
    }
    Check {
        exhaustive: starts(sweep).nth(tally.pairs as usize).is_none(),
        stopped,
        ..tally.finish(|_, _, answer| (Fault::Misses, Some(answer)))
    }
}

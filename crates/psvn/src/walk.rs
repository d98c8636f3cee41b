//! Random walks backwards from the goals. Each ends in a state that can be solved.

use fewest_core::Meter;
use fewest_harness::Random;
use rustc_hash::FxHashSet;

use crate::packed::State;
use crate::puzzle::PsvnPuzzle;

pub(crate) struct Walker<'a, const W: usize> {
    problem: &'a PsvnPuzzle<W>,
    applicable: Vec<usize>,
    /// How many rules have applied, at all the steps so far.
    work: usize,
}

impl<'a, const W: usize> Walker<'a, W> {
    /// How often a step is drawn, to find one that neither stays nor goes back.
    const TRIES: usize = 8;

    pub(crate) fn new(problem: &'a PsvnPuzzle<W>) -> Self {
        Self {
            problem,
            applicable: Vec::new(),
            work: 0,
        }
    }

    /// A state that is at most `length` moves from a goal, if there is any goal.
    pub(crate) fn walk(&mut self, length: u32, random: &mut Random) -> Option<State<W>> {
        let rules = self.problem.backward();
        let mut state = self.problem.goals().random(random)?;
        let mut last = state;
        for _ in 0..length {
            rules.list_applicable(state, &mut self.applicable);
            self.work += self.applicable.len();
            let mut next = state;
            for _ in 0..Self::TRIES {
                let Some(rule) = random.choose(&self.applicable) else {
                    return Some(state);
                };
                next = rules.apply_at_random(state, rule, random);
                if next != state && next != last {
                    break;
                }
            }
            (last, state) = (state, next);
        }
        Some(state)
    }
}

/// A quick test that over `most` states can reach a goal. `false` means "not known".
///
/// Among `k` independent draws from `n` states, however unevenly they fall, the chance that none
/// comes twice is at most `exp(-k (k - 1) / 2n)`. Here that is below one in 10¹⁷ for any `n` up to
/// `most`. A small space repeats itself after a few draws, so it pays next to nothing.
pub(crate) fn has_more_states<const W: usize>(
    problem: &PsvnPuzzle<W>,
    most: u64,
    meter: &Meter,
) -> bool {
    const LENGTH: u32 = 160;
    const MAX_WORK: usize = 1 << 28;
    let (mut walker, mut seen) = (Walker::new(problem), FxHashSet::default());
    let mut random = Random::new(0, "size");
    (0..(80 * most).isqrt() + 2).all(|_| {
        let end = walker.walk(LENGTH, &mut random);
        end.is_some_and(|it| seen.insert(it)) && walker.work < MAX_WORK && meter.check(0).is_ok()
    })
}

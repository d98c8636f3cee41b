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
/// Draws from `most` states, however unevenly they fall, repeat one another at least as often as
/// even ones do. If those should repeat `r` times, the chance that these fall short of that by
/// `10 √r` is below one in 10²¹. A small space repeats itself at once, so it pays next to nothing.
pub(crate) fn has_more_states<const W: usize>(
    problem: &PsvnPuzzle<W>,
    most: u64,
    meter: &Meter,
) -> bool {
    const LENGTH: u64 = 120;
    const MAX_WORK: usize = 1 << 29;
    /// With so many, it tells a space that is half as large again.
    const MAX_REPEATS: f64 = 1000.0;
    let (mut walker, mut seen) = (Walker::new(problem), FxHashSet::default());
    let mut random = Random::new(0, "size");
    let (mut draws, mut repeats, mut expected) = (0.0, 0.0, 0.0_f64);
    while repeats < 8.0 + expected
        && expected < MAX_REPEATS
        && walker.work < MAX_WORK
        && meter.check(0).is_ok()
    {
        // In many puzzles the walks of one length end in only half of the states.
        let Some(end) = walker.walk((LENGTH + random.below(2)) as u32, &mut random) else {
            return false;
        };
        expected += (draws - expected) / most as f64;
        draws += 1.0;
        repeats += f64::from(!seen.insert(end));
        if repeats < expected - 10.0 * expected.sqrt() {
            return true;
        }
    }
    false
}

//! Random walks backwards from the goals. Each walk ends in a state that can be solved.

use fewest_core::{Meter, Random};
use rustc_hash::FxHashSet;

use crate::compiled::{Goals, Rules};
use crate::model::Model;
use crate::packed::{Layout, State, WideState};
use crate::puzzle::PsvnPuzzle;

pub(crate) struct Walker<'a, const W: usize> {
    goals: &'a Goals,
    backward: &'a Rules,
    /// The rules that apply at the current step. The list is kept to spare allocations.
    applicable: Vec<usize>,
    /// How many rules have applied, summed over all the steps so far.
    work: usize,
}

impl<'a, const W: usize> Walker<'a, W> {
    /// How often a step is drawn, to find one that neither stays in place nor goes straight back.
    const TRIES: usize = 8;

    pub(crate) fn new(problem: &'a PsvnPuzzle<W>) -> Self {
        Self::over(problem.goals(), problem.backward())
    }

    fn over(goals: &'a Goals, backward: &'a Rules) -> Self {
        Self {
            goals,
            backward,
            applicable: Vec::new(),
            work: 0,
        }
    }

    /// A state that is at most `length` moves from a goal, if there is any goal.
    pub(crate) fn walk(&mut self, length: u32, random: &mut Random) -> Option<State<W>> {
        let mut state = self.goals.random(random)?;
        let mut last = state;
        for _ in 0..length {
            self.backward.list_applicable(state, &mut self.applicable);
            self.work += self.applicable.len();
            let mut next = state;
            for _ in 0..Self::TRIES {
                let Some(rule) = random.choose(&self.applicable) else {
                    return Some(state);
                };
                next = self.backward.apply_at_random(state, rule, random);
                if next != state && next != last {
                    break;
                }
            }
            (last, state) = (state, next);
        }
        Some(state)
    }
}

/// Some distinct states that can reach a goal: the ends of seeded walks of many lengths. The
/// samples steer which tables and sequences are derived, and never decide whether those are sound.
pub(crate) fn samples(model: &Model) -> Vec<WideState> {
    // Most states fit in two words, and a walk on those takes half the time.
    if Layout::new(model).words() > 2 {
        return samples_of_width(model);
    }
    let widen =
        |State(words): State<2>| State(std::array::from_fn(|it| *words.get(it).unwrap_or(&0)));
    samples_of_width(model).into_iter().map(widen).collect()
}

fn samples_of_width<const W: usize>(model: &Model) -> Vec<State<W>> {
    const WALKS: usize = 1024;
    const LONGEST_WALK: usize = 128;
    /// A step costs more with more rules, so past this many rules there are fewer walks.
    const MANY_RULES: usize = 512;
    let (goals, backward) = (Goals::new(model), Rules::backward(model));
    let mut walker = Walker::over(&goals, &backward);
    let mut random = Random::new(0, "samples");
    let walks = WALKS / (model.rules.len() / MANY_RULES + 1);
    let lengths = (0..walks).map(|walk| (walk * LONGEST_WALK / walks) as u32);
    let ends = lengths.filter_map(|length| walker.walk(length, &mut random));
    let mut seen = FxHashSet::default();
    ends.filter(|&end| seen.insert(end)).collect()
}

/// A quick test of whether over `most` states can reach a goal. `false` means "not known".
///
/// It counts how often the ends of random walks repeat. Draws from `most` states, however unevenly
/// they fall, repeat at least as often as even draws do. If even draws should repeat `r` times, the
/// chance that ours fall short of that by `10 √r` is below one in 10²¹. A small space repeats
/// itself at once, so the test costs it next to nothing.
pub(crate) fn has_more_states<const W: usize>(
    problem: &PsvnPuzzle<W>,
    most: u64,
    meter: &Meter,
) -> bool {
    const LENGTH: u64 = 120;
    const MAX_WORK: usize = 1 << 29;
    /// This many expected repeats are enough to recognise a space of one and a half times `most`.
    const MAX_REPEATS: f64 = 1000.0;
    let mut walker = Walker::new(problem);
    let mut seen = FxHashSet::default();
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

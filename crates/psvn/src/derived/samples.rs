//! Some states that can reach a goal. They steer what is derived, and never decide if it is sound.

use fewest_harness::Random;
use rustc_hash::FxHashSet;

use crate::packed::State;
use crate::puzzle::PsvnPuzzle;
use crate::walk::Walker;

const SAMPLES: usize = 1024;
const LONGEST_WALK: usize = 128;
/// A step costs more with more rules, so past this many there are fewer samples.
const MANY_RULES: usize = 512;

/// The distinct ends of seeded walks, of all lengths up to the longest.
pub(super) fn samples<const W: usize>(problem: &PsvnPuzzle<W>) -> Vec<State<W>> {
    let (mut walker, mut random) = (Walker::new(problem), Random::new(0, "samples"));
    let count = SAMPLES / (problem.model().rules.len() / MANY_RULES + 1);
    let lengths = (0..count).map(|walk| (walk * LONGEST_WALK / count) as u32);
    let ends = lengths.filter_map(|length| walker.walk(length, &mut random));
    let mut seen = FxHashSet::default();
    ends.filter(|&it| seen.insert(it)).collect()
}

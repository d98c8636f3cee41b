//! The check of one target, and the census of every pair of a keyboard.

use fewest_core::typist::{Keyboard, Screen, Typist};
use fewest_core::{Enumerable, Reversible, Rule};
use fewest_space::pieces::ones;
use fewest_space::{Extent, Width};
use fewest_verify::{Check, CheckOf, Counterexample, Fault, forbidden_step};

use super::right::RightStates;
use super::stages::{Stage, stages};
use crate::bitwise::Trail;
use crate::numbers::{digits, number, typist};

/// Checks local rules on one keyboard. It keeps its memory for the next target.
///
/// The rule is asked about a few screens only, so it must be *local*. Beside its memory, the key
/// and the target, it may look at
///
/// - the cursor and the digit under it;
/// - whether each other middle digit matches the target, if the cursor is in the middle.
pub struct LocalCheck {
    pub(crate) trail: Trail,
    right: RightStates,
}

/// Some pairs of a start and a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// How many pairs there are.
    pub pairs: u64,
    /// On how many of them the rule cuts every optimal path.
    pub wrong: u64,
}

impl LocalCheck {
    /// The memory for checks of this keyboard's targets.
    pub fn new(keyboard: Keyboard) -> Self {
        Self {
            trail: Trail::new(keyboard, Width::widest()),
            right: RightStates::default(),
        }
    }

    pub(crate) fn keyboard(&self) -> Keyboard {
        self.trail.layers.layout.keyboard
    }

    /// Gives what [`check_rule`](fewest_verify::check_rule) would, and the states per depth of its
    /// sweep. The `typist` must have this check's keyboard.
    pub fn check(
        &mut self,
        typist: &Typist,
        rule: &impl Rule<Typist>,
    ) -> (CheckOf<Typist>, Vec<u64>) {
        let stages = stages(&self.trail.layers.layout, typist, rule);
        let (layers, smallest) = self.sweep(typist, stages);
        let mut check = Check::new(Extent::Whole);
        check.pairs = layers.iter().map(|layer| layer[0].pairs).sum();
        check.wrong = layers.iter().map(|layer| layer[0].wrong).sum();
        check.counterexample = smallest.map(|start| {
            let optimal = self.trail.first_path(typist, start);
            let step = forbidden_step(typist, rule, start, &optimal).unwrap_or(optimal.len());
            Counterexample::new(typist, start, optimal, Fault::Forbids(step))
        });
        let size = |layer: &[Count; 6]| layer.iter().map(|count| count.pairs).sum::<u64>();
        (check, layers.iter().map(size).collect())
    }

    /// Adds every pair whose target is in the [class](classes) of `target` to the count of its
    /// distance. The rule must have both symmetries.
    ///
    /// One sweep serves the whole class. The mirror takes a start to a state whose cursor is on the
    /// last digit, and a sweep has those states too.
    pub fn count_class(&mut self, target: u32, rule: &impl Rule<Typist>, counts: &mut Vec<Count>) {
        let typist = &typist(self.keyboard(), target);
        let (layers, _) = self.sweep(typist, stages(&self.trail.layers.layout, typist, rule));
        counts.resize(counts.len().max(layers.len()), Count::default());
        let images = images(self.keyboard(), target);
        let last = self.keyboard().places() - 1;
        for (index, cursor) in [0, 0, last, last].into_iter().enumerate() {
            // A symmetry can map a target to itself, so an image counts only if it is new.
            if !images[..index].contains(&images[index]) {
                for (count, layer) in counts.iter_mut().zip(&layers) {
                    count.pairs += layer[cursor].pairs;
                    count.wrong += layer[cursor].wrong;
                }
            }
        }
    }

    /// Counts the states by distance and by cursor. Wrong states are counted only where the cursor
    /// is at an end. It also finds the wrong start with the fewest moves, and then the least rank.
    fn sweep(&mut self, typist: &Typist, stages: Vec<Stage>) -> (Vec<[Count; 6]>, Option<Screen>) {
        assert_eq!(typist.keyboard(), self.keyboard());
        let (layers, right) = (&mut self.trail.layers, &mut self.right);
        let ranks_of_bits = layers.layout.ranks_of_bits(0);
        layers.begin(typist.goals());
        right.begin(&layers.layout, typist, stages);
        let mut layer = [Count::default(); 6];
        layer[..=layers.layout.last].fill(Count { pairs: 1, wrong: 0 });
        let (mut counts, mut smallest) = (Vec::new(), None);
        while layer.iter().any(|count| count.pairs > 0) {
            counts.push(std::mem::take(&mut layer));
            let mut least = u64::MAX;
            right.next_layer();
            layers.advance(
                #[inline(always)]
                |gain| {
                    right.extend(gain);
                    for pivot in ones(gain.rows.into()) {
                        layer[gain.cursor].pairs += gain.states[pivot].len();
                    }
                    if gain.cursor != 0 && gain.cursor != gain.layout.last {
                        return;
                    }
                    // Stage `c` has the cursor `c` and the memory of a start.
                    let right = right.planes.block(gain.cursor, gain.block);
                    for pivot in ones(gain.rows.into()) {
                        let wrong = gain.states[pivot].without(right[pivot]);
                        layer[gain.cursor].wrong += wrong.len();
                        if gain.cursor == 0 && smallest.is_none() {
                            let first = gain.layout.rank_of_row(0, gain.block, pivot);
                            wrong.for_each(|bit| least = least.min(first + ranks_of_bits[bit]));
                        }
                    }
                },
            );
            if least < u64::MAX {
                smallest = Some(typist.unrank(least));
            }
        }
        (counts, smallest)
    }
}

/// The least target of each *class*: a target, its flip, its mirror and the flip of its mirror.
///
/// These two symmetries map the puzzle to itself. The *flip* turns each digit `d` into `9 - d`, and
/// exchanges `up` with `down`. The *mirror* reverses the digits, and exchanges `left` with `right`
/// and `swap0` with `swap1`.
pub fn classes(keyboard: Keyboard) -> impl Iterator<Item = u32> {
    let is_least = move |&target: &u32| images(keyboard, target).iter().all(|&it| target <= it);
    (0..keyboard.numbers()).filter(is_least)
}

/// The four members of a target's class. The last two are mirrored.
fn images(keyboard: Keyboard, target: u32) -> [u32; 4] {
    let mirror = number(keyboard, digits(keyboard, keyboard.screen(target)).rev());
    let greatest = keyboard.numbers() - 1;
    [target, greatest - target, mirror, greatest - mirror]
}

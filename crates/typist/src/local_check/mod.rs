//! The check of a rule for the typist, by whole layers.
//!
//! It follows a sweep from the goals. As each layer is found, so is the part of it from which the
//! rule leaves an optimal path: one set of bits for each cursor and each memory of the rule.
//!
//! The rule is asked about a few screens only, so it must be *local*. Beside its memory, the key
//! and the target, it may look at
//!
//! - the cursor and the digit under it;
//! - whether each other middle digit matches the target, if the cursor is in the middle.

mod census;
mod right;
mod stages;

use crate::bitwise::BitwiseBfs;
use crate::bitwise::{Layers, RowMarks, SIDE};
use fewest_core::typist::{Keyboard, Screen, Typist};
use fewest_core::{Enumerable, Reversible, Rule};
use fewest_space::{Extent, Width};

pub use self::census::{Count, classes};
use self::right::RightStates;
use fewest_verify::{Check, CheckOf, Counterexample, Fault, forbidden_step};

/// Checks local rules on one keyboard. It keeps its memory for the next target.
pub struct LocalCheck {
    layers: Layers,
    right: RightStates,
    paths: BitwiseBfs,
}

/// What one sweep finds.
struct Findings {
    states_per_depth: Vec<u64>,
    /// By distance, the states whose cursor is on the first digit, and those with it on the last.
    at_ends: Vec<[Count; 2]>,
    /// The wrong start with the fewest moves, and then the least rank.
    smallest: Option<Screen>,
}

impl LocalCheck {
    /// The memory for checks of this keyboard's targets.
    pub fn new(keyboard: Keyboard) -> Self {
        Self::with_width(keyboard, Width::widest())
    }

    /// The same, with these vectors.
    pub fn with_width(keyboard: Keyboard, width: Width) -> Self {
        Self {
            layers: Layers::new(keyboard, width),
            right: RightStates::default(),
            paths: BitwiseBfs::with_width(width),
        }
    }

    /// The keyboard.
    pub fn keyboard(&self) -> Keyboard {
        self.layers.layout().keyboard()
    }

    /// What [`check_rule`](fewest_verify::check_rule) gives, and the states per depth of its sweep.
    pub fn check(
        &mut self,
        typist: &Typist,
        rule: &impl Rule<Typist>,
    ) -> (CheckOf<Typist>, Vec<u64>) {
        let findings = self.sweep(typist, rule);
        let starts = findings.at_ends.iter().map(|[first, _]| first);
        let explain = |start| {
            let optimal = self.paths.first_path(typist, start);
            let step = forbidden_step(typist, rule, start, &optimal).unwrap_or(optimal.len());
            Counterexample::new(typist, start, optimal, Fault::Forbids(step))
        };
        let check = Check {
            pairs: starts.clone().map(|count| count.pairs).sum(),
            wrong: starts.map(|count| count.wrong).sum(),
            counterexample: findings.smallest.map(explain),
            ..Check::new(Extent::Whole)
        };
        (check, findings.states_per_depth)
    }

    fn sweep(&mut self, typist: &Typist, rule: &impl Rule<Typist>) -> Findings {
        assert_eq!(typist.keyboard(), self.keyboard());
        self.right.begin(self.layers.layout(), typist, rule);
        self.sweep_from_goals(typist)
    }

    fn sweep_from_goals(&mut self, typist: &Typist) -> Findings {
        let ends = [0, typist.keyboard().places() - 1];
        let ranks_of_bits = self.layers.layout().ranks_of_bits(0);
        let mut findings = Findings {
            states_per_depth: Vec::new(),
            at_ends: Vec::new(),
            smallest: None,
        };
        let (mut layer, mut wrong) = (self.layers.begin(typist.goals()), [0; 6]);
        while layer.states() > 0 {
            findings.states_per_depth.push(layer.states());
            findings.at_ends.push(ends.map(|end| Count {
                pairs: layer.by_cursor[end],
                wrong: wrong[end],
            }));
            wrong = [0; 6];
            let mut least_rank = usize::MAX;
            self.right.turn();
            layer = self.layers.advance(
                #[inline(always)]
                |layout, gain| {
                    self.right.extend(layout, gain);
                    if !ends.contains(&gain.cursor) {
                        return;
                    }
                    let right = self.right.as_starts(gain.cursor, gain.block);
                    for pivot in RowMarks::pivots(gain.rows) {
                        let states = gain.states[pivot].without(right[pivot]);
                        wrong[gain.cursor] += states.len();
                        if gain.cursor == 0 && findings.smallest.is_none() {
                            let first = layout.rank_of_row(0, gain.block * SIDE + pivot);
                            states.for_each(|bit| {
                                least_rank = least_rank.min(first + ranks_of_bits[bit]);
                            });
                        }
                    }
                },
            );
            if least_rank < usize::MAX {
                findings.smallest = Some(typist.unrank(least_rank as u64));
            }
        }
        findings
    }
}

//! Counting over every pair of a keyboard, with one sweep for four targets.
//!
//! Two symmetries map the puzzle to itself. The *flip* turns each digit `d` into `9 - d`, and
//! exchanges `up` with `down`. The *mirror* reverses the digits, and exchanges `left` with `right`
//! and `swap0` with `swap1`. It takes a start to a state whose cursor is on the last digit, and a
//! sweep has those states too.

use fewest_core::Rule;
use fewest_core::typist::{Keyboard, Typist};

use super::LocalCheck;

/// Some pairs of a start and a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// How many.
    pub pairs: u64,
    /// On how many of them the rule cuts every optimal path.
    pub wrong: u64,
}

/// The least target of each *class*: a target, its flip, its mirror and the flip of that.
pub fn classes(keyboard: Keyboard) -> impl Iterator<Item = u32> {
    (0..keyboard.numbers())
        .filter(move |&target| images(keyboard, target).iter().all(|&it| target <= it))
}

fn images(keyboard: Keyboard, target: u32) -> [u32; 4] {
    let digits = (0..keyboard.places()).map(|place| keyboard.digit(keyboard.screen(target), place));
    let append = |number, digit| number * u32::from(keyboard.base()) + u32::from(digit);
    let mirror = digits.rev().fold(0, append);
    let greatest = keyboard.numbers() - 1;
    [target, greatest - target, mirror, greatest - mirror]
}

impl LocalCheck {
    /// Adds every pair whose target is in the class of `target` to the count of its distance. The
    /// rule must have both symmetries.
    pub fn count_class(&mut self, target: u32, rule: &impl Rule<Typist>, counts: &mut Vec<Count>) {
        let keyboard = self.keyboard();
        let findings = self.sweep(&Typist::new(keyboard, keyboard.screen(target)), rule);
        counts.resize(counts.len().max(findings.at_ends.len()), Count::default());
        let images = images(keyboard, target);
        // A symmetry can map a target to itself, so an image counts only if it is new.
        let different = (0..4).filter(|&index| !images[..index].contains(&images[index]));
        for index in different {
            let is_mirrored = index >= 2;
            for (count, ends) in counts.iter_mut().zip(&findings.at_ends) {
                let more = ends[usize::from(is_mirrored)];
                count.pairs += more.pairs;
                count.wrong += more.wrong;
            }
        }
    }
}

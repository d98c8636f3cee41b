//! The pairs that a program is tried on.

use fewest_core::Random;
use fewest_core::any::{AnyInstance, Path, SharedInstance, instance};
use fewest_core::typist::{Keyboard, Typist};
use fewest_judge::{CaseGenerator, Instances, Judge, KnownWrongMethod};

use crate::numbers::{digits, number, pair, typist};

pub(crate) const JUDGES: &[Judge] = &[Judge {
    name: "poj-1184",
    flags: &[("digits", "6"), ("base", "10")],
    layout: "# #",
    ..Judge::PLAIN
}];

const EDGE_CASES: [(&str, &str, &str); 12] = [
    ("123456", "123456", "the start is the target"),
    ("000000", "000000", "the start is the target, all zeros"),
    ("000000", "000001", "leading zeros"),
    ("090000", "000090", "leading zeros"),
    ("900000", "000009", "a leading zero in the target only"),
    ("775555", "755557", "repeated digits"),
    ("000000", "999999", "the deepest pair"),
    ("999999", "000000", "the deepest pair, downwards"),
    ("000159", "000519", "leading zeros"),
    ("876138", "876139", "a right digit must be edited"),
    ("908980", "980980", "the cursor must go left"),
    ("847477", "877479", "a right digit must be moved"),
];

/// Makes the cases of one keyboard.
pub(crate) struct TypistCases {
    pub(crate) keyboard: Keyboard,
}

impl CaseGenerator for TypistCases {
    fn sample(&self) -> SharedInstance {
        fitted(self.keyboard, "123456", "654321")
    }

    fn edge_cases(&self, _seed: u64) -> Vec<(SharedInstance, &'static str)> {
        let case = |(start, target, purpose)| (fitted(self.keyboard, start, target), purpose);
        EDGE_CASES.map(case).to_vec()
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        let [target, start] = [(); 2].map(|()| random.below(self.keyboard.numbers().into()) as u32);
        pair(self.keyboard, start, target)
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_>> {
        let numbers = self.keyboard.numbers() as usize;
        let count = numbers.checked_mul(if solvable { numbers } else { 0 })?;
        let nth = move |n| pair(self.keyboard, (n / numbers) as u32, (n % numbers) as u32);
        Some(Box::new((0..count).map(nth)))
    }

    fn known_wrong_methods(&self) -> Vec<KnownWrongMethod> {
        crate::mistakes::methods()
    }

    /// The target is a few keys away, and there are few distinct digits, so that swaps and chance
    /// matches matter.
    fn candidate(&self, random: &mut Random) -> SharedInstance {
        let keyboard = self.keyboard;
        let palette = [(); 4].map(|()| random.below(keyboard.base().into()) as u8);
        let digits = (0..keyboard.places()).map(|_| palette[random.below(4) as usize]);
        let start = keyboard.screen(number(keyboard, digits));
        let length = 4 + random.below(14) as usize;
        let target = random.walk(&typist(keyboard, 0), start, length);
        instance(&Typist::new(keyboard, target), start)
    }

    /// The pairs that differ in one place, where the two digits are made equal or smaller.
    fn neighbours(&self, instance: &dyn AnyInstance, _: Option<&Path>) -> Vec<SharedInstance> {
        let both = digits_of_pair(instance);
        let mut neighbours = Vec::new();
        for (place, &(from, to)) in both.iter().enumerate() {
            let (lower_from, lower_to) = (from.saturating_sub(1), to.saturating_sub(1));
            let equal = [(0, 0), (to, to), (from, from)];
            let smaller = [(lower_from, lower_to), (lower_from, to), (from, lower_to)];
            let mut changed = both.clone();
            for digits in equal.into_iter().chain(smaller) {
                changed[place] = digits;
                let start = number(self.keyboard, changed.iter().map(|&(from, _)| from));
                let target = number(self.keyboard, changed.iter().map(|&(_, to)| to));
                neighbours.push(pair(self.keyboard, start, target));
            }
        }
        neighbours
    }

    fn complexity(&self, instance: &dyn AnyInstance) -> u32 {
        let both = digits_of_pair(instance).into_iter();
        both.map(|(from, to)| u32::from(from + to)).sum()
    }
}

/// A pair of six decimal digits, fitted to any keyboard. Each number keeps its last places, and a
/// digit that is too great is cut down.
fn fitted(keyboard: Keyboard, start: &str, target: &str) -> SharedInstance {
    let fit = |text: &str| {
        let digits = text.bytes().skip(text.len() - keyboard.places());
        let digits = digits.map(|digit| (digit - b'0').min(keyboard.base() - 1));
        number(keyboard, digits)
    };
    pair(keyboard, fit(start), fit(target))
}

/// By place, the start's digit and the target's.
fn digits_of_pair(instance: &dyn AnyInstance) -> Vec<(u8, u8)> {
    let instance = instance.typed::<Typist>();
    let keyboard = instance.problem.keyboard();
    let target = digits(keyboard, instance.problem.target());
    digits(keyboard, instance.start).zip(target).collect()
}

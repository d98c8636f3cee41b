//! The pairs that a program is tried on.

use fewest_core::Random;
use fewest_core::any::{AnyInstance, Path, SharedInstance, instance};
use fewest_core::typist::{Keyboard, Screen, Typist};
use fewest_judge::{CaseGenerator, Instances, Judge, KnownWrongMethod};

pub(super) const JUDGES: &[Judge] = &[Judge {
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
pub(crate) struct TypistCases(pub(crate) Keyboard);

impl TypistCases {
    /// A pair that keeps its last places, and in which a digit that is too great is cut down.
    fn fitted(&self, start: &str, target: &str) -> SharedInstance {
        let keyboard = self.0;
        let fit = |number: &str| -> Vec<_> {
            let digits = number.bytes().skip(number.len() - keyboard.places());
            digits
                .map(|digit| (digit - b'0').min(keyboard.base() - 1))
                .collect()
        };
        pair(keyboard, [&fit(start), &fit(target)])
    }

    fn of_numbers(&self, start: u64, target: u64) -> SharedInstance {
        let [start, target] = [start, target].map(|number| self.0.screen(number as u32));
        instance(&Typist::new(self.0, target), start)
    }
}

impl CaseGenerator for TypistCases {
    fn sample(&self) -> SharedInstance {
        self.fitted("123456", "654321")
    }

    fn edge_cases(&self, _seed: u64) -> Vec<(SharedInstance, &'static str)> {
        let case = |(start, target, purpose)| (self.fitted(start, target), purpose);
        EDGE_CASES.map(case).to_vec()
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        let [target, start] = [(); 2].map(|()| random.below(self.0.numbers().into()));
        self.of_numbers(start, target)
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_>> {
        let numbers = u64::from(self.0.numbers());
        let count = if solvable { numbers * numbers } else { 0 };
        let nth = move |index| self.of_numbers(index as u64 / numbers, index as u64 % numbers);
        Some(Box::new((0..usize::try_from(count).ok()?).map(nth)))
    }

    fn known_wrong_methods(&self) -> Vec<KnownWrongMethod> {
        crate::mistakes::methods()
    }

    /// A few keys away, among few distinct digits, so that swaps and chance matches matter.
    fn candidate(&self, random: &mut Random) -> SharedInstance {
        let keyboard = self.0;
        let palette = [(); 4].map(|()| random.below(keyboard.base().into()) as u8);
        let digits: Vec<_> = (0..keyboard.places())
            .map(|_| palette[random.below(4) as usize])
            .collect();
        let start = screen(keyboard, &digits);
        let length = 4 + random.below(14) as usize;
        let target = random.walk(&Typist::new(keyboard, start), start, length);
        instance(&Typist::new(keyboard, target), start)
    }

    /// The pairs that differ in one place, which is made equal or smaller.
    fn neighbours(&self, instance: &dyn AnyInstance, _: Option<&Path>) -> Vec<SharedInstance> {
        let [start, target] = digits(instance);
        let mut neighbours = Vec::new();
        for place in 0..start.len() {
            let (from, to) = (start[place], target[place]);
            let (less_from, less_to) = (from.saturating_sub(1), to.saturating_sub(1));
            for digits in [
                (0, 0),
                (to, to),
                (from, from),
                (less_from, less_to),
                (less_from, to),
                (from, less_to),
            ] {
                let (mut start, mut target) = (start.clone(), target.clone());
                (start[place], target[place]) = digits;
                neighbours.push(pair(self.0, [&start, &target]));
            }
        }
        neighbours
    }

    fn complexity(&self, instance: &dyn AnyInstance) -> u32 {
        digits(instance).into_iter().flatten().map(u32::from).sum()
    }
}

fn digits(instance: &dyn AnyInstance) -> [Vec<u8>; 2] {
    let instance = instance.typed::<Typist>();
    let keyboard = instance.problem.keyboard();
    let digits = |screen| {
        (0..keyboard.places())
            .map(|place| keyboard.digit(screen, place))
            .collect()
    };
    [instance.start, instance.problem.target()].map(digits)
}

fn screen(keyboard: Keyboard, digits: &[u8]) -> Screen {
    let push = |value, &digit: &u8| value * u32::from(keyboard.base()) + u32::from(digit);
    keyboard.screen(digits.iter().fold(0, push))
}

fn pair(keyboard: Keyboard, [start, target]: [&[u8]; 2]) -> SharedInstance {
    instance(
        &Typist::new(keyboard, screen(keyboard, target)),
        screen(keyboard, start),
    )
}

//! The pairs of each suite.

use fewest_core::Limits;
use fewest_core::typist::{Keyboard, Typist};
use fewest_naive::Sweep;

use crate::suite::{one_per_depth, per_depth};
use crate::{Instance, Random, Suite};

/// Pairs that say something: the judge's sample, edge cases, and counterexamples to the published
/// rules and to others that are in use.
const NOTABLE_PAIRS: [(&str, &str); 13] = [
    ("123456", "654321"),
    ("123456", "123456"),
    ("900000", "000009"),
    ("000000", "000001"),
    ("090000", "000090"),
    ("000159", "000519"),
    ("029313", "290313"),
    ("876138", "876139"),
    ("908980", "980980"),
    ("847477", "877479"),
    ("522222", "212224"),
    ("220209", "309228"),
    ("000000", "999999"),
];

impl Suite {
    /// Its pairs. `fifteen` has none.
    #[allow(
        clippy::missing_panics_doc,
        reason = "only a space that is small enough is swept"
    )]
    pub fn typist(self, keyboard: Keyboard, seed: u64) -> Vec<Instance<Typist>> {
        let pair = |start, target| {
            Instance::new(
                Typist::new(keyboard, keyboard.screen(target)),
                keyboard.screen(start),
            )
        };
        let greatest = keyboard.numbers() - 1;
        let mut depths = Random::new(seed, "depths");
        let typical = depths.below(keyboard.numbers().into()) as u32;
        let sweep = |target| {
            Sweep::bitwise(pair(0, target).problem, &Limits::NONE).expect("a keyboard can be swept")
        };
        let mut instances = match self {
            Self::Fifteen => return Vec::new(),
            Self::ByDepth => return per_depth(&sweep(typical), 20, &mut depths),
            Self::Random => Vec::new(),
            _ if keyboard == Keyboard::STANDARD => {
                let parse = |(start, target)| Typist::parse(keyboard, start, target).ok();
                let pairs = NOTABLE_PAIRS.into_iter().filter_map(parse);
                pairs
                    .map(|(typist, start)| Instance::new(typist, start))
                    .collect()
            }
            _ => vec![pair(0, 0), pair(0, 1), pair(0, greatest)],
        };
        let mut random = Random::new(seed, "pairs");
        let mut number = || random.below(keyboard.numbers().into()) as u32;
        instances.extend((0..self.random_count()).map(|_| pair(number(), number())));
        if self == Self::Full {
            // Only a target of extreme digits is far from anything.
            let shallow = one_per_depth(&sweep(typical), &mut depths);
            let deep = one_per_depth(&sweep(greatest), &mut depths);
            let deep = deep.into_iter().skip(shallow.len());
            instances.extend(shallow.into_iter().chain(deep).step_by(2));
        }
        instances
    }
}

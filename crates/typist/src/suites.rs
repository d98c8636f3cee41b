//! The pairs of each suite.

use fewest_core::any::{SharedInstance, instance};
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Error, Limits, Random};
use fewest_harness::{Suite, one_per_depth, per_depth};

use crate::sweep::sweep;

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

/// The pairs of a suite. `fifteen` has none.
pub(crate) fn pairs(
    suite: Suite,
    keyboard: Keyboard,
    seed: u64,
) -> Result<Vec<SharedInstance>, Error> {
    let typist = |target| Typist::new(keyboard, keyboard.screen(target));
    let pair = |start, target| instance(&typist(target), keyboard.screen(start));
    let sweep = |target| sweep(typist(target), &Limits::NONE);
    let greatest = keyboard.numbers() - 1;
    let mut depths = Random::new(seed, "depths");
    let typical = depths.below(keyboard.numbers().into()) as u32;
    let mut pairs = match suite {
        Suite::Fifteen => return Ok(Vec::new()),
        Suite::ByDepth => return Ok(per_depth(&sweep(typical)?, 20, &mut depths)),
        Suite::Random => Vec::new(),
        _ if keyboard == Keyboard::STANDARD => {
            let parsed = NOTABLE_PAIRS
                .iter()
                .flat_map(|(start, target)| Typist::parse(keyboard, start, target));
            parsed
                .map(|(typist, start)| instance(&typist, start))
                .collect()
        }
        _ => vec![pair(0, 0), pair(0, 1), pair(0, greatest)],
    };
    let mut random = Random::new(seed, "pairs");
    let mut number = || random.below(keyboard.numbers().into()) as u32;
    pairs.extend((0..suite.random_count()).map(|_| pair(number(), number())));
    if suite == Suite::Full {
        // Only a target of extreme digits is far from anything.
        let shallow = one_per_depth(&sweep(typical)?, &mut depths);
        let deep = one_per_depth(&sweep(greatest)?, &mut depths)
            .into_iter()
            .skip(shallow.len());
        pairs.extend(shallow.into_iter().chain(deep).step_by(2));
    }
    Ok(pairs)
}

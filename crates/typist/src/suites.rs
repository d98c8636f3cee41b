//! The pairs of each suite.

use fewest_core::any::SharedInstance;
use fewest_core::typist::Keyboard;
use fewest_core::{Error, Limits, Random};
use fewest_harness::{Suite, one_per_depth, per_depth};

use crate::numbers::{pair, typist};
use crate::sweep::sweep;

/// The judge's sample, edge cases, and counterexamples to the published rules and to others that
/// are in use.
#[allow(clippy::zero_prefixed_literal, reason = "a number has six digits")]
const NOTABLE_PAIRS: &[(u32, u32)] = &[
    (123_456, 654_321),
    (123_456, 123_456),
    (900_000, 000_009),
    (000_000, 000_001),
    (090_000, 000_090),
    (000_159, 000_519),
    (029_313, 290_313),
    (876_138, 876_139),
    (908_980, 980_980),
    (847_477, 877_479),
    (522_222, 212_224),
    (220_209, 309_228),
    (000_000, 999_999),
];

/// The pairs of a suite. `fifteen` has none.
pub(crate) fn pairs(
    suite: Suite,
    keyboard: Keyboard,
    seed: u64,
) -> Result<Vec<SharedInstance>, Error> {
    let pair = |&(start, target): &(u32, u32)| pair(keyboard, start, target);
    let sweep = |target| sweep(typist(keyboard, target), &Limits::NONE);
    let greatest = keyboard.numbers() - 1;
    let mut depths = Random::new(seed, "depths");
    let typical = depths.below(keyboard.numbers().into()) as u32;
    let mut pairs = match suite {
        Suite::Fifteen => return Ok(Vec::new()),
        Suite::ByDepth => return Ok(per_depth(&sweep(typical)?, 20, &mut depths)),
        Suite::Random => Vec::new(),
        _ if keyboard == Keyboard::STANDARD => NOTABLE_PAIRS.iter().map(pair).collect(),
        _ => [(0, 0), (0, 1), (0, greatest)].iter().map(pair).collect(),
    };
    let mut random = Random::new(seed, "pairs");
    let mut number = || random.below(keyboard.numbers().into()) as u32;
    pairs.extend((0..suite.random_count()).map(|_| pair(&(number(), number()))));
    if suite == Suite::Full {
        // Only a target of extreme digits is far from anything, so it gives the deepest pairs.
        let mut by_depth = one_per_depth(&sweep(typical)?, &mut depths);
        let deep = one_per_depth(&sweep(greatest)?, &mut depths);
        by_depth.extend(deep.into_iter().skip(by_depth.len()));
        pairs.extend(by_depth.into_iter().step_by(2));
    }
    Ok(pairs)
}

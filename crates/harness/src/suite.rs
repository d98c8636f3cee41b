//! The seeded sets of instances.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use fewest_core::{Enumerable, Limits, Reversible};
use fewest_naive::Sweep;

use crate::{Error, Instance, Random};

/// A set of instances that depends only on its seed and on the puzzle's size and goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Suite {
    /// `quick`: edge cases, known counterexamples and a few random instances.
    Quick,
    /// `full`: those, 200 random instances, and instances across the whole range of depths.
    Full,
    /// `random`: the 200 random instances of `full`.
    Random,
    /// `fifteen`: boards from shallow to fully scrambled, meant for 4×4.
    Fifteen,
}

impl Suite {
    /// Every suite.
    pub const ALL: &[Self] = &[Self::Quick, Self::Full, Self::Random, Self::Fifteen];

    fn name(self) -> &'static str {
        ["quick", "full", "random", "fifteen"][self as usize]
    }

    /// A few words on what it holds.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Quick => "edge cases, known counterexamples and a few random instances",
            Self::Full => "those, 200 random instances, and the whole range of depths",
            Self::Random => "the 200 random instances of full",
            Self::Fifteen => "4x4 boards from shallow to fully scrambled, at 2 s and 64 MiB each",
        }
    }

    /// The limits that go with it. Only `fifteen` has any: most strategies cannot finish it.
    pub fn limits(self) -> Limits {
        match self {
            Self::Fifteen => Limits::new(Some(Duration::from_secs(2)), Some(64 << 20), None),
            Self::Quick | Self::Full | Self::Random => Limits::NONE,
        }
    }

    pub(crate) fn random_count(self) -> usize {
        if self == Self::Quick { 12 } else { 200 }
    }
}

/// A random start at each depth that has one, shallowest first, with the sweep's answer.
pub(crate) fn one_per_depth<P: Enumerable + Reversible + Clone>(
    problem: P,
    random: &mut Random,
) -> Vec<Instance<P>> {
    let sweep = Sweep::new(problem).expect("keyboards and small boards can be swept");
    let problem = sweep.problem();
    let mut by_depth = vec![Vec::new(); sweep.states_per_depth().len()];
    for start in fewest_verify::starts(&sweep) {
        by_depth[sweep.distance_at(problem.rank(start)).unwrap_or(0) as usize].push(start);
    }
    let instance = |(depth, starts): (_, Vec<_>)| {
        Some(Instance {
            optimal: Some(depth),
            ..Instance::new(problem.clone(), random.choose(&starts)?)
        })
    };
    (0..).zip(by_depth).filter_map(instance).collect()
}

impl fmt::Display for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Suite {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().copied().find(|suite| suite.name() == name);
        found.ok_or_else(|| Error::unknown("suite", name, Self::ALL.iter().map(|it| it.name())))
    }
}

//! The seeded sets of instances.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use fewest_core::any::SharedInstance;
use fewest_core::{Error, Limits, Random};

use crate::any_sweep::AnySweep;

/// A set of instances that depends only on its seed and on the puzzle's size and goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]

pub enum Suite {
    /// `quick`: edge cases, known counterexamples and a few random instances.
    Quick,
    /// `full`: those, 200 random instances, and instances across the whole range of depths.
    Full,
    /// `random`: the 200 random instances of `full`.
    Random,
    /// `fifteen`: boards from shallow to fully scrambled, meant for 4×4.
    Fifteen,
    /// `by-depth`: many instances at each depth, shallowest first.
    ByDepth,
}

impl Suite {
    /// Every suite.
    pub const ALL: &[Self] = &[
        Self::Quick,
        Self::Full,
        Self::Random,
        Self::Fifteen,
        Self::ByDepth,
    ];

    fn name(self) -> &'static str {
        ["quick", "full", "random", "fifteen", "by-depth"][self as usize]
    }

    /// A few words on what it holds.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Quick => "edge cases, known counterexamples and a few random instances",
            Self::Full => "those, 200 random instances, and the whole range of depths",
            Self::Random => "the 200 random instances of full",
            Self::Fifteen => {
                "for tiles only: 4x4 boards from shallow to fully scrambled, at 2 s and 64 MiB each"
            }
            Self::ByDepth => "many instances at each depth, at 250,000 expansions each",
        }
    }

    /// The limits that go with it. Only `fifteen` and `by-depth` have any: not every strategy can
    /// finish those.
    pub(crate) fn limits(self) -> Limits {
        match self {
            Self::Fifteen => Limits::new(Some(Duration::from_secs(2)), Some(64 << 20), None),
            Self::ByDepth => Limits::new(None, None, Some(250_000)),
            Self::Quick | Self::Full | Self::Random => Limits::NONE,
        }
    }

    /// How many of its instances are random.
    pub fn random_count(self) -> usize {
        if self == Self::Quick { 12 } else { 200 }
    }

    /// Its instances in any space that has been swept. The edge cases are the first state, a goal,
    /// a deepest state and a dead end. `fifteen` has none.
    pub fn of(self, sweep: &dyn AnySweep, seed: u64) -> Vec<SharedInstance> {
        let size = sweep.distances().size();
        let mut depths = Random::new(seed, "depths");
        let mut instances = Vec::new();
        match self {
            Self::Fifteen => return instances,
            Self::ByDepth => return per_depth(sweep, 20, &mut depths),
            Self::Random => {}
            Self::Quick | Self::Full => {
                let mut starts = (0..size).filter(|&rank| sweep.is_start(rank));
                let first = starts.next();
                let dead_end = starts.find(|&rank| sweep.distances().get(rank).is_none());
                instances.extend(first.iter().chain(&dead_end).map(|&it| sweep.instance(it)));
                let mut ladder = one_per_depth(sweep, &mut depths);
                if self == Self::Quick && ladder.len() > 2 {
                    ladder.drain(1..ladder.len() - 1);
                }
                instances.extend(ladder);
            }
        }
        let ranks = Random::new(seed, "states").shuffled(size);
        let starts = ranks.filter(|&rank| sweep.is_start(rank));
        let starts = starts.take(self.random_count());
        instances.extend(starts.map(|rank| sweep.instance(rank)));
        instances
    }
}

/// The ranks of the starts at each depth, in rising order.
fn starts_by_depth(sweep: &dyn AnySweep) -> Vec<Vec<u32>> {
    let mut by_depth = vec![Vec::new(); sweep.distances().states_per_depth.len()];
    for rank in sweep.starts() {
        by_depth[sweep.distances().moves(rank).unwrap_or(0) as usize].push(rank as u32);
    }
    by_depth
}

/// A random start at each depth that has one, shallowest first, with the sweep's answer.
pub fn one_per_depth(sweep: &dyn AnySweep, random: &mut Random) -> Vec<SharedInstance> {
    let instance = |starts: Vec<u32>| Some(sweep.answered(random.choose(&starts)?.into()));
    let by_depth = starts_by_depth(sweep).into_iter();
    by_depth.filter_map(instance).collect()
}

/// Up to `count` distinct random starts at each depth from 1, shallowest first, with the sweep's answers.
pub fn per_depth(sweep: &dyn AnySweep, count: usize, random: &mut Random) -> Vec<SharedInstance> {
    let mut instances = Vec::new();
    for starts in starts_by_depth(sweep).iter().skip(1) {
        let chosen = random.shuffled(starts.len() as u64).take(count);
        instances.extend(chosen.map(|index| sweep.answered(starts[index as usize].into())));
    }
    instances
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

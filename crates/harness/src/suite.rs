//! The seeded sets of instances.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use fewest_core::{Enumerable, Limits};
use fewest_naive::Sweep;

use crate::{Error, Instance, RaceSettings, Random};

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
    pub fn limits(self) -> Limits {
        match self {
            Self::Fifteen => Limits::new(Some(Duration::from_secs(2)), Some(64 << 20), None),
            Self::ByDepth => Limits::new(None, None, Some(250_000)),
            Self::Quick | Self::Full | Self::Random => Limits::NONE,
        }
    }

    /// The settings of a race on it. In `by-depth`, each search is timed once, and a strategy goes
    /// only as deep as it can finish.
    pub fn settings(self) -> RaceSettings {
        let mut settings = RaceSettings::new(self.name());
        settings.limits = self.limits();
        if self == Self::ByDepth {
            (settings.repeats, settings.drops_stopped) = (1, true);
        }
        settings
    }

    /// How many of its instances are random.
    #[doc(hidden)]
    pub fn random_count(self) -> usize {
        if self == Self::Quick { 12 } else { 200 }
    }

    /// Its instances in any space that has been swept. The edge cases are the first state, a goal,
    /// a deepest state and a dead end. `fifteen` has none.
    #[doc(hidden)]
    pub fn of<P: Enumerable + Clone>(self, sweep: &Sweep<P>, seed: u64) -> Vec<Instance<P>> {
        let problem = sweep.problem();
        let instance = |rank| Instance::new(problem.clone(), problem.unrank(rank));
        let is_start = |&rank: &u64| problem.is_start(problem.unrank(rank));
        let mut depths = Random::new(seed, "depths");
        let mut instances = Vec::new();
        match self {
            Self::Fifteen => return instances,
            Self::ByDepth => return per_depth(sweep, 20, &mut depths),
            Self::Random => {}
            Self::Quick | Self::Full => {
                let mut starts = (0..problem.size()).filter(is_start);
                instances.extend(starts.next().map(instance));
                instances.extend(
                    starts
                        .find(|&rank| sweep.distance_at(rank).is_none())
                        .map(instance),
                );
                let mut ladder = one_per_depth(sweep, &mut depths);
                if self == Self::Quick && ladder.len() > 2 {
                    ladder.drain(1..ladder.len() - 1);
                }
                instances.extend(ladder);
            }
        }
        let ranks = Random::new(seed, "states").shuffled(problem.size());
        instances.extend(
            ranks
                .filter(is_start)
                .take(self.random_count())
                .map(instance),
        );
        instances
    }
}

/// The starts at each depth, in order of rank.
fn starts_by_depth<P: Enumerable>(sweep: &Sweep<P>) -> Vec<Vec<P::State>> {
    let mut by_depth = vec![Vec::new(); sweep.states_per_depth().len()];
    for start in fewest_verify::starts(sweep) {
        let depth = sweep.moves_at(sweep.problem().rank(start));
        by_depth[depth.unwrap_or(0) as usize].push(start);
    }
    by_depth
}

pub(crate) fn answered<P: Enumerable + Clone>(sweep: &Sweep<P>, start: P::State) -> Instance<P> {
    let mut instance = Instance::new(sweep.problem().clone(), start);
    if let Some(distance) = sweep.distance(start) {
        instance.claim(distance);
    }
    instance
}

/// A random start at each depth that has one, shallowest first, with the sweep's answer.
pub(crate) fn one_per_depth<P: Enumerable + Clone>(
    sweep: &Sweep<P>,
    random: &mut Random,
) -> Vec<Instance<P>> {
    let instance = |starts: Vec<_>| Some(answered(sweep, random.choose(&starts)?));
    starts_by_depth(sweep)
        .into_iter()
        .filter_map(instance)
        .collect()
}

/// Up to `count` distinct random starts at each depth from 1, shallowest first.
pub(crate) fn per_depth<P: Enumerable + Clone>(
    sweep: &Sweep<P>,
    count: usize,
    random: &mut Random,
) -> Vec<Instance<P>> {
    let mut instances = Vec::new();
    for starts in starts_by_depth(sweep).iter().skip(1) {
        let chosen = random.shuffled(starts.len() as u64).take(count);
        instances.extend(chosen.map(|index| answered(sweep, starts[index as usize])));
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

//! The seeded sets of instances.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use fewest_core::tiles::Tiles;
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Enumerable, Limits, Ranked, Reversible};
use fewest_naive::Sweep;
use fewest_table::Distances;

use crate::{Error, Instance, Random};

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

/// The judge's sample, and a board on which a heuristic that counts the blank goes wrong.
const NOTABLE_BOARDS: [[u8; 9]; 2] = [[2, 8, 3, 1, 0, 4, 7, 6, 5], [7, 6, 3, 5, 0, 8, 2, 4, 1]];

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

    fn random_count(self) -> usize {
        if self == Self::Quick { 12 } else { 200 }
    }

    /// Its pairs. `fifteen` has none.
    pub fn typist(self, keyboard: Keyboard, seed: u64) -> Vec<Instance<Typist>> {
        let pair = |start, target| {
            Instance::new(
                Typist::new(keyboard, keyboard.screen(target)),
                keyboard.screen(start),
            )
        };
        let greatest = keyboard.numbers() - 1;
        let mut instances = match self {
            Self::Fifteen => return Vec::new(),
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
            let mut random = Random::new(seed, "depths");
            let target = random.below(keyboard.numbers().into()) as u32;
            let shallow = one_per_depth(pair(0, target).problem, &mut random);
            let deep = one_per_depth(pair(0, greatest).problem, &mut random);
            let deep = deep.into_iter().skip(shallow.len());
            instances.extend(shallow.into_iter().chain(deep).step_by(2));
        }
        instances
    }

    /// Its boards. Above 10 cells the other suites take short walks from the goal, which every
    /// strategy can solve.
    pub fn tiles(self, tiles: Tiles, seed: u64) -> Vec<Instance<Tiles>> {
        let (shape, goal) = (tiles.shape(), tiles.target());
        let is_small = shape.cells() <= Distances::MAX_CELLS;
        let mut random = Random::new(seed, "boards");
        let mut boards = Vec::new();
        if matches!(self, Self::Quick | Self::Full) {
            let notable = NOTABLE_BOARDS
                .iter()
                .filter_map(|board| shape.board(board).ok());
            boards.extend(notable.chain([goal, unsolvable(&tiles)]));
        }
        if self == Self::Fifteen {
            boards.extend((1..=20).map(|step| random.walk(&tiles, goal, 3 * step)));
            boards.extend((0..8).map(|_| tiles.unrank(random.below(tiles.size()))));
        } else {
            boards.extend((0..self.random_count()).map(|index| {
                if is_small {
                    tiles.unrank(random.below(tiles.size()))
                } else {
                    random.walk(&tiles, goal, 18 - index % 18)
                }
            }));
        }
        let mut instances: Vec<_> = boards
            .into_iter()
            .map(|it| Instance::new(tiles, it))
            .collect();
        if is_small && matches!(self, Self::Quick | Self::Full) {
            let ladder = one_per_depth(tiles, &mut Random::new(seed, "depths"));
            let skipped = if self == Self::Quick {
                ladder.len() - 1
            } else {
                1
            };
            instances.extend(ladder.into_iter().skip(skipped));
        }
        instances
    }
}

/// The goal with two tiles exchanged.
fn unsolvable(tiles: &Tiles) -> fewest_core::tiles::Board {
    let mut board = tiles.shape().tiles(tiles.target());
    let first = if tiles.target().blank() < 2 { 2 } else { 0 };
    board.swap(first, first + 1);
    tiles
        .shape()
        .board(&board)
        .expect("an exchange keeps every tile")
}

/// A random start at each depth that has one, shallowest first, with the sweep's answer.
fn one_per_depth<P: Enumerable + Reversible + Clone>(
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

//! Seeded instances of a space that is too large to sweep.

use fewest_core::any::{AnyInstance, Path, SharedInstance, instance};
use fewest_core::{Error, ErrorKind, Problem, Random};
use fewest_harness::Suite;
use fewest_judge::CaseGenerator;
use rustc_hash::FxHashSet;

use crate::packed::State;
use crate::puzzle::PsvnPuzzle;
use crate::walk::Walker;

/// The ends of random walks backwards from the goals.
pub(crate) struct Scrambles<const W: usize> {
    problem: PsvnPuzzle<W>,
    length: u32,
}

impl<const W: usize> Scrambles<W> {
    /// Walks of this length, or else as long as breadth-first search can quickly undo.
    pub(crate) fn new(problem: PsvnPuzzle<W>, length: Option<u32>) -> Result<Self, Error> {
        if problem.model().goals.is_empty() {
            let message = "there is no goal to scramble; add a GOAL, or give `goal`";
            return Err(ErrorKind::Setting.error(message));
        }
        let length = length.unwrap_or_else(|| easy_length(&problem));
        Ok(Self { problem, length })
    }

    fn of_length(&self, length: u32, random: &mut Random) -> SharedInstance {
        let start = Walker::new(&self.problem).walk(length, random);
        instance(&self.problem, start.expect("there is a goal"))
    }

    /// Every other walk is a move short, since in many puzzles a length fixes the answer's parity.
    fn random(&self, random: &mut Random) -> SharedInstance {
        let length = self.length - random.below(2) as u32;
        self.of_length(length.max(1), random)
    }

    pub(crate) fn suite(&self, suite: Suite, seed: u64) -> Vec<SharedInstance> {
        let (lengths, random_count): (Vec<_>, _) = match suite {
            Suite::Quick => (vec![0, 1], suite.random_count()),
            Suite::Full => (ladder(self.length).collect(), suite.random_count()),
            Suite::Random => (Vec::new(), suite.random_count()),
            // Its own limit stops each search, so it can go beyond breadth-first search's reach.
            Suite::ByDepth => {
                let lengths = ladder(2 * self.length).skip(1);
                (lengths.flat_map(|it| [it; 20]).collect(), 0)
            }
            Suite::Fifteen => (Vec::new(), 0),
        };
        let (mut depths, mut draws) = (Random::new(seed, "depths"), Random::new(seed, "states"));
        let chosen = lengths
            .into_iter()
            .map(|it| self.of_length(it, &mut depths));
        let random = (0..random_count).map(|_| self.random(&mut draws));
        let mut starts = FxHashSet::default();
        chosen
            .chain(random)
            .filter(|it| starts.insert(it.describe()))
            .collect()
    }
}

/// Lengths from 0 up to `most`: each at first, and then ever fewer.
fn ladder(most: u32) -> impl Iterator<Item = u32> {
    let lengths = std::iter::successors(Some(0), |length| Some(length + 1 + length / 16));
    lengths.take_while(move |&length| length <= most)
}

/// The length up to which a few trial walks are all easy to undo. It depends on no seed or clock.
fn easy_length<const W: usize>(problem: &PsvnPuzzle<W>) -> u32 {
    const MAX_LENGTH: u32 = 200;
    const TRIALS: usize = 3;
    let (mut walker, mut random) = (Walker::new(problem), Random::new(0, "length"));
    let mut is_easy_walk = |length| {
        let start = walker.walk(length, &mut random);
        start.is_some_and(|it| is_easy(problem, it))
    };
    let lengths = ladder(MAX_LENGTH).skip(2);
    let easy = lengths.take_while(|&length| (0..TRIALS).all(|_| is_easy_walk(length)));
    easy.last().unwrap_or(1)
}

/// Whether breadth-first search meets a goal among its first half a million successors.
fn is_easy<const W: usize>(problem: &PsvnPuzzle<W>, start: State<W>) -> bool {
    const MAX_GENERATED: usize = 500_000;
    let (mut queue, mut seen) = (vec![start], FxHashSet::from_iter([start]));
    let (mut expanded, mut generated, mut is_solved) = (0, 0, problem.is_goal(start));
    while !is_solved && generated < MAX_GENERATED && expanded < queue.len() {
        problem.for_each_move(queue[expanded], |_, next| {
            generated += 1;
            is_solved |= problem.is_goal(next);
            queue.extend(seen.insert(next).then_some(next));
        });
        expanded += 1;
    }
    is_solved
}

impl<const W: usize> CaseGenerator for Scrambles<W> {
    fn sample(&self) -> SharedInstance {
        let length = self.length.min(3);
        self.of_length(length, &mut Random::new(0, "sample"))
    }

    fn edge_cases(&self, seed: u64) -> Vec<(SharedInstance, &'static str)> {
        let mut random = Random::new(seed, "edge cases");
        let kinds = [
            (0, "the start is a goal"),
            (1, "at most one move from a goal"),
        ];
        let case = |(length, purpose)| (self.of_length(length, &mut random), purpose);
        kinds.map(case).into()
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        Self::random(self, random)
    }

    /// The states along a shortest path. Any other may be a dead end, which no search could prove.
    fn neighbours(
        &self,
        instance: &dyn AnyInstance,
        optimal: Option<&Path>,
    ) -> Vec<SharedInstance> {
        optimal.map(|path| instance.along(path)).unwrap_or_default()
    }
}

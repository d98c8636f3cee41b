//! What the judge needs to know of a puzzle.

use std::sync::Arc;

use fewest_core::store::ByPointer;
use fewest_core::{Enumerable, Error, ErrorKind, Limits, Problem, Puzzle};
use fewest_naive::{Bfs, Sweep};

use crate::{Instance, Random, Search};

/// Where an exam's instances come from. Only [`sample`](Self::sample) has no default.
///
/// `fewest-judge` tries a program on them, or writes them as a test set.
pub trait Subject<P: Puzzle>: Send {
    /// The instance that a program is tried on first.
    fn sample(&self) -> Instance<P>;

    /// The search whose answers are right. By default it is breadth-first or, with costs,
    /// uniform-cost, and has no limit.
    ///
    /// # Errors
    ///
    /// If its tables cannot be built.
    fn reference(&self) -> Result<Box<dyn Search<P>>, Error> {
        if self.sample().problem.has_costs() {
            let ucs = crate::Strategy::hashed_ucs();
            return Ok(ucs.prepare(&self.sample().problem, None)?.search());
        }
        let mut bfs = Bfs::new(ByPointer::Fx);
        Ok(Box::new(move |problem: &P, start, limits: &Limits| {
            bfs.search(problem, start, limits)
        }))
    }

    /// The text that a program reads, without the last line end.
    fn input(&self, instance: &Instance<P>) -> String {
        instance.to_string()
    }

    /// The instances that follow the sample, each with a few words on what it is for.
    fn edge_cases(&self, _seed: u64) -> Vec<(Instance<P>, &'static str)> {
        Vec::new()
    }

    /// A random instance. By default, the end of a walk of up to 20 moves from the sample.
    fn random(&self, random: &mut Random) -> Instance<P> {
        let Instance { problem, start, .. } = self.sample();
        let length = 1 + random.below(20) as usize;
        let end = random.walk(&problem, start, length);
        Instance::new(problem, end)
    }

    /// The instances that take the most moves, if they are known: about one in 200. Some faults show
    /// on little else, and a random instance is seldom among them.
    fn deepest(&self) -> Vec<Instance<P>> {
        Vec::new()
    }

    /// A few instances that cannot be solved, if there are any.
    fn unsolvable(&self, _seed: u64) -> Vec<Instance<P>> {
        Vec::new()
    }

    /// Every instance that can be solved, or else every one that cannot, if they can be listed.
    fn all(&self, _solvable: bool) -> Option<Instances<'_, P>> {
        None
    }

    /// The mistakes that people make. An exam hunts for instances on which each shows.
    fn known_wrong_methods(&self) -> Vec<KnownWrongMethod<P>> {
        Vec::new()
    }

    /// A random instance on which those methods are quick to run, and likely to fail.
    fn candidate(&self, random: &mut Random) -> Instance<P> {
        self.random(random)
    }

    /// Instances like this one, among which a failure looks for a simpler one. By default, those
    /// that are one or two moves away.
    fn neighbours(&self, instance: &Instance<P>) -> Vec<Instance<P>> {
        within_two_moves(instance)
    }

    /// Of two instances that need as many moves, the one where this is less counts as simpler.
    fn complexity(&self, _instance: &Instance<P>) -> u32 {
        0
    }
}

/// Instances that are made as they are needed, and whose number is known before.
pub type Instances<'a, P> = Box<dyn ExactSizeIterator<Item = Instance<P>> + 'a>;

/// The name and the flaw of a method that is known to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Its name.
    pub name: &'static str,
    /// What it does, and what is wrong with that.
    pub flaw: &'static str,
}

/// A wrong method, and some ways to write it.
#[non_exhaustive]
pub struct KnownWrongMethod<P: Problem> {
    /// What it is.
    pub suspect: Suspect,
    /// Their answers may differ, as they do with the order of the moves, so each must be refuted.
    /// A random instance is dropped if the first is right on it, so put the weakest there.
    pub variants: Vec<Box<dyn Search<P>>>,
    /// The instances to choose from, where faults are too rare to be found at random.
    pub counterexamples: Option<Vec<Instance<P>>>,
}

impl<P: Problem> KnownWrongMethod<P> {
    /// A method with these parts.
    pub fn new(name: &'static str, flaw: &'static str, variants: Vec<Box<dyn Search<P>>>) -> Self {
        Self {
            suspect: Suspect { name, flaw },
            variants,
            counterexamples: None,
        }
    }

    /// The same method, with instances on which its variants fail.
    #[must_use]
    pub fn refuted_by(mut self, counterexamples: Vec<Instance<P>>) -> Self {
        self.counterexamples = Some(counterexamples);
        self
    }
}

fn within_two_moves<P: Puzzle>(instance: &Instance<P>) -> Vec<Instance<P>> {
    let (problem, mut near) = (&instance.problem, Vec::new());
    problem.for_each_move(instance.start, |_, next| {
        problem.for_each_move(next, |_, further| near.push(further));
        near.push(next);
    });
    let instance = |start| Instance::new(problem.clone(), start);
    near.into_iter().map(instance).collect()
}

/// The starts in the fewest last layers that hold one state in 200.
pub(crate) fn deepest_of<P: Puzzle + Enumerable>(sweep: &Sweep<P>) -> Vec<Instance<P>> {
    let problem = sweep.problem();
    let distances = (0..problem.size()).filter_map(|rank| Some((rank, sweep.distance_at(rank)?)));
    let mut sorted: Vec<_> = distances.clone().map(|it| it.1).collect();
    let Some(end) = sorted.len().checked_sub(1) else {
        return Vec::new();
    };
    let least = *sorted.select_nth_unstable(end - end / 200).1;
    let states = distances
        .filter(|it| it.1 >= least)
        .map(|it| problem.unrank(it.0));
    states
        .filter(|&it| problem.is_start(it))
        .map(|it| Instance::new(problem.clone(), it))
        .collect()
}

/// The subject of any puzzle that can be swept.
pub struct Swept<P: Puzzle> {
    sweep: Arc<Sweep<P>>,
    /// The starts that can reach a goal, by rank. There is at least one.
    solvable: Vec<P::State>,
    dead_ends: Vec<P::State>,
}

impl<P: Puzzle + Enumerable> Swept<P> {
    /// # Errors
    ///
    /// If no start can reach a goal.
    pub fn new(sweep: Sweep<P>) -> Result<Self, Error> {
        let problem = sweep.problem();
        let (solvable, dead_ends): (Vec<_>, Vec<_>) = (0..problem.size())
            .map(|rank| problem.unrank(rank))
            .filter(|&state| problem.is_start(state))
            .partition(|&state| sweep.distance(state).is_some());
        if solvable.is_empty() {
            let message = "no start can reach a goal, so there is nothing to ask a program";
            return Err(ErrorKind::Setting.error(message));
        }
        Ok(Self {
            sweep: Arc::new(sweep),
            solvable,
            dead_ends,
        })
    }

    fn instance(&self, start: P::State) -> Instance<P> {
        Instance::new(self.sweep.problem().clone(), start)
    }

    fn at_depth(&self, depth: Option<u32>) -> impl Iterator<Item = Instance<P>> {
        let starts = self.solvable.iter().copied();
        starts
            .filter(move |&start| self.sweep.distance(start) == depth)
            .map(|start| self.instance(start))
    }
}

impl<P: Puzzle + Enumerable> Subject<P> for Swept<P> {
    /// The first start that needs a move. An explored space ranks the puzzle's own start first.
    fn sample(&self) -> Instance<P> {
        let mut starts = self.solvable.iter().copied();
        let start = starts.find(|&start| self.sweep.distance(start) != Some(0));
        self.instance(start.unwrap_or(self.solvable[0]))
    }

    fn reference(&self) -> Result<Box<dyn Search<P>>, Error> {
        let sweep = Arc::clone(&self.sweep);
        Ok(Box::new(move |problem: &P, start, limits: &Limits| {
            fewest_core::Context::from(limits)
                .run_by_cost(problem, start, |_, _| Ok(sweep.path(start)))
        }))
    }

    fn edge_cases(&self, _seed: u64) -> Vec<(Instance<P>, &'static str)> {
        let depths = self.solvable.iter().map(|&it| self.sweep.distance(it));
        let kinds = [
            (
                Some(0),
                1,
                if self.sweep.problem().has_costs() {
                    "it costs nothing"
                } else {
                    "the start is a goal"
                },
            ),
            (
                Some(1),
                1,
                if self.sweep.problem().has_costs() {
                    "a cost of one from a goal"
                } else {
                    "one move from a goal"
                },
            ),
            (depths.max().flatten(), 3, "one of the deepest"),
        ];
        let of_kind = |(depth, count, purpose)| {
            let instances = self.at_depth(depth).take(count);
            instances.map(move |instance| (instance, purpose))
        };
        kinds.into_iter().flat_map(of_kind).collect()
    }

    fn random(&self, random: &mut Random) -> Instance<P> {
        let index = random.below(self.solvable.len() as u64);
        self.instance(self.solvable[index as usize])
    }

    fn deepest(&self) -> Vec<Instance<P>> {
        deepest_of(&self.sweep)
    }

    fn unsolvable(&self, seed: u64) -> Vec<Instance<P>> {
        let indices = Random::new(seed, "dead ends").shuffled(self.dead_ends.len() as u64);
        let dead_end = |index| self.instance(self.dead_ends[index as usize]);
        indices.take(8).map(dead_end).collect()
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_, P>> {
        let starts = if solvable {
            &self.solvable
        } else {
            &self.dead_ends
        };
        Some(Box::new(starts.iter().map(|&start| self.instance(start))))
    }

    fn neighbours(&self, instance: &Instance<P>) -> Vec<Instance<P>> {
        let mut near = within_two_moves(instance);
        near.retain(|it| it.problem.is_start(it.start));
        near
    }
}

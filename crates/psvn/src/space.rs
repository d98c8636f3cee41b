//! All the states that can reach a goal, found by breadth-first search backwards from the goals.

use std::hash::BuildHasher;
use std::ops::ControlFlow::{self, Break, Continue};

use fewest_core::{Error, ErrorKind};
use fewest_harness::Settings;
use fewest_harness::units::{bytes, count};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::compiled::{Goals, Rules};
use crate::packed::State;
use crate::puzzle::PsvnPuzzle;
use crate::walk::has_more_states;

/// Without some limit, sweeping a vast space would take all the memory there is.
const DEFAULT_MEMORY: u64 = 1 << 30;
/// The most that a sweep holds.
const MAX_STATES: u64 = 1 << 28;
/// Besides the state: its distance, and its rank in a table that may be half empty and growing.
const BYTES_PER_STATE: u64 = 20;
const STATES_PER_REPORT: usize = 1 << 16;

/// A state's rank is its place in the order of discovery, so ranks grow with the distance.
#[derive(Default)]
pub(crate) struct Space<const W: usize> {
    pub(crate) states: Vec<State<W>>,
    pub(crate) states_per_depth: Vec<u64>,
    ranks: HashTable<u32>,
}

impl<const W: usize> Space<W> {
    /// The most states that the memory of `settings` holds.
    fn fitting(settings: &Settings) -> u64 {
        let memory = settings.memory.unwrap_or(DEFAULT_MEMORY);
        memory / (size_of::<State<W>>() as u64 + BYTES_PER_STATE)
    }

    /// The space, unless it has over `most` states or passes the memory of `settings`.
    pub(crate) fn up_to(most: u64, problem: &PsvnPuzzle<W>, settings: &Settings) -> Option<Self> {
        let most = most.min(Self::fitting(settings));
        if problem.goals().least() > most || has_more_states(problem, most) {
            return None;
        }
        let mut space = Self::default();
        let report = settings.progress.as_deref().unwrap_or(&|_| ());
        let filled = space.fill(problem.goals(), problem.backward(), most, report);
        filled.is_continue().then_some(space)
    }

    pub(crate) fn explore(problem: &PsvnPuzzle<W>, settings: &Settings) -> Result<Self, Error> {
        if let Some(space) = Self::up_to(MAX_STATES, problem, settings) {
            return Ok(space);
        }
        let (memory, fitting) = (
            settings.memory.unwrap_or(DEFAULT_MEMORY),
            Self::fitting(settings),
        );
        let cause = if fitting < MAX_STATES {
            format!("which pass {}; raise `memory-limit`, or", bytes(memory))
        } else {
            "which is the limit;".to_owned()
        };
        Err(ErrorKind::TooLarge.error(format!(
            "over {} states can reach a goal, {cause} try a smaller puzzle. \
             Solving and comparing need no sweep",
            count(fitting.min(MAX_STATES))
        )))
    }

    /// Breaks once there are more than `most` states.
    fn fill(
        &mut self,
        goals: &Goals<W>,
        backward: &Rules<W>,
        most: u64,
        report: &dyn Fn(u64),
    ) -> ControlFlow<()> {
        let add = |space: &mut Self, state| {
            if space.insert(state) && space.states.len().is_multiple_of(STATES_PER_REPORT) {
                report(space.states.len() as u64);
            }
            if space.states.len() as u64 > most {
                return Break(());
            }
            Continue(())
        };
        goals.try_for_each(|goal| add(self, goal))?;
        let mut layer = 0..self.states.len();
        while !layer.is_empty() {
            self.states_per_depth.push(layer.len() as u64);
            for rank in layer.clone() {
                backward.try_for_each(self.states[rank], |_, _, before| add(self, before))?;
            }
            layer = layer.end..self.states.len();
        }
        Continue(())
    }

    /// Whether the state is new.
    #[inline]
    fn insert(&mut self, state: State<W>) -> bool {
        let states = &mut self.states;
        let is_it = |&rank: &u32| states[rank as usize] == state;
        let rehash = |&rank: &u32| FxBuildHasher.hash_one(states[rank as usize]);
        let hash = FxBuildHasher.hash_one(state);
        let Entry::Vacant(free) = self.ranks.entry(hash, is_it, rehash) else {
            return false;
        };
        free.insert(states.len() as u32);
        states.push(state);
        true
    }

    #[inline]
    pub(crate) fn rank(&self, state: State<W>) -> Option<u32> {
        let is_it = |&rank: &u32| self.states[rank as usize] == state;
        let hash = FxBuildHasher.hash_one(state);
        self.ranks.find(hash, is_it).copied()
    }
}

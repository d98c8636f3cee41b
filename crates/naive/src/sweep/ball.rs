//! Breadth-first search from the goals, in a space that has no ranks.

use std::hash::{BuildHasher, Hash};
use std::ops::ControlFlow::{self, Break, Continue};

use fewest_core::{Error, Limit};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::error::how_far;

/// Look-ups that follow one another wait for memory together.
const BATCH: usize = 256;

/// A puzzle that can be searched from its goals. Each list ends when `visit` breaks, since it may
/// be far too long to hold.
pub trait Backwards<S> {
    /// Visits every goal, at least once.
    fn goals<B>(&self, visit: impl FnMut(S) -> ControlFlow<B>) -> ControlFlow<B>;

    /// Visits each state from which a move leads to `state`.
    fn predecessors<B>(&self, state: S, visit: impl FnMut(S) -> ControlFlow<B>) -> ControlFlow<B>;
}

/// All the states within some distance of a goal. A state's rank is its place in the order of
/// discovery, so ranks grow with the distance.
#[derive(Debug)]
pub struct Ball<S> {
    /// By rank.
    pub states: Vec<S>,
    /// The sizes of the whole layers.
    pub states_per_depth: Vec<u64>,
    /// The states whose predecessors have been asked for.
    pub expanded: u64,
    /// The goals and predecessors that have been looked up.
    pub generated: u64,
    ranks: HashTable<u32>,
}

impl<S: Copy + Eq + Hash> Ball<S> {
    /// Finds layer after layer until there are no more, or until `go_on` breaks, and then keeps the
    /// whole ones. `go_on` is asked after every few hundred look-ups, and with the size of each
    /// layer before that is expanded. It must break before there are 2³² states.
    pub fn grow<B>(
        puzzle: &impl Backwards<S>,
        mut go_on: impl FnMut(&Self, Option<u64>) -> ControlFlow<B>,
    ) -> (Self, Option<B>) {
        let mut ball = Self {
            states: Vec::new(),
            states_per_depth: Vec::new(),
            expanded: 0,
            generated: 0,
            ranks: HashTable::new(),
        };
        let Break(end) = ball.search(puzzle, &mut go_on) else {
            return (ball, None);
        };
        let whole = ball.states_per_depth.iter().sum::<u64>() as u32;
        ball.states.truncate(whole as usize);
        ball.ranks.retain(|rank| *rank < whole);
        (ball, Some(end))
    }

    fn search<B>(
        &mut self,
        puzzle: &impl Backwards<S>,
        go_on: &mut impl FnMut(&Self, Option<u64>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut batch = Vec::with_capacity(BATCH);
        puzzle.goals(|goal| self.offer(goal, &mut batch, go_on))?;
        loop {
            self.look_up(&mut batch);
            go_on(self, None)?;
            let layer = self.expanded as usize..self.states.len();
            if layer.is_empty() {
                return Continue(());
            }
            self.states_per_depth.push(layer.len() as u64);
            go_on(self, Some(layer.len() as u64))?;
            for rank in layer {
                self.expanded += 1;
                puzzle.predecessors(
                    self.states[rank],
                    #[inline(always)]
                    |before| self.offer(before, &mut batch, go_on),
                )?;
            }
        }
    }

    #[inline(always)]
    fn offer<B>(
        &mut self,
        state: S,
        batch: &mut Vec<S>,
        go_on: &mut impl FnMut(&Self, Option<u64>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        batch.push(state);
        if batch.len() < BATCH {
            return Continue(());
        }
        self.look_up(batch);
        go_on(self, None)
    }

    #[inline(never)]
    fn look_up(&mut self, batch: &mut Vec<S>) {
        self.generated += batch.len() as u64;
        batch.retain(|&state| self.rank(state).is_none());
        if self.ranks.capacity() < self.states.len() + batch.len() {
            self.enlarge();
        }
        for state in batch.drain(..) {
            let states = &self.states;
            let entry = self.ranks.entry(
                hash(state),
                |&rank| states[rank as usize] == state,
                |&rank| hash(states[rank as usize]),
            );
            if let Entry::Vacant(free) = entry {
                free.insert(states.len() as u32);
                self.states.push(state);
            }
        }
    }

    /// Filling a new table in order of rank reads the states in order, and needs no old table beside it.
    #[cold]
    fn enlarge(&mut self) {
        let capacity = 2 * self.ranks.capacity().max(BATCH);
        self.ranks = HashTable::new();
        self.ranks = HashTable::with_capacity(capacity);
        for (rank, &state) in (0..).zip(&self.states) {
            self.ranks
                .insert_unique(hash(state), rank, |&rank| hash(self.states[rank as usize]));
        }
    }

    /// The rank of a state, if it is in the ball.
    #[inline]
    pub fn rank(&self, state: S) -> Option<u32> {
        let is_it = |&rank: &u32| self.states[rank as usize] == state;
        self.ranks.find(hash(state), is_it).copied()
    }

    /// The error of a sweep that a limit has stopped at this ball.
    pub fn stopped(&self, limit: Limit) -> Error {
        limit.error(format_args!(
            "the sweep {}",
            how_far(&self.states_per_depth)
        ))
    }
}

#[inline(always)]
fn hash(state: impl Hash) -> u64 {
    FxBuildHasher.hash_one(state)
}

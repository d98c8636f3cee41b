//! A search from the goals, by moves or by cost, in a space that has no ranks.

use std::hash::{BuildHasher, Hash};
use std::ops::ControlFlow::{self, Break, Continue};

use fewest_core::{Backwards, Error, Limit};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::dijkstra::Dijkstra;
use crate::error::how_far;

/// Look-ups that follow one another wait for memory together.
const BATCH: usize = 256;

/// All the states within some distance of a goal. A state's rank is its place in the order of
/// discovery, so ranks grow with the distance.
#[derive(Debug)]
pub struct Ball<S> {
    /// By rank.
    pub states: Vec<S>,
    /// The sizes of the whole layers.
    pub states_per_depth: Vec<u64>,
    /// By rank, the least cost. It is empty in a ball that was grown by moves.
    pub costs: Vec<u32>,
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
        let mut ball = Self::empty();
        let Break(end) = ball.search(puzzle, &mut go_on) else {
            return (ball, None);
        };
        let whole = ball.states_per_depth.iter().sum::<u64>() as u32;
        ball.states.truncate(whole as usize);
        ball.ranks.retain(|rank| *rank < whole);
        (ball, Some(end))
    }

    /// The ball of these distinct states, with no layers.
    pub fn of(states: Vec<S>) -> Self {
        let mut ball = Self {
            states,
            ..Self::empty()
        };
        ball.index(ball.states.len());
        ball
    }

    fn empty() -> Self {
        Self {
            states: Vec::new(),
            states_per_depth: Vec::new(),
            costs: Vec::new(),
            expanded: 0,
            generated: 0,
            ranks: HashTable::new(),
        }
    }

    /// The same by cost: the states are in order of their `costs`, and there are no layers. `go_on`
    /// is given the cost that has been reached, also before the first state that has it. If it breaks, the ball has all that cost less,
    /// and that cost comes with its value. It is `None` where the costs have passed 32 bits.
    pub fn grow_by_cost<B>(
        puzzle: &impl Backwards<S>,
        go_on: impl Fn(&Self, u32) -> ControlFlow<B>,
    ) -> (Self, Option<(u32, Option<B>)>) {
        let (mut found, mut search, mut settled) = (Self::empty(), Dijkstra::default(), Vec::new());

        let go_on =
            |found: &Self, reached| go_on(found, reached).map_break(|end| (reached, Some(end)));
        let offer = |found: &mut Self, search: &mut Dijkstra, state, reached: u32, cost: u32| {
            search.offer(
                found.insert(state),
                (u64::from(reached) + u64::from(cost), 0),
                || 0,
            );
            found.generated += 1;
            if found.generated.is_multiple_of(BATCH as u64) {
                return go_on(found, reached);
            }
            Continue(())
        };
        let mut flow = puzzle.for_each_goal(|goal| offer(&mut found, &mut search, goal, 0, 0));
        while flow.is_continue()
            && let Some((number, (cost, _))) = search.take()
        {
            let Ok(reached) = u32::try_from(cost) else {
                flow = Break((u32::MAX, None));
                break;
            };
            if settled.last().is_some_and(|it: &(S, u32)| it.1 < reached) {
                flow = go_on(&found, reached);
                if flow.is_break() {
                    break;
                }
            }
            let state = found.states[number as usize];
            settled.push((state, reached));
            found.expanded += 1;
            flow = puzzle.for_each_predecessor(state, |before, cost| {
                offer(&mut found, &mut search, before, reached, cost)
            });
        }
        drop(search);
        let end = flow.break_value();
        settled.retain(|it| end.as_ref().is_none_or(|end| it.1 < end.0));
        (found.states, found.costs) = settled.into_iter().unzip();
        found.index(found.states.len());
        (found, end)
    }

    fn search<B>(
        &mut self,
        puzzle: &impl Backwards<S>,
        go_on: &mut impl FnMut(&Self, Option<u64>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut batch = Vec::with_capacity(BATCH);
        puzzle.for_each_goal(|goal| self.offer(goal, &mut batch, go_on))?;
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
                puzzle.for_each_predecessor(
                    self.states[rank],
                    #[inline(always)]
                    |before, _| self.offer(before, &mut batch, go_on),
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
        for state in batch.drain(..) {
            self.insert(state);
        }
    }

    /// The rank of `state`, which is the next one if it is new.
    #[inline(always)]
    pub(crate) fn insert(&mut self, state: S) -> u32 {
        if self.ranks.capacity() == self.states.len() {
            self.index(2 * self.states.len().max(BATCH));
        }
        let states = &self.states;
        let entry = self.ranks.entry(
            hash(state),
            |&rank| states[rank as usize] == state,
            |&rank| hash(states[rank as usize]),
        );
        match entry {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(free) => {
                let rank = *free.insert(states.len() as u32).get();
                self.states.push(state);
                rank
            }
        }
    }

    /// Filling a new table in order of rank reads the states in order, and needs no old table beside it.
    #[cold]
    fn index(&mut self, capacity: usize) {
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

//! The one table that numbers states.
//!
//! The states lie in a list, and a state's number is its index there. The hash table holds only
//! those numbers, so each state is stored once, and a slot takes five bytes for a state of any size.

use std::hash::{BuildHasher, Hash};
use std::ops::Deref;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

/// Different states, numbered from 0 in the order of their insertion. It dereferences to the list
/// of the states. The caller must stop before there are 2³² of them.
///
/// ```
/// use fewest_core::StateTable;
///
/// let mut towns = StateTable::default();
/// assert_eq!(["Arad", "Sibiu", "Arad"].map(|town| towns.insert(town)), [0, 1, 0]);
/// assert_eq!((towns.number(&"Sibiu"), towns[1]), (Some(1), "Sibiu"));
/// ```
#[derive(Clone, Debug)]
pub struct StateTable<S> {
    states: Vec<S>,
    index: StateIndex,
}

impl<S: Eq + Hash> StateTable<S> {
    /// The number of `state`, which is the next free number if the state is new.
    #[inline(always)]
    pub fn insert(&mut self, state: S) -> u32 {
        if let Some(known) = self.index.find_or_add(&self.states, |it| it, &state) {
            return *known;
        }
        self.states.push(state);
        self.states.len() as u32 - 1
    }

    /// The number of `state`, if it has been inserted.
    #[inline]
    pub fn number(&self, state: &S) -> Option<u32> {
        let is_it = |&number: &u32| self.states[number as usize] == *state;
        self.index.numbers.find(hash(state), is_it).copied()
    }

    /// Forgets all but the first `len` states. The table keeps its memory.
    pub fn truncate(&mut self, len: usize) {
        self.states.truncate(len);
        self.index.numbers.retain(|it| (*it as usize) < len);
    }

    /// The bytes that the table holds, without any that the states own on the heap. The slots count
    /// twice, because the next insertion may double them.
    pub fn bytes(&self) -> u64 {
        (size_of_val(&*self.states) + 2 * self.index.numbers.allocation_size()) as u64
    }

    /// The states, in order of number.
    pub fn into_states(self) -> Vec<S> {
        self.states
    }
}

impl<S> Default for StateTable<S> {
    fn default() -> Self {
        let states = Vec::new();
        let index = StateIndex::default();
        Self { states, index }
    }
}

/// Numbers a list of states that are all different.
impl<S: Eq + Hash> From<Vec<S>> for StateTable<S> {
    fn from(states: Vec<S>) -> Self {
        let mut index = StateIndex::default();
        index.rebuild(&states, |it| it, states.len());
        Self { states, index }
    }
}

impl<S> Deref for StateTable<S> {
    type Target = [S];

    #[inline(always)]
    fn deref(&self) -> &[S] {
        &self.states
    }
}

/// The hash table of a [`StateTable`], for a search that keeps the list itself because each state
/// is part of a larger node.
#[derive(Clone, Debug, Default)]
pub struct StateIndex {
    numbers: HashTable<u32>,
}

impl StateIndex {
    /// The number of the last of `nodes` that has `state`. If none has, the state gets the next
    /// number, and the caller must push its node.
    ///
    /// A caller that pushes a second node for a known state must write that node's number through
    /// the reference.
    #[inline(always)]
    pub fn find_or_add<N, S: Eq + Hash>(
        &mut self,
        nodes: &[N],
        state_of: impl Fn(&N) -> &S + Copy,
        state: &S,
    ) -> Option<&mut u32> {
        if self.numbers.len() == self.numbers.capacity() {
            self.rebuild(nodes, state_of, 2 * self.numbers.len().max(1));
        }
        let is_it = |&number: &u32| state_of(&nodes[number as usize]) == state;
        match self.numbers.entry(hash(state), is_it, never_rehashed) {
            Entry::Occupied(known) => return Some(known.into_mut()),
            Entry::Vacant(free) => free.insert(nodes.len() as u32),
        };
        None
    }

    /// Fills a new table from the nodes. Unlike moving the slots over, this reads the nodes in
    /// order, and needs no old table beside the new one.
    #[cold]
    fn rebuild<N, S: Eq + Hash>(&mut self, nodes: &[N], state_of: impl Fn(&N) -> &S, room: usize) {
        let has_repeats = !self.numbers.is_empty() && self.numbers.len() < nodes.len();
        self.numbers = HashTable::new();
        self.numbers = HashTable::with_capacity(room);
        for (number, node) in (0..).zip(nodes) {
            let state = state_of(node);
            let is_it = |&other: &u32| state_of(&nodes[other as usize]) == state;
            if has_repeats && let Some(earlier) = self.numbers.find_mut(hash(state), is_it) {
                *earlier = number;
            } else {
                self.numbers
                    .insert_unique(hash(state), number, never_rehashed);
            }
        }
    }

    /// How many different states have a number.
    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    /// Forgets every state. Clearing costs the whole capacity, so a table that is far larger than
    /// was needed shrinks, and short searches do not pay for one long one.
    pub fn clear(&mut self) {
        let used = self.numbers.len();
        self.numbers.clear();
        self.numbers.shrink_to(8 * used, never_rehashed);
    }
}

#[inline(always)]
fn hash(state: &impl Hash) -> u64 {
    FxBuildHasher.hash_one(state)
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "`HashTable` asks for it")]
fn never_rehashed(_: &u32) -> u64 {
    unreachable!("a full table is rebuilt before anything is inserted")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_survive_growth_and_truncation() {
        let mut table = StateTable::default();
        for round in 0..3 {
            for number in 0..1000 {
                assert_eq!(table.insert(number.to_string()), number);
            }
            table.truncate(10 + round);
            assert_eq!(table.number(&"9".to_owned()), Some(9));
            assert_eq!(table.number(&"500".to_owned()), None);
        }
    }

    #[test]
    fn a_state_that_was_pushed_twice_keeps_its_later_number_as_the_index_grows() {
        let mut index = StateIndex::default();
        let mut nodes = Vec::new();
        for state in (0..1000).flat_map(|it| [it, it]) {
            if let Some(known) = index.find_or_add(&nodes, |it| it, &state) {
                *known = nodes.len() as u32;
            }
            nodes.push(state);
        }
        assert_eq!(index.count(), 1000);
        for state in 0..1000 {
            let found = index.find_or_add(&nodes, |it| it, &state);
            assert_eq!(found.copied(), Some(2 * state + 1));
        }
    }
}

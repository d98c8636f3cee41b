//! The queue of a breadth-first search, which is also its record of how each state was reached.
//!
//! States leave the queue a few at a time. Listing a batch's successors, and then looking them all
//! up, makes two tight loops without an unpredictable branch, whose cache misses overlap.
//!
//! States stay in the queue after they are popped, and carry no link to their parent. It is
//! enough to note the queue's two ends at each pop: the notes tell which batch pushed a given
//! state, and expanding that batch again finds the parent. That takes one bit per state,
//! and needs no reverse moves.

use crate::{Expansion, Problem};

const BATCH: usize = 64;

/// The states that a breadth-first search reaches in one step. For a [`Problem`] they are the
/// successors, and for a search from the goals they are the predecessors.
pub trait Neighbours<S: Copy + Eq> {
    /// Visits each neighbour of `state`. It may visit `state` itself too.
    fn for_each_neighbour(&self, state: S, visit: impl FnMut(S));

    /// The most calls that [`for_each_neighbour`](Self::for_each_neighbour) makes for `state`.
    fn max_neighbours(&self, state: S) -> usize;

    /// Writes the neighbours of `state` to the front of `slots`, and tells how many there are.
    /// Each visit writes a slot, and only the count depends on the state, so there is no branch.
    #[inline(always)]
    fn write_neighbours(&self, state: S, slots: &mut [S]) -> usize {
        let mut count = 0;
        self.for_each_neighbour(
            state,
            #[inline(always)]
            |next| {
                slots[count] = next;
                count += usize::from(next != state);
            },
        );
        count
    }
}

impl<P: Problem> Neighbours<P::State> for P {
    #[inline(always)]
    fn for_each_neighbour(&self, state: P::State, mut visit: impl FnMut(P::State)) {
        self.for_each_move(
            state,
            #[inline(always)]
            |_, next| visit(next),
        );
    }

    #[inline(always)]
    fn max_neighbours(&self, state: P::State) -> usize {
        self.max_successors(state)
    }

    #[inline(always)]
    fn write_neighbours(&self, state: P::State, slots: &mut [P::State]) -> usize {
        self.write_successors(state, slots)
    }
}

/// A first-in, first-out queue of states that can retrace the way to any of them.
#[derive(Debug)]
pub struct Queue<S> {
    states: Vec<S>,
    popped: usize,
    notes: Vec<Note>,
    /// How many layers have been popped whole.
    depth: u32,
    /// Where the layer of the last pop ends.
    layer_end: usize,
}

/// The two ends of the queue just before a pop.
#[derive(Clone, Copy, Debug)]
struct Note {
    popped: u32,
    len: u32,
}

impl<S> Default for Queue<S> {
    fn default() -> Self {
        Self {
            states: Vec::new(),
            popped: 0,
            notes: Vec::new(),
            depth: 0,
            layer_end: 0,
        }
    }
}

impl<S: Copy + Eq> Queue<S> {
    /// Adds the new successors of the last batch or, before any pop, the first states.
    #[inline]
    pub fn push(&mut self, states: &[S]) {
        if self.states.spare_capacity_mut().len() < states.len() {
            self.states
                .reserve_exact(growth(self.states.len()).max(states.len()));
        }
        self.states.extend_from_slice(states);
    }

    /// A batch of the oldest states that have not been popped: at most `most`, all of one layer.
    #[inline]
    pub fn pop(&mut self, most: usize) -> &[S] {
        let first = self.popped;
        self.notes.push(Note {
            popped: first as u32,
            len: self.states.len() as u32,
        });
        if first == self.layer_end {
            self.layer_end = self.states.len();
        }
        self.popped += (self.layer_end - first).min(most).min(BATCH);
        self.depth += u32::from(self.popped == self.layer_end);
        &self.states[first..self.popped]
    }

    /// Once the last batch's successors are pushed, every state within so many moves is here.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The states that wait, in order, in a queue that has been popped one state at a time.
    #[doc(hidden)]
    pub fn expansions<'a>(&self) -> impl Iterator<Item = Expansion<'a, S>>
    where
        S: 'a,
    {
        let begins_layer = self.popped == self.layer_end;
        (self.popped..self.states.len()).map(move |index| {
            let depth = self.depth + u32::from(!begins_layer && index >= self.layer_end);
            let parent = self.batch_that_pushed(index).map(|it| it as u32);
            Expansion::new(self.states[index], depth, self.waiting() - 1).child_of(parent)
        })
    }

    /// The state that the next batch begins with, and its depth.
    pub fn next_expansion<'a>(&self) -> Expansion<'a, S> {
        let parent = self.batch_that_pushed(self.popped).map(|it| it as u32);
        Expansion::new(self.states[self.popped], self.depth, self.waiting() - 1).child_of(parent)
    }

    fn batch_that_pushed(&self, index: usize) -> Option<usize> {
        let later = self
            .notes
            .partition_point(|note| note.len as usize <= index);
        later.checked_sub(1)
    }

    /// How many states are waiting to be popped.
    #[inline]
    pub fn waiting(&self) -> usize {
        self.states.len() - self.popped
    }

    /// Every state that was pushed.
    #[inline]
    pub fn all(&self) -> &[S] {
        &self.states
    }

    /// The bytes that the queue needs, its next growth included. Past 2³¹ states, which its notes
    /// could soon not count, that is more than any limit allows.
    pub fn bytes(&self) -> u64 {
        let len = self.states.len();
        if len >= 1 << 31 {
            return u64::MAX;
        }
        ((len + growth(len)) * size_of::<S>() + 2 * size_of_val(&*self.notes)) as u64
    }

    /// Empties the queue and keeps its memory.
    pub fn clear(&mut self) {
        self.states.clear();
        self.notes.clear();
        self.popped = 0;
        self.depth = 0;
        self.layer_end = 0;
    }

    /// The states from a first one to `end`.
    ///
    /// # Panics
    ///
    /// If `end` is not in the queue, or if the problem no longer gives the moves that filled it.
    pub fn way_to(&self, moves: &impl Neighbours<S>, end: S) -> Vec<S> {
        let position = self.states.iter().rposition(|&state| state == end);
        let mut index = position.expect("the end is in the queue");
        let mut way = vec![end];
        while let Some(batch) = self.batch_that_pushed(index) {
            let child = self.states[index];
            let is_parent = |&state: &S| {
                let mut found = false;
                moves.for_each_neighbour(state, |next| found |= next == child);
                found
            };
            let first = self.notes[batch].popped as usize;
            let offset = self.states[first..].iter().position(is_parent);
            index = first + offset.expect("`Problem` promises that a state's moves never change");
            way.push(self.states[index]);
        }
        way.reverse();
        way
    }
}

/// The queue is most of a search's memory, so it grows in steps well short of doubling.
fn growth(len: usize) -> usize {
    len / 8 + 1024
}

/// Room for the successors of one batch.
#[derive(Debug)]
pub struct Successors<S>(Vec<S>);

impl<S> Default for Successors<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Copy + Eq> Successors<S> {
    /// The successors of each state of `batch`, in order.
    #[inline]
    pub fn of(&mut self, moves: &impl Neighbours<S>, batch: &[S]) -> &mut [S] {
        let len = list(moves, batch, &mut self.0);
        &mut self.0[..len]
    }
}

#[inline(never)]
fn list<S: Copy + Eq>(moves: &impl Neighbours<S>, batch: &[S], slots: &mut Vec<S>) -> usize {
    let mut len = 0;
    for &state in batch {
        // Where a puzzle's moves are fixed, this one check of the bounds serves them all.
        let end = len + moves.max_neighbours(state);
        let room = match slots.get_mut(len..end) {
            Some(room) => room,
            None => &mut lengthen(slots, end, state)[len..end],
        };
        len += moves.write_neighbours(state, room);
    }
    len
}

#[cold]
fn lengthen<S: Copy>(slots: &mut Vec<S>, len: usize, filler: S) -> &mut [S] {
    slots.resize(len, filler);
    slots
}

//! The queue of a breadth-first search, which is also its record of how each state was reached.
//!
//! States leave the queue a few at a time. Listing a batch's successors, and then looking them all
//! up, makes two tight loops without an unpredictable branch, whose cache misses overlap.
//!
//! States stay in the queue after they are popped, and carry no link to their parent. It is
//! enough to note the queue's two ends at each pop: the notes tell which batch pushed a given
//! state, and expanding that batch again finds the parent. That takes one bit per state,
//! and needs no reverse moves.

use crate::{Counters, Expansion, Meter, Problem};

/// The most states that leave the queue together.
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
    /// How many of the states have left the queue.
    popped: usize,
    notes: Vec<Note>,
    /// How many layers have been popped whole.
    depth: u32,
    /// Where the layer of the last pop ends.
    layer_end: usize,
    successors: Successors<S>,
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
            successors: Successors::default(),
        }
    }
}

impl<S: Copy + Eq> Queue<S> {
    /// Adds states to the back. A search calls this only for its first states.
    #[inline]
    pub fn push(&mut self, states: &[S]) {
        append(&mut self.states, states);
    }

    /// Expands a batch of the oldest states that wait: at most `most`, and all of one layer.
    ///
    /// `sift` is given the successors of the batch. It returns the new ones, which join the queue, and
    /// the first of them that ends the search, if any does. That state is the result.
    #[inline(always)]
    pub fn expand_batch(
        &mut self,
        moves: &impl Neighbours<S>,
        most: usize,
        meter: &mut Meter,
        sift: impl FnOnce(&mut [S]) -> (&[S], Option<S>),
    ) -> Option<S> {
        let first = self.pop(most.min(meter.stride()));
        let batch = &self.states[first..self.popped];
        let successors = self.successors.of(moves, batch);
        let whole = Counters::new(batch.len() as u64, successors.len() as u64);
        let (new, end) = sift(successors);
        meter.add(end.map_or(whole, |end| work_up_to(end, moves, batch)));
        append(&mut self.states, new);
        end
    }

    /// Takes a batch off the front of the queue, and gives the index of its first state.
    #[inline]
    fn pop(&mut self, most: usize) -> usize {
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
        first
    }

    /// How many layers have been expanded whole. Every state within so many moves has been pushed.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How an observer sees the waiting state at this `place`, where 0 is the next to leave. Its parent
    /// is right only if every batch was one state, as it is in a search with an observer.
    pub fn expansion<'a>(&self, place: usize) -> Expansion<'a, S> {
        let index = self.popped + place;
        let is_in_next_layer = self.popped < self.layer_end && self.layer_end <= index;
        let depth = self.depth + u32::from(is_in_next_layer);
        let parent = self.batch_that_pushed(index).map(|batch| batch as u32);
        Expansion::new(self.states[index], depth, self.waiting() - 1).child_of(parent)
    }

    /// The number of the batch that pushed the state at `index`. The first states have none.
    fn batch_that_pushed(&self, index: usize) -> Option<usize> {
        let is_earlier = |note: &Note| note.len as usize <= index;
        self.notes.partition_point(is_earlier).checked_sub(1)
    }

    /// How many states are waiting to be popped.
    #[inline]
    pub fn waiting(&self) -> usize {
        self.states.len() - self.popped
    }

    /// How many states have been popped.
    #[inline]
    pub fn popped(&self) -> usize {
        self.popped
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

    /// The states on the way from one of the first states to `end`.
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

/// The work of expanding the states of `batch` one at a time, until the successor `end` is generated.
fn work_up_to<S: Copy + Eq>(end: S, moves: &impl Neighbours<S>, batch: &[S]) -> Counters {
    let (mut work, mut has_ended) = (Counters::default(), false);
    for &state in batch {
        work.expanded += u64::from(!has_ended);
        moves.for_each_neighbour(state, |next| {
            work.generated += u64::from(!has_ended && next != state);
            has_ended |= next == end;
        });
    }
    work
}

#[inline]
fn append<S: Copy>(states: &mut Vec<S>, new: &[S]) {
    if states.spare_capacity_mut().len() < new.len() {
        states.reserve_exact(growth(states.len()).max(new.len()));
    }
    states.extend_from_slice(new);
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

/// Writes the successors of `batch` to the front of `slots`, and tells how many there are.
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

//! The explored space: states numbered as they are found, and the moves between them.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::lists::Lists;

/// States of type `S`, numbered from 0, and the edges of those that have been expanded. Each edge
/// has a label `L`, such as a cost or a move's name.
///
/// A state is stored once, and an edge takes four bytes and its label. The caller sets the limit on
/// size: it must stop before 2³² states or edges.
#[derive(Clone, Debug)]
pub struct Graph<S, L = ()> {
    states: Vec<S>,
    /// The states' numbers, found by the states' hashes.
    numbers: HashTable<u32>,
    /// By state, where its edges are in `targets` and `labels`.
    spans: Vec<Span>,
    targets: Vec<u32>,
    labels: Vec<L>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Span {
    start: u32,
    end: u32,
}

impl Span {
    const UNEXPANDED: Self = Self {
        start: u32::MAX,
        end: 0,
    };
}

impl<S, L> Default for Graph<S, L> {
    fn default() -> Self {
        Self {
            states: Vec::new(),
            numbers: HashTable::new(),
            spans: Vec::new(),
            targets: Vec::new(),
            labels: Vec::new(),
        }
    }
}

impl<S: Eq + Hash, L> Graph<S, L> {
    /// The number of `state`, which is the next free one if the state is new.
    #[inline]
    pub fn insert(&mut self, state: S) -> u32 {
        let states = &self.states;
        let entry = self.numbers.entry(
            FxBuildHasher.hash_one(&state),
            |&number| states[number as usize] == state,
            |&number| FxBuildHasher.hash_one(&states[number as usize]),
        );
        match entry {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(free) => {
                let number = index(states.len());
                free.insert(number);
                self.states.push(state);
                self.spans.push(Span::UNEXPANDED);
                number
            }
        }
    }

    /// The number of `state`, if it has been found.
    pub fn number(&self, state: &S) -> Option<u32> {
        let hash = FxBuildHasher.hash_one(state);
        let is_it = |&number: &u32| self.state(number) == state;
        self.numbers.find(hash, is_it).copied()
    }

    /// Forgets all but the first so many states and edges, and gives back their memory. The graph
    /// must once have had just those.
    pub fn truncate(&mut self, states: usize, edges: usize) {
        self.numbers.retain(|number| (*number as usize) < states);
        self.numbers
            .shrink_to_fit(|&number| FxBuildHasher.hash_one(&self.states[number as usize]));
        cut(&mut self.states, states);
        cut(&mut self.spans, states);
        cut(&mut self.targets, edges);
        cut(&mut self.labels, edges);
        for span in self.spans.iter_mut().filter(|it| it.end as usize > edges) {
            *span = Span::UNEXPANDED;
        }
    }

    /// Takes the next number for a state that is kept elsewhere. A graph has only such states, or none.
    #[doc(hidden)]
    pub fn add_unkept(&mut self) {
        self.spans.push(Span::UNEXPANDED);
    }

    /// Gives a state its edges, in this order, to states that have their numbers.
    #[doc(hidden)]
    pub fn link(&mut self, number: u32, edges: impl IntoIterator<Item = (u32, L)>) {
        let start = index(self.targets.len());
        for (target, label) in edges {
            self.targets.push(target);
            self.labels.push(label);
        }
        let end = index(self.targets.len());
        self.spans[number as usize] = Span { start, end };
    }

    /// Gives a state its edges, in this order, and numbers the new successors.
    #[inline]
    pub fn expand(&mut self, number: u32, successors: impl IntoIterator<Item = (S, L)>) {
        let start = index(self.targets.len());
        for (next, label) in successors {
            let target = self.insert(next);
            self.targets.push(target);
            self.labels.push(label);
        }
        let end = index(self.targets.len());
        self.spans[number as usize] = Span { start, end };
    }
}

impl<S, L> Graph<S, L> {
    /// Every state that has been found, in order of number.
    #[inline]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The state with this number.
    #[inline]
    pub fn state(&self, number: u32) -> &S {
        &self.states[number as usize]
    }

    /// Whether this state has been given its edges.
    #[inline]
    pub fn is_expanded(&self, number: u32) -> bool {
        self.spans[number as usize] != Span::UNEXPANDED
    }

    /// How many edges the expanded states have.
    #[inline]
    pub fn edge_count(&self) -> usize {
        self.targets.len()
    }

    /// The bytes that the graph holds, without any that the states own on the heap. Room that an
    /// array has never used is not resident, and a table holds the old one too while it grows.
    pub fn bytes(&self) -> u64 {
        let arrays = size_of_val(&*self.states)
            + size_of_val(&*self.spans)
            + size_of_val(&*self.targets)
            + size_of_val(&*self.labels);
        (arrays + 2 * self.numbers.allocation_size()) as u64
    }

    /// Where a state's edges are among all edges, which are in the order of their making.
    #[inline]
    pub fn span(&self, number: u32) -> Range<usize> {
        let Span { start, end } = self.spans[number as usize];
        start.min(end) as usize..end as usize
    }
}

impl<S, L: Copy> Graph<S, L> {
    /// The successors of a state, each with its label. There are none until it is expanded.
    #[inline]
    pub fn edges(&self, number: u32) -> impl ExactSizeIterator<Item = (u32, L)> + Clone {
        let span = self.span(number);
        let targets = self.targets[span.clone()].iter().copied();
        targets.zip(self.labels[span].iter().copied())
    }

    /// For each state, the states that have an edge to it.
    pub fn predecessors(&self) -> Lists<u32> {
        let reversed = |from| self.edges(from).map(move |(to, _)| (to, from));
        let edges = (0..index(self.states.len())).flat_map(reversed);
        Lists::group(self.states.len(), edges)
    }
}

#[inline]
fn index(len: usize) -> u32 {
    u32::try_from(len).expect("the caller stops before 2³² states or edges")
}

fn cut<T>(items: &mut Vec<T>, len: usize) {
    items.truncate(len);
    items.shrink_to_fit();
}

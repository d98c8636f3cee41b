//! The explored part of a space: states numbered as they are found, and the moves between them.

use std::hash::Hash;
use std::ops::Range;

use fewest_core::StateTable;

/// States of type `S`, numbered from 0, and the edges of the states that have been expanded. Each
/// edge has a label `L`.
///
/// The caller must stop before there are 2³² states or edges.
pub(super) struct Graph<S, L> {
    states: StateTable<S>,
    /// For each state, where its edges are in `edges`.
    spans: Vec<Range<u32>>,
    /// The state that each edge leads to, and its label.
    edges: Vec<(u32, L)>,
}

/// The span of a state that has not been given its edges.
const UNEXPANDED: Range<u32> = u32::MAX..u32::MAX;

impl<S, L> Default for Graph<S, L> {
    fn default() -> Self {
        Self {
            states: StateTable::default(),
            spans: Vec::new(),
            edges: Vec::new(),
        }
    }
}

impl<S: Eq + Hash, L: Copy> Graph<S, L> {
    /// The number of `state`, which is the next free number if the state is new.
    pub(super) fn insert(&mut self, state: S) -> u32 {
        let number = self.states.insert(state);
        self.spans.resize(self.states.len(), UNEXPANDED);
        number
    }

    /// Takes the next number for a state that is kept elsewhere. A graph has only such states, or none.
    pub(super) fn add_unkept(&mut self) {
        self.spans.push(UNEXPANDED);
    }

    /// Gives a state its edges, in this order, to states that have their numbers.
    pub(super) fn link(&mut self, number: u32, edges: impl IntoIterator<Item = (u32, L)>) {
        let start = self.edges.len() as u32;
        self.edges.extend(edges);
        self.spans[number as usize] = start..self.edges.len() as u32;
    }

    /// Forgets all but the first so many states and edges, and gives back their memory. The graph
    /// must once have had just those.
    pub(super) fn truncate(&mut self, states: usize, edges: usize) {
        let mut kept = std::mem::take(&mut self.states).into_states();
        cut(&mut kept, states);
        self.states = kept.into();
        cut(&mut self.spans, states);
        cut(&mut self.edges, edges);
        for span in self.spans.iter_mut().filter(|it| it.end as usize > edges) {
            *span = UNEXPANDED;
        }
    }

    pub(super) fn number(&self, state: &S) -> Option<u32> {
        self.states.number(state)
    }

    pub(super) fn states(&self) -> &[S] {
        &self.states
    }

    pub(super) fn state(&self, number: u32) -> &S {
        &self.states[number as usize]
    }

    pub(super) fn is_expanded(&self, number: u32) -> bool {
        self.spans[number as usize] != UNEXPANDED
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The bytes that the graph holds, without any that the states own on the heap.
    pub(super) fn bytes(&self) -> u64 {
        self.states.bytes() + (size_of_val(&*self.spans) + size_of_val(&*self.edges)) as u64
    }

    /// Where a state's edges are among all edges, which are in the order of their making.
    pub(super) fn span(&self, number: u32) -> Range<usize> {
        let Range { start, end } = self.spans[number as usize];
        start as usize..end as usize
    }

    /// The successors of a state, each with its label. There are none until it is expanded.
    pub(super) fn edges(&self, number: u32) -> impl Iterator<Item = (u32, L)> {
        let edges = self.edges.get(self.span(number));
        edges.unwrap_or_default().iter().copied()
    }
}

fn cut<T>(items: &mut Vec<T>, len: usize) {
    items.truncate(len);
    items.shrink_to_fit();
}

//! Layers that a path can be read from.

use fewest_core::typist::{Keyboard, Screen, Typist};
use fewest_core::{Counters, find_move};

use super::layers::Layers;
use super::layout::{Plane, RowMarks};
use super::row::{Block, Row, SIDE};
use fewest_space::Width;

/// [`Layers`], and a second bit of each state's depth.
///
/// Every key can be taken back, so the depths of two neighbours differ by at most one. The depths
/// modulo 4 therefore tell which of them is nearer.
#[derive(Clone, Debug)]
pub(super) struct Trail {
    layers: Layers,
    /// The states whose depth is 2 or 3, modulo 4.
    twos: Vec<Plane>,
    /// The depth of the last layer.
    depth: usize,
}

impl Trail {
    pub(super) fn new(keyboard: Keyboard, width: Width) -> Self {
        let layers = Layers::new(keyboard, width);
        Self {
            twos: layers.layout().set(),
            layers,
            depth: 0,
        }
    }

    /// About how much memory it takes.
    pub(super) fn bytes(keyboard: Keyboard) -> u64 {
        let blocks = keyboard.places() * usize::from(keyboard.base()).pow(2);
        (3 * blocks * size_of::<Block>()) as u64
    }

    pub(super) fn depth(&self) -> u32 {
        self.depth as u32
    }

    pub(super) fn keyboard(&self) -> Keyboard {
        self.layers.layout().keyboard()
    }

    pub(super) fn begin(&mut self, states: impl IntoIterator<Item = Screen>) {
        for plane in &mut self.twos {
            plane.fill(Row::EMPTY);
        }
        self.depth = 0;
        self.layers.begin(states);
    }

    pub(super) fn advance(&mut self) {
        self.depth += 1;
        let is_two = self.depth % 4 >= 2;
        let were_few = self.layers.advance_few(|[cursor, row, bit]| {
            if is_two {
                self.twos[cursor][row].insert(bit);
            }
        });
        if were_few {
            return;
        }
        self.layers.advance_uncounted(
            #[inline(always)]
            |_, gain| {
                for pivot in RowMarks::pivots(if is_two { gain.rows } else { 0 }) {
                    self.twos[gain.cursor][gain.block * SIDE + pivot] |= gain.states[pivot];
                }
            },
        );
    }

    /// The work of expanding all the layers so far.
    pub(super) fn reached(&self) -> Counters {
        self.layers.reached()
    }

    /// Whether `state`, which no layer has yet, is in the next. That layer is not worth finding
    /// for the sake of one state.
    pub(super) fn is_next(&self, typist: &Typist, state: Screen) -> bool {
        find_move(typist, state, |next| self.layers.has(0, next)).is_some()
    }

    /// The states on a shortest way from `state`, which is in the next layer, back to layer 0. Each
    /// follows by the first key that leads nearer.
    pub(super) fn way_back(&self, typist: &Typist, mut state: Screen) -> Vec<Screen> {
        let mut way = vec![state];
        for depth in (0..=self.depth).rev() {
            let nearer = find_move(typist, state, |next| self.is_at(depth, next));
            (_, state) = nearer.expect("a state has a neighbour in the layer before its own");
            way.push(state);
        }
        way
    }

    /// Whether `state` has been reached at this depth, modulo 4.
    fn is_at(&self, depth: usize, state: Screen) -> bool {
        let (cursor, row, bit) = self.layers.layout().locate(state);
        let is_two = self.twos[cursor][row].contains(bit);
        self.layers.has(self.depth - depth, state) && is_two == (depth % 4 >= 2)
    }
}

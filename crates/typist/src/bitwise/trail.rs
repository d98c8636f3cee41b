//! Layers that a path can be read from.

use fewest_core::typist::{Key, Keyboard, Screen, Typist};
use fewest_core::{Reversible, find_move, moves_along};
use fewest_space::Width;
use fewest_space::pieces::ones;

use super::layers::Layers;
use super::row::{Row, SIDE};

/// [`Layers`], and a second bit of each state's depth.
///
/// Every key can be taken back, so the depths of two neighbours differ by at most one. The depths
/// modulo 4 therefore tell which of them is nearer.
pub(crate) struct Trail {
    pub(crate) layers: Layers,
    /// The states whose depth is 2 or 3, modulo 4.
    twos: Vec<Vec<Row>>,
    /// The depth of the last layer.
    pub(super) depth: u32,
}

impl Trail {
    pub(crate) fn new(keyboard: Keyboard, width: Width) -> Self {
        let layers = Layers::new(keyboard, width);
        Self {
            twos: layers.layout.empty_set(),
            layers,
            depth: 0,
        }
    }

    /// Forgets the last search, and makes these different states layer 0.
    pub(super) fn begin(&mut self, states: impl IntoIterator<Item = Screen>) {
        self.twos.iter_mut().for_each(|it| it.fill(Row::EMPTY));
        self.depth = 0;
        self.layers.begin(states);
    }

    /// Finds the next layer.
    pub(super) fn advance(&mut self) {
        self.depth += 1;
        let is_two = self.depth % 4 >= 2;
        if let Some(states) = self.layers.advance_few() {
            for &[cursor, row, bit] in states.iter().filter(|_| is_two) {
                self.twos[usize::from(cursor)][usize::from(row)].insert(bit.into());
            }
            return;
        }
        self.layers.advance(
            #[inline(always)]
            |gain| {
                for pivot in ones(if is_two { gain.rows.into() } else { 0 }) {
                    self.twos[gain.cursor][gain.block * SIDE + pivot] |= gain.states[pivot];
                }
            },
        );
    }

    /// The states on a shortest way from `state` back to layer 0, if `state` is in the next layer.
    /// The next layer is not worth finding for the sake of one state. Each state follows by
    /// the first key that leads nearer.
    pub(super) fn way_back(&self, typist: &Typist, mut state: Screen) -> Option<Vec<Screen>> {
        let mut way = Vec::new();
        for depth in (0..=self.depth).rev() {
            let (_, nearer) = find_move(typist, state, |next| self.is_at(depth, next))?;
            way.push(std::mem::replace(&mut state, nearer));
        }
        way.push(state);
        Some(way)
    }

    /// The path that [`Sweep::path`](fewest_space::Sweep::path) gives from `start`, which is no goal.
    pub(crate) fn first_path(&mut self, typist: &Typist, start: Screen) -> Vec<Key> {
        self.begin(typist.goals());
        loop {
            match self.way_back(typist, start) {
                Some(way) => return moves_along(typist, &way),
                None => self.advance(),
            }
        }
    }

    /// Whether `state` has been reached at this depth, modulo 4.
    fn is_at(&self, depth: u32, state: Screen) -> bool {
        let [cursor, row, bit] = self.layers.layout.locate(state);
        let set = [&self.layers.last, &self.layers.next][(self.depth - depth) as usize % 2];
        set[cursor][row].contains(bit) && self.twos[cursor][row].contains(bit) == (depth % 4 >= 2)
    }
}

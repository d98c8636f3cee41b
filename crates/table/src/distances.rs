//! The look-up for tiles.

use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_naive::Sweep;

/// The distance of every board from one goal.
#[derive(Clone, Debug)]
pub struct Distances(Sweep<Tiles>);

impl Distances {
    /// The most cells that a board may have. The next size up has 132 times as many boards.
    pub const MAX_CELLS: usize = 10;

    /// Sweeps the boards of this problem, unless they have more than [`Self::MAX_CELLS`] cells.
    pub fn new(tiles: &Tiles) -> Option<Self> {
        if tiles.shape().cells() > Self::MAX_CELLS {
            return None;
        }
        Sweep::new(*tiles).ok().map(Self)
    }

    /// The fewest moves from `start`, or `None` if it is unsolvable.
    pub fn moves(&self, start: Board) -> Option<u32> {
        self.0.distance(start)
    }

    /// A shortest path from `start`, or `None` if it is unsolvable.
    pub fn path(&self, start: Board) -> Option<Vec<Slide>> {
        self.0.path(start)
    }
}

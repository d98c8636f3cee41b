//! The table of the strategy `table`: the distance of every board from one goal.
//!
//! It has a search of its own, because `verify` checks it against the sweep: a table made by the
//! sweep would share any fault of the sweep, and pass.

use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::{Problem, Ranked, Successors};

/// This is far above any distance on ten cells, where the greatest are about 55.
const UNSEEN: u8 = u8::MAX;
const BATCH: usize = 64;

/// The distance of every board from one goal.
pub(crate) struct Distances {
    tiles: Tiles,
    by_rank: Vec<u8>,
}

impl Distances {
    /// The most cells that a board may have. The next size up has 132 times as many boards.
    pub(crate) const MAX_CELLS: usize = 10;

    /// Finds the distances by a breadth-first search from the goal, unless the boards have more
    /// than [`Self::MAX_CELLS`] cells.
    pub(crate) fn new(&tiles: &Tiles) -> Option<Self> {
        if tiles.shape().cells() > Self::MAX_CELLS {
            return None;
        }
        let mut by_rank = vec![UNSEEN; tiles.size() as usize];
        by_rank[tiles.rank(tiles.target()) as usize] = 0;
        let mut layer = vec![tiles.target()];
        let mut next_layer = Vec::new();
        let mut successors = Successors::default();
        for depth in 1..UNSEEN {
            for batch in layer.chunks(BATCH) {
                // Whether a board is new is close to a coin toss, so nothing branches on it.
                let boards = successors.of(&tiles, batch);
                let mut new = 0;
                for index in 0..boards.len() {
                    let distance = &mut by_rank[tiles.rank(boards[index]) as usize];
                    boards[new] = boards[index];
                    new += usize::from(*distance == UNSEEN);
                    *distance = depth.min(*distance);
                }
                next_layer.extend_from_slice(&boards[..new]);
            }
            layer.clear();
            std::mem::swap(&mut layer, &mut next_layer);
        }
        Some(Self { tiles, by_rank })
    }

    /// The fewest moves from `start`, or `None` if it is unsolvable.
    pub(crate) fn moves(&self, start: Board) -> Option<u32> {
        (!self.tiles.is_unsolvable(start)).then(|| self.distance(start))
    }

    /// A shortest path from `board`, or `None` if it is unsolvable. At each board the path takes
    /// the first move that lowers the distance.
    pub(crate) fn path(&self, mut board: Board) -> Option<Vec<Slide>> {
        let moves = self.moves(board)?;
        let mut path = Vec::with_capacity(moves as usize);
        for left in (0..moves).rev() {
            let is_nearer = |&slide: &Slide| self.distance(self.tiles.apply(board, slide)) == left;
            let slide = Slide::ALL.into_iter().find(is_nearer)?;
            board = self.tiles.apply(board, slide);
            path.push(slide);
        }
        Some(path)
    }

    fn distance(&self, solvable: Board) -> u32 {
        self.by_rank[self.tiles.rank(solvable) as usize].into()
    }
}

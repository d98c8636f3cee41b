//! The look-up for tiles.
//!
//! It has a search of its own, because `verify` checks it against the sweep: a table made by the
//! sweep would share any fault of the sweep, and pass.

use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::{Problem, Ranked, Successors};

/// Far above any distance on ten cells, where the greatest are about 55.
const UNSEEN: u8 = u8::MAX;
const BATCH: usize = 64;

/// The distance of every board from one goal.
#[derive(Clone, Debug)]
pub struct Distances {
    tiles: Tiles,
    by_rank: Vec<u8>,
}

impl Distances {
    /// The most cells that a board may have. The next size up has 132 times as many boards.
    pub const MAX_CELLS: usize = 10;

    /// Finds the distances of this problem's boards, unless they have more than
    /// [`Self::MAX_CELLS`] cells.
    pub fn new(tiles: &Tiles) -> Option<Self> {
        (tiles.shape().cells() <= Self::MAX_CELLS).then(|| Self {
            tiles: *tiles,
            by_rank: search_from_goal(tiles),
        })
    }

    /// The fewest moves from `start`, or `None` if it is unsolvable.
    pub fn moves(&self, start: Board) -> Option<u32> {
        (!self.tiles.is_unsolvable(start)).then(|| self.distance(start))
    }

    /// A shortest path from `start`, or `None` if it is unsolvable. At each board it takes the
    /// first move that lowers the distance.
    pub fn path(&self, start: Board) -> Option<Vec<Slide>> {
        let moves = self.moves(start)?;
        let mut path = Vec::with_capacity(moves as usize);
        let mut board = start;
        for left in (0..moves).rev() {
            let is_nearer = |&slide: &Slide| self.distance(self.tiles.apply(board, slide)) == left;
            let slide = Slide::ALL.into_iter().find(is_nearer)?;
            board = self.tiles.apply(board, slide);
            path.push(slide);
        }
        Some(path)
    }

    #[inline(always)]
    fn distance(&self, solvable: Board) -> u32 {
        self.by_rank[self.tiles.rank(solvable) as usize].into()
    }
}

/// Breadth-first search, a layer at a time. It gives the distances by rank.
fn search_from_goal(tiles: &Tiles) -> Vec<u8> {
    let mut by_rank = vec![UNSEEN; tiles.size() as usize];
    by_rank[tiles.rank(tiles.target()) as usize] = 0;
    let (mut layer, mut next_layer) = (vec![tiles.target()], Vec::new());
    let mut successors = Successors::default();
    let mut depth = 0;
    while !layer.is_empty() {
        depth += 1;
        for batch in layer.chunks(BATCH) {
            // Whether a board is new is close to a coin toss, so nothing branches on it.
            let boards = successors.of(tiles, batch);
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
    by_rank
}

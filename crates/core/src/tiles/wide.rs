//! Boards of up to 100 cells, with a byte for each.

use super::grid::{Error, Grid, Slide, Sliding, describe};
use super::packed::Tiles;
use crate::{Problem, Puzzle, Reversible};

/// The tiles, row by row. The cells past the end of a smaller board hold 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideBoard {
    /// The blank's cell. It is compared first, because it alone tells a board from its neighbours.
    blank: u8,
    tiles: [u8; Grid::MAX_CELLS],
}

impl WideBoard {
    fn new(grid: Grid, given: &[u8]) -> Result<Self, Error> {
        grid.check(given)?;
        let mut tiles = [0; Grid::MAX_CELLS];
        tiles[..given.len()].copy_from_slice(given);
        let blank = given.iter().take_while(|&&tile| tile != 0).count() as u8;
        Ok(Self { blank, tiles })
    }

    /// The blank's cell. Cells count from 0, row by row.
    #[inline(always)]
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// The tile in a cell of the board, or 0 for the blank.
    #[inline(always)]
    pub fn tile(&self, cell: usize) -> u8 {
        self.tiles[cell]
    }

    /// The parity that no move changes. A vertical move carries a tile past `columns - 1` others, so where
    /// that is odd, the inversions change parity together with the blank's row.
    fn parity(&self, grid: Grid) -> bool {
        let (mut seen, mut inversions) = (0_u128, 0);
        for &tile in self.tiles.iter().filter(|&&tile| tile != 0) {
            inversions += (seen >> tile).count_ones() as usize;
            seen |= 1 << tile;
        }
        let passed = self.blank() / grid.columns() * (grid.columns() - 1);
        (inversions + passed) % 2 == 1
    }
}

/// The problem of reaching one goal board of up to 100 cells. Up to 16, [`Tiles`] is
/// several times as fast.
///
/// ```
/// use fewest_core::replays;
/// use fewest_core::tiles::{Grid, Slide, Sliding, WideTiles};
///
/// let grid = Grid::new(5, 5)?;
/// let tiles = WideTiles::new(grid, &grid.ordered())?;
/// let mut cells = grid.ordered();
/// cells.swap(23, 24);
/// assert!(replays(&tiles, tiles.board_of(&cells)?, &[Slide::Right]));
/// # Ok::<(), fewest_core::tiles::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WideTiles {
    grid: Grid,
    target: WideBoard,
    parity: bool,
    /// By move, a bit for each cell from which the blank can make it.
    possible: [u128; 4],
}

impl WideTiles {
    /// The problem of reaching the board with the tiles `goal`, row by row, and 0 for the blank.
    ///
    /// # Errors
    ///
    /// Unless each number below the grid's cells appears once.
    pub fn new(grid: Grid, goal: &[u8]) -> Result<Self, Error> {
        let target = WideBoard::new(grid, goal)?;
        let possible = Slide::ALL.map(|slide| {
            let cells = (0..grid.cells()).filter(|&cell| grid.beside(cell, slide).is_some());
            cells.fold(0, |bits, cell| bits | 1 << cell)
        });
        let parity = target.parity(grid);
        Ok(Self {
            grid,
            target,
            parity,
            possible,
        })
    }

    /// The goal board.
    pub fn target(&self) -> WideBoard {
        self.target
    }

    /// The board after a slide, unless the slide is impossible.
    #[inline(always)]
    fn slid(&self, mut board: WideBoard, slide: Slide) -> Option<WideBoard> {
        let from = board.blank();
        if self.possible[slide as usize] >> from & 1 == 0 {
            return None;
        }
        let to = match slide {
            Slide::Up => from - self.grid.columns(),
            Slide::Left => from - 1,
            Slide::Right => from + 1,
            Slide::Down => from + self.grid.columns(),
        };
        board.tiles.swap(from, to);
        board.blank = to as u8;
        Some(board)
    }
}

impl Problem for WideTiles {
    type State = WideBoard;
    type Move = Slide;

    const MAY_HAVE_COSTS: bool = false;

    #[inline(always)]
    fn moves(&self) -> impl IntoIterator<Item = Slide> {
        Slide::ALL
    }

    #[inline(always)]
    fn apply(&self, board: WideBoard, slide: Slide) -> WideBoard {
        self.slid(board, slide).unwrap_or(board)
    }

    /// A board is too large to copy for a move that changes nothing, so those are left out.
    #[inline(always)]
    fn for_each_move(&self, board: WideBoard, mut visit: impl FnMut(Slide, WideBoard)) {
        for slide in Slide::ALL {
            if let Some(next) = self.slid(board, slide) {
                visit(slide, next);
            }
        }
    }

    #[inline(always)]
    fn is_goal(&self, board: WideBoard) -> bool {
        board == self.target
    }

    /// The answer is exact: the half of the boards that share the goal's parity can all reach it.
    fn is_unsolvable(&self, board: WideBoard) -> bool {
        board.parity(self.grid) != self.parity
    }

    fn describe(&self, board: WideBoard) -> String {
        describe(&self.tiles_of(board))
    }
}

impl Reversible for WideTiles {
    fn goals(&self) -> impl IntoIterator<Item = WideBoard> {
        [self.target]
    }

    #[inline(always)]
    fn inverse(&self, slide: Slide) -> Slide {
        Slide::ALL[3 - slide as usize]
    }
}

impl Puzzle for WideTiles {
    const NAME: &'static str = Tiles::NAME;

    fn variant(&self) -> String {
        self.grid.to_string()
    }

    fn instance(&self, start: WideBoard) -> String {
        self.describe(start)
    }

    fn goal(&self) -> String {
        self.describe(self.target)
    }

    fn draw(&self, board: WideBoard) -> String {
        self.grid.draw(&self.tiles_of(board))
    }
}

impl Sliding for WideTiles {
    const MAX_CELLS: usize = Grid::MAX_CELLS;
    const LIMIT: Error = Error::Grid;

    fn with_goal(grid: Grid, goal: &[u8]) -> Result<Self, Error> {
        Self::new(grid, goal)
    }

    fn grid(&self) -> Grid {
        self.grid
    }

    fn goal_board(&self) -> WideBoard {
        self.target
    }

    fn board_of(&self, tiles: &[u8]) -> Result<WideBoard, Error> {
        WideBoard::new(self.grid, tiles)
    }

    fn blank_of(board: WideBoard) -> usize {
        board.blank()
    }

    fn tile_of(board: WideBoard, cell: usize) -> u8 {
        board.tile(cell)
    }
}

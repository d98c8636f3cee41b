//! The puzzle on boards of up to 16 cells, which are packed in one word.

use super::grid::{self, Error, Grid, Slide, Sliding};
use super::rank;
use super::shape::{self, Board, Shape};
use crate::{Enumerable, Problem, Puzzle, Ranked, Reversible};

/// The problem of reaching one goal board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles {
    shape: Shape,
    target: Board,
    /// The goal's parity, which no move changes.
    parity: bool,
    /// The shape's number of cells. It is held by value so that a loop over ranks reads it once.
    cells: u8,
}

impl Tiles {
    /// The problem of reaching `goal`, a board of `shape`.
    pub fn new(shape: Shape, goal: Board) -> Self {
        Self {
            shape,
            target: goal,
            parity: rank::parity(shape, goal),
            cells: shape.cells() as u8,
        }
    }

    /// The shape of the boards.
    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The goal board.
    #[inline(always)]
    pub fn target(&self) -> Board {
        self.target
    }
}

impl Problem for Tiles {
    type State = Board;
    type Move = Slide;

    const MAY_HAVE_COSTS: bool = false;

    #[inline(always)]
    fn moves(&self) -> impl IntoIterator<Item = Slide> {
        Slide::ALL
    }

    #[inline(always)]
    fn apply(&self, board: Board, slide: Slide) -> Board {
        self.shape.slide(board, slide)
    }

    #[inline(always)]
    fn for_each_move(&self, board: Board, mut visit: impl FnMut(Slide, Board)) {
        visit(Slide::Up, self.apply(board, Slide::Up));
        visit(Slide::Left, self.apply(board, Slide::Left));
        visit(Slide::Right, self.apply(board, Slide::Right));
        visit(Slide::Down, self.apply(board, Slide::Down));
    }

    #[inline(always)]
    fn is_goal(&self, board: Board) -> bool {
        board == self.target
    }

    /// The answer is exact: the half of the boards that share the goal's parity can all reach it.
    fn is_unsolvable(&self, board: Board) -> bool {
        rank::parity(self.shape, board) != self.parity
    }

    /// The tiles row by row, separated by spaces.
    fn describe(&self, board: Board) -> String {
        grid::describe(&self.shape.tiles(board))
    }
}

impl Reversible for Tiles {
    fn goals(&self) -> impl IntoIterator<Item = Board> {
        [self.target]
    }

    #[inline(always)]
    fn inverse(&self, slide: Slide) -> Slide {
        Slide::ALL[3 - slide as usize]
    }
}

impl Ranked for Tiles {
    #[inline(always)]
    fn size(&self) -> u64 {
        rank::WEIGHT[self.shape.cells()]
    }

    #[inline(always)]
    fn rank(&self, board: Board) -> u64 {
        rank::rank(self.cells.into(), board)
    }
}

impl Enumerable for Tiles {
    #[inline(always)]
    fn unrank(&self, rank: u64) -> Board {
        rank::unrank(self.shape, self.parity, rank)
    }
}

impl Puzzle for Tiles {
    const NAME: &'static str = "tiles";

    fn variant(&self) -> String {
        self.shape.to_string()
    }

    fn instance(&self, start: Board) -> String {
        self.describe(start)
    }

    fn goal(&self) -> String {
        self.describe(self.target)
    }

    /// The rows, with a dot for the blank.
    fn draw(&self, board: Board) -> String {
        self.shape.0.grid.draw(&self.shape.tiles(board))
    }
}

impl Sliding for Tiles {
    const MAX_CELLS: usize = shape::MAX_CELLS;
    const LIMIT: Error = Error::Shape;

    fn with_goal(grid: Grid, goal: &[u8]) -> Result<Self, Error> {
        let shape = Shape::new(grid.rows(), grid.columns())?;
        Ok(Self::new(shape, shape.board(goal)?))
    }

    #[inline]
    fn grid(&self) -> Grid {
        self.shape.0.grid
    }

    fn goal_board(&self) -> Board {
        self.target
    }

    #[inline]
    fn board_of(&self, tiles: &[u8]) -> Result<Board, Error> {
        self.shape.board(tiles)
    }

    #[inline]
    fn blank_of(board: Board) -> usize {
        board.blank()
    }

    #[inline]
    fn tile_of(board: Board, cell: usize) -> u8 {
        board.tile(cell)
    }
}

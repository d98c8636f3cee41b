//! The sides of a board of any size, and what is said of its tiles as a plain list.

use std::fmt;

use super::{Error, Slide};
use crate::{Enumerable, Puzzle, Reversible};

/// The rows and columns of a board of up to 100 cells. It displays as `5x5`, rows first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) rows: u8,
    pub(super) columns: u8,
}

impl Grid {
    /// The most cells that any board has.
    pub const MAX_CELLS: usize = 100;
    /// The 8-puzzle's three rows of three.
    pub const STANDARD: Self = Self {
        rows: 3,
        columns: 3,
    };

    /// A grid with these sides.
    ///
    /// # Errors
    ///
    /// If a side is shorter than 2, or there are more than 100 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows < 2 || columns < 2 || rows.saturating_mul(columns) > Self::MAX_CELLS {
            return Err(Error::Grid);
        }
        let (rows, columns) = (rows as u8, columns as u8);
        Ok(Self { rows, columns })
    }

    /// The number of rows.
    #[inline(always)]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    #[inline(always)]
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of cells, the blank's included.
    #[inline(always)]
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The cell that a slide takes the blank to from `cell`, unless that is off the board.
    #[doc(hidden)]
    pub fn beside(self, cell: usize, slide: Slide) -> Option<usize> {
        let columns = self.columns();
        match slide {
            Slide::Up => cell.checked_sub(columns),
            Slide::Left => (!cell.is_multiple_of(columns)).then(|| cell - 1),
            Slide::Right => Some(cell + 1).filter(|next| !next.is_multiple_of(columns)),
            Slide::Down => Some(cell + columns).filter(|&next| next < self.cells()),
        }
    }

    /// The rows, with a dot for the blank.
    pub(super) fn draw(self, tiles: &[u8]) -> String {
        let width = if self.cells() > 10 { 2 } else { 1 };
        let cell = |&tile: &u8| match tile {
            0 => format!("{:>width$}", '.'),
            _ => format!("{tile:>width$}"),
        };
        let row = |tiles: &[u8]| tiles.iter().map(cell).collect::<Vec<_>>().join(" ");
        let rows: Vec<_> = tiles.chunks(self.columns()).map(row).collect();
        rows.join("\n")
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// The tiles, apart by spaces.
pub(super) fn describe(tiles: &[u8]) -> String {
    let tiles: Vec<_> = tiles.iter().map(u8::to_string).collect();
    tiles.join(" ")
}

/// Checks that each number below the count of `tiles`, which is at most 100, appears once.
#[inline]
pub(super) fn check_each_once(tiles: &[u8]) -> Result<(), Error> {
    let greatest = tiles.len() as u8 - 1;
    let (mut seen, mut repeated) = (0_u128, None);
    for &tile in tiles {
        if tile > greatest {
            return Err(Error::Tile { tile, greatest });
        }
        if seen >> tile & 1 == 1 {
            repeated = repeated.or(Some(tile));
        }
        seen |= 1 << tile;
    }
    let missing = seen.trailing_ones() as u8;
    repeated.map_or(Ok(()), |tile| Err(Error::Repeated { tile, missing }))
}

/// What [`Tiles`](super::Tiles) and [`WideTiles`](super::WideTiles) have in common, for the code
/// that reads and describes boards.
#[doc(hidden)]
pub trait Sliding: Puzzle<Move = Slide> + Reversible + Enumerable + Copy {
    const MAX_CELLS: usize;
    /// The refusal of a grid that it cannot hold.
    const LIMIT: Error;

    /// The problem of reaching the board with these tiles.
    fn with_goal(grid: Grid, goal: &[u8]) -> Result<Self, Error>;
    fn grid(&self) -> Grid;
    fn goal_board(&self) -> Self::State;
    /// The board of this problem's grid with these tiles.
    fn board_of(&self, tiles: &[u8]) -> Result<Self::State, Error>;
    fn blank_of(board: Self::State) -> usize;
    fn tile_of(board: Self::State, cell: usize) -> u8;

    fn tiles_of(&self, board: Self::State) -> Vec<u8> {
        let cells = 0..self.grid().cells();
        cells.map(|cell| Self::tile_of(board, cell)).collect()
    }
}

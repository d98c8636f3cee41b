//! What boards of every size share: the moves, the grid, the named goals, and the checks and drawings
//! of tiles that are given as a plain list, row by row, with 0 for the blank.

use std::fmt;

use crate::{Puzzle, Reversible};

/// A move, named for where the blank goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slide {
    /// The blank goes up.
    Up,
    /// The blank goes left.
    Left,
    /// The blank goes right.
    Right,
    /// The blank goes down.
    Down,
}

impl Slide {
    /// The moves, in the order in which searches try them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "left", "right", "down"][*self as usize])
    }
}

/// Why a grid, a shape or a board was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A side of a [`Shape`](super::Shape) is shorter than 2, or it has more than 16 cells.
    #[error("a board has at least 2 rows and 2 columns, and at most 16 cells")]
    Shape,
    /// A tile is too great for the grid.
    #[error("there is no tile {tile}; use each of 0 to {greatest} once")]
    Tile {
        /// The tile.
        tile: u8,
        /// The grid's greatest tile.
        greatest: u8,
    },
    /// A tile appears twice, so another is missing.
    #[error(
        "tile {tile} is repeated and {missing} is missing; use each tile once, with 0 for the blank"
    )]
    Repeated {
        /// The tile that appears twice.
        tile: u8,
        /// A tile that does not appear.
        missing: u8,
    },
    /// A side of a [`Grid`] is shorter than 2, or it has more than 100 cells.
    #[error("a board has at least 2 rows and 2 columns, and at most 100 cells")]
    Grid,
    /// There are too few or too many tiles for the grid.
    #[error("the board has {found} cells; a {grid} board needs {}", grid.cells())]
    Length {
        /// How many tiles there are.
        found: usize,
        /// The grid that the tiles were to fill.
        grid: Grid,
    },
}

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
    pub const fn beside(self, cell: usize, slide: Slide) -> Option<usize> {
        let columns = self.columns as usize;
        match slide {
            Slide::Up => cell.checked_sub(columns),
            Slide::Left if !cell.is_multiple_of(columns) => Some(cell - 1),
            Slide::Right if !(cell + 1).is_multiple_of(columns) => Some(cell + 1),
            Slide::Down if cell + columns < self.rows as usize * columns => Some(cell + columns),
            _ => None,
        }
    }

    /// The tiles in order, with the blank last.
    pub fn ordered(self) -> Vec<u8> {
        (1..self.cells() as u8).chain([0]).collect()
    }

    /// The tiles in order, with the blank first.
    pub fn blank_first(self) -> Vec<u8> {
        (0..self.cells() as u8).collect()
    }

    /// The tiles in a clockwise spiral from the top left, with the blank at the spiral's end.
    pub fn snail(self) -> Vec<u8> {
        let mut tiles = vec![0; self.cells()];
        let mut slides = [Slide::Right, Slide::Down, Slide::Left, Slide::Up];
        let mut cell = 0;
        for tile in 1..self.cells() as u8 {
            tiles[cell] = tile;
            // The spiral turns at an edge or at a filled cell.
            let ahead = self.beside(cell, slides[0]);
            if ahead.is_none_or(|next| tiles[next] != 0) {
                slides.rotate_left(1);
            }
            cell = self.beside(cell, slides[0]).unwrap_or(cell);
        }
        tiles
    }

    /// The judge's `123804765` for 3×3, and [`ordered`](Self::ordered) for every other grid.
    pub fn default_goal(self) -> Vec<u8> {
        if self == Self::STANDARD {
            self.snail()
        } else {
            self.ordered()
        }
    }

    /// Checks that `tiles` has each number below [`cells`](Self::cells) once.
    #[inline]
    pub(super) fn check(self, tiles: &[u8]) -> Result<(), Error> {
        if tiles.len() != self.cells() {
            let found = tiles.len();
            return Err(Error::Length { found, grid: self });
        }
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

/// The tiles, separated by spaces.
pub(super) fn describe(tiles: &[u8]) -> String {
    let tiles: Vec<_> = tiles.iter().map(u8::to_string).collect();
    tiles.join(" ")
}

/// What [`Tiles`](super::Tiles) and [`WideTiles`](super::WideTiles) have in common, for the code
/// that reads and describes boards.
pub trait Sliding: Puzzle<Move = Slide> + Reversible + Copy {
    /// The most cells that a board may have.
    const MAX_CELLS: usize;
    /// The error for a grid with more cells.
    const LIMIT: Error;

    /// The problem of reaching the board with the tiles `goal`.
    ///
    /// # Errors
    ///
    /// If the grid is too large, or unless each number below its cells appears once.
    fn with_goal(grid: Grid, goal: &[u8]) -> Result<Self, Error>;

    /// The rows and columns of the boards.
    fn grid(&self) -> Grid;

    /// The goal.
    fn goal_board(&self) -> Self::State;

    /// The board with these tiles, row by row, and 0 for the blank.
    ///
    /// # Errors
    ///
    /// Unless each number below the grid's cells appears once.
    fn board_of(&self, tiles: &[u8]) -> Result<Self::State, Error>;

    /// The blank's cell. Cells count from 0, row by row.
    fn blank_of(board: Self::State) -> usize;

    /// The tile in a cell of the board, or 0 for the blank.
    fn tile_of(board: Self::State, cell: usize) -> u8;

    /// The tiles of a board, row by row, with 0 for the blank.
    fn tiles_of(&self, board: Self::State) -> Vec<u8> {
        let cells = 0..self.grid().cells();
        cells.map(|cell| Self::tile_of(board, cell)).collect()
    }
}

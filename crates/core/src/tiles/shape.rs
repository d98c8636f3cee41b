//! The state encoding of tiles.
//!
//! A board is sixteen nibbles: the blank's cell, then the tiles in reading order with the blank
//! left out, each less one. A sideways move keeps that order and changes only the first nibble.
//! A vertical move carries one tile past a row's worth of others, which rotates a run of nibbles.
//! On a small board, each nibble left over holds its own position in the order.

use std::fmt;

use super::grid::{Error, Grid, Slide};

pub(super) const MAX_CELLS: usize = 16;
const MAX_SIDE: usize = MAX_CELLS / 2;

/// The tiles in order, and the blank in cell 0.
pub(super) const IN_ORDER: u64 = 0xEDCB_A987_6543_2100;

/// The tiles and the blank, packed.
///
/// ```text
/// 1 2 3     the blank's cell          4
/// 8 . 4     the tiles, each less one  0 1 2 7 3 6 5 4
/// 7 6 5     the nibbles left over     8 9 A B C D E
/// ```
///
/// The nibbles are listed from the lowest, so in hexadecimal they read backwards:
///
/// ```
/// let board = fewest_core::tiles::Shape::STANDARD.board(&[1, 2, 3, 8, 0, 4, 7, 6, 5])?;
/// assert_eq!(format!("{board:X?}"), "Board(EDCBA98456372104)");
/// # Ok::<(), fewest_core::tiles::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub(super) u64);

impl Board {
    /// The blank's cell. Cells count from 0, row by row.
    #[inline(always)]
    pub fn blank(self) -> usize {
        (self.0 & 15) as usize
    }

    /// The tile that slides when one move turns this board into `next`.
    #[inline(always)]
    pub fn slid_tile(self, next: Self) -> u8 {
        self.tile_beside_blank(next.blank())
    }

    /// The tile in a cell of the board, or 0 for the blank.
    #[inline(always)]
    pub fn tile(self, cell: usize) -> u8 {
        if cell == self.blank() {
            0
        } else {
            self.tile_beside_blank(cell)
        }
    }

    #[inline(always)]
    fn tile_beside_blank(self, cell: usize) -> u8 {
        let nibble = cell + usize::from(cell < self.blank());
        (self.0 >> (4 * nibble) & 15) as u8 + 1
    }
}

/// A [`Grid`] of up to 16 cells, with the tables that make and move its packed boards. It displays
/// as `3x3`, rows first.
#[derive(Clone, Copy)]
pub struct Shape(&'static Layout);

#[derive(Clone, Copy)]
struct Layout {
    rows: usize,
    columns: usize,
    cells: usize,
    /// The bits from one end of a rotated run to the other.
    span: u32,
    by_blank: [Moves; MAX_CELLS],
}

/// What the moves do when the blank is in one cell. An impossible move has all zeros.
#[derive(Clone, Copy)]
struct Moves {
    /// The bits of the nibbles that a move up, and a move down, rotates.
    up_run: u64,
    down_run: u64,
    /// By move, the old cell of the blank XOR its new one.
    blank: [u64; 4],
}

impl Layout {
    const fn new(rows: usize, columns: usize) -> Self {
        let cells = rows * columns;
        let run = (1_u64 << (4 * columns)) - 1;
        let mut by_blank = [Moves {
            up_run: 0,
            down_run: 0,
            blank: [0; 4],
        }; MAX_CELLS];
        let mut cell = 0;
        while cell < cells && cells <= MAX_CELLS {
            let moves = &mut by_blank[cell];
            if cell >= columns {
                moves.up_run = run << (4 * (cell - columns + 1));
                moves.blank[Slide::Up as usize] = (cell ^ (cell - columns)) as u64;
            }
            if cell % columns > 0 {
                moves.blank[Slide::Left as usize] = (cell ^ (cell - 1)) as u64;
            }
            if cell % columns + 1 < columns {
                moves.blank[Slide::Right as usize] = (cell ^ (cell + 1)) as u64;
            }
            if cell + columns < cells {
                moves.down_run = run << (4 * (cell + 1));
                moves.blank[Slide::Down as usize] = (cell ^ (cell + columns)) as u64;
            }
            cell += 1;
        }
        Self {
            rows,
            columns,
            cells,
            span: 4 * (columns as u32 - 1),
            by_blank,
        }
    }
}

/// Indexed by the rows and the columns, each less two. Layouts of over 16 cells are never handed out.
static LAYOUTS: [[Layout; MAX_SIDE - 1]; MAX_SIDE - 1] = {
    let mut layouts = [[Layout::new(2, 2); MAX_SIDE - 1]; MAX_SIDE - 1];
    let mut index = 0;
    while index < (MAX_SIDE - 1) * (MAX_SIDE - 1) {
        let (rows, columns) = (index / (MAX_SIDE - 1), index % (MAX_SIDE - 1));
        layouts[rows][columns] = Layout::new(rows + 2, columns + 2);
        index += 1;
    }
    layouts
};

impl Shape {
    /// The 8-puzzle's three rows of three.
    pub const STANDARD: Self = Self(&LAYOUTS[1][1]);

    /// A shape with these sides.
    ///
    /// # Errors
    ///
    /// If a side is shorter than 2, or there are more than 16 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows < 2 || columns < 2 || rows.saturating_mul(columns) > MAX_CELLS {
            return Err(Error::Shape);
        }
        Ok(Self(&LAYOUTS[rows - 2][columns - 2]))
    }

    /// The number of rows.
    #[inline(always)]
    pub fn rows(self) -> usize {
        self.0.rows
    }

    /// The number of columns.
    #[inline(always)]
    pub fn columns(self) -> usize {
        self.0.columns
    }

    /// The number of cells, the blank's included.
    #[inline(always)]
    pub fn cells(self) -> usize {
        self.0.cells
    }

    pub(super) fn grid(self) -> Grid {
        let (rows, columns) = (self.rows() as u8, self.columns() as u8);
        Grid { rows, columns }
    }

    /// The board with these tiles, row by row, and 0 for the blank.
    ///
    /// # Errors
    ///
    /// Unless each number below [`cells`](Self::cells) appears once.
    pub fn board(self, tiles: &[u8]) -> Result<Board, Error> {
        self.grid().check(tiles)?;
        Ok(pack(tiles))
    }

    /// The tiles in order, with the blank last.
    pub fn ordered(self) -> Board {
        Board(IN_ORDER | (self.cells() as u64 - 1))
    }

    /// The tiles in order, with the blank first.
    pub fn blank_first(self) -> Board {
        Board(IN_ORDER)
    }

    /// The tiles in a clockwise spiral from the top left, with the blank at the spiral's end.
    ///
    /// ```
    /// let shape = fewest_core::tiles::Shape::new(3, 4)?;
    /// let rows = [[1, 2, 3, 4], [10, 11, 0, 5], [9, 8, 7, 6]];
    /// assert_eq!(shape.tiles(shape.snail()), rows.concat());
    /// # Ok::<(), fewest_core::tiles::Error>(())
    /// ```
    pub fn snail(self) -> Board {
        pack(&self.grid().snail())
    }

    /// The judge's `123804765` for 3×3, and [`ordered`](Self::ordered) for every other shape.
    pub fn default_goal(self) -> Board {
        pack(&self.grid().default_goal())
    }

    /// The tiles of a board, row by row, with 0 for the blank.
    pub fn tiles(self, board: Board) -> Vec<u8> {
        (0..self.cells()).map(|cell| board.tile(cell)).collect()
    }

    /// Each tile of a board with its cell, as (cell, tile), in reading order without the blank.
    #[inline(always)]
    pub fn placements(self, board: Board) -> impl Iterator<Item = (usize, u8)> {
        let mut order = board.0;
        (0..self.cells() - 1).map(move |position| {
            order >>= 4;
            let cell = position + usize::from(position >= board.blank());
            (cell, (order & 15) as u8 + 1)
        })
    }

    /// The board after a slide, or `board` itself if the slide is impossible.
    #[inline(always)]
    pub(super) fn slide(self, board: Board, slide: Slide) -> Board {
        let moves = &self.0.by_blank[board.blank()];
        let rotated = |run: u64, rotation: fn(u64, u32) -> u64| {
            let turned = rotation(board.0 & run, self.0.span) & run;
            board.0 & !run | turned
        };
        let order = match slide {
            Slide::Up => rotated(moves.up_run, |run, span| run >> 4 | run << span),
            Slide::Down => rotated(moves.down_run, |run, span| run << 4 | run >> span),
            Slide::Left | Slide::Right => board.0,
        };
        Board(order ^ moves.blank[slide as usize])
    }
}

/// The board with these tiles, which must have been checked.
fn pack(tiles: &[u8]) -> Board {
    let (mut packed, mut shift) = (IN_ORDER, 4);
    for (cell, &tile) in tiles.iter().enumerate() {
        if tile == 0 {
            packed |= cell as u64;
        } else {
            packed = packed & !(15 << shift) | u64::from(tile - 1) << shift;
            shift += 4;
        }
    }
    Board(packed)
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Shape {}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.columns())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}

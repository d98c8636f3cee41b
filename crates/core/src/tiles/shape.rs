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
pub struct Shape(pub(super) &'static Layout);

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) grid: Grid,
    cells: usize,
    /// `2³²/cells`, rounded up. Dividing a small board's rank would take as long as the rest of
    /// turning it into a board.
    pub(super) reciprocal: u64,
    /// The bits from one end of a rotated run to the other.
    span: u32,
    /// By the blank's cell and by slide, what the slide does.
    motions: [[Motion; 4]; MAX_CELLS],
}

/// What a slide does to a packed board. An impossible slide has all zeros.
#[derive(Clone, Copy)]
struct Motion {
    /// The bits of the nibbles that a vertical slide rotates.
    run: u64,
    /// The old cell of the blank XOR its new one.
    blank: u64,
}

impl Layout {
    const fn new(rows: u8, columns: u8) -> Self {
        let cells = (rows * columns) as usize;
        let mut layout = Self {
            grid: Grid { rows, columns },
            cells,
            reciprocal: (1_u64 << 32).div_ceil(cells as u64),
            span: 4 * (columns as u32 - 1),
            motions: [[Motion { run: 0, blank: 0 }; 4]; MAX_CELLS],
        };
        let mut index = 0;
        while index < 4 * cells && cells <= MAX_CELLS {
            let (from, slide) = (index / 4, index % 4);
            if let Some(to) = layout.grid.beside(from, Slide::ALL[slide]) {
                let first_nibble = 1 + if from < to { from } else { to };
                let run = ((1 << (4 * columns)) - 1) << (4 * first_nibble);
                let blank = (from ^ to) as u64;
                layout.motions[from][slide] = Motion { run, blank };
            }
            index += 1;
        }
        layout
    }
}

/// The layouts by rows and by columns, each less two. Layouts of over 16 cells are never handed out.
static LAYOUTS: [[Layout; MAX_SIDE - 1]; MAX_SIDE - 1] = {
    let mut layouts = [[Layout::new(2, 2); MAX_SIDE - 1]; MAX_SIDE - 1];
    let mut index = 0;
    while index < (MAX_SIDE - 1) * (MAX_SIDE - 1) {
        let (rows, columns) = (index / (MAX_SIDE - 1), index % (MAX_SIDE - 1));
        layouts[rows][columns] = Layout::new(rows as u8 + 2, columns as u8 + 2);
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
        self.0.grid.rows()
    }

    /// The number of columns.
    #[inline(always)]
    pub fn columns(self) -> usize {
        self.0.grid.columns()
    }

    /// The number of cells, the blank's included.
    #[inline(always)]
    pub fn cells(self) -> usize {
        self.0.cells
    }

    /// The board with these tiles, row by row, and 0 for the blank.
    ///
    /// # Errors
    ///
    /// Unless each number below [`cells`](Self::cells) appears once.
    pub fn board(self, tiles: &[u8]) -> Result<Board, Error> {
        self.0.grid.check(tiles)?;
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
        pack(&self.0.grid.snail())
    }

    /// The judge's `123804765` for 3×3, and [`ordered`](Self::ordered) for every other shape.
    pub fn default_goal(self) -> Board {
        pack(&self.0.grid.default_goal())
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
        let Motion { run, blank } = self.0.motions[board.blank()][slide as usize];
        let (kept, turned) = (board.0 & !run, board.0 & run);
        let order = match slide {
            Slide::Up => kept | (turned >> 4 | turned << self.0.span) & run,
            Slide::Down => kept | (turned << 4 | turned >> self.0.span) & run,
            Slide::Left | Slide::Right => board.0,
        };
        Board(order ^ blank)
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

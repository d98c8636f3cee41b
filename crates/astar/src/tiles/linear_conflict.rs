//! Manhattan distance with linear conflicts.
//!
//! A *line* is a row or a column, and has a nibble for each of its cells. The nibble is 0 unless
//! the cell's tile has its home in that line; then it is the place of that home, from 1. So if the
//! goal's top row is `1 2 3 4`:
//!
//! ```text
//! top row     3 7 1 2
//! nibbles     3 0 1 2     the number 0x2103, as the first cell is the lowest nibble
//! ```
//!
//! Tiles 1 and 2 are in order, so one tile must leave the row, and the line adds 2.

use fewest_core::Heuristic;
use fewest_core::tiles::{Board, Slide, Tiles};

use super::manhattan::Manhattan;

/// `linear-conflict`: [`Manhattan`], plus 2 for each tile that must leave its home row, or its home
/// column, so that the others there are in order.
///
/// Tiles cannot pass each other within a line. One that steps out and back makes two moves that
/// Manhattan distance does not count: vertical ones for a row, and sideways ones for a column. So
/// the sum is admissible. Counting 2 for each pair that is out of order would not be, since one
/// tile that leaves may free several. It is consistent too.
#[derive(Clone, Debug)]
pub struct LinearConflict {
    manhattan: Manhattan,
    /// By tile, then by cell: the tile's nibbles in [`Lines::words`].
    nibbles: [[[u64; 2]; 16]; 16],
    /// By tile: the first bit of its home row and of its home column in [`Lines::words`].
    homes: [[u8; 2]; 16],
    /// The bits of one row and of one column. Each pair here is indexed by `ROWS` and `COLUMNS`.
    masks: [u32; 2],
}

/// The estimate of [`LinearConflict`], with the lines that it was read from.
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    /// The nibbles of all the rows, at `ROWS`, and of all the columns, at `COLUMNS`.
    words: [u64; 2],
    moves: u32,
}

impl From<Lines> for u32 {
    #[inline(always)]
    fn from(lines: Lines) -> Self {
        lines.moves
    }
}

const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// Counts the tiles that must leave a line: all except the tiles of a longest rising subsequence.
///
/// This is patience sorting. The top of each pile is a bit of `tops`, and the number of piles is the
/// length of that subsequence. So each tile that goes on an old pile is one that must leave.
pub struct Piles {
    tops: u64,
    /// How many of the tiles so far must leave the line.
    pub leavers: u8,
}

impl Piles {
    /// A line before its first tile.
    pub const EMPTY: Self = Self {
        tops: 0,
        leavers: 0,
    };

    /// Takes the line's next tile, whose home is at this `place` in it.
    #[inline(always)]
    pub const fn add(&mut self, place: u32) {
        let greater = self.tops >> place << place;
        let least_greater = greater & greater.wrapping_neg();
        self.tops = (self.tops - least_greater) | 1 << place;
        self.leavers += (greater != 0) as u8;
    }
}

/// The tiles that must leave a line with these nibbles.
const fn count_leavers(mut line: u32) -> u8 {
    let mut piles = Piles::EMPTY;
    while line != 0 {
        if line & 15 != 0 {
            piles.add(line & 15);
        }
        line >>= 4;
    }
    piles.leavers
}

/// [`count_leavers`] of every line of up to four cells.
static LEAVERS: [u8; 0x4444] = {
    let mut leavers = [0; 0x4444];
    let mut line = 0;
    while line < leavers.len() {
        leavers[line] = count_leavers(line as u32);
        line += 1;
    }
    leavers
};

/// The moves that a line adds to Manhattan distance.
#[inline(always)]
fn detours(line: u32) -> u32 {
    let known = LEAVERS.get(line as usize).copied();
    2 * u32::from(known.unwrap_or_else(|| count_leavers(line)))
}

impl LinearConflict {
    /// The heuristic for this problem's goal.
    pub fn new(tiles: &Tiles) -> Self {
        let (rows, columns) = (tiles.shape().rows(), tiles.shape().columns());
        let (mut nibbles, mut homes) = ([[[0; 2]; 16]; 16], [[0; 2]; 16]);
        for (home, tile) in tiles.shape().placements(tiles.target()) {
            let (home_row, home_column) = (home / columns, home % columns);
            let (row_bit, column_bit) = (4 * home_row * columns, 4 * home_column * rows);
            homes[usize::from(tile)] = [row_bit as u8, column_bit as u8];
            let by_cell = &mut nibbles[usize::from(tile)];
            for column in 0..columns {
                let nibble = (home_column as u64 + 1) << (row_bit + 4 * column);
                by_cell[home_row * columns + column][ROWS] = nibble;
            }
            for row in 0..rows {
                let nibble = (home_row as u64 + 1) << (column_bit + 4 * row);
                by_cell[row * columns + home_column][COLUMNS] = nibble;
            }
        }
        Self {
            manhattan: Manhattan::new(tiles),
            nibbles,
            homes,
            masks: [columns, rows].map(|cells| u32::MAX >> (32 - 4 * cells)),
        }
    }

    /// Adds a tile's nibbles to the lines, or takes them out if they are there.
    #[inline(always)]
    fn toggle(&self, words: &mut [u64; 2], tile: u8, cell: usize) {
        let nibbles = self.nibbles[usize::from(tile % 16)][cell % 16];
        words[ROWS] ^= nibbles[ROWS];
        words[COLUMNS] ^= nibbles[COLUMNS];
    }
}

impl Heuristic<Tiles> for LinearConflict {
    type Estimate = Lines;

    fn estimate(&self, tiles: &Tiles, board: Board) -> Lines {
        let mut words = [0; 2];
        for (cell, tile) in tiles.shape().placements(board) {
            self.toggle(&mut words, tile, cell);
        }
        let mut moves = self.manhattan.estimate(tiles, board);
        for (mut word, mask) in words.into_iter().zip(self.masks) {
            while word != 0 {
                moves += detours(word as u32 & mask);
                word >>= mask.count_ones();
            }
        }
        Lines { words, moves }
    }

    #[inline(always)]
    fn update(&self, tiles: &Tiles, before: Lines, board: Board, mv: Slide, next: Board) -> Lines {
        let tile = board.slid_tile(next);
        let mut words = before.words;
        self.toggle(&mut words, tile, next.blank());
        self.toggle(&mut words, tile, board.blank());

        // The line that the tile moves along keeps its order. Of the lines that it leaves and enters,
        // only its home line has a nibble for it.
        let is_vertical = matches!(mv, Slide::Up | Slide::Down);
        let axis = if is_vertical { ROWS } else { COLUMNS };
        let first_bit = self.homes[usize::from(tile % 16)][axis];
        let home_line = |words: [u64; 2]| (words[axis] >> first_bit) as u32 & self.masks[axis];
        let moves = self.manhattan.update(tiles, before.moves, board, mv, next);
        let moves = moves + detours(home_line(words)) - detours(home_line(before.words));
        Lines { words, moves }
    }

    fn is_consistent(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use fewest_core::tiles::Shape;

    use super::*;

    #[test]
    fn the_worked_example_has_its_number_and_adds_two() {
        let shape = Shape::new(2, 4).unwrap();
        let tiles = Tiles::new(shape, shape.ordered());
        let board = shape.board(&[3, 7, 1, 2, 4, 5, 6, 0]).unwrap();
        let lines = LinearConflict::new(&tiles).estimate(&tiles, board);
        assert_eq!(lines.words[ROWS] & 0xFFFF, 0x2103);
        assert_eq!(detours(0x2103), 2);
    }
}

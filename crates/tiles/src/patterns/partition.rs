//! Which tiles share a table.
//!
//! A pattern is a set of cells of the goal, as a bit mask; its tiles are those that belong there.
//! The board is first turned or mirrored so that the goal's blank is as near to cell 0 as it can
//! be. The tables then depend on the shape and that cell alone, and not on the tiles' labels.

use fewest_core::tiles::{Grid, Sliding, Tiles};

use super::numbering::Numbering;
use crate::boards::row_and_column;

/// A turn or mirror image of the board: by cell, where that cell goes.
pub(super) type Symmetry = [u8; 16];

/// How many tiles the greatest pattern has.
#[derive(Clone, Copy)]
pub(crate) enum Size {
    Small = 6,
    Large = 8,
}

pub(super) struct Partition {
    pub(super) grid: Grid,
    /// The goal's blank, after either symmetry.
    pub(super) blank: usize,
    /// At most three patterns, which together cover every cell but the blank's.
    pub(super) patterns: Vec<u16>,
    /// By pattern, where its entries are.
    pub(super) numberings: Vec<Numbering>,
    /// Two ways to see a board, both valid for the same tables. They are equal if the goal's blank
    /// lies on no axis of the board.
    pub(super) symmetries: [Symmetry; 2],
}

impl Partition {
    pub(super) fn new(tiles: &Tiles, size: Size) -> Self {
        let blank_after = |symmetry: &Symmetry| usize::from(symmetry[tiles.target().blank()]);
        let mut symmetries = symmetries(tiles.grid());
        symmetries.sort_by_key(blank_after);
        let blank = blank_after(&symmetries[0]);
        let second = usize::from(blank_after(&symmetries[1]) == blank);
        let patterns = patterns(tiles.grid(), blank, size);
        Self {
            grid: tiles.grid(),
            blank,
            numberings: Numbering::of_patterns(tiles.grid(), &patterns),
            patterns,
            symmetries: [symmetries[0], symmetries[second]],
        }
    }

    /// The number of entries in all the tables.
    pub(super) fn len(&self) -> usize {
        self.numberings.iter().map(Numbering::len).sum()
    }
}

/// The board as seen from each of its corners. On a square, each of these symmetries is followed by
/// its reflection in the diagonal.
fn symmetries(grid: Grid) -> Vec<Symmetry> {
    let (bottom, right) = (grid.rows() - 1, grid.columns() - 1);
    let cell = |row, column| (row * grid.columns() + column) as u8;
    let places = std::array::from_fn(|cell| row_and_column(grid, cell));
    let mut symmetries = Vec::new();
    for (top, left) in [(0, 0), (bottom, 0), (0, right), (bottom, right)] {
        let places = places.map(|(row, column)| (row.abs_diff(top), column.abs_diff(left)));
        symmetries.push(places.map(|(row, column)| cell(row, column)));
        if bottom == right {
            symmetries.push(places.map(|(row, column)| cell(column, row)));
        }
    }
    symmetries
}

/// Tiles that belong side by side get in each other's way most, so the patterns are compact.
fn patterns(grid: Grid, blank: usize, size: Size) -> Vec<u16> {
    // On 4×4 the blank is in cell 0, 1 or 5, which the last pattern would hold. Of a dozen ways to
    // draw the small patterns, this one left the fewest states to search on random boards.
    match (grid.rows(), grid.columns(), size) {
        (4, 4, Size::Small) => vec![0x7700, 0x8880, 0x007F ^ 1 << blank],
        (4, 4, Size::Large) => vec![0xFF00, 0x00FF ^ 1 << blank],
        // Other boards are sliced across the long side, from the end that is far from the blank.
        (rows, columns, _) => {
            let mut cells: Vec<_> = (0..grid.cells()).rev().filter(|&it| it != blank).collect();
            if columns > rows {
                cells.sort_by_key(|cell| columns - cell % columns);
            }
            let mask = |cells: &[usize]| cells.iter().map(|cell| 1 << cell).sum();
            cells.chunks(size as usize).map(mask).collect()
        }
    }
}

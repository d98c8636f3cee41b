//! Which tiles share a table.
//!
//! A pattern is a set of cells of the goal, as a bit mask; its tiles are those that belong there.
//! The board is first turned or mirrored so that the goal's blank is as near to cell 0 as it can
//! be. The tables then depend on the shape and that cell alone, and not on the tiles' labels.

use fewest_core::tiles::{Shape, Tiles};

/// A turn or mirror image of the board: by cell, where that cell goes.
pub(super) type Symmetry = [u8; 16];

/// How many tiles the greatest pattern has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    /// Six.
    Small = 6,
    /// Eight.
    Large = 8,
}

#[derive(Clone, Debug)]
pub(super) struct Partition {
    pub(super) shape: Shape,
    /// The goal's blank, after either symmetry.
    pub(super) blank: usize,
    /// At most three, which together cover every cell but the blank's.
    pub(super) patterns: Vec<u16>,
    /// Two ways to see a board, both valid for the same tables. They are the same where the goal's
    /// blank lies on no axis of the board.
    pub(super) symmetries: [Symmetry; 2],
}

impl Partition {
    pub(super) fn new(tiles: &Tiles, size: Size) -> Self {
        let (shape, goal_blank) = (tiles.shape(), tiles.target().blank());
        let mut symmetries = symmetries(shape);
        symmetries.sort_by_key(|symmetry| symmetry[goal_blank]);
        let blank = symmetries[0][goal_blank];
        let second = usize::from(symmetries[1][goal_blank] == blank);
        let patterns = cell_groups(shape, blank.into(), size);
        Self {
            shape,
            blank: blank.into(),
            patterns: patterns
                .into_iter()
                .map(|cells| cells & !(1 << blank))
                .collect(),
            symmetries: [symmetries[0], symmetries[second]],
        }
    }
}

/// Each symmetry of a square is followed by its reflection in the diagonal.
fn symmetries(shape: Shape) -> Vec<Symmetry> {
    let (rows, columns) = (shape.rows(), shape.columns());
    let symmetry = |choice: usize| {
        let mut symmetry = [0; 16];
        for (cell, image) in symmetry.iter_mut().enumerate().take(shape.cells()) {
            let (row, column) = (cell / columns, cell % columns);
            let row = if choice & 2 == 0 { row } else { rows - 1 - row };
            let column = if choice & 4 == 0 {
                column
            } else {
                columns - 1 - column
            };
            let (row, column) = if choice & 1 == 0 {
                (row, column)
            } else {
                (column, row)
            };
            *image = (row * columns + column) as u8;
        }
        symmetry
    };
    let choices = (0..8).filter(|choice| rows == columns || choice & 1 == 0);
    choices.map(symmetry).collect()
}

/// Tiles that belong side by side get in each other's way most, so patterns are compact.
fn cell_groups(shape: Shape, blank: usize, size: Size) -> Vec<u16> {
    let (rows, columns) = (shape.rows(), shape.columns());
    if (rows, columns) == (4, 4) {
        // The blank is in cell 0, 1 or 5, which the last group holds. Of a dozen ways to draw the
        // small groups, this one left the fewest states to search on random boards.
        return match size {
            Size::Small => vec![0x7700, 0x8880, 0x007F],
            Size::Large => vec![0xFF00, 0x00FF],
        };
    }
    // Slices across the long side, from the end that is far from the blank.
    let mut cells: Vec<_> = (0..shape.cells())
        .rev()
        .filter(|&cell| cell != blank)
        .collect();
    if columns > rows {
        cells.sort_by_key(|cell| columns - cell % columns);
    }
    let mask = |cells: &[usize]| cells.iter().map(|cell| 1 << cell).sum();
    cells.chunks(size as usize).map(mask).collect()
}

//! A rectangle of cells.

use std::ops::Range;

use fewest_core::tiles::{Grid, Slide};

use crate::boards::row_and_column;

/// Some rows and some columns of a grid.
#[derive(Clone)]
pub(super) struct Area {
    pub(super) grid: Grid,
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

impl Area {
    pub(super) fn contains(&self, cell: usize) -> bool {
        let (row, column) = row_and_column(self.grid, cell);
        self.rows.contains(&row) && self.columns.contains(&column)
    }

    /// The cells of the area, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.grid.cells()).filter(|&cell| self.contains(cell))
    }

    /// The cell that a slide takes the blank to from `cell`, unless that is outside the area.
    pub(super) fn beside(&self, cell: usize, slide: Slide) -> Option<usize> {
        let to = self.grid.beside(cell, slide)?;
        self.contains(to).then_some(to)
    }

    /// Splits off the line at one end of the longer side, and gives the line and the rest. The rest
    /// has the cell `kept`. An area of four cells counts as one line, and has no rest.
    pub(super) fn split(&self, kept: usize) -> (Self, Option<Self>) {
        let (mut line, mut rest) = (self.clone(), self.clone());
        let (row, column) = row_and_column(self.grid, kept);
        let (of_line, of_rest, kept) = if self.rows.len() >= self.columns.len() {
            (&mut line.rows, &mut rest.rows, row)
        } else {
            (&mut line.columns, &mut rest.columns, column)
        };
        if of_rest.len() <= 2 {
            return (line, None);
        }
        if kept - of_rest.start >= of_rest.end - 1 - kept {
            of_rest.start += 1;
            of_line.end = of_rest.start;
        } else {
            of_rest.end -= 1;
            of_line.start = of_rest.end;
        }
        (line, Some(rest))
    }
}

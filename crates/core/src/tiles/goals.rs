//! The goals that have names.

use super::shape::{Board, IN_ORDER, Shape, pack};
use super::{Grid, Slide};

impl Grid {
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
            if self
                .beside(cell, slides[0])
                .is_none_or(|next| tiles[next] != 0)
            {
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
}

impl Shape {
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
}

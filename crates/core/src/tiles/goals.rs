//! The goals that have names.

use super::Slide;
use super::shape::{Board, IN_ORDER, Shape, pack};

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
        let mut tiles = vec![0; self.cells()];
        let mut slides = [Slide::Right, Slide::Down, Slide::Left, Slide::Up];
        // The blank of this board walks the spiral, and turns at an edge or at a filled cell.
        let mut walker = self.blank_first();
        for tile in 1..self.cells() as u8 {
            tiles[walker.blank()] = tile;
            if tiles[self.slide(walker, slides[0]).blank()] != 0 {
                slides.rotate_left(1);
            }
            walker = self.slide(walker, slides[0]);
        }
        pack(&tiles)
    }

    /// The judge's `123804765` for 3×3, and [`ordered`](Self::ordered) for every other shape.
    pub fn default_goal(self) -> Board {
        if self == Self::STANDARD {
            pack(&[1, 2, 3, 8, 0, 4, 7, 6, 5])
        } else {
            self.ordered()
        }
    }
}

//! What an expression of `--forbid` can see of each puzzle.

use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::typist::{Key, Screen, Typist};
use fewest_core::{Enumerable, Problem, Puzzle, Reversible};

/// A puzzle's names, besides `key`. Every value is below 16.
pub(super) trait Variables: Puzzle + Enumerable + Reversible {
    /// Those of single numbers.
    const NUMBERS: &[&str];
    /// That of the state, as an array.
    const STATE: &str;
    /// That of the goal, as an array.
    const GOAL: &str;

    /// The place of a move among [`Problem::moves`].
    fn index(mv: Self::Move) -> u8;
    /// The value of one of [`Self::NUMBERS`], by index.
    fn number(&self, index: usize, state: Self::State, mv: Self::Move) -> u8;
    /// The length of the arrays.
    fn cells(&self) -> usize;
    fn cell(&self, state: Self::State, index: usize) -> u8;
    fn goal_state(&self) -> Self::State;
}

impl Variables for Typist {
    const NUMBERS: &[&str] = &["cursor", "digit", "first", "last"];
    const STATE: &str = "digits";
    const GOAL: &str = "target";

    fn index(key: Key) -> u8 {
        key as u8
    }

    #[inline]
    fn number(&self, index: usize, screen: Screen, _: Key) -> u8 {
        let cursor = self.keyboard().cursor(screen);
        match index {
            0 => cursor as u8,
            1 => self.cell(screen, cursor),
            2 => self.cell(screen, 0),
            _ => self.cell(screen, self.cells() - 1),
        }
    }

    fn cells(&self) -> usize {
        self.keyboard().places()
    }

    #[inline]
    fn cell(&self, screen: Screen, place: usize) -> u8 {
        self.keyboard().digit(screen, place)
    }

    fn goal_state(&self) -> Screen {
        self.target()
    }
}

impl Variables for Tiles {
    const NUMBERS: &[&str] = &["blank", "tile"];
    const STATE: &str = "board";
    const GOAL: &str = "goal";

    fn index(slide: Slide) -> u8 {
        slide as u8
    }

    #[inline]
    fn number(&self, index: usize, board: Board, slide: Slide) -> u8 {
        match index {
            0 => board.blank() as u8,
            _ => board.slid_tile(self.apply(board, slide)),
        }
    }

    fn cells(&self) -> usize {
        self.shape().cells()
    }

    #[inline]
    fn cell(&self, board: Board, cell: usize) -> u8 {
        board.tile(cell)
    }

    fn goal_state(&self) -> Board {
        self.target()
    }
}

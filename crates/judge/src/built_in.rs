//! The exams of the built-in puzzles.

use fewest_core::tiles::Tiles;
use fewest_core::typist::{Keyboard, Typist};
use fewest_harness::{Error, TilesSubject, TypistSubject};

use crate::Exam;

impl Exam<Typist> {
    /// The exam for one keyboard. A program reads the start and the target, apart by a space.
    ///
    /// # Errors
    ///
    /// If the exact answers cannot be prepared.
    pub fn typist(keyboard: Keyboard, seed: u64) -> Result<Self, Error> {
        Self::new(Box::new(TypistSubject(keyboard)), seed)
    }
}

impl Exam<Tiles> {
    /// The exam for one goal. A program reads the board on one line, with its digits run together
    /// if it has at most 10 cells. Larger boards are at most 40 moves from the goal.
    ///
    /// # Errors
    ///
    /// If the exact answers cannot be prepared.
    pub fn tiles(tiles: Tiles, seed: u64) -> Result<Self, Error> {
        Self::new(Box::new(TilesSubject(tiles)), seed)
    }
}

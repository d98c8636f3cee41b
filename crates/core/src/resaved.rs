//! What a spreadsheet does to the records of the built-in puzzles, undone.

use crate::Puzzle;
use crate::tiles::Tiles;
use crate::typist::Typist;

/// Puts a built-in puzzle's name back in lower case. A user's puzzle keeps the case that it has.
pub fn restore_name(puzzle: &mut str) {
    if [Typist::NAME, Tiles::NAME]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(puzzle))
    {
        puzzle.make_ascii_lowercase();
    }
}

/// Puts back leading zeros: the target 095845 of the variant 6x10 is saved as 95845.
pub fn restore_target(puzzle: &str, variant: &str, target: &mut String) {
    let digits = variant.split_once('x').map(|it| it.0.parse::<u8>());
    if let (Typist::NAME, Some(Ok(digits)), Ok(number)) = (puzzle, digits, target.parse::<u32>()) {
        *target = format!("{number:00$}", usize::from(digits));
    }
}

//! What the user has said about the size and the goal of a built-in puzzle.

/// A puzzle's size and goal, as the command line's flags give them. All are optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// `--digits`: 6 by default.
    pub digits: Option<usize>,
    /// `--base`: 10 by default.
    pub base: Option<u8>,
    /// `--size`, such as `2x3`. By default, that of the goal or of each board.
    pub size: Option<String>,
    /// `--goal`: a board, `ordered`, `blank-first` or `snail`.
    pub goal: Option<String>,
}

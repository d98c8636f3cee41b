//! What the user has said about a puzzle's size and goal.

use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::Keyboard;

use super::boards;
use crate::Error;
use fewest_core::quoted;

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
    /// `--goal`: a board, `ordered` or `blank-first`.
    pub goal: Option<String>,
}

/// The two numbers of a size such as `2x3`.
pub(super) fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X', '×', '*'])?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

impl Variant {
    /// The typist's keyboard.
    ///
    /// # Errors
    ///
    /// If the digits or the base are out of range.
    pub fn keyboard(&self) -> Result<Keyboard, Error> {
        let keyboard = Keyboard::new(self.digits.unwrap_or(6), self.base.unwrap_or(10));
        keyboard.map_err(|cause| Error::new(format!("{cause}; change --digits or --base")))
    }

    /// The problem for tiles when there is no board to take a size from: 3×3 by default.
    ///
    /// # Errors
    ///
    /// If the size or the goal is malformed, or they do not fit each other.
    pub fn tiles(&self) -> Result<Tiles, Error> {
        self.tiles_of(self.shape()?.unwrap_or(Shape::STANDARD))
    }

    /// The shape that the size, or else the goal, sets.
    pub(super) fn shape(&self) -> Result<Option<Shape>, Error> {
        if let Some(size) = &self.size {
            let error = |cause: &dyn std::fmt::Display| {
                Error::new(format!("--size {}: {cause}", quoted(size)))
            };
            let sides =
                dimensions(size).ok_or_else(|| error(&"write rows x columns, as in 2x3"))?;
            return Shape::new(sides.0, sides.1)
                .map(Some)
                .map_err(|cause| error(&cause));
        }
        match self.goal.as_deref() {
            None | Some("ordered" | "blank-first") => Ok(None),
            Some(goal) => Ok(Some(
                boards::one(goal, None).map_err(|it| bad_goal(goal, &it))?.0,
            )),
        }
    }

    pub(super) fn tiles_of(&self, shape: Shape) -> Result<Tiles, Error> {
        match &self.goal {
            None => Ok(Tiles::new(shape, shape.default_goal())),
            Some(goal) => with_goal(goal, shape).map_err(|cause| bad_goal(goal, &cause)),
        }
    }
}

/// The problem whose goal is named, or written out, in `text`.
pub(super) fn with_goal(text: &str, shape: Shape) -> Result<Tiles, String> {
    let goal = match text {
        "ordered" => shape.ordered(),
        "blank-first" => shape.blank_first(),
        _ => boards::one(text, Some(shape))?.1,
    };
    Ok(Tiles::new(shape, goal))
}

fn bad_goal(text: &str, cause: &str) -> Error {
    Error::new(format!(
        "the goal {} is not ordered, blank-first or a board: {cause}",
        quoted(text)
    ))
}

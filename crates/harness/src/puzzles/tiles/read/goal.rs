//! The size and the goal that the user gave.

use fewest_core::tiles::{Board, Shape, Tiles};
use fewest_core::{Error, ErrorKind, quoted};

use super::cells;
use crate::Variant;
use crate::input::numbers::dimensions;

type Goal = fn(Shape) -> Board;

/// The goals that have a name, at every size.
pub(crate) const NAMED_GOALS: [(&str, Goal); 3] = [
    ("ordered", Shape::ordered),
    ("blank-first", Shape::blank_first),
    ("snail", Shape::snail),
];

pub(super) fn named(text: &str) -> Option<Goal> {
    let mut goals = NAMED_GOALS.into_iter();
    goals.find_map(|(name, goal)| name.eq_ignore_ascii_case(text).then_some(goal))
}

impl Variant {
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
                ErrorKind::Setting.error(format!("`size` {}: {cause}", quoted(size)))
            };
            let (rows, columns) =
                dimensions(size).ok_or_else(|| error(&"write rows x columns, as in 2x3"))?;
            let shape = Shape::new(rows, columns).map_err(|cause| error(&cause))?;
            return Ok(Some(shape));
        }
        let Some(goal) = self.goal.as_deref().filter(|goal| named(goal).is_none()) else {
            return Ok(None);
        };
        let (shape, _) = cells::one(goal, None).map_err(|cause| bad_goal(goal, &cause))?;
        Ok(Some(shape))
    }

    pub(super) fn tiles_of(&self, shape: Shape) -> Result<Tiles, Error> {
        match &self.goal {
            None => Ok(Tiles::new(shape, shape.default_goal())),
            Some(goal) => with_goal(goal, shape).map_err(|cause| bad_goal(goal, &cause)),
        }
    }
}

/// The problem whose goal is named, or written out, in `text`.
pub(super) fn with_goal(text: &str, shape: Shape) -> Result<Tiles, Error> {
    let goal = match named(text) {
        Some(goal) => goal(shape),
        None => cells::one(text, Some(shape))?.1,
    };
    Ok(Tiles::new(shape, goal))
}

fn bad_goal(text: &str, cause: &Error) -> Error {
    ErrorKind::Setting.error(format!(
        "the goal {} is not ordered, blank-first or a board, nor is it snail: {cause}",
        quoted(text)
    ))
}

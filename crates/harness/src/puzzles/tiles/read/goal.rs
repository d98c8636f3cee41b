//! The size and the goal that the user gave.

use fewest_core::tiles::{Grid, Sliding, Tiles};
use fewest_core::{Error, ErrorKind, quoted};

use super::cells;
use crate::Variant;
use crate::input::numbers::dimensions;
use crate::input::text::malformed;

type Goal = fn(Grid) -> Vec<u8>;

/// The goals that have a name, at every size.
pub(crate) const NAMED_GOALS: [(&str, Goal); 3] = [
    ("ordered", Grid::ordered),
    ("blank-first", Grid::blank_first),
    ("snail", Grid::snail),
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
        self.sliding()
    }

    /// The same, for either width.
    pub(crate) fn sliding<T: Sliding>(&self) -> Result<T, Error> {
        self.tiles_of(self.shape::<T>()?.unwrap_or(Grid::STANDARD))
    }

    /// The shape that the size, or else the goal, sets.
    pub(super) fn shape<T: Sliding>(&self) -> Result<Option<Grid>, Error> {
        if let Some(size) = &self.size {
            let error = |cause: &dyn std::fmt::Display| {
                ErrorKind::Setting.error(format!("`size` {}: {cause}", quoted(size)))
            };
            let (rows, columns) =
                dimensions(size).ok_or_else(|| error(&"write rows x columns, as in 2x3"))?;
            let shape = cells::shape_of::<T>(rows, columns).map_err(|cause| error(&cause))?;
            return Ok(Some(shape));
        }
        let Some(goal) = self.goal.as_deref().filter(|goal| named(goal).is_none()) else {
            return Ok(None);
        };
        let problem: T = cells::as_goal(goal, None).map_err(|cause| bad_goal(goal, &cause))?;
        Ok(Some(problem.grid()))
    }

    pub(super) fn tiles_of<T: Sliding>(&self, shape: Grid) -> Result<T, Error> {
        match &self.goal {
            None => T::with_goal(shape, &shape.default_goal()).map_err(malformed),
            Some(goal) => with_goal(goal, shape).map_err(|cause| bad_goal(goal, &cause)),
        }
    }
}

/// The problem whose goal is named, or written out, in `text`.
pub(super) fn with_goal<T: Sliding>(text: &str, shape: Grid) -> Result<T, Error> {
    match named(text) {
        Some(goal) => T::with_goal(shape, &goal(shape)).map_err(malformed),
        None => cells::as_goal(text, Some(shape)),
    }
}

fn bad_goal(text: &str, cause: &Error) -> Error {
    ErrorKind::Setting.error(format!(
        "the goal {} is not ordered, blank-first or a board, nor is it snail: {cause}",
        quoted(text)
    ))
}

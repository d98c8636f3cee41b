//! The size and the goal that the user gave.

use fewest_core::tiles::{Grid, Sliding};
use fewest_core::{Error, ErrorKind, quoted};
use fewest_records::malformed;

use super::cells;
use fewest_harness::input::dimensions;

type Goal = fn(Grid) -> Vec<u8>;

/// The goals that have a name, at every size.
pub(crate) const NAMED_GOALS: [(&str, Goal); 3] = [
    ("ordered", Grid::ordered),
    ("blank-first", Grid::blank_first),
    ("snail", Grid::snail),
];

/// The goal that has this name, in any case.
pub(super) fn named(text: &str) -> Option<Goal> {
    let mut goals = NAMED_GOALS.into_iter();
    goals.find_map(|(name, goal)| name.eq_ignore_ascii_case(text).then_some(goal))
}

/// What the user has said about the boards.
#[derive(Clone)]
pub(crate) struct BoardFlags {
    /// The rows and columns, such as `2x3`. By default they are the goal's, or else each board's.
    pub(crate) size: Option<String>,
    /// A board, or the name of one of the [`NAMED_GOALS`].
    pub(crate) goal: Option<String>,
}

impl BoardFlags {
    /// The problem when there is no board to take a size from, which is 3×3 by default. It is an
    /// error if the size or the goal is malformed, or they do not fit each other.
    pub(crate) fn problem<T: Sliding>(&self) -> Result<T, Error> {
        self.problem_of(self.shape::<T>()?.unwrap_or(Grid::STANDARD))
    }

    /// The shape that the size, or else the goal, sets.
    pub(super) fn shape<T: Sliding>(&self) -> Result<Option<Grid>, Error> {
        if let Some(size) = &self.size {
            let place = format!("`size` {}", quoted(size));
            let sides = dimensions(size).ok_or(malformed("write rows x columns, as in 2x3"));
            let shape = sides.and_then(|(rows, columns)| cells::shape_of::<T>(rows, columns));
            let shape = shape.map_err(|cause| ErrorKind::Setting.error(cause).within(place))?;
            return Ok(Some(shape));
        }
        let Some(goal) = self.goal.as_deref().filter(|goal| named(goal).is_none()) else {
            return Ok(None);
        };
        let problem: T = cells::as_goal(goal, None).map_err(|cause| bad_goal(goal, &cause))?;
        Ok(Some(problem.grid()))
    }

    /// The problem for the boards of one shape.
    pub(super) fn problem_of<T: Sliding>(&self, shape: Grid) -> Result<T, Error> {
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

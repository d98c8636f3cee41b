//! The size and the goal that the user chose, at either width.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fewest_core::Error;
use fewest_core::tiles::Sliding;

use super::{notes, read};
use crate::{Input, Instance, Settings, Variant};

/// What a family of tiles keeps, to read boards and to comment on their goals.
#[derive(Clone)]
pub(super) struct Chosen<T> {
    pub(super) variant: Variant,
    /// The problem where no board names a size or a goal.
    pub(super) tiles: T,
    /// Whether a column gave a goal to every board that was last read.
    has_read_goals: Arc<AtomicBool>,
}

impl<T: Sliding> Chosen<T> {
    pub(super) fn new(settings: &Settings) -> Result<Self, Error> {
        let variant = Variant {
            size: settings.get("size")?,
            goal: settings.get("goal")?,
            ..Variant::default()
        };
        Ok(Self {
            tiles: variant.sliding()?,
            has_read_goals: Arc::default(),
            variant,
        })
    }

    pub(super) fn read(&self, input: &Input) -> Result<Vec<Instance<T>>, Error> {
        let read = read::boards(input, &self.variant)?;
        self.has_read_goals.store(read.has_goals, Relaxed);
        Ok(read.instances)
    }

    pub(super) fn notes(&self, instances: &[Instance<T>]) -> Vec<String> {
        let is_default = self.variant.goal.is_none() && !self.has_read_goals.load(Relaxed);
        notes::all(instances, is_default.then_some(self.tiles))
    }
}

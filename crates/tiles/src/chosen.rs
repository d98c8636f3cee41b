//! The size and the goal that the user chose, at either width.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fewest_core::tiles::Sliding;
use fewest_core::{Error, ErrorKind, Instance};
use fewest_harness::{Input, Scope, Settings, Targets};

use crate::read::{BoardFlags, NAMED_GOALS};
use crate::{notes, read};

/// What a family of tiles keeps, to read boards and to comment on their goals.
#[derive(Clone)]
pub(super) struct Chosen<T> {
    pub(super) variant: BoardFlags,
    /// The problem where no board names a size or a goal.
    pub(super) tiles: T,
    /// Whether a column gave a goal to every board that was last read.
    has_read_goals: Arc<AtomicBool>,
}

impl<T: Sliding> Chosen<T> {
    pub(super) fn new(settings: &Settings) -> Result<Self, Error> {
        let variant = BoardFlags {
            size: settings.get("size")?,
            goal: settings.get("goal")?,
        };
        Ok(Self {
            tiles: variant.problem()?,
            has_read_goals: Arc::default(),
            variant,
        })
    }

    pub(super) fn read(&self, input: &Input) -> Result<Vec<Instance<T>>, Error> {
        let read = read::boards(input, &self.variant)?;
        self.has_read_goals.store(read.has_goals, Relaxed);
        Ok(read.instances)
    }

    /// The other named goals if the user chose none, and 4×4 if nothing sets the size.
    pub(super) fn neighbours(&self) -> Vec<(&'static str, &'static str)> {
        let (mut flags, mut seen) = (Vec::new(), vec![self.tiles]);
        for (name, _) in NAMED_GOALS.iter().filter(|_| self.variant.goal.is_none()) {
            let variant = BoardFlags {
                goal: Some((*name).to_owned()),
                ..self.variant.clone()
            };
            if let Ok(problem) = variant.problem()
                && !seen.contains(&problem)
            {
                seen.push(problem);
                flags.push(("goal", *name));
            }
        }
        let grid = self.tiles.grid();
        flags.extend(
            (self.variant.size.is_none() && (grid.rows(), grid.columns()) != (4, 4))
                .then_some(("size", "4x4")),
        );
        flags
    }

    /// The goals of a scope. `random` gives other goals of the same size.
    pub(super) fn targets(
        &self,
        scope: &Scope,
        random: impl Iterator<Item = T>,
    ) -> Result<Targets, Error> {
        let problems = match scope {
            Scope::Default | Scope::All => vec![self.tiles],
            _ if self.variant.goal.is_some() => {
                return Err(ErrorKind::Setting.error("`goal` is the target already; leave it out"));
            }
            Scope::One(goal) => vec![
                BoardFlags {
                    goal: Some(goal.clone()),
                    ..self.variant.clone()
                }
                .problem()?,
            ],
            Scope::Random(count) => random.take(*count).collect(),
        };
        Ok(Targets::new(problems))
    }

    pub(super) fn notes(&self, instances: &[&Instance<T>]) -> Vec<String> {
        let is_default = self.variant.goal.is_none() && !self.has_read_goals.load(Relaxed);
        notes::all(instances, is_default.then_some(self.tiles))
    }
}

//! The size and the goal that the user chose, at either width.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fewest_core::tiles::Sliding;
use fewest_core::{Error, ErrorKind};

use super::read::{BoardFlags, NAMED_GOALS};
use super::{notes, read};
use crate::{Input, Instance, Neighbour, Scope, Settings, Targets};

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
    pub(super) fn neighbours(&self) -> Vec<Neighbour<T>> {
        let goals = NAMED_GOALS.iter().filter(|_| self.variant.goal.is_none());
        let mut neighbours = Vec::<Neighbour<T>>::new();
        for (setting, value) in goals
            .map(|it| ("goal", it.0))
            .chain(self.variant.size.is_none().then_some(("size", "4x4")))
        {
            let mut variant = self.variant.clone();
            *(if setting == "goal" {
                &mut variant.goal
            } else {
                &mut variant.size
            }) = Some(value.to_owned());
            let is_new =
                |it: &T| *it != self.tiles && neighbours.iter().all(|known| known.problem != *it);
            let problem = variant.problem().ok().filter(is_new);
            neighbours.extend(problem.map(|problem| Neighbour {
                setting,
                value,
                problem,
            }));
        }
        neighbours
    }

    /// The goals of a scope. `random` gives so many others of the same size.
    pub(super) fn targets(
        &self,
        scope: &Scope,
        random: impl FnOnce(usize) -> Vec<T>,
    ) -> Result<Targets<T>, Error> {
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
            Scope::Random(count) => random(*count),
        };
        Ok(Targets::new(problems))
    }

    pub(super) fn notes(&self, instances: &[Instance<T>]) -> Vec<String> {
        let is_default = self.variant.goal.is_none() && !self.has_read_goals.load(Relaxed);
        notes::all(instances, is_default.then_some(self.tiles))
    }
}

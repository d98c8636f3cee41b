//! A family as an online judge poses it.

use fewest_core::{Error, ErrorKind};

use crate::{Family, Input, Instance, Judge, Reads, Settings};

impl Judge {
    /// The family with this judge's size and goal, and otherwise these `settings`.
    ///
    /// # Errors
    ///
    /// If the settings name another size or goal.
    pub fn family<F: Family>(&self, settings: &Settings) -> Result<F, Error> {
        let mut own = settings.clone();
        own.flags.clear();
        for (name, value) in self.flags {
            own = own.with(name, value);
        }
        let family = F::new(&own)?;
        for (name, value) in &settings.flags {
            let changed = F::new(&own.clone().with(name, value));
            if !changed.is_ok_and(|it| it.problem() == family.problem()) {
                let message = format!("{} has its own {name}; leave `{name}` out", self.name);
                return Err(ErrorKind::Setting.error(message));
            }
        }
        Ok(family)
    }

    /// The instances of one run's input.
    ///
    /// # Errors
    ///
    /// Those of [`Family::read`], or if there are not as many as the first line says.
    pub fn read<F: Family>(
        &self,
        family: &F,
        input: &Input,
    ) -> Result<Vec<Instance<F::Puzzle>>, Error> {
        let counted = (self.reads == Reads::Counted).then(|| input.after_count());
        let Some((count, rest)) = counted.flatten() else {
            return family.read(input);
        };
        let instances = family.read(&rest)?;
        if instances.len() != count {
            return Err(ErrorKind::Input.error(format!(
                "the first line gives the number of instances as {count}, but it is {}",
                instances.len()
            )));
        }
        Ok(instances)
    }
}

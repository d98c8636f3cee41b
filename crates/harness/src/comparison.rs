//! Racing any instances of one puzzle, whatever their sizes and goals.

use fewest_core::{Error, Puzzle};
use fewest_records::{Record, Verdict};

use crate::catalog::Catalog;
use crate::instance::Instance;
use crate::race::{Race, RaceSettings};

/// A [`Race`] for each group of instances that share tables. Only one holds its tables at a time.
pub struct Comparison<'a, P: Puzzle> {
    races: Vec<(Race<'a, P>, Vec<Instance<P>>)>,
}

/// What the cross-check found wrong on one instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blame {
    /// The answer that came with the instance is wrong: a path of this cost replays, or with
    /// `None`, a quick proof shows that there is none.
    Source(Option<u32>),
    /// A strategy broke its promise.
    Strategy,
}

impl Blame {
    fn of<P: Puzzle>(instance: &Instance<P>, records: &[Record]) -> Option<Self> {
        let replayed = records.iter().filter(|it| it.verdict != Verdict::Wrong);
        let shortest = replayed.filter_map(|it| it.cost).min();
        let is_refuted = match instance.claimed() {
            Some(_) if instance.problem.is_unsolvable(instance.start) => true,
            Some(given) => shortest.is_some_and(|moves| moves < given),
            None => instance.claimed_unsolvable && shortest.is_some(),
        };
        let is_broken = records.iter().any(|it| it.verdict == Verdict::Wrong);
        is_refuted
            .then_some(Self::Source(shortest))
            .or(is_broken.then_some(Self::Strategy))
    }
}

impl<'a, P: Puzzle> Comparison<'a, P> {
    /// Groups the instances, in order of first appearance. It builds no tables.
    ///
    /// # Errors
    ///
    /// Those of [`Race::new`].
    pub fn new(
        catalog: &'a Catalog<P>,
        instances: &[Instance<P>],
        settings: &RaceSettings,
    ) -> Result<Self, Error> {
        let mut races = Vec::<(Race<P>, Vec<_>)>::new();
        for instance in instances.iter().cloned() {
            match races
                .iter_mut()
                .find(|(race, _)| race.takes(&instance.problem))
            {
                Some((_, group)) => group.push(instance),
                None => races.push((
                    Race::new(catalog, &instance.problem, settings)?,
                    vec![instance],
                )),
            }
        }
        Ok(Self { races })
    }

    /// Runs every race, and gives all the records. `each` is shown those of each instance as it
    /// ends, and what is to blame if its check failed.
    ///
    /// # Errors
    ///
    /// Those of [`Race::run`] and of `each`.
    pub fn run<E: From<Error>>(
        self,
        mut each: impl FnMut(&Instance<P>, &[Record], Option<Blame>) -> Result<(), E>,
    ) -> Result<Vec<Record>, E> {
        let mut all = Vec::new();
        for (mut race, instances) in self.races {
            for instance in &instances {
                let records = race.run(instance)?;
                each(instance, &records, Blame::of(instance, &records))?;
                all.extend(records);
            }
        }
        Ok(all)
    }
}

//! The cases that a program is tried on, for any puzzle that can be swept.

use std::sync::Arc;

use fewest_core::any::{AnyOutcome, AnySearch, SharedInstance};
use fewest_core::{Error, ErrorKind, Random};
use fewest_judge::{CaseGenerator, Instances};

use crate::any_sweep::AnySweep;

/// Draws cases, and their answers, from a sweep.
pub struct SweptCases {
    sweep: Arc<dyn AnySweep>,
    /// The ranks of the starts that can reach a goal. There is at least one.
    solvable: Vec<u64>,
    dead_ends: Vec<u64>,
}

impl SweptCases {
    /// The cases of a whole space.
    ///
    /// # Errors
    ///
    /// If no start can reach a goal.
    pub fn of(sweep: Box<dyn AnySweep>) -> Result<Box<dyn CaseGenerator>, Error> {
        let starts = (0..sweep.distances().size()).filter(|&rank| sweep.is_start(rank));
        let (solvable, dead_ends): (Vec<_>, _) =
            starts.partition(|&rank| sweep.distances().get(rank).is_some());
        if solvable.is_empty() {
            let message = "no start can reach a goal, so there is nothing to ask a program";
            return Err(ErrorKind::Setting.error(message));
        }
        Ok(Box::new(Self {
            sweep: sweep.into(),
            solvable,
            dead_ends,
        }))
    }

    fn distance(&self, rank: u64) -> Option<u32> {
        self.sweep.distances().get(rank)
    }
}

impl CaseGenerator for SweptCases {
    /// The first start that needs a move. An explored space ranks the puzzle's own start first.
    fn sample(&self) -> SharedInstance {
        let rank = self
            .solvable
            .iter()
            .find(|&&rank| self.distance(rank) != Some(0));
        self.sweep.instance(*rank.unwrap_or(&self.solvable[0]))
    }

    fn reference(&self) -> Option<AnySearch> {
        let sweep = Arc::clone(&self.sweep);
        Some(AnySearch::of_others(move |instance, _, _| {
            AnyOutcome::known(instance, sweep.path(instance))
        }))
    }

    fn edge_cases(&self, _seed: u64) -> Vec<(SharedInstance, &'static str)> {
        let [free, nearest] = match self.sweep.problem().has_costs() {
            true => ["it costs nothing", "a cost of one from a goal"],
            false => ["the start is a goal", "one move from a goal"],
        };
        let deepest = self
            .solvable
            .iter()
            .filter_map(|&rank| self.distance(rank))
            .max();
        let mut cases = Vec::new();
        for (distance, count, purpose) in [
            (Some(0), 1, free),
            (Some(1), 1, nearest),
            (deepest, 3, "one of the deepest"),
        ] {
            let ranks = self
                .solvable
                .iter()
                .filter(|&&rank| self.distance(rank) == distance);
            cases.extend(
                ranks
                    .take(count)
                    .map(|&rank| (self.sweep.instance(rank), purpose)),
            );
        }
        cases
    }

    fn random(&self, random: &mut Random) -> SharedInstance {
        self.sweep
            .instance(self.solvable[random.below(self.solvable.len() as u64) as usize])
    }

    fn deepest(&self) -> Vec<SharedInstance> {
        self.sweep.deepest()
    }

    fn unsolvable(&self, seed: u64) -> Vec<SharedInstance> {
        let indices = Random::new(seed, "dead ends").shuffled(self.dead_ends.len() as u64);
        indices
            .take(8)
            .map(|index| self.sweep.instance(self.dead_ends[index as usize]))
            .collect()
    }

    fn all(&self, solvable: bool) -> Option<Instances<'_>> {
        let ranks = if solvable {
            &self.solvable
        } else {
            &self.dead_ends
        };
        Some(Box::new(
            ranks.iter().map(|&rank| self.sweep.instance(rank)),
        ))
    }
}

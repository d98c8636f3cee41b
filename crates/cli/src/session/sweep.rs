//! `sweep`.

use fewest_core::{Problem, Puzzle, Ranked};
use fewest_harness::{Census, Family, Scope};
use serde::Serialize;

use super::bench::Bench;
use super::{Result, Session};

/// The shape of a whole space.
#[derive(Serialize)]
pub struct Swept {
    /// The puzzle's name.
    pub puzzle: String,
    /// Its size.
    pub variant: String,
    /// Its goal.
    pub target: String,
    /// The states that can reach a goal.
    pub states: u64,
    /// Those that cannot, if the sweep finds them.
    pub dead_ends: Option<u64>,
    /// Without costs, how many are 0, 1, 2, … moves from a goal.
    pub states_per_depth: Option<Vec<u64>>,

    /// One of the farthest starts.
    pub deepest: Option<String>,
    /// With costs, each least cost, and how many have it.
    pub states_per_cost: Option<Vec<(u32, u64)>>,
    /// How far that is.
    #[serde(skip)]
    pub distance: u32,
}

impl Session {
    /// Sweeps from the `target`, or else from the puzzle's goal.
    ///
    /// # Errors
    ///
    /// If the target is none, the space is too large, or a limit stops the sweep.
    pub fn sweep(&self, target: Option<&str>) -> Result<Swept> {
        self.0.verbs().sweep(target)
    }
}

pub(super) trait Verb {
    fn sweep(&self, target: Option<&str>) -> Result<Swept>;
}

impl<F: Family> Verb for Bench<F> {
    fn sweep(&self, target: Option<&str>) -> Result<Swept> {
        let family = &self.family;
        let problem = match target {
            Some(target) => family
                .targets(&Scope::One(target.to_owned()), 0)?
                .problems
                .remove(0),
            None => family.problem(),
        };
        let (census, dead_ends, states_per_cost) =
            if let Some(census) = family.count_within(&problem, &self.limits)? {
                (census, F::Puzzle::HAS_RANKS.then_some(0), None)
            } else {
                let sweep = family.sweep_within(&problem, &self.limits)?;
                (
                    Census::of(&sweep),
                    sweep.dead_ends(),
                    sweep.states_per_cost(),
                )
            };
        family.status()?;
        Ok(Swept {
            puzzle: problem.name().to_owned(),
            variant: problem.variant(),
            target: problem.goal(),
            states: census.states,
            dead_ends,
            distance: census.distance,
            deepest: census.deepest.as_ref().map(ToString::to_string),
            states_per_depth: (!problem.has_costs()).then_some(census.states_per_depth),
            states_per_cost,
        })
    }
}

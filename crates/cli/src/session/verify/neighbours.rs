//! A user's heuristic on the goals and the size that the user did not choose. A heuristic can be
//! right by luck on the default ones, or be written for another.

use std::sync::Arc;

use fewest_core::{Error, Puzzle};
use fewest_harness::{Conclusion, Effort, Family, Neighbour, Scope, Targets, Verification};
use fewest_judge::Estimator;
use fewest_records::ClaimKind;
use rayon::prelude::*;

use super::{Checked, Neighbours, Request, program};
use crate::session::bench::Bench;

/// A heuristic that holds on one size, and is wrong this near the goal of another, has the first
/// size written into it.
const PLAINLY_ANOTHER_SIZE: usize = 2;
/// A large space is checked near the goal for this share of the usual states, at each other goal.
const SHARES: u64 = 4;

type Trial<'a> = Box<dyn Fn() -> Option<Checked> + Send + Sync + 'a>;

impl<F: Family> Bench<F> {
    /// There are none unless the request is for a user's heuristic, and leaves the rest to the defaults.
    pub(super) fn neighbours(&self, request: &Request) -> Option<Neighbours<'_>> {
        let is_own = !request.command.is_empty() || self.own.estimate.is_some();
        if !is_own
            || self.own.is_graded()
            || request.names_strategy()
            || request.scope != Scope::Default
            || request.depth.is_some()
            || request.shard.is_some()
        {
            return None;
        }
        let command = request.command.clone();
        Some(Box::new(move |here| {
            let mut trials = Vec::new();
            for Neighbour {
                setting,
                value,
                problem,
            } in self.family.neighbours()
            {
                let is_size = problem.variant() != here.variant;
                if here.conclusion == Conclusion::Unchecked
                    || is_size && here.conclusion == Conclusion::Refuted
                {
                    continue;
                }
                trials.extend(
                    self.trial(&command, problem, if is_size { 1 } else { SHARES })
                        .map(|it| (setting, value, it)),
                );
            }
            warnings(here, &trials)
        }))
    }

    /// Its verdict on one problem. There is none if it fails there, as code for another size may.
    fn trial(
        &self,
        command: &[std::ffi::OsString],
        problem: F::Puzzle,
        shares: u64,
    ) -> Option<Trial<'_>> {
        let (expression, claim) = if command.is_empty() {
            let mut own = self.compile().ok()?.own.into_iter();
            let (expression, claim) = own.find(|it| it.1.kind() == ClaimKind::Heuristic)?;
            (Some(expression), claim)
        } else {
            (
                None,
                program::<F>(Estimator::new(command.to_vec()), Arc::default()),
            )
        };
        let mut checks = Verification::new(
            &self.family,
            vec![claim],
            Targets::new(vec![problem.clone()]),
            None,
        );
        (checks.limits, checks.is_users_code, checks.effort) =
            (self.limits, true, Effort::Quick(shares));
        Some(Box::new(move || {
            let summaries = checks.run(|_| Ok::<_, Error>(())).ok()?;
            let has_failed = expression.as_ref().is_some_and(|it| it.status().is_err());
            summaries
                .first()
                .filter(|_| !has_failed)
                .map(|it| Checked::new(it, &problem))
        }))
    }
}

fn warnings(here: &Checked, trials: &[(&str, &str, Trial)]) -> Vec<String> {
    let warning = |(setting, value, trial): &(&str, &str, Trial)| {
        let there = trial()?;
        let is_size = there.variant != here.variant;
        let finding = match (&here.smallest, &there.smallest) {
            (None, Some(example))
                if !is_size || example.optimal.moves.len() > PLAINLY_ANOTHER_SIZE =>
            {
                format!(
                    "{} here, and is wrong {} {value}, where {} gets {} and takes {}",
                    here.word(),
                    if is_size { "on" } else { "for" },
                    example.state,
                    there.estimate()?,
                    example.optimal.moves.len()
                )
            }
            (Some(_), None) => format!(
                "is refuted here, but {} for {value}, so it seems written for that goal",
                there.word()
            ),
            _ => return None,
        };
        Some(format!(
            "warning: the heuristic {finding}; see it with `{setting}` {value}"
        ))
    };
    trials
        .par_iter()
        .with_max_len(1)
        .filter_map(warning)
        .collect()
}

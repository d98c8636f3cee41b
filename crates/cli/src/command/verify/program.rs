//! `--heuristic program`: a heuristic in any language.

use std::ffi::OsString;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use fewest_core::{Error, Puzzle};
use fewest_harness::{Claim, Family};
use fewest_judge::{Estimator, EstimatorFailure};
use serde_json::json;

use crate::command::output::{Colour, Exit, Out};

pub(crate) const NAME: &str = "program";

pub(super) struct Program {
    command: Vec<OsString>,
    failure: Arc<OnceLock<EstimatorFailure>>,
}

impl Program {
    pub(super) fn new(command: Vec<OsString>) -> Self {
        Self {
            command,
            failure: Arc::default(),
        }
    }

    /// The claim that its estimates are admissible. A check ends at the program's first failure.
    pub(super) fn claim<F: Family>(&self) -> Claim<F::Puzzle> {
        let (estimator, first) = (
            Estimator::new(self.command.clone()),
            Arc::clone(&self.failure),
        );
        Claim::estimates(NAME, move |problem: &F::Puzzle, states| {
            if let Some(failure) = first.get() {
                return Err(Error::new(failure));
            }
            let lines = states.iter().map(|&state| F::state_line(problem, state));
            let estimates = estimator.estimates(&problem.goal(), lines)?;
            estimates.map_err(|failure| Error::new(first.get_or_init(|| failure)))
        })
    }

    pub(super) fn failure(&self) -> Option<&EstimatorFailure> {
        self.failure.get()
    }
}

/// Gives the verdict on a program that did not answer for every state.
pub(super) fn explain<P: Puzzle>(
    failure: &EstimatorFailure,
    problem: &P,
    as_json: bool,
    out: &mut Out,
) -> Result<Exit> {
    let (verdict, puzzle, variant) = (failure.verdict, problem.name(), problem.variant());
    if as_json {
        out.json(&json!({
            "puzzle": puzzle,
            "variant": variant,
            "kind": "heuristic",
            "claim": NAME,
            "verdict": verdict,
            "detail": failure.to_string(),
        }))?;
    } else {
        let line = format!("{verdict} {puzzle} {variant} heuristic {NAME}: {failure}");
        out.coloured(Some(Colour::Red), &line)?;
        if !failure.stderr.trim().is_empty() {
            out.line(format_args!(
                "\nIts standard error ended with:\n{}",
                failure.stderr.trim_end()
            ))?;
        }
    }
    Ok(Exit::CheckFailed)
}

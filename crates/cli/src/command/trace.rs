//! What `solve --trace` prints.

use std::ops::ControlFlow::{Break, Continue};

use fewest_core::Error;
use fewest_core::any::AnyInstance;
use fewest_harness::solve::{Answer, Solver, Step};

use super::output::{Out, Result};

const OPENING: &str = r#"{"trace":["#;

/// Solves one instance, and prints each expansion as it is made. In JSON it leaves an object open
/// for the fields of the answer.
pub(super) fn print(
    solver: &Solver,
    instance: &dyn AnyInstance,
    as_json: bool,
    out: &mut Out,
) -> Result<Answer> {
    let (mut number, mut width) = (0_u64, 0);
    let mut answer = solver.trace(instance, &mut |entry, _| {
        let step = Step::from(entry);
        number += 1;
        if as_json {
            let lead = if number == 1 { OPENING } else { "," };
            let step = serde_json::to_string(&step).map_err(Error::new)?;
            out.bytes(format!("{lead}{step}").as_bytes())?;
        } else {
            let Step { state, g, h, f, .. } = &step;
            let side = if step.from_goal {
                "  from the goal"
            } else {
                ""
            };
            let figures = format!("g={g} h={h} f={f} frontier={}", step.frontier);
            width = state.chars().count().max(width);
            out.line(format_args!("{number:<4} {state:width$}  {figures}{side}"))?;
        }
        Ok(if out.is_closed {
            Break(())
        } else {
            Continue(())
        })
    })?;
    if out.is_closed {
        answer.lower_bound = None;
    }
    if as_json && !answer.is_skipped {
        out.bytes(format!("{}],", if number == 0 { OPENING } else { "" }).as_bytes())?;
    }
    Ok(answer)
}

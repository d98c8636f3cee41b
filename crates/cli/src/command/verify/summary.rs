//! What `verify` prints of each claim.

use fewest_judge::{EstimatorFailure, Verdict};
use fewest_records::ClaimRecord;
use fewest_records::units::count;
use serde_json::json;

use crate::command::output::{Colour, Out, printable, steps, table};
use crate::session::Result;
use crate::session::graded::Ungraded;
use crate::session::verify::{Checked, Example, PROGRAM, Plan};

pub(super) fn target_line(record: &ClaimRecord) -> String {
    let (wrong, pairs) = (count(record.wrong), count(record.pairs));
    let example = record
        .is_refuted()
        .then(|| format!(", the smallest {}", record.counterexample));
    format!(
        "  target {}: {wrong:>7} of {pairs} wrong{}",
        record.target,
        example.unwrap_or_default()
    )
}

/// One line, and for a failure that `is_alone` the counterexample, drawn.
pub(super) fn print(summary: &Checked, is_alone: bool, out: &mut Out) -> Result<()> {
    let mark = if summary.promises_optimum {
        ""
    } else {
        " (known wrong)"
    };
    let line = format!(
        "{:7} {} {} {} {}{mark}: {}",
        summary.word(),
        summary.puzzle,
        summary.variant,
        summary.kind,
        summary.claim,
        summary.findings().join("; ")
    );
    let colour = match (summary.is_failure, summary.wrong + summary.walked_wrong) {
        (true, _) => Colour::Red,
        (false, 0) => Colour::Green,
        (false, _) => Colour::Yellow,
    };
    out.coloured(Some(colour), &printable(line, &[]))?;
    match &summary.smallest {
        Some(example) if summary.is_failure && is_alone => {
            out.line(format_args!("\n{}\n", draw(example)))
        }
        _ => Ok(()),
    }
}

/// The optimal moves, beside what was found.
fn draw(example: &Example) -> String {
    let marked = example
        .forbidden_step()
        .map(|index| (index, "<- forbidden"));
    let [mut left, mut right] = example.captions();
    left.extend(["\n", &steps(&example.optimal, marked)]);
    if let Some(path) = example.rival() {
        right.extend(["\n", &steps(path, None)]);
    }
    table(2, [vec![left, right]]).join("\n")
}

fn failed(plan: &Plan, claim: &str, verdict: Verdict, detail: &str) -> serde_json::Value {
    json!({
        "puzzle": plan.puzzle,
        "variant": plan.variant,
        "kind": "heuristic",
        "claim": claim,
        "verdict": verdict,
        "detail": detail,
    })
}

/// Gives the verdict on a file of a folder that did not answer for every state.
pub(super) fn ungraded(file: &Ungraded, plan: &Plan, as_json: bool, out: &mut Out) -> Result<()> {
    if as_json {
        return out.json(&failed(
            plan,
            &file.file,
            file.verdict,
            &out.with_flags(&file.detail),
        ));
    }
    out.ungraded(
        &format!("{} {} heuristic {}", plan.puzzle, plan.variant, file.file),
        file,
    )
}

/// Gives the verdict on a program that did not answer for every state.
pub(super) fn explain(
    failure: &EstimatorFailure,
    plan: &Plan,
    as_json: bool,
    out: &mut Out,
) -> Result<()> {
    let (verdict, puzzle, variant) = (failure.verdict, &plan.puzzle, &plan.variant);
    if as_json {
        return out.json(&failed(plan, PROGRAM, verdict, &failure.to_string()));
    }
    out.coloured(
        Some(Colour::Red),
        &format!("{verdict} {puzzle} {variant} heuristic {PROGRAM}: {failure}"),
    )?;
    match failure.stderr.trim_end() {
        "" => Ok(()),
        stderr => out.line(format_args!("\nIts standard error ended with:\n{stderr}")),
    }
}

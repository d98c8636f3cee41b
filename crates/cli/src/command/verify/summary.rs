//! What `verify` prints of each claim.

use fewest_harness::Saving;
use fewest_judge::EstimatorFailure;
use fewest_naive::Extent;
use fewest_records::units::{count, counted, percent, ratio};
use fewest_records::{ClaimKind, ClaimRecord, Coverage, Promise, Status};
use fewest_verify::{Fault, Quality};
use serde_json::json;

use crate::command::output::{Colour, Out, printable, steps, table};
use crate::session::verify::{Checked, Example, PROGRAM, Plan};
use crate::session::{Path, Result};

pub(super) fn target_line(record: &ClaimRecord) -> String {
    let (wrong, pairs) = (count(record.wrong), count(record.pairs));
    let example =
        (record.all_tried()[1] > 0).then(|| format!(", the smallest {}", record.counterexample));
    format!(
        "  target {}: {wrong:>7} of {pairs} wrong{}",
        record.target,
        example.unwrap_or_default()
    )
}

/// One line, and for a failure the counterexample, drawn.
pub(super) fn print(summary: &Checked, out: &mut Out) -> Result<()> {
    let mut parts = vec![counts(summary)];
    parts.extend(
        summary
            .quality
            .filter(|_| summary.pairs > 0)
            .map(|it| quality(it, summary.extent)),
    );
    parts.extend(
        summary
            .saving
            .map(|it| saving(it, if summary.has_costs { "ucs" } else { "naive" })),
    );
    parts.extend(summary.promise.map(|it| match it {
        Promise::FewestMoves => "it promises the fewest moves, and not the least cost".to_owned(),
        _ => "it promises only a path".to_owned(),
    }));
    parts.extend(
        summary
            .smallest
            .iter()
            .map(|it| format!("smallest: {}", it.state)),
    );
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
        parts.join("; ")
    );
    let colour = match (summary.is_failure, summary.wrong + summary.walked_wrong) {
        (true, _) => Colour::Red,
        (false, 0) => Colour::Green,
        (false, _) => Colour::Yellow,
    };
    out.coloured(Some(colour), &printable(line, &[]))?;
    match &summary.smallest {
        Some(example) if summary.is_failure => out.line(format_args!("\n{}\n", draw(example))),
        _ => Ok(()),
    }
}

/// How many were wrong, of how many, and what those cover.
fn counts(summary: &Checked) -> String {
    let (unit, start) = if summary.kind == ClaimKind::Heuristic {
        ("state", "state")
    } else {
        ("pair", "start")
    };
    let targets = counted(summary.targets, "target");
    let scope = match summary.coverage {
        _ if summary.stopped > 0 => format!(
            "a limit stopped {} more, of {targets}",
            count(summary.stopped)
        ),
        _ if summary.targets == 0 => "this shard has no targets".to_owned(),
        _ if summary.extent != Extent::Whole => part(summary, start, &targets),
        _ if summary.pairs == 0 => format!("no {start} can reach a goal"),
        Coverage::Exhaustive if summary.has_all_targets => {
            format!("exhaustive: every {start} of all {targets}")
        }
        Coverage::Exhaustive => format!("exhaustive: every {start} of {targets}"),
        _ => format!("a seeded sample of the starts of {targets}"),
    };
    let share = (summary.wrong > 0).then(|| format!(", {}", percent(summary.wrong, summary.pairs)));
    let (wrong, pairs) = (count(summary.wrong), counted(summary.pairs, unit));
    format!(
        "{wrong} of {pairs} wrong{} ({scope})",
        share.unwrap_or_default()
    )
}

/// What was covered of a space that was not checked whole.
fn part(summary: &Checked, start: &str, targets: &str) -> String {
    let which = if summary.is_exhaustive {
        format!("every {start}")
    } else {
        format!("a seeded sample of the {start}s")
    };
    let within = |depth: u32| {
        if summary.has_costs {
            format!("a cost of {}", count(depth.into()))
        } else {
            counted(depth.into(), "move")
        }
    };
    let (near, far) = match summary.extent {
        Extent::Near(depth) => (
            format!(
                "near the goal: {which} within {} of {targets}",
                within(depth)
            ),
            "on seeded paths beyond",
        ),
        Extent::Explored(states, _) if summary.pairs == 0 => {
            return format!(
                "explored forwards: the first {} prove no distance",
                counted(states, "state")
            );
        }
        Extent::Explored(states, depth) => (
            format!(
                "explored forwards: {which} whose distance the first {} prove, up to {}",
                counted(states, "state"),
                within(depth)
            ),
            "others that have a path",
        ),
        Extent::Whole | Extent::OneStart => return "from this one start".to_owned(),
    };
    match summary.walked {
        0 => near,
        walked => format!(
            "{near}; and {} of {} {far}",
            count(summary.walked_wrong),
            count(walked)
        ),
    }
}

fn quality(quality: Quality, extent: Extent) -> String {
    let not = |is| if is { "" } else { "not " };
    let is_admissible = quality.overestimated == 0;
    format!(
        "{}{}admissible, {}consistent, captures {} of the distance",
        if extent == Extent::Whole {
            ""
        } else {
            "on those: "
        },
        not(is_admissible),
        not(quality.inconsistent == 0),
        percent(quality.estimates, quality.distances)
    )
}

fn saving(
    Saving {
        starts,
        naive,
        pruned,
        ..
    }: Saving,
    plain: &str,
) -> String {
    let starts = counted(starts, "seeded start");
    let Some(expansions) = naive.expanded.checked_sub(pruned.expanded) else {
        let factor = ratio(pruned.expanded as f64 / naive.expanded as f64);
        return format!(
            "saves nothing: its memory makes {factor} the expansions of {plain}, on {starts}"
        );
    };
    format!(
        "saves {} of the expansions of {plain} and {} of the states generated, on {starts}",
        percent(expansions, naive.expanded),
        percent(
            naive.generated.saturating_sub(pruned.generated),
            naive.generated
        )
    )
}

/// The optimal moves, beside what was found.
fn draw(example: &Example) -> String {
    let marked = example
        .forbidden_step()
        .map(|index| (index, "<- forbidden"));
    let moves = |path: &Path| {
        let (moves, cost) = (
            counted(path.moves.len() as u64, "move"),
            path.costs.iter().map(|&it| u64::from(it)).sum(),
        );
        if path.costs.is_empty() {
            moves
        } else {
            format!("a cost of {}, in {moves}", count(cost))
        }
    };
    let left = format!(
        "{}: {}\n{}",
        if example.is_exact {
            "optimal"
        } else {
            "a path"
        },
        moves(&example.optimal),
        steps(&example.optimal, marked)
    );
    let right = match (example.fault, &example.found, example.status) {
        (Fault::Overestimates(estimate), ..) => format!("estimated at the start: {estimate}"),
        (Fault::Inconsistent(before, after), ..) => format!(
            "it claims to be consistent, but falls from {before} to {after} on: {}",
            example.drifts_after.join(" ")
        ),
        (_, Some(path), _) => {
            let flaw = if example.replays {
                ""
            } else {
                ", which do not reach the goal"
            };
            format!("found: {}{flaw}\n{}", moves(path), steps(path, None))
        }
        (.., Some(Status::Unsolvable)) => "found: no path".to_owned(),
        (.., Some(stopped)) => format!("found: no path before the {stopped}"),
        (.., None) => format!(
            "the update differs from the estimate after: {}",
            example.drifts_after.join(" ")
        ),
    };
    table(2, [vec![left, right]]).join("\n")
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
        return out.json(&json!({
            "puzzle": puzzle,
            "variant": variant,
            "kind": "heuristic",
            "claim": PROGRAM,
            "verdict": verdict,
            "detail": failure.to_string(),
        }));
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

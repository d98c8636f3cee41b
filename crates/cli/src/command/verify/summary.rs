//! What `verify` prints of each claim, in words and in JSON.

use anyhow::Result;
use fewest_core::{Answer, Enumerable, Puzzle, replays};
use fewest_harness::{Conclusion, Saving, Summary};
use fewest_records::units::{count, counted, percent, ratio};
use fewest_records::{ClaimKind, ClaimRecord, Coverage, Status};
use fewest_verify::{Counterexample, Fault, Quality};
use serde::Serialize;

use crate::command::output::{Colour, Out, names, steps, table};

#[derive(Serialize)]
pub(super) struct Json<'a> {
    puzzle: &'a str,
    variant: String,
    kind: ClaimKind,
    claim: &'a str,
    promises_optimum: bool,
    verdict: &'a str,
    coverage: Coverage,
    targets: u64,
    pairs: u64,
    wrong: u64,
    stopped: u64,
    counterexample: Option<String>,
    target: Option<String>,
    optimal: Option<usize>,
    optimal_path: Option<Vec<String>>,
    found: Option<u32>,
    found_path: Option<Vec<String>>,
    forbidden_step: Option<usize>,
    consistent: Option<bool>,
    captured: Option<f64>,
    saved: Option<f64>,
}

pub(super) fn target_line(record: &ClaimRecord) -> String {
    let (wrong, pairs) = (count(record.wrong), count(record.pairs));
    let example = record
        .optimal
        .map(|_| format!(", the smallest {}", record.counterexample));
    format!(
        "  target {}: {wrong:>7} of {pairs} wrong{}",
        record.target,
        example.unwrap_or_default()
    )
}

pub(super) fn json<'a, P: Puzzle + Enumerable>(summary: &'a Summary<P>, puzzle: &'a P) -> Json<'a> {
    let smallest = summary.smallest.as_ref();
    let example = smallest.map(|(_, it)| it);
    Json {
        puzzle: puzzle.name(),
        variant: puzzle.variant(),
        kind: summary.claim.kind(),
        claim: summary.claim.name(),
        promises_optimum: summary.claim.promises_optimum(),
        // Here `coverage` tells a sample apart.
        verdict: match summary.conclusion() {
            Conclusion::Passes => word(Conclusion::Holds),
            conclusion => word(conclusion),
        },
        coverage: summary.coverage,
        targets: summary.targets,
        pairs: summary.pairs,
        wrong: summary.wrong,
        stopped: summary.stopped,
        counterexample: smallest.map(|(problem, it)| problem.instance(it.start)),
        target: smallest.map(|(problem, _)| problem.goal()),
        optimal: example.map(|it| it.optimal.len()),
        optimal_path: example.map(|it| names(&it.optimal)),
        found: example.and_then(Counterexample::figure),
        found_path: example.and_then(|it| it.found.as_ref()?.path()).map(names),
        forbidden_step: example.and_then(forbidden_step).map(|index| index + 1),
        consistent: summary.quality.map(|it| it.inconsistent == 0),
        captured: summary
            .quality
            .map(|it| it.estimates as f64 / it.distances.max(1) as f64),
        saved: summary.saving.map(|it| it.of_expanded()),
    }
}

fn word(conclusion: Conclusion) -> &'static str {
    match conclusion {
        Conclusion::Holds => "holds",
        Conclusion::Passes => "passes",
        Conclusion::Refuted => "refuted",
        _ => "unchecked",
    }
}

fn forbidden_step<P: Puzzle>(example: &Counterexample<P>) -> Option<usize> {
    match example.fault {
        Fault::Forbids(index) => Some(index),
        _ => None,
    }
}

/// One line, and for a failure the counterexample, drawn.
pub(super) fn print<P: Puzzle + Enumerable>(
    summary: &Summary<P>,
    puzzle: &P,
    out: &mut Out,
) -> Result<()> {
    let claim = &summary.claim;
    let mut parts = vec![counts(summary)];
    parts.extend(
        summary
            .quality
            .filter(|_| summary.pairs > 0)
            .map(|it| quality(it, summary.wrong == 0)),
    );
    parts.extend(summary.saving.map(saving));
    if let Some((problem, example)) = &summary.smallest {
        let state = if problem.is_start(example.start) {
            problem.instance(example.start)
        } else {
            format!("{}, to {}", problem.describe(example.start), problem.goal())
        };
        parts.push(format!("smallest: {state}"));
    }
    let mark = if claim.promises_optimum() {
        ""
    } else {
        " (known wrong)"
    };
    let line = format!(
        "{:7} {} {} {} {}{mark}: {}",
        word(summary.conclusion()),
        puzzle.name(),
        puzzle.variant(),
        claim.kind(),
        claim.name(),
        parts.join("; ")
    );
    let colour = match (summary.is_failure, summary.wrong) {
        (true, _) => Colour::Red,
        (false, 0) => Colour::Green,
        (false, _) => Colour::Yellow,
    };
    out.coloured(Some(colour), &line.replace(char::is_control, " "))?;
    match &summary.smallest {
        Some((problem, example)) if summary.is_failure => {
            out.line(format_args!("\n{}\n", draw(problem, example)))
        }
        _ => Ok(()),
    }
}

/// How many were wrong, of how many, and what those cover.
fn counts<P: Puzzle>(summary: &Summary<P>) -> String {
    let (unit, start) = if summary.claim.kind() == ClaimKind::Heuristic {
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

fn quality(quality: Quality, is_admissible: bool) -> String {
    let not = |is| if is { "" } else { "not " };
    format!(
        "{}admissible, {}consistent, captures {} of the distance",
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
) -> String {
    let starts = counted(starts, "seeded start");
    let Some(expansions) = naive.expanded.checked_sub(pruned.expanded) else {
        let factor = ratio(pruned.expanded as f64 / naive.expanded as f64);
        return format!(
            "saves nothing: its memory makes {factor} the expansions of naive, on {starts}"
        );
    };
    format!(
        "saves {} of the expansions of naive and {} of the states generated, on {starts}",
        percent(expansions, naive.expanded),
        percent(
            naive.generated.saturating_sub(pruned.generated),
            naive.generated
        )
    )
}

/// The optimal moves, beside what was found.
fn draw<P: Puzzle>(problem: &P, example: &Counterexample<P>) -> String {
    let Counterexample {
        start,
        optimal,
        fault,
        found,
        ..
    } = example;
    let marked = forbidden_step(example).map(|index| (index, "<- forbidden"));
    let moves = |path: &[P::Move]| counted(path.len() as u64, "move");
    let left = format!(
        "optimal: {}\n{}",
        moves(optimal),
        steps(problem, *start, optimal, marked)
    );
    let right = match (fault, found) {
        (Fault::Overestimates(estimate), _) => format!("estimated at the start: {estimate}"),
        (_, Some(Answer::Solved(path))) => {
            let flaw = if replays(problem, *start, path) {
                ""
            } else {
                ", which do not reach the goal"
            };
            format!(
                "found: {}{flaw}\n{}",
                moves(path),
                steps(problem, *start, path, None)
            )
        }
        (_, Some(Answer::Unsolvable)) => "found: no path".to_owned(),
        (_, Some(stopped)) => format!("found: no path before the {}", Status::of(stopped)),
        (_, None) => format!(
            "the update differs from the estimate after: {}",
            names(&example.drifts_after).join(" ")
        ),
    };
    table(2, [vec![left, right]]).join("\n")
}

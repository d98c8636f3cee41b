//! What the checks of one claim add up to, in words and in JSON.

use anyhow::Result;
use fewest_core::{Answer, Enumerable, Puzzle, Reversible, replays};
use fewest_harness::units::{count, counted, percent};
use fewest_harness::{Claim, ClaimKind, ClaimRecord, Coverage, Status};
use fewest_verify::{Check, Counterexample, Fault, Quality};
use serde::Serialize;

use crate::output::{Colour, Out, names, steps, table};

pub(super) struct Summary<'a, P: Puzzle> {
    claim: &'a Claim<P>,
    variant: String,
    has_all_targets: bool,
    targets: u64,
    coverage: Coverage,
    pairs: u64,
    wrong: u64,
    stopped: u64,
    quality: Option<Quality>,
    smallest: Option<(P, Counterexample<P>)>,
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    puzzle: &'a str,
    variant: &'a str,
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

impl<'a, P: Puzzle + Enumerable + Reversible> Summary<'a, P> {
    pub(super) fn new(claim: &'a Claim<P>, problem: &P, has_all_targets: bool) -> Self {
        Self {
            claim,
            variant: problem.variant(),
            has_all_targets,
            targets: 0,
            coverage: Coverage::Exhaustive,
            pairs: 0,
            wrong: 0,
            stopped: 0,
            quality: None,
            smallest: None,
        }
    }

    pub(super) fn add(&mut self, target: &P, check: Check<P>) {
        self.targets += 1;
        self.pairs += check.pairs;
        self.wrong += check.wrong;
        self.stopped += check.stopped;
        if !check.exhaustive {
            self.coverage = Coverage::Sample;
        }
        if let Some(more) = check.quality {
            let quality = self.quality.get_or_insert_default();
            quality.inconsistent += more.inconsistent;
            quality.estimates += more.estimates;
            quality.distances += more.distances;
        }
        let examples = [
            self.smallest.take(),
            check.counterexample.map(|it| (target.clone(), it)),
        ];
        let size = |(problem, it): &(P, Counterexample<P>)| {
            (!problem.is_start(it.start), it.optimal.len())
        };
        self.smallest = examples.into_iter().flatten().min_by_key(size);
    }

    fn verdict(&self) -> &'static str {
        match self.wrong {
            1.. => "refuted",
            0 if self.pairs == 0 || self.stopped > 0 => "unchecked",
            0 => "holds",
        }
    }

    pub(super) fn is_failure(&self, is_named: bool, must_refute: bool) -> bool {
        if self.verdict() == "unchecked" {
            // An empty shard is done. A check that a limit cut short is not.
            self.stopped > 0
        } else if is_named || self.claim.promises_optimum() {
            self.wrong > 0
        } else {
            must_refute && self.wrong == 0
        }
    }

    pub(super) fn json(&self) -> Json<'_> {
        let (problem, example) = self
            .smallest
            .as_ref()
            .map(|(problem, it)| (problem, it))
            .unzip();
        Json {
            puzzle: P::NAME,
            variant: &self.variant,
            kind: self.claim.kind(),
            claim: self.claim.name(),
            promises_optimum: self.claim.promises_optimum(),
            verdict: self.verdict(),
            coverage: self.coverage,
            targets: self.targets,
            pairs: self.pairs,
            wrong: self.wrong,
            stopped: self.stopped,
            counterexample: problem
                .zip(example)
                .map(|(problem, it)| problem.instance(it.start)),
            target: problem.map(P::goal),
            optimal: example.map(|it| it.optimal.len()),
            optimal_path: example.map(|it| names(&it.optimal)),
            found: example.and_then(Counterexample::figure),
            found_path: example.and_then(|it| it.found.as_ref()?.path()).map(names),
            forbidden_step: example.and_then(|it| match it.fault {
                Fault::Forbids(index) => Some(index + 1),
                _ => None,
            }),
            consistent: self.quality.map(|it| it.inconsistent == 0),
            captured: self
                .quality
                .map(|it| it.estimates as f64 / it.distances.max(1) as f64),
        }
    }

    /// One line, and for a failure the counterexample, drawn.
    pub(super) fn print(&self, is_failure: bool, out: &mut Out) -> Result<()> {
        let (kind, name) = (
            self.claim.kind(),
            self.claim.name().replace(char::is_control, " "),
        );
        let (unit, start) = if kind == ClaimKind::Heuristic {
            ("state", "state")
        } else {
            ("pair", "start")
        };
        let targets = counted(self.targets, "target");
        let scope = match self.coverage {
            _ if self.stopped > 0 => {
                format!("a limit stopped {} more, of {targets}", count(self.stopped))
            }
            _ if self.targets == 0 => "this shard has no targets".to_owned(),
            Coverage::Exhaustive if self.has_all_targets => {
                format!("exhaustive: every {start} of all {targets}")
            }
            Coverage::Exhaustive => format!("exhaustive: every {start} of {targets}"),
            _ => format!("a seeded sample of the starts of {targets}"),
        };
        let share = if self.wrong > 0 {
            format!(", {}", percent(self.wrong, self.pairs))
        } else {
            String::new()
        };
        let mut parts = vec![format!(
            "{} of {} wrong{share} ({scope})",
            count(self.wrong),
            counted(self.pairs, unit)
        )];
        if let Some(quality) = self.quality {
            let admissible = if self.wrong == 0 {
                "admissible"
            } else {
                "not admissible"
            };
            let consistent = if quality.inconsistent == 0 {
                "consistent"
            } else {
                "not consistent"
            };
            let captured = percent(quality.estimates, quality.distances);
            parts.push(format!(
                "{admissible}, {consistent}, captures {captured} of the distance"
            ));
        }
        parts.extend(
            self.smallest
                .iter()
                .map(|(problem, it)| format!("smallest: {}", problem.instance(it.start))),
        );
        let mark = if self.claim.promises_optimum() {
            ""
        } else {
            " (known wrong)"
        };
        let line = format!(
            "{:7} {} {} {kind} {name}{mark}: {}",
            self.verdict(),
            P::NAME,
            self.variant,
            parts.join("; ")
        );
        let colour = match (is_failure, self.wrong) {
            (true, _) => Colour::Red,
            (false, 0) => Colour::Green,
            (false, _) => Colour::Yellow,
        };
        out.coloured(Some(colour), &line)?;
        match &self.smallest {
            Some((problem, example)) if is_failure => {
                out.line(format_args!("\n{}\n", draw(problem, example)))
            }
            _ => Ok(()),
        }
    }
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
    let marked = match *fault {
        Fault::Forbids(index) => Some((index, "<- forbidden")),
        _ => None,
    };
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
        (_, None) => "after a move from the start, the update differs from the estimate".to_owned(),
    };
    table(2, [vec![left, right]]).join("\n")
}

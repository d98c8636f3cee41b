//! A verdict in words, which every client shows alike.

use fewest_harness::Saving;
use fewest_naive::Extent;
use fewest_records::units::{count, counted, percent, ratio};
use fewest_records::{ClaimKind, Coverage, Promise, Status};
use fewest_verify::{Fault, Quality};

use super::{Checked, Example};
use crate::session::Path;

impl Checked {
    /// What was found, clause by clause.
    pub fn findings(&self) -> Vec<String> {
        let mut parts = vec![counts(self)];
        parts.extend(
            self.quality
                .filter(|_| self.pairs > 0)
                .map(|it| quality(it, self.extent)),
        );
        parts.extend(
            self.saving
                .map(|it| saving(it, if self.has_costs { "ucs" } else { "naive" })),
        );
        parts.extend(self.promise.map(|it| match it {
            Promise::FewestMoves => {
                "it promises the fewest moves, and not the least cost".to_owned()
            }
            _ => "it promises only a path".to_owned(),
        }));
        parts.extend(
            self.smallest
                .iter()
                .map(|it| format!("smallest: {}", it.state)),
        );
        parts
    }
}

impl Example {
    /// The path to show beside the optimal one, if the fault lies in a path.
    pub fn rival(&self) -> Option<&Path> {
        let is_estimate = matches!(
            self.fault,
            Fault::Overestimates(_) | Fault::Inconsistent(..)
        );
        self.found.as_ref().filter(|_| !is_estimate)
    }

    /// What is right, and what was found instead.
    pub fn captions(&self) -> [String; 2] {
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
            "{}: {}",
            if self.is_exact { "optimal" } else { "a path" },
            moves(&self.optimal),
        );
        let right = match (self.fault, &self.found, self.status) {
            (Fault::Overestimates(estimate), ..) => format!("estimated at the start: {estimate}"),
            (Fault::Inconsistent(before, after), ..) => format!(
                "it claims to be consistent, but falls from {before} to {after} on: {}",
                self.drifts_after.join(" ")
            ),
            (_, Some(path), _) => {
                let flaw = if self.replays {
                    ""
                } else {
                    ", which do not reach the goal"
                };
                format!("found: {}{flaw}", moves(path))
            }
            (.., Some(Status::Unsolvable)) => "found: no path".to_owned(),
            (.., Some(stopped)) => format!("found: no path before the {stopped}"),
            (.., None) => format!(
                "the update differs from the estimate after: {}",
                self.drifts_after.join(" ")
            ),
        };
        [left, right]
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

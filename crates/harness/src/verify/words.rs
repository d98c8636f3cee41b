//! A verdict in words, which the command and the page show alike.

use fewest_core::any::Steps;
use fewest_core::quoted;
use fewest_core::units::{count, counted, percent, ratio};
use fewest_records::{ClaimKind, Promise, Status};
use fewest_space::Extent;
use fewest_verify::{Fault, InconsistentMove};
use serde::Serialize;

use crate::verify::checked::Checked;
use crate::verify::saving::Saving;

/// A counterexample as people read it: what is right, beside what was found instead.
#[derive(Serialize)]
pub struct Exhibit {
    /// The instance or, for a state that begins no instance, that state and its goal.
    pub state: String,
    /// A line on the optimal path, and a line on what is wrong.
    pub captions: [String; 2],
    /// An optimal path.
    pub optimal: Steps,
    /// The path that was found instead, if the fault lies in a path.
    pub rival: Option<Steps>,
    /// The index of the move of `optimal` that a rule forbids.
    #[serde(skip)]
    pub forbidden_step: Option<usize>,
}

impl Checked {
    /// What was found, clause by clause.
    pub fn findings(&self) -> Vec<String> {
        let mut clauses = vec![self.counts()];
        if let Some(quality) = self.check.quality.filter(|_| self.check.pairs > 0) {
            let not = |faults| if faults == 0 { "" } else { "not " };
            clauses.push(format!(
                "{}{}admissible, {}consistent, captures {} of the distance",
                if self.check.extent == Extent::Whole {
                    ""
                } else {
                    "on those: "
                },
                not(quality.overestimated),
                not(quality.inconsistent),
                percent(quality.estimates, quality.distances)
            ));
        }
        clauses.extend(self.saving.map(|it| {
            saving(
                it,
                if self.problem.has_costs() {
                    "ucs"
                } else {
                    "naive"
                },
            )
        }));
        clauses.extend(self.promise.map(|it| match it {
            Promise::FewestMoves => {
                "it promises the fewest moves, and not the least cost".to_owned()
            }
            _ => "it promises only a path".to_owned(),
        }));
        clauses.extend(self.smallest().map(|state| format!("smallest: {state}")));
        clauses
    }

    /// The state of the counterexample, if there is one.
    pub(super) fn smallest(&self) -> Option<String> {
        let example = self.check.counterexample.as_ref()?;
        Some(match example.start.is_start() {
            true => example.start.to_string(),
            false => format!(
                "{}, to {}",
                example.description,
                example.start.problem().goal()
            ),
        })
    }

    /// The counterexample with its paths, if there is one.
    pub fn exhibit(&self) -> Option<Exhibit> {
        let example = self.check.counterexample.as_ref()?;
        let optimal = example.start.steps(&example.optimal);
        let mut rival = None;
        let wrong = match (&example.fault, &example.found) {
            (Fault::Overestimates(estimate), _) => format!("estimated at the start: {estimate}"),
            (
                Fault::Inconsistent(InconsistentMove {
                    before, after, key, ..
                }),
                _,
            ) => {
                format!("it claims to be consistent, but falls from {before} to {after} on: {key}")
            }
            (Fault::Drifts(moves), _) => format!(
                "the update differs from the estimate after: {}",
                moves.join(" ")
            ),
            (_, Some(Ok(Some(path)))) => {
                let flaw = example
                    .start
                    .replay(path)
                    .map_or(", which do not reach the goal", |_| "");
                format!(
                    "found: {}{flaw}",
                    length(rival.insert(example.start.steps(path)))
                )
            }
            (_, Some(Ok(None))) => "found: no path".to_owned(),
            (_, Some(stopped)) => format!("found: no path before the {}", Status::of(stopped)),
            (_, None) => String::new(),
        };
        let right = format!(
            "{}: {}",
            if example.is_exact {
                "optimal"
            } else {
                "a path"
            },
            length(&optimal)
        );
        Some(Exhibit {
            state: self.smallest()?,
            captions: [right, wrong],
            optimal,
            rival,
            forbidden_step: crate::verify::checked::forbidden_step(example),
        })
    }

    /// A note that shows a heuristic not to be consistent, if it is not.
    pub(super) fn inconsistency_note(&self) -> Option<String> {
        let InconsistentMove {
            from,
            to,
            key,
            cost,
            before,
            after,
            ..
        } = self.check.inconsistency.as_ref()?;
        let name = quoted(&self.name);
        Some(format!(
            "note: {name} is not consistent: from {from} to {to}, the move {key} costs {cost} and lowers the estimate from {before} to {after}"
        ))
    }

    /// How many were wrong, of how many, and what those cover.
    fn counts(&self) -> String {
        let check = &self.check;
        let (unit, start) = if self.kind == ClaimKind::Heuristic {
            ("state", "state")
        } else {
            ("pair", "start")
        };
        let targets = counted(self.targets, "target");
        let scope = match check.extent {
            _ if check.stopped > 0 => format!(
                "a limit stopped {} more, of {targets}",
                count(check.stopped)
            ),
            _ if self.targets == 0 => "this shard has no targets".to_owned(),
            Extent::OneStart => "from this one start".to_owned(),
            Extent::Near(depth) | Extent::Explored { depth, .. } => {
                self.partial_scope(depth, start, &targets)
            }
            Extent::Whole if check.pairs == 0 => format!("no {start} can reach a goal"),
            Extent::Whole if !check.exhaustive => {
                format!("a seeded sample of the starts of {targets}")
            }
            Extent::Whole if self.has_all_targets => {
                format!("exhaustive: every {start} of all {targets}")
            }
            Extent::Whole => format!("exhaustive: every {start} of {targets}"),
        };
        let share = (check.wrong > 0).then(|| format!(", {}", percent(check.wrong, check.pairs)));
        let (wrong, pairs) = (count(check.wrong), counted(check.pairs, unit));
        format!(
            "{wrong} of {pairs} wrong{} ({scope})",
            share.unwrap_or_default()
        )
    }

    /// What was covered of a space that was checked only up to a `depth`.
    fn partial_scope(&self, depth: u32, start: &str, targets: &str) -> String {
        let check = &self.check;
        let which = if check.exhaustive {
            format!("every {start}")
        } else {
            format!("a seeded sample of the {start}s")
        };
        let within = match self.problem.has_costs() {
            true => format!("a cost of {}", count(depth.into())),
            false => counted(depth.into(), "move"),
        };
        let (near, far) = if let Extent::Explored { states, .. } = check.extent {
            let states = counted(states, "state");
            if check.pairs == 0 {
                return format!("explored forwards: the first {states} prove no distance");
            }
            let near = format!(
                "explored forwards: {which} whose distance the first {states} prove, up to {within}"
            );
            (near, "others that have a path")
        } else {
            (
                format!("near the goal: {which} within {within} of {targets}"),
                "on seeded paths beyond",
            )
        };
        match check.walked {
            0 => near,
            walked => format!(
                "{near}; and {} of {} {far}",
                count(check.walked_wrong),
                count(walked)
            ),
        }
    }
}

/// How long a path is and, if it has costs, what it costs.
fn length(path: &Steps) -> String {
    let moves = counted(path.moves.len() as u64, "move");
    let cost = path.costs.iter().copied().map(u64::from).sum();
    if path.costs.is_empty() {
        moves
    } else {
        format!("a cost of {}, in {moves}", count(cost))
    }
}

fn saving(
    Saving {
        starts,
        plain,
        pruned,
    }: Saving,
    search: &str,
) -> String {
    let starts = counted(starts, "seeded start");
    let Some(expansions) = plain.expanded.checked_sub(pruned.expanded) else {
        let factor = ratio(pruned.expanded as f64 / plain.expanded as f64);
        return format!(
            "saves nothing: its memory makes {factor} the expansions of {search}, on {starts}"
        );
    };
    format!(
        "saves {} of the expansions of {search} and {} of the states generated, on {starts}",
        percent(expansions, plain.expanded),
        percent(
            plain.generated.saturating_sub(pruned.generated),
            plain.generated
        )
    )
}

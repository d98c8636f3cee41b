//! What the checks of one claim add up to, as text and numbers.

use fewest_core::{Answer, Enumerable, Puzzle, replays};
use fewest_harness::{Conclusion, Saving, Summary};
use fewest_naive::Extent;
use fewest_records::{ClaimKind, Coverage, Promise, Status};
use fewest_verify::{Counterexample, Fault, Quality};
use serde::Serialize;

use crate::session::Path;
use crate::session::graded::Ungraded;

/// A [`Summary`], whatever its puzzle. The fields of the same names mean the same.
#[derive(Serialize)]
#[allow(missing_docs, clippy::struct_excessive_bools)]
pub struct Checked {
    pub puzzle: String,
    pub variant: String,
    pub kind: ClaimKind,
    pub claim: String,
    pub promises_optimum: bool,
    /// A sample holds too. `coverage` tells it apart.
    verdict: &'static str,
    pub coverage: Coverage,
    pub targets: u64,
    pub pairs: u64,
    pub wrong: u64,
    pub stopped: u64,
    #[serde(flatten)]
    figures: Figures,
    consistent: Option<bool>,
    captured: Option<f64>,
    saved: Option<f64>,
    #[serde(skip)]
    pub conclusion: Conclusion,
    #[serde(skip)]
    pub has_all_targets: bool,
    #[serde(skip)]
    pub has_costs: bool,
    /// What a strategy is held to, in place of the optimum.
    pub promise: Option<Promise>,
    depth: Option<u32>,
    pub walked: u64,
    pub walked_wrong: u64,
    pub inconsistent_move: Option<InconsistentMove>,
    #[serde(skip)]
    pub extent: Extent,
    #[serde(skip)]
    pub is_exhaustive: bool,
    #[serde(skip)]
    pub quality: Option<Quality>,
    #[serde(skip)]
    pub saving: Option<Saving>,
    #[serde(skip)]
    pub smallest: Option<Example>,
    #[serde(skip)]
    pub is_failure: bool,
    /// How its function failed, in which case the rest means nothing.
    #[serde(skip)]
    pub ungraded: Option<Ungraded>,
}

/// A move that lowers an estimate by more than it costs.
#[derive(Serialize)]
pub struct InconsistentMove {
    pub(super) from: String,
    pub(super) to: String,
    pub(super) key: String,
    pub(super) cost: u64,
    pub(super) estimates: [u32; 2],
}

/// The smallest counterexample, for a program.
#[derive(Default, Serialize)]
struct Figures {
    counterexample: Option<String>,
    target: Option<String>,
    optimal: Option<u32>,
    optimal_path: Option<Vec<String>>,
    found: Option<u32>,
    found_path: Option<Vec<String>>,
    forbidden_step: Option<usize>,
}

/// The same, for a person.
pub struct Example {
    /// The instance, or a state that begins none and its goal.
    pub state: String,
    /// What goes wrong.
    pub fault: Fault,
    /// A best path, or just a path if it is not `is_exact`.
    pub optimal: Path,
    /// Whether its true distance is known.
    pub is_exact: bool,
    /// How the search under test ended, where one was run.
    pub status: Option<Status>,
    /// The path that it found.
    pub found: Option<Path>,
    /// Whether that reaches the goal.
    pub replays: bool,
    /// The moves after which a heuristic's update differs from its estimate.
    pub drifts_after: Vec<String>,
}

impl Checked {
    pub(super) fn new<P: Puzzle + Enumerable>(summary: &Summary<P>, puzzle: &P) -> Self {
        let (mut figures, mut smallest) = (Figures::default(), None);
        if let Some((problem, counterexample)) = &summary.smallest {
            let example = smallest.insert(Example::new(problem, counterexample));
            figures = Figures {
                counterexample: Some(problem.instance(counterexample.start)),
                target: Some(problem.goal()),
                optimal: example.is_exact.then(|| counterexample.distance()),
                optimal_path: Some(example.optimal.moves.clone()),
                found: counterexample.figure(),
                found_path: example.found.as_ref().map(|it| it.moves.clone()),
                forbidden_step: example.forbidden_step().map(|index| index + 1),
            };
        }
        Self {
            puzzle: puzzle.name().to_owned(),
            variant: puzzle.variant(),
            kind: summary.claim.kind(),
            claim: summary.claim.name().to_owned(),
            promises_optimum: summary.claim.promises_optimum(),
            verdict: match summary.conclusion() {
                Conclusion::Holds | Conclusion::Passes => "holds",
                Conclusion::Refuted => "refuted",
                _ => "unchecked",
            },
            coverage: summary.coverage,
            targets: summary.targets,
            pairs: summary.pairs,
            wrong: summary.wrong,
            stopped: summary.stopped,
            figures,
            consistent: summary.quality.map(|it| it.inconsistent == 0),
            captured: summary
                .quality
                .map(|it| it.estimates as f64 / it.distances.max(1) as f64),
            saved: summary.saving.map(|it| it.of_expanded()),
            conclusion: summary.conclusion(),
            has_all_targets: summary.has_all_targets,
            has_costs: puzzle.has_costs(),
            promise: summary.claim.promise_on(puzzle),
            depth: summary.extent.depth(),
            walked: summary.walked[0],
            walked_wrong: summary.walked[1],
            extent: summary.extent,
            is_exhaustive: summary.is_exhaustive,
            inconsistent_move: summary.inconsistency.as_ref().map(|(problem, it)| {
                InconsistentMove {
                    from: problem.describe(it.from),
                    to: problem.describe(it.to),
                    key: it.mv.to_string(),
                    cost: it.cost,
                    estimates: it.estimates,
                }
            }),
            quality: summary.quality,
            saving: summary.saving,
            smallest,
            is_failure: summary.is_failure,
            ungraded: None,
        }
    }

    /// What a heuristic that is refuted gives for the smallest counterexample.
    pub(super) fn estimate(&self) -> Option<u32> {
        self.figures.found
    }

    /// The word for its conclusion.
    pub fn word(&self) -> &'static str {
        if self.conclusion == Conclusion::Passes {
            "passes"
        } else {
            self.verdict
        }
    }
}

impl Example {
    fn new<P: Puzzle + Enumerable>(problem: &P, example: &Counterexample<P>) -> Self {
        let (start, found) = (example.start, example.found.as_ref().and_then(Answer::path));
        Self {
            state: if problem.is_start(start) {
                problem.instance(start)
            } else {
                format!("{}, to {}", problem.describe(start), problem.goal())
            },
            fault: example.fault,
            is_exact: example.is_exact,
            optimal: Path::new(problem, start, &example.optimal),
            status: example.found.as_ref().map(Status::of),
            found: found.map(|path| Path::new(problem, start, path)),
            replays: found.is_some_and(|path| replays(problem, start, path)),
            drifts_after: Path::new(problem, start, &example.drifts_after).moves,
        }
    }

    /// The index of the move of `optimal` that a rule forbids.
    pub fn forbidden_step(&self) -> Option<usize> {
        match self.fault {
            Fault::Forbids(index) => Some(index),
            _ => None,
        }
    }
}

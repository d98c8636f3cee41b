//! The row of `fewest verify`.

use fewest_core::Puzzle;
use serde::{Deserialize, Serialize};

use crate::cell::{any_case, display_as_in_csv, inert, spaced};

/// One claim on one target: a row of `fewest verify`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClaimRecord {
    /// The puzzle's name, or that of the file that defines it.
    #[serde(with = "inert")]
    pub puzzle: String,
    /// Digits × base, rows × columns, or a hash of the puzzle's file.
    #[serde(with = "inert")]
    pub variant: String,
    /// What the claim is about.
    pub kind: ClaimKind,
    /// The name of the rule, heuristic or strategy.
    #[serde(with = "inert")]
    pub claim: String,
    /// Whether it is expected to hold.
    #[serde(deserialize_with = "any_case")]
    pub promises_optimum: bool,
    /// The strategy that uses it, if one does.
    #[serde(with = "inert")]
    pub strategy: String,
    /// The target number, or the goal board.
    #[serde(with = "inert")]
    pub target: String,
    /// Whether every start was checked.
    pub coverage: Coverage,
    /// The starts checked. For a heuristic, the states.
    pub pairs: u64,
    /// On how many the claim fails.
    pub wrong: u64,
    /// The searches that a limit stopped, which are not among the pairs.
    pub stopped: u64,
    /// The smallest instance on which it fails.
    #[serde(with = "inert")]
    pub counterexample: String,
    /// That instance's least cost, if it is known.
    pub optimal: Option<u32>,
    /// What the search finds for it, or what the heuristic estimates.
    pub found: Option<u32>,
    /// How many states are 0, 1, 2, … moves from the target.
    #[serde(with = "spaced")]
    pub states_per_depth: Vec<u64>,
    /// If only a part of the space was checked, the distance up to which that goes.
    #[serde(default)]
    pub depth: Option<u32>,
    /// For a heuristic, the states that were tried beyond that.
    #[serde(default)]
    pub walked: Option<u64>,
    /// On how many of those it fails.
    #[serde(default)]
    pub walked_wrong: Option<u64>,
    /// `holds`, `refuted` or `unchecked`, or how a graded function failed. Older files have none.
    #[serde(default, with = "inert")]
    pub verdict: String,
    /// For a heuristic, the sum of its estimates over that of the distances.
    #[serde(default)]
    pub captured: Option<f64>,
}

/// No check gives a share that is not a number.
impl Eq for ClaimRecord {}

impl ClaimRecord {
    /// The row for a claim about `problem` that has not been tried on any start.
    #[doc(hidden)]
    pub fn new<P: Puzzle>(problem: &P, kind: ClaimKind, claim: &str) -> Self {
        Self {
            puzzle: problem.name().to_owned(),
            variant: problem.variant(),
            kind,
            claim: claim.to_owned(),
            promises_optimum: true,
            strategy: String::new(),
            target: problem.goal(),
            coverage: Coverage::Sample,
            pairs: 0,
            wrong: 0,
            stopped: 0,
            counterexample: String::new(),
            optimal: None,
            found: None,
            states_per_depth: Vec::new(),
            depth: None,
            walked: None,
            walked_wrong: None,
            verdict: String::new(),
            captured: None,
        }
    }

    /// The states that were tried, and on how many it fails, those beyond its depth included.
    #[doc(hidden)]
    pub fn all_tried(&self) -> [u64; 2] {
        [(self.pairs, self.walked), (self.wrong, self.walked_wrong)]
            .map(|(near, far)| near.saturating_add(far.unwrap_or(0)))
    }
}

/// What a claim is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClaimKind {
    /// A pruning rule.
    Rule,
    /// A heuristic.
    Heuristic,
    /// A whole strategy.
    Strategy,
}

/// How much of a target's starts a check has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Coverage {
    /// All.
    Exhaustive,
    /// Some: a seeded sample, or those on which no limit stopped the search.
    Sample,
    /// Those within some distance of a goal, or for a strategy a sample of those.
    NearGoal,
    /// Those whose distance is proved by the part of the space that was explored.
    Explored,
    /// One.
    OneStart,
}

display_as_in_csv!(Coverage, ClaimKind);

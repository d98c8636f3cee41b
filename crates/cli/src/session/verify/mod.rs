//! `verify`: which claims are checked, on which targets.

mod checked;
mod neighbours;
pub(super) mod one_start;
mod words;

use std::ffi::OsString;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use fewest_core::{Error, Factor, Limits, Puzzle};
use fewest_harness::{Claim, Effort, Family, Scope, Shard, Verification};
use fewest_judge::{Estimator, EstimatorFailure};
use fewest_records::{ClaimKind, ClaimRecord, Coverage};
use fewest_script::OwnPart;

pub use self::checked::{Checked, Example};
use super::bench::Bench;
use super::graded::Ungraded;
use super::{Own, Result, Session, Text, only_one, refuse};

/// The name of the heuristic that is a user's command.
pub const PROGRAM: &str = "program";

/// What is to be checked.
#[derive(Default)]
pub struct Request {
    /// A rule or a heuristic of the catalog. With no claim named, all are checked.
    pub part: Option<(ClaimKind, String)>,
    /// A strategy, or a search and its parts.
    pub strategy: Option<String>,
    /// The factor that a weighted A* must keep to.
    pub within: Option<Factor>,
    /// The command of the heuristic [`PROGRAM`].
    pub command: Vec<OsString>,
    /// The targets.
    pub scope: Scope,
    /// From how many starts of each a strategy is run.
    pub starts: Option<usize>,
    /// A slice of the targets.
    pub shard: Option<Shard>,
    /// Only the states within this distance of a goal.
    pub depth: Option<u32>,
    /// Only this instance, and only rules.
    pub from: Option<String>,
    /// The seed of the targets and of the starts.
    pub seed: u64,
}

impl Request {
    /// Whether the user named the claim, and so wants the details, and a failure if it is refuted.
    pub fn is_named(&self, own: &Own) -> bool {
        self.part.is_some() || self.names_strategy() || own.given().is_some()
    }

    fn names_strategy(&self) -> bool {
        self.strategy.is_some() || self.within.is_some()
    }

    fn has_program(&self) -> Result<bool> {
        let is_named = self.part == Some((ClaimKind::Heuristic, PROGRAM.to_owned()));
        match (is_named, self.command.is_empty()) {
            (true, true) => refuse!(
                "`heuristic` program needs a command; put it after --, as in -- python3 estimate.py"
            ),
            (false, false) => {
                refuse!("a command is for `heuristic` program; name that, or leave the command out")
            }
            _ => Ok(is_named),
        }
    }
}

type Each<'a> = &'a mut dyn FnMut(&[ClaimRecord]) -> Result<()>;

/// One puzzle's checks, ready to run.
pub struct Plan<'a> {
    /// The puzzle's name.
    pub puzzle: String,
    /// Its size.
    pub variant: String,
    /// How many targets are checked.
    pub targets: usize,
    /// Whether those are all that the puzzle has.
    pub has_all_targets: bool,
    /// For every start of every target: about how long that takes, and on how many threads.
    pub estimate: Option<(Duration, usize)>,
    checks: Box<dyn Fn(Each) -> Result<Verdicts> + 'a>,
    neighbours: Option<Neighbours<'a>>,
}

/// Given a heuristic's verdict, it says where that would be another.
type Neighbours<'a> = Box<dyn Fn(&Checked) -> Vec<String> + 'a>;

/// What the checks of one puzzle found.
#[derive(Default)]
pub struct Verdicts {
    /// One for each claim.
    pub claims: Vec<Checked>,
    /// How the user's program failed, in which case there are no claims.
    pub failure: Option<EstimatorFailure>,
    /// What the user should know beside them.
    pub notes: Vec<String>,
}

impl Verdicts {
    fn add(&mut self, checked: Checked) {
        if let Some(it) = &checked.inconsistent_move {
            let ([before, after], name) = (it.estimates, fewest_core::quoted(&checked.claim));
            self.notes.push(format!(
                "note: {name} is not consistent: from {} to {}, the move {} costs {} and lowers the estimate from {before} to {after}",
                it.from, it.to, it.key, it.cost
            ));
        }
        self.claims.push(checked);
    }
}

impl Plan<'_> {
    /// Checks everything, and shows `each` the records of each target.
    ///
    /// # Errors
    ///
    /// If a target cannot be swept or a user's code fails, and those of `each`.
    pub fn run(&self, each: Each) -> Result<Verdicts> {
        (self.checks)(each)
    }

    /// Tries a user's heuristic on the goals and the size that were not chosen, and gives a warning
    /// for each on which it fares otherwise than in `verdicts`.
    pub fn elsewhere(&self, verdicts: &Verdicts) -> Vec<String> {
        let heuristic = verdicts
            .claims
            .iter()
            .find(|it| it.kind == ClaimKind::Heuristic);
        heuristic
            .zip(self.neighbours.as_ref())
            .map_or_else(Vec::new, |(verdict, neighbours)| neighbours(verdict))
    }
}

/// The checks on each of the `sessions` that has the target and the claim.
///
/// # Errors
///
/// If none has.
pub fn plan<'a>(sessions: &'a [Session], own: &Own, request: &Request) -> Result<Vec<Plan<'a>>> {
    let mut sessions: Vec<_> = sessions.iter().collect();
    let mut known = Known::default();
    let from = |session: &'a Session| {
        let batch = request
            .from
            .as_ref()
            .map(|it| session.read(Text::Arguments(std::slice::from_ref(it))));
        batch.transpose().map_err(|it| it.within("`from`"))
    };
    if (matches!(request.scope, Scope::One(_)) || request.from.is_some()) && sessions.len() > 1 {
        sessions.retain(|session| {
            let refusal = session
                .0
                .verbs()
                .has_target(request)
                .and(from(session))
                .err();
            known
                .refusals
                .extend(refusal.iter().map(|it| format!("{}: {it}", session.name())));
            refusal.is_none()
        });
        if sessions.is_empty() {
            refuse!("{}", known.refusals.join("; "));
        }
        known.refusals.clear();
    }
    only_one(
        &sessions,
        "verify",
        own.given()
            .or(request.command.first().map(|_| "`heuristic` program")),
    )?;
    let mut plans = Vec::new();
    for session in sessions {
        plans.extend(match from(session)? {
            Some(batch) if batch.len() != 1 => {
                refuse!("`from` holds {} instances; give one", batch.len())
            }
            Some(batch) => batch.parts[0].plan(request, &mut known)?,
            None => session.0.verbs().plan(request, &mut known)?,
        });
    }
    match &request.part {
        _ if !plans.is_empty() => Ok(plans),
        Some((kind, name)) => {
            let own = if *kind == ClaimKind::Rule {
                "`forbid`"
            } else {
                "`estimate`"
            };
            let names: String = known.names.into_iter().map(|it| it + ", ").collect();
            refuse!("there is no {kind} {name:?} here; use one of: {names}or your own with {own}")
        }
        None => refuse!("{}", known.refusals.join("; ")),
    }
}

/// What the puzzles offer in place of a claim that they lack.
#[derive(Default)]
pub(super) struct Known {
    names: std::collections::BTreeSet<String>,
    refusals: Vec<String>,
}

pub(super) trait Verb {
    fn has_target(&self, request: &Request) -> Result<()>;

    /// There is none if it lacks the claim that was named. What it does have is added to `known`.
    fn plan(&self, request: &Request, known: &mut Known) -> Result<Option<Plan<'_>>>;
}

impl<F: Family> Verb for Bench<F> {
    fn has_target(&self, request: &Request) -> Result<()> {
        self.family.targets(&request.scope, request.seed).map(drop)
    }

    fn plan(&self, request: &Request, known: &mut Known) -> Result<Option<Plan<'_>>> {
        let targets = self.family.targets(&request.scope, request.seed)?;
        let (problem, failure) = (targets.problems[0].clone(), Arc::new(OnceLock::new()));
        let claims = if request.has_program()? {
            vec![program::<F>(
                Estimator::new(request.command.clone()),
                Arc::clone(&failure),
            )]
        } else {
            self.claims(request, &problem, known)?
        };
        if claims.is_empty() {
            return Ok(None);
        }
        let runs_searches = claims.iter().any(|it| it.kind() == ClaimKind::Strategy);
        let is_all = request.scope == Scope::All;
        let mut checks = Verification::new(&self.family, claims, targets, request.shard);
        checks.all_must_hold = request.is_named(&self.own);
        // Where strategies are checked, time and expansions are theirs, and the sweep is their table.
        checks.limits = if runs_searches {
            self.limits.for_tables()
        } else {
            self.limits
        };
        checks.depth = request.depth;
        checks.is_users_code = self.own.given().is_some() || !request.command.is_empty();
        checks.effort = if is_all { Effort::All } else { Effort::Usual };
        checks.sampling.seed = request.seed;
        checks.sampling.count = is_all.then_some(usize::MAX).or(request.starts);
        checks.sampling.limits = self.search_limits(Limits::NONE);
        // A trial would start the user's program once more than it was promised.
        let is_tried = is_all
            && request.shard.is_none()
            && request.command.is_empty()
            && !self.own.is_graded();
        let estimate = is_tried.then(|| checks.estimate()).transpose()?;
        self.status()?;
        let has_own_goal = matches!(request.scope, Scope::Default | Scope::All);
        Ok(Some(Plan {
            puzzle: problem.name().to_owned(),
            variant: problem.variant(),
            targets: checks.targets().len(),
            has_all_targets: checks.has_all_targets(),
            estimate,
            neighbours: self.neighbours(request),
            checks: Box::new(move |each| {
                let verdicts = self.check(&checks, &problem, has_own_goal, each);
                let failure = failure.get().cloned();
                if failure.is_some() {
                    Ok(Verdicts {
                        failure,
                        ..Verdicts::default()
                    })
                } else {
                    verdicts
                }
            }),
        }))
    }
}

impl<F: Family> Bench<F> {
    fn claims(
        &self,
        request: &Request,
        problem: &F::Puzzle,
        known: &mut Known,
    ) -> Result<Vec<Claim<F::Puzzle>>> {
        let tools = self.tools()?;
        let (catalog, mut claims) = (&tools.catalog, Vec::new());
        if let Some((kind, name)) = &request.part {
            for claim in catalog.part_claims().filter(|it| it.kind() == *kind) {
                known.names.insert(claim.name().to_owned());
                claims.extend((claim.name() == name).then(|| claim.clone()));
            }
        } else if request.names_strategy() && self.own.is_graded() {
            refuse!(
                "a folder is checked as heuristics, and in no strategy; race it with compare, or name one file"
            );
        } else if request.names_strategy() {
            let given = self.or_astar(request.strategy.as_slice(), request.within);
            let chosen = self.strategies(&given, false)?;
            let strategy = match request.within {
                Some(factor) => catalog.bounded(chosen.first().map(String::as_str), factor),
                None => catalog.compose(&chosen[0]),
            };
            match strategy {
                Ok(strategy) => claims.push(Claim::strategy(strategy)),
                Err(refusal) => known.refusals.push(refusal.to_string()),
            }
        } else if self.own.given().is_none() {
            claims = catalog.all_claims(problem);
        } else if request.starts.is_some() {
            refuse!(
                "`starts` is for a strategy, and an expression is checked on every start; leave it out"
            );
        } else {
            claims.extend(tools.graded.iter().map(|it| it.1.clone()));
            claims.extend(tools.own.iter().map(|it| it.1.clone()));
        }
        Ok(claims)
    }

    fn check(
        &self,
        checks: &Verification<F>,
        problem: &F::Puzzle,
        has_own_goal: bool,
        each: Each,
    ) -> Result<Verdicts> {
        let summaries = checks.run(|records| {
            self.status()?;
            each(&with_failures(records, &self.ungraded()))
        })?;
        self.status()?;
        let mut verdicts = Verdicts::default();
        for (expression, claim) in &self.tools()?.own {
            // A slip often makes an expression that is never true, and such a rule always holds.
            if claim.kind() == ClaimKind::Rule
                && !expression.has_forbidden()
                && !checks.targets().is_empty()
            {
                let what = if matches!(expression, OwnPart::Function(_)) {
                    "function"
                } else {
                    "expression"
                };
                verdicts.notes.push(format!("note: the {what} was false for every move that was tried, which may be only the optimal ones; if it should forbid some of those, check it"));
            }
        }
        let ungraded = self.ungraded();
        for summary in &summaries {
            let mut checked = Checked::new(summary, problem);
            checked.ungraded = ungraded.iter().find(|it| it.file == checked.claim).cloned();
            checked.is_failure |= checked.ungraded.is_some();
            verdicts.add(checked);
        }
        if has_own_goal {
            verdicts.notes.extend(self.family.notes(&[]));
        }
        Ok(verdicts)
    }
}

/// The records, in which those of a function that has failed hold its verdict and no counts.
fn with_failures(records: &[ClaimRecord], ungraded: &[Ungraded]) -> Vec<ClaimRecord> {
    let mut records = records.to_vec();
    for record in &mut records {
        if let Some(failure) = ungraded.iter().find(|it| it.file == record.claim) {
            record.verdict = failure.verdict.to_string();
            (record.pairs, record.walked, record.captured) = (0, record.walked.and(Some(0)), None);
            record.coverage = Coverage::Sample;
        }
    }
    records
}

/// The claim that a program's estimates are admissible. A check ends at its `first` failure.
fn program<F: Family>(
    estimator: Estimator,
    first: Arc<OnceLock<EstimatorFailure>>,
) -> Claim<F::Puzzle> {
    Claim::estimates(PROGRAM, move |problem: &F::Puzzle, states| {
        if let Some(failure) = first.get() {
            return Err(Error::new(failure));
        }
        let line = |index: usize| F::state_line(problem, states[index]);
        let estimates = estimate(&estimator, &problem.goal(), states.len(), &line)?;
        estimates.map_err(|failure| Error::new(first.get_or_init(|| failure)))
    })
}

/// It takes the lines through a pointer, so that it is compiled once.
fn estimate(
    estimator: &Estimator,
    goal: &str,
    states: usize,
    line: &dyn Fn(usize) -> String,
) -> Result<std::result::Result<Vec<u32>, EstimatorFailure>> {
    estimator.estimates(goal, (0..states).map(line))
}

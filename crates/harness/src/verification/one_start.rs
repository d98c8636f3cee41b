//! Whether a rule is safe from one start.

use fewest_core::{Answer, Enumerable, Error, ErrorKind, Limits, Puzzle};
use fewest_records::ClaimRecord;
use fewest_verify::{Check, Counterexample, Fault};

use super::{Conclusion, Summary};
use crate::{Catalog, Claim, Instance};

impl<P: Puzzle + Enumerable> Catalog<P> {
    /// Checks that the rule of `claim`, which is the part of that name if there is one, leaves an
    /// optimal path from one start. If it leaves none, the counterexample has the best that it allows.
    ///
    /// # Errors
    ///
    /// If the start has no optimal path, or a limit stops the search for one.
    #[doc(hidden)]
    pub fn check_from(
        &self,
        claim: &Claim<P>,
        part: &str,
        instance: &Instance<P>,
        limits: &Limits,
    ) -> Result<(Summary<P>, ClaimRecord), Error> {
        let (problem, start) = (&instance.problem, instance.start);
        let best = self
            .fastest(problem)?
            .prepare(problem, None)?
            .search()
            .solve(problem, start, limits)
            .priced(problem, start);
        let optimal = match best.answer {
            Answer::Solved(path) => path,
            Answer::Stopped(limit) => return Err(limit.error(format_args!("the search for an optimal path from {instance}"))),
            Answer::Unsolvable => return Err(ErrorKind::Input.error(format!("{instance} cannot reach a goal, so it has no optimal path to keep; give another `from`"))),
        };
        let (fault, found) = if let Some(rule) = self
            .parts
            .iter()
            .filter(|it| it.claim.name() == part)
            .find_map(|it| it.rule.as_ref())
        {
            let search = if rule.is_safe_with_visited_set {
                self.weighted
            } else {
                "idastar"
            };
            let strategy = self.compose(&format!("{search}+{part}"))?;
            let forbidden = strategy.forbidden_step(problem, start, &optimal);
            let search = forbidden
                .map(|_| strategy.prepare(problem, None))
                .transpose()?;
            (
                forbidden.map(Fault::Forbids),
                search.map(|it| it.search().solve(problem, start, limits)),
            )
        } else {
            (
                None,
                claim
                    .search
                    .as_ref()
                    .map(|search| search(problem, start, limits)),
            )
        };
        let mut check = Check::of_one(None);
        match found.filter(|it| it.cost != best.cost) {
            Some(found) if found.finished().is_err() && found.lower_bound <= best.cost => {
                (check.pairs, check.stopped) = (0, 1);
            }
            Some(found) => {
                let mut example =
                    Counterexample::new(problem, start, optimal, fault.unwrap_or(Fault::Misses));
                example.set_found(problem, found.answer);
                check = Check::of_one(Some(example));
            }
            None => {}
        }
        let (mut summary, record) = (
            Summary::new(claim, false),
            claim.row(problem, Vec::new(), &check),
        );
        summary.add(problem, check);
        summary.is_failure = summary.conclusion() != Conclusion::Passes;
        Ok((summary, record))
    }
}

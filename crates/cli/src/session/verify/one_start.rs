//! `verify --from`.

use std::rc::Rc;

use fewest_core::{Limits, Puzzle};
use fewest_harness::{Conclusion, Family};
use fewest_records::ClaimKind;

use super::{Checked, Known, Plan, Request, Verdicts};
use crate::session::Result;
use crate::session::bench::FORBID;
use crate::session::widths::Typed;

pub(in crate::session) trait OnInstances<'a> {
    /// The checks of the rules from the first instance. There are none if it lacks the one named.
    fn plan(&self, request: &Request, known: &mut Known) -> Result<Option<Plan<'a>>>;
}

impl<'a, F: Family> OnInstances<'a> for Typed<'a, F> {
    fn plan(&self, request: &Request, known: &mut Known) -> Result<Option<Plan<'a>>> {
        let (bench, instances) = (self.bench, Rc::clone(&self.instances));
        let problem = &self.instances[0].problem;
        let mut rules = bench.claims(request, problem, known)?;
        rules.retain(|it| it.kind() == ClaimKind::Rule);
        if rules.is_empty() {
            known.refusals.push(format!(
                "`from` is for a rule, and {} has none; give one with `forbid`",
                problem.name()
            ));
            return Ok(None);
        }
        let is_named = request.is_named(&bench.own);
        let checks = move |each: super::Each| {
            let (instance, mut verdicts) = (&instances[0], Verdicts::default());
            for rule in &rules {
                let part = if bench.own.forbid.is_some() {
                    FORBID
                } else {
                    rule.name()
                };
                let checked = bench.tools()?.catalog.check_from(
                    rule,
                    part,
                    instance,
                    &bench.search_limits(Limits::NONE),
                );
                let (mut summary, record) = bench.status().and(checked)?;
                summary.is_failure &= is_named
                    || rule.promises_optimum()
                    || summary.conclusion() == Conclusion::Unchecked;
                each(&[record])?;
                verdicts.add(Checked::new(&summary, &instance.problem));
            }
            verdicts.notes.extend(bench.family.notes(&instances));
            Ok(verdicts)
        };
        Ok(Some(Plan {
            puzzle: problem.name().to_owned(),
            variant: problem.variant(),
            targets: 1,
            has_all_targets: false,
            estimate: None,
            checks: Box::new(checks),
            neighbours: None,
        }))
    }
}

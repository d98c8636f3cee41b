//! Making a failure small: first fewer instances, and then simpler ones.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use fewest_core::Error;

use crate::case::Case;
use crate::plan::TestPlan;
use crate::tester::{Failed, Tester};

/// A failure is reduced for at most this many runs, and this long.
const MAX_RUNS: usize = 300;
const MAX_TIME: Duration = Duration::from_secs(15);

pub(crate) struct Reduction<'a> {
    /// The smallest so far.
    pub(crate) failed: Failed,
    tester: &'a mut Tester,
    tried: HashSet<Vec<String>>,
    began: Instant,
}

impl<'a> Reduction<'a> {
    pub(crate) fn new(failed: Failed, tester: &'a mut Tester) -> Self {
        Self {
            failed,
            tester,
            tried: HashSet::new(),
            began: Instant::now(),
        }
    }

    /// Moves on to these cases, if the program fails on them with the same verdict.
    fn attempt(&mut self, cases: &[Case]) -> Result<bool, Error> {
        let is_spent = self.tried.len() >= MAX_RUNS || self.began.elapsed() > MAX_TIME;
        let inputs = || cases.iter().map(|case| case.input.clone()).collect();
        if is_spent || cases.is_empty() || !self.tried.insert(inputs()) {
            return Ok(false);
        }
        match Failed::of(cases, self.tester.run(cases)?) {
            Some(failed) if failed.fault.verdict == self.failed.fault.verdict => {
                self.failed = failed;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Drops instances, in ever smaller groups, until every one is needed for the failure.
    pub(crate) fn narrow(&mut self) -> Result<(), Error> {
        if self.failed.cases.len() > 1 {
            let alone = self.failed.cases[self.failed.fault.index].clone();
            self.attempt(&[alone])?;
        }
        let mut group = self.failed.cases.len() / 2;
        while group > 0 {
            let (before, mut end) = (self.failed.cases.len(), self.failed.cases.len());
            while end > 0 {
                let start = end.saturating_sub(group);
                let mut fewer = self.failed.cases.clone();
                fewer.drain(start..end);
                self.attempt(&fewer)?;
                end = start;
            }
            if group > 1 || self.failed.cases.len() == before {
                group /= 2;
            }
        }
        Ok(())
    }

    /// Replaces each instance by a simpler neighbour, for as long as one fails too.
    pub(crate) fn simplify(&mut self, plan: &TestPlan) -> Result<(), Error> {
        for place in (0..self.failed.cases.len()).rev() {
            while self.simplify_once(plan, place)? {}
        }
        Ok(())
    }

    fn simplify_once(&mut self, plan: &TestPlan, place: usize) -> Result<bool, Error> {
        let mut cases = self.failed.cases.clone();
        let mut near = Vec::new();
        for instance in plan.neighbours(&cases[place]) {
            near.push(plan.case(instance, "simplified from a case that failed"));
        }
        let size = |case: &Case| (case.moves(), plan.generator.complexity(&*case.instance));
        let (mut simpler, own) = (Vec::new(), size(&cases[place]));
        for (index, case) in near.iter().enumerate() {
            simpler
                .extend((case.path.is_some() && size(case) < own).then_some((size(case), index)));
        }
        simpler.sort_unstable();
        for (_, index) in simpler {
            cases[place] = near[index].clone();
            if self.attempt(&cases)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

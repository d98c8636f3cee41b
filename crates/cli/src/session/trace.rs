//! `solve --trace`.

use std::ops::ControlFlow;

use fewest_core::{Expansion, Limit, Problem};
use fewest_harness::Family;
use serde::Serialize;
use serde_json::Number;

use super::solve::{Answer, Request, Verb};
use super::widths::Typed;
use super::{Batch, Result};

/// One expansion.
#[derive(Serialize)]
pub struct Step {
    /// The state.
    pub state: String,
    /// What the search counts for the way to it.
    pub g: u32,
    /// Its estimate.
    pub h: u32,
    /// What the search orders states by.
    pub f: Number,
    /// How many entries still wait.
    pub frontier: usize,
    /// Whether the way to it is from a goal.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub from_goal: bool,
}

impl Step {
    fn new(
        state: String,
        Expansion {
            g,
            h,
            f,
            frontier,
            is_from_goal,
            ..
        }: Expansion<()>,
    ) -> Self {
        let fraction = Number::from_f64(f as f64 / 1000.0).filter(|_| f % 1000 > 0);
        Self {
            state,
            g,
            h,
            f: fraction.unwrap_or((f / 1000).into()),
            frontier,
            from_goal: is_from_goal,
        }
    }
}

/// Takes the next expansion, and says whether to go on.
pub type Each<'a> = &'a mut dyn FnMut(Step) -> Result<ControlFlow<()>>;

impl Batch<'_> {
    /// Solves one instance, and shows `each` expansion as it is made.
    ///
    /// # Errors
    ///
    /// If the strategy cannot be followed or a user's code fails, and those of `each`.
    pub fn trace(&self, request: &Request, index: usize, each: Each) -> Result<Answer> {
        let (part, place) = self.place(index);
        self.parts[part].trace(request, place, each)
    }
}

pub(super) trait OnInstances {
    fn trace(&self, request: &Request, index: usize, each: Each) -> Result<Answer>;
}

impl<F: Family> OnInstances for Typed<'_, F> {
    fn trace(&self, request: &Request, index: usize, each: Each) -> Result<Answer> {
        let (bench, instance) = (self.bench, &self.instances[index]);
        let (problem, catalog, answering) = (
            &instance.problem,
            &bench.tools()?.catalog,
            bench.answering(request)?,
        );
        let strategy = match bench.chosen(request)? {
            Some(chosen) => catalog.compose(&chosen.name)?,
            None => catalog.fastest_traced(problem)?.clone(),
        };
        bench.try_on(instance)?;
        let mut search = strategy.prepare_traced(problem, request.store)?.search();
        let mut failure = Ok(());
        let mut observe = |it: Expansion<_>| {
            let step = Step::new(problem.describe(it.state), it.of(()));
            let flow = bench.status().and_then(|()| each(step));
            let goes_on = matches!(flow, Ok(ControlFlow::Continue(())));
            failure = flow.map(drop);
            goes_on.then_some(()).ok_or(Limit::Cancelled)
        };
        // What has been shown cannot be taken back, so there is no second try with more room.
        let mut first = None;
        let outcome = problem.with_room(&mut || {
            let run = || {
                search.observed(
                    problem,
                    instance.start,
                    &answering.limits,
                    Some(&mut observe),
                )
            };
            first.get_or_insert_with(run).clone()
        });
        failure.and_then(|()| bench.status())?;
        Ok(answering.of(&strategy, instance, outcome))
    }
}

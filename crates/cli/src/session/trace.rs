//! `solve --trace`.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

use fewest_core::{Expansion, Limit, Problem, Puzzle};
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

/// A state, whatever its puzzle.
pub trait State {
    /// On one line.
    fn describe(&self) -> String;
    /// As a picture.
    fn draw(&self) -> String;
    /// Feeds it to a hasher.
    fn hash(&self, hasher: &mut dyn Hasher);
}

struct Of<'a, P: Puzzle>(&'a P, P::State);

impl<P: Puzzle> State for Of<'_, P> {
    fn describe(&self) -> String {
        self.0.describe(self.1)
    }

    fn draw(&self) -> String {
        self.0.draw(self.1)
    }

    fn hash(&self, mut hasher: &mut dyn Hasher) {
        self.1.hash(&mut hasher);
    }
}

/// A state that is being expanded, or that waits.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// The state.
    pub state: &'a dyn State,
    /// Its place in the search.
    pub at: Expansion<'a, ()>,
}

impl Entry<'_> {
    /// What a trace shows of it.
    pub fn step(&self) -> Step {
        let Expansion {
            g,
            h,
            f,
            frontier,
            is_from_goal,
            ..
        } = self.at;
        let fraction = Number::from_f64(f as f64 / 1000.0).filter(|_| f % 1000 > 0);
        Step {
            state: self.state.describe(),
            g,
            h,
            f: fraction.unwrap_or((f / 1000).into()),
            frontier,
            from_goal: is_from_goal,
        }
    }
}

/// Lists the entries that wait, the next to leave first. A search that holds only its path has none.
pub type Frontier<'a> = Option<&'a dyn Fn(&mut dyn FnMut(Entry))>;

/// Takes the next expansion, and says whether to go on.
pub type Each<'a> = &'a mut dyn FnMut(Entry, Frontier) -> Result<ControlFlow<()>>;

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
            let show = |it: Expansion<_>, visit: &mut dyn FnMut(Entry)| {
                visit(Entry {
                    state: &Of(problem, it.state),
                    at: it.of(()),
                });
            };
            let list = |visit: &mut dyn FnMut(Entry)| {
                if let Some(list) = it.waiting {
                    list(&mut |entry| show(entry, visit));
                }
            };
            let entry = Entry {
                state: &Of(problem, it.state),
                at: it.of(()),
            };
            let flow = bench
                .status()
                .and_then(|()| each(entry, it.waiting.and(Some(&list))));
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

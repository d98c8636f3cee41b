//! Where a search went.

use std::sync::Arc;

use fewest_core::{Error, ErrorKind, Expansion, Limits, Outcome, Problem, Puzzle, Rule};

use super::engine::Maker;
use super::erased::{AnyRule, Memory};
use super::{Prepared, StoreName, Strategy};

/// What one search explored.
#[non_exhaustive]
pub struct Trace<P: Problem> {
    /// Its answer and its counters.
    pub outcome: Outcome<P::Move>,
    /// How many expansions it made 0, 1, 2, … moves from the start.
    pub from_start: Vec<u64>,
    /// The same from the goal, if it searched from both ends.
    pub from_goal: Vec<u64>,
    rule: Option<Arc<dyn Maker<P, AnyRule<P>>>>,
}

impl<P: Problem> Trace<P> {
    /// The index of the first move of `path` that the search's rule forbids, if there is one.
    pub fn forbidden_step(&self, problem: &P, start: P::State, path: &[P::Move]) -> Option<usize> {
        forbidden_step(&self.rule.as_ref()?.any(problem), problem, start, path)
    }
}

fn forbidden_step<P: Problem>(
    rule: &AnyRule<P>,
    problem: &P,
    start: P::State,
    path: &[P::Move],
) -> Option<usize> {
    let (mut state, mut memory) = (start, Memory::default());
    for (index, &mv) in path.iter().enumerate() {
        let Some(after) = rule.step(problem, memory, state, mv) else {
            return Some(index);
        };
        (state, memory) = (problem.apply(state, mv), after);
    }
    None
}

impl<P: Puzzle> Strategy<P> {
    /// See [`Trace::forbidden_step`].
    pub(crate) fn forbidden_step(
        &self,
        problem: &P,
        start: P::State,
        path: &[P::Move],
    ) -> Option<usize> {
        forbidden_step(&self.rule.as_ref()?.any(problem), problem, start, path)
    }

    /// Whether it is made of a search that [`trace`](Self::trace) can follow.
    pub(crate) fn can_be_traced(&self) -> bool {
        self.traced.is_some()
    }

    /// Its tables, for searches whose [`observed`](super::Search::observed) shows each expansion.
    ///
    /// # Errors
    ///
    /// Those of [`prepare`](Self::prepare), and if it cannot be traced.
    #[doc(hidden)]
    pub fn prepare_traced(
        &self,
        problem: &P,
        store: Option<StoreName>,
    ) -> Result<Prepared<P>, Error> {
        let Some(prepare) = &self.traced else {
            let message = format!(
                "{} cannot be drawn or traced, since it does not expand one state at a time; choose another strategy",
                self.name
            );
            return Err(ErrorKind::Setting.error(message));
        };
        prepare(problem, self.store(problem, store)?)
    }

    /// Solves one instance, and tells where the search went.
    ///
    /// # Errors
    ///
    /// Those of [`prepare`](Self::prepare), and if it cannot be traced.
    pub fn trace(&self, problem: &P, start: P::State, limits: &Limits) -> Result<Trace<P>, Error> {
        let mut search = self.prepare_traced(problem, None)?.search();
        let mut counts = [Vec::new(), Vec::new()];
        let outcome = problem.with_room(&mut || {
            counts = Default::default();
            let mut count = |it: Expansion<_>| {
                let (counts, depth) =
                    (&mut counts[usize::from(it.is_from_goal)], it.depth as usize);
                counts.resize(counts.len().max(depth + 1), 0);
                counts[depth] += 1;
                Ok(())
            };
            search.observed(problem, start, limits, Some(&mut count))
        });
        let [from_start, from_goal] = counts;
        Ok(Trace {
            outcome,
            from_start,
            from_goal,
            rule: self.rule.clone(),
        })
    }
}

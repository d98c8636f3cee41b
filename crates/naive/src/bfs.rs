//! Breadth-first search. States leave the queue in order of depth, so the first goal to be
//! generated is a nearest one.

use fewest_core::store::{Container, Set, Store};
use fewest_core::{
    Context, Expansion, Found, Meter, Observer, Outcome, Problem, Queue, moves_along,
};

/// Breadth-first search. It keeps its memory from one search to the next.
///
/// Read [`textbook::bfs`](crate::textbook::bfs) first. This is the same search with two changes: it
/// expands a batch of states at a time, and it finds parents again in the queue and stores none.
pub struct Bfs<P: Problem, S: Store<P>> {
    visited: S::Set,
    queue: Queue<P::State>,
}

impl<P: Problem, S: Store<P>> Bfs<P, S> {
    /// A search that keeps its visited states in a store of this kind.
    pub fn new(store: S) -> Self {
        Self {
            visited: store.set(),
            queue: Queue::default(),
        }
    }

    /// A shortest path from `start` to a goal.
    pub fn search<'a>(
        &mut self,
        problem: &P,
        start: P::State,
        context: impl Into<Context<'a, P::State>>,
    ) -> Outcome<P::Move>
    where
        P::State: 'a,
    {
        context.into().run(problem, start, |meter, observer| {
            let result = self.run(problem, start, meter, observer);
            let seen = self.queue.all().iter().copied();
            self.visited.clear(problem, seen);
            self.queue.clear();
            result
        })
    }

    #[inline(never)]
    fn run(
        &mut self,
        problem: &P,
        start: P::State,
        meter: &mut Meter,
        mut observer: Observer<P::State>,
    ) -> Found<P::Move> {
        meter.check(self.bytes(problem))?;
        self.visited.open(problem);
        self.visited.keep_new(problem, &mut [start]);
        self.queue.push(&[start]);

        while self.queue.waiting() > 0 {
            meter.prove(self.queue.depth() + 1);
            let allowance = meter.allowance(|| self.bytes(problem))?;
            if let Some(observe) = &mut observer {
                let queue = &self.queue;
                let waiting = |visit: &mut dyn FnMut(Expansion<_>)| {
                    (1..queue.waiting()).for_each(|place| visit(queue.expansion(place)));
                };
                observe(queue.expansion(0).amid(meter, Some(&waiting)))?;
            }
            let Self { visited, queue } = self;
            let goal = queue.expand_batch(problem, allowance, meter, |successors| {
                let new = visited.keep_new(problem, successors);
                let goal = new.iter().position(|&state| problem.is_goal(state));
                (new, goal.map(|index| new[index]))
            });
            if let Some(goal) = goal {
                let way = self.queue.way_to(problem, goal);
                return Ok(Some(moves_along(problem, &way)));
            }
        }
        Ok(None)
    }

    fn bytes(&self, problem: &P) -> u64 {
        let visited = self.visited.bytes(problem, self.queue.all().len());
        visited
            .saturating_add(self.queue.bytes())
            .saturating_add(problem.held_bytes())
    }
}

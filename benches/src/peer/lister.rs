//! Lists successors for the peer, and counts them.
//!
//! Every move's result is written into an array, and only the length depends on whether it is
//! wanted. Of the ways to list successors that were tried, that was the peer's fastest.

use std::cell::Cell;

use fewest_core::{Counters, Heuristic, Limits, Outcome, Problem, Reversible, moves_along};

use super::node::Node;

type NodeOf<P, E> = Node<<P as Problem>::State, <P as Problem>::Move, E>;

pub(super) struct Lister<'a, P, const MOVES: usize> {
    problem: &'a P,
    work: Cell<Counters>,
}

impl<'a, P: Reversible, const MOVES: usize> Lister<'a, P, MOVES> {
    /// Runs a search that gives the states of its path.
    pub(super) fn run(
        problem: &'a P,
        start: P::State,
        search: impl FnOnce(&Self) -> Option<Vec<P::State>>,
    ) -> Outcome<P::Move> {
        fewest_core::Context::from(&Limits::NONE).run(problem, start, |meter, _| {
            let lister = Self {
                problem,
                work: Cell::default(),
            };
            let way = search(&lister);
            meter.add(lister.work.get());
            Ok(way.map(|way| moves_along(problem, &way)))
        })
    }

    /// The successors of a state.
    #[inline(always)]
    pub(super) fn states(&self, state: P::State) -> impl Iterator<Item = P::State> + use<P, MOVES> {
        let (mut states, mut len) = ([state; MOVES], 0);
        self.problem.for_each_move(state, |_, next| {
            states[len] = next;
            len += usize::from(next != state);
        });
        self.count(len);
        (0..len).map(move |index| states[index])
    }

    /// The children of a node, each with its cost. `estimate` is given a move and its result.
    #[inline(always)]
    pub(super) fn nodes<E: Copy, F: Fn(P::Move, P::State) -> E>(
        &self,
        node: NodeOf<P, E>,
        estimate: F,
    ) -> impl Iterator<Item = (NodeOf<P, E>, u32)> + use<'a, P, MOVES, E, F> {
        let problem = self.problem;
        let first_move = problem.moves().into_iter().next();
        let filler = (first_move.expect("a puzzle has moves"), node.state);
        let (mut steps, mut len) = ([filler; MOVES], 0);
        problem.for_each_move(
            node.state,
            #[inline(always)]
            |mv, next| {
                steps[len] = (mv, next);
                len += usize::from(next != node.state) & usize::from(Some(mv) != node.undo);
            },
        );
        self.count(len);
        (0..len).map(move |index| {
            let (mv, state) = steps[index];
            let child = Node {
                state,
                undo: Some(problem.inverse(mv)),
                estimate: estimate(mv, state),
            };
            (child, 1)
        })
    }

    /// The children of a node, each with its estimate updated by the move.
    #[inline(always)]
    pub(super) fn updated_nodes<H: Heuristic<P>>(
        &self,
        node: NodeOf<P, H::Estimate>,
        heuristic: &H,
    ) -> impl Iterator<Item = (NodeOf<P, H::Estimate>, u32)> {
        self.nodes(node, move |mv, next| {
            heuristic.update(self.problem, node.estimate, node.state, mv, next)
        })
    }

    #[inline(always)]
    fn count(&self, generated: usize) {
        let mut work = self.work.get();
        work.expanded += 1;
        work.generated += generated as u64;
        self.work.set(work);
    }
}

//! IDA*: depth-first searches under a rising bound on `f = depth + estimate`.
//!
//! Each round raises the bound to the least `f` that the last round cut off, so with an admissible
//! heuristic the first goal found is a nearest one. Only the current path is held. A packed state
//! is changed in a register and its parent stays in the caller's frame, so to undo a move is just
//! to return.

use std::ops::ControlFlow::{self, Break, Continue};

use fewest_core::{Forbid, Heuristic, Limit, Limits, Meter, Outcome, Problem, Rule};

/// Each move of the path takes a stack frame. A longer path counts as [`Limit::Memory`].
const MAX_DEPTH: u32 = 2000;

/// A path from `start` to a goal: a shortest one, if the heuristic is admissible.
///
/// It never steps straight back to the previous state, and remembers no other. So on an unsolvable
/// instance that [`Problem::is_unsolvable`] misses, it may run until a limit stops it. It follows
/// paths of at most 2,000 moves, and reports a longer one as the memory limit.
///
/// Read [`textbook::idastar`](crate::textbook::idastar()) first. This is the same search with its
/// path on the call stack, estimates that are updated by the move, and no call for a state that is
/// past the bound.
pub fn idastar<P: Problem, H: Heuristic<P>>(
    problem: &P,
    heuristic: &H,
    start: P::State,
    limits: &Limits,
) -> Outcome<P::Move> {
    let forbid_nothing = Forbid(|_: &P, _, _| false);
    idastar_under(problem, heuristic, &forbid_nothing, start, limits)
}

/// The same search, which also makes no move that `rule` forbids.
#[doc(hidden)]
pub fn idastar_under<P: Problem, H: Heuristic<P>, R: Rule<P>>(
    problem: &P,
    heuristic: &H,
    rule: &R,
    start: P::State,
    limits: &Limits,
) -> Outcome<P::Move> {
    Meter::run(problem, start, limits, |meter| {
        let estimate = heuristic.estimate(problem, start);
        if heuristic.is_dead_end(estimate) {
            return Ok(None);
        }
        deepen(problem, meter, estimate.into(), |meter, bound| {
            round(problem, heuristic, rule, (start, estimate), meter, bound)
        })
    })
}

/// How a round ended, if it was the last.
pub(crate) type End<M> = Result<Vec<M>, Limit>;

/// Runs rounds from this `bound` upwards. One that is not the last gives the least by which an `f`
/// passed its bound, or `u32::MAX` if none did.
#[inline(always)]
pub(crate) fn deepen<P: Problem>(
    problem: &P,
    meter: &mut Meter,
    mut bound: u32,
    mut round: impl FnMut(&mut Meter, u32) -> ControlFlow<End<P::Move>, u32>,
) -> Result<Option<Vec<P::Move>>, Limit> {
    loop {
        meter.prove(bound.min(MAX_DEPTH + 1));
        if bound > MAX_DEPTH {
            return Err(Limit::Memory);
        }
        // What is left of the space may have cycles, in which the rounds would never end.
        if let Some(limit) = problem.stopped_by() {
            return Err(limit);
        }
        match round(meter, bound) {
            Break(end) => return end.map(Some),
            Continue(u32::MAX) => return Ok(None),
            Continue(excess) => bound = bound.saturating_add(excess),
        }
    }
}

/// One round for [`deepen`].
#[inline(always)]
pub(crate) fn round<P: Problem, H: Heuristic<P>, R: Rule<P>>(
    problem: &P,
    heuristic: &H,
    rule: &R,
    (start, estimate): (P::State, H::Estimate),
    meter: &mut Meter,
    bound: u32,
) -> ControlFlow<End<P::Move>, u32> {
    let mut round = Round {
        problem,
        heuristic,
        rule,
        meter: *meter,
        excess: u32::MAX,
        path: Vec::new(),
    };
    let flow = round.descend(start, start, R::Memory::default(), estimate, bound);
    *meter = round.meter;
    round.path.reverse();
    match flow {
        Break(Exit::Goal) => Break(Ok(round.path)),
        Break(Exit::Stopped(limit)) => Break(Err(limit)),
        Continue(()) => Continue(round.excess),
    }
}

enum Exit {
    Goal,
    Stopped(Limit),
}

struct Round<'a, P: Problem, H, R> {
    problem: &'a P,
    heuristic: &'a H,
    rule: &'a R,
    meter: Meter,
    /// The least by which an `f` has passed the bound.
    excess: u32,
    /// The moves, last first, gathered on the way back from the goal.
    path: Vec<P::Move>,
}

impl<P: Problem, H: Heuristic<P>, R: Rule<P>> Round<'_, P, H, R> {
    /// Searches below `state`, from which the bound leaves `budget` moves.
    fn descend(
        &mut self,
        parent: P::State,
        state: P::State,
        memory: R::Memory,
        estimate: H::Estimate,
        budget: u32,
    ) -> ControlFlow<Exit> {
        let (problem, heuristic, rule) = (self.problem, self.heuristic, self.rule);
        if problem.is_goal(state) {
            return Break(Exit::Goal);
        }
        if let Err(limit) = self.meter.expand(|| 0) {
            return Break(Exit::Stopped(limit));
        }
        let mut flow = Continue(());
        problem.for_each_move(
            state,
            #[inline(always)]
            |mv, next| {
                if flow.is_break() || next == state || next == parent {
                    return;
                }
                let Some(memory) = rule.step(problem, memory, state, mv) else {
                    return;
                };
                self.meter.generate(true);
                let estimate = heuristic.update(problem, estimate, state, mv, next);
                if heuristic.is_dead_end(estimate) {
                    return;
                }
                let needed = estimate.into().saturating_add(1);
                if needed > budget {
                    self.excess = self.excess.min(needed - budget);
                    return;
                }
                flow = self.descend(state, next, memory, estimate, budget - 1);
                if flow.is_break() {
                    self.path.push(mv);
                }
            },
        );
        flow
    }
}

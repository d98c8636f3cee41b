//! IDA*: depth-first searches under a rising bound on `f = depth + estimate`.
//!
//! Each round raises the bound to the least `f` that the last round cut off, so with an admissible
//! heuristic the first goal found is a nearest one. Only the current path is held. A packed state
//! is changed in a register and its parent stays in the caller's frame, so to undo a move is just
//! to return. A round that may go too deep for the call stack keeps its path on the heap.

use std::ops::ControlFlow::{self, Break, Continue};

use fewest_core::{
    Counters, Expansion, Heuristic, Limit, Limits, Meter, Observer, Outcome, Problem, Rule,
};

use crate::frontier::array_bytes;
use crate::trail::Trail;

/// Each move of the path takes a stack frame, so a round with a greater bound does without calls.
const MAX_CALLS: u32 = 2000;

/// A path from `start` to a goal: a shortest one, if the heuristic is admissible.
///
/// It never steps straight back to the previous state. Only once its bound has passed 2,000 moves
/// does it keep off the rest of its path too. So on an unsolvable instance that
/// [`Problem::is_unsolvable`] misses, it may run until a limit stops it.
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
    idastar_under(problem, heuristic, &NoRule, start, limits, None)
}

/// The rule that forbids nothing.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct NoRule;

impl<P: Problem> Rule<P> for NoRule {
    type Memory = ();

    const IDENTITIES: u32 = 1;

    fn identity((): ()) -> u32 {
        0
    }

    #[inline(always)]
    fn step(&self, _: &P, (): (), _: P::State, _: P::Move) -> Option<()> {
        Some(())
    }
}

/// The same search, which also makes no move that `rule` forbids, and shows each expansion to
/// `observer`.
#[doc(hidden)]
pub fn idastar_under<P: Problem, H: Heuristic<P>, R: Rule<P>>(
    problem: &P,
    heuristic: &H,
    rule: &R,
    start: P::State,
    limits: &Limits,
    mut observer: Observer<P::State>,
) -> Outcome<P::Move> {
    Meter::run(problem, start, limits, |meter| {
        let estimate = heuristic.estimate(problem, start);
        if heuristic.is_dead_end(estimate) {
            return Ok(None);
        }
        meter.slow_down_for(&observer);
        deepen(problem, meter, estimate.into(), |meter, bound| {
            round(
                problem,
                heuristic,
                rule,
                (start, estimate),
                meter,
                bound,
                &mut observer,
            )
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
        meter.prove(bound);
        // No path so long could be held.
        if bound == u32::MAX {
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
    observer: &mut Observer<P::State>,
) -> ControlFlow<End<P::Move>, u32> {
    let mut round = Round {
        problem,
        heuristic,
        rule,
        meter: *meter,
        observer,
        bound,
        excess: u32::MAX,
        path: Vec::new(),
    };
    let memory = R::Memory::default();
    let flow = if bound <= MAX_CALLS {
        round.descend(start, start, memory, estimate, bound)
    } else {
        round.descend_far(start, memory, estimate)
    };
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

struct Round<'a, 'o, P: Problem, H, R> {
    problem: &'a P,
    heuristic: &'a H,
    rule: &'a R,
    meter: Meter,
    observer: &'a mut Observer<'o, P::State>,
    bound: u32,
    /// The least by which an `f` has passed the bound.
    excess: u32,
    /// The moves, last first, gathered on the way back from the goal.
    path: Vec<P::Move>,
}

impl<P: Problem, H: Heuristic<P>, R: Rule<P>> Round<'_, '_, P, H, R> {
    /// Searches below `state`, from which the bound leaves `budget` moves.
    fn descend(
        &mut self,
        parent: P::State,
        state: P::State,
        memory: R::Memory,
        estimate: H::Estimate,
        budget: u32,
    ) -> ControlFlow<Exit> {
        self.enter(state, budget, 0)?;
        let mut flow = Continue(());
        self.problem.for_each_move(
            state,
            #[inline(always)]
            |mv, next| {
                if flow.is_break() || next == state || next == parent {
                    return;
                }
                if let Some((memory, estimate)) =
                    self.step((state, memory, estimate), mv, next, budget)
                {
                    flow = self.descend(state, next, memory, estimate, budget - 1);
                    if flow.is_break() {
                        self.path.push(mv);
                    }
                }
            },
        );
        flow
    }

    /// The same search, with its path on the heap. It enters no state twice on one path.
    #[cold]
    fn descend_far(
        &mut self,
        start: P::State,
        memory: R::Memory,
        estimate: H::Estimate,
    ) -> ControlFlow<Exit> {
        let mut trail = Trail::new(start);
        let mut nodes = vec![(start, memory, estimate)];
        self.enter(start, self.bound, 0)?;
        trail.branch(self.problem, start);
        while let Some((mv, next)) = trail.next_move() {
            nodes.truncate(trail.depth() + 1);
            let budget = self.bound - trail.depth() as u32;
            let Some((memory, estimate)) = self.step(nodes[trail.depth()], mv, next, budget) else {
                continue;
            };
            nodes.push((next, memory, estimate));
            trail.take(mv, next);
            let flow = self.enter(
                next,
                budget - 1,
                trail.bytes().saturating_add(array_bytes(&nodes)),
            );
            if flow.is_break() {
                self.path = trail.into_moves_last_first();
                return flow;
            }
            trail.branch(self.problem, next);
        }
        Continue(())
    }

    /// Counts the expansion of `state`, unless it is a goal or a limit forbids that.
    #[inline(always)]
    fn enter(&mut self, state: P::State, budget: u32, bytes: u64) -> ControlFlow<Exit> {
        if self.problem.is_goal(state) {
            return Break(Exit::Goal);
        }
        if self.meter.is_due()
            && let Err(limit) = self.pause(state, budget, bytes)
        {
            return Break(Exit::Stopped(limit));
        }
        self.meter.add(Counters::new(1, 0));
        Continue(())
    }

    #[cold]
    #[inline(never)]
    fn pause(&mut self, state: P::State, budget: u32, bytes: u64) -> Result<(), Limit> {
        self.meter
            .allowance(|| bytes.saturating_add(self.problem.held_bytes()))?;
        if let Some(observe) = self.observer {
            observe(Expansion::new(state, self.bound - budget));
        }
        Ok(())
    }

    /// The memory and the estimate after a move, unless the rule or the bound cuts it off.
    #[inline(always)]
    fn step(
        &mut self,
        (state, memory, estimate): (P::State, R::Memory, H::Estimate),
        mv: P::Move,
        next: P::State,
        budget: u32,
    ) -> Option<(R::Memory, H::Estimate)> {
        let memory = self.rule.step(self.problem, memory, state, mv)?;
        self.meter.generate(true);
        let estimate = self
            .heuristic
            .update(self.problem, estimate, state, mv, next);
        if self.heuristic.is_dead_end(estimate) {
            return None;
        }
        let needed = estimate.into().saturating_add(1);
        if needed > budget {
            self.excess = self.excess.min(needed - budget);
            return None;
        }
        Some((memory, estimate))
    }
}

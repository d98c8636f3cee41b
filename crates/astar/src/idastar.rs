//! IDA*: depth-first searches under a rising bound on `f = g + h`, the cost so far and the estimate.
//!
//! Each round raises the bound to the least `f` that the last round cut off, so with an admissible
//! heuristic the first goal found is a nearest one. Only the current path is held. A packed state
//! is changed in a register and its parent stays in the caller's frame, so to undo a move is just
//! to return. A round that may go too deep for the call stack keeps its path on the heap, and so
//! does any round with costs, whose [bounds](crate::bounds) rise in larger steps.

use std::ops::ControlFlow::{self, Break, Continue};

use fewest_core::{
    Context, Counters, Expansion, Heuristic, Limit, Meter, Observer, Outcome, Problem, Rule,
};

use rustc_hash::FxHashMap;

use crate::bounds::Bounds;
use crate::frontier::array_bytes;
use crate::trail::Trail;

/// Each move of the path takes a stack frame, so a round with a greater bound does without calls.
pub(crate) const MAX_CALLS: u32 = 2000;
/// No bound keeps a round from trying every path among moves that cost nothing, and there may be
/// vastly many. So with costs it remembers what it paid for its first so many states.
const MAX_REMEMBERED: usize = 1 << 16;

/// A path from `start` to a goal: a cheapest one, if the heuristic is admissible.
///
/// It never steps straight back to the previous state. Only with costs, or past 2,000 moves,
/// does it keep off the rest of its path too. So on an unsolvable instance that
/// [`Problem::is_unsolvable`] misses, it may run until a limit stops it.
///
/// Read [`textbook::idastar`](crate::textbook::idastar()) first. This is the same search with its
/// path on the call stack, estimates that are updated by the move, and no call for a state that is
/// past the bound.
pub fn idastar<'a, P: Problem, H: Heuristic<P>>(
    problem: &P,
    heuristic: &H,
    start: P::State,
    context: impl Into<Context<'a, P::State>>,
) -> Outcome<P::Move>
where
    P::State: 'a,
{
    idastar_under(problem, heuristic, &NoRule, start, context)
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
pub fn idastar_under<'a, P: Problem, H: Heuristic<P>, R: Rule<P>>(
    problem: &P,
    heuristic: &H,
    rule: &R,
    start: P::State,
    context: impl Into<Context<'a, P::State>>,
) -> Outcome<P::Move>
where
    P::State: 'a,
{
    context
        .into()
        .run_by_cost(problem, start, |meter, observer| {
            run(
                problem,
                heuristic,
                rule,
                start,
                meter,
                observer,
                problem.has_costs(),
            )
        })
}

/// The same search, which counts moves whatever they cost.
#[doc(hidden)]
pub fn ids_under<'a, P: Problem, H: Heuristic<P>, R: Rule<P>>(
    problem: &P,
    heuristic: &H,
    rule: &R,
    start: P::State,
    context: impl Into<Context<'a, P::State>>,
) -> Outcome<P::Move>
where
    P::State: 'a,
{
    context.into().run(problem, start, |meter, observer| {
        run(problem, heuristic, rule, start, meter, observer, false)
    })
}

#[inline(always)]
fn run<P: Problem, H: Heuristic<P>, R: Rule<P>>(
    problem: &P,
    heuristic: &H,
    rule: &R,
    start: P::State,
    meter: &mut Meter,
    mut observer: Observer<P::State>,
    by_cost: bool,
) -> Result<Option<Vec<P::Move>>, Limit> {
    let estimate = heuristic.estimate(problem, start);
    if heuristic.is_dead_end(estimate) {
        return Ok(None);
    }

    if by_cost {
        let mut round = Round::new(problem, heuristic, rule, meter, 0, &mut observer);
        let found = round.deepen_by_cost(start, estimate);
        *meter = round.meter;
        return found;
    }
    deepen(problem, meter, estimate.into(), |meter, bound| {
        let root = Node::root(start, estimate);
        round(problem, heuristic, rule, root, meter, bound, &mut observer)
    })
}

/// A state on a path, and what the search knows there.
#[derive(Clone, Copy)]
pub struct Node<S, M, E> {
    /// The state before it, or at the start, itself.
    pub parent: S,
    /// The state.
    pub state: S,
    /// The rule's.
    pub memory: M,
    /// The heuristic's.
    pub estimate: E,
}

impl<S: Copy, M: Default, E> Node<S, M, E> {
    #[inline(always)]
    pub(crate) fn root(start: S, estimate: E) -> Self {
        Self {
            parent: start,
            state: start,
            memory: M::default(),
            estimate,
        }
    }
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

/// One round for [`deepen`], below `node`. Only the root may have a bound above [`MAX_CALLS`].
#[inline(always)]
pub(crate) fn round<P: Problem, H: Heuristic<P>, R: Rule<P>>(
    problem: &P,
    heuristic: &H,
    rule: &R,
    node: Node<P::State, R::Memory, H::Estimate>,
    meter: &mut Meter,
    bound: u32,
    observer: &mut Observer<P::State>,
) -> ControlFlow<End<P::Move>, u32> {
    let mut round = Round::new(problem, heuristic, rule, meter, bound, observer);

    let flow = if bound <= MAX_CALLS {
        round.descend(node.parent, node.state, node.memory, node.estimate, bound)
    } else {
        round.descend_far(node.state, node.estimate, None)
    };
    *meter = round.meter;
    round.path.reverse();
    match flow {
        Break(Exit::Goal) => Break(Ok(round.path)),
        Break(Exit::Stopped(limit)) => Break(Err(limit)),
        Break(Exit::GivenUp) => unreachable!("only a round with costs is given up"),
        Continue(()) => Continue(round.excess),
    }
}

enum Exit {
    Goal,
    Stopped(Limit),
    GivenUp,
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
    /// With costs, what that path costs, once there is one.
    best: Option<u32>,
}

impl<'a, 'o, P: Problem, H: Heuristic<P>, R: Rule<P>> Round<'a, 'o, P, H, R> {
    #[inline(always)]
    fn new(
        problem: &'a P,
        heuristic: &'a H,
        rule: &'a R,
        meter: &Meter,
        bound: u32,
        observer: &'a mut Observer<'o, P::State>,
    ) -> Self {
        Self {
            problem,
            heuristic,
            rule,
            meter: *meter,
            observer,
            bound,
            excess: u32::MAX,
            path: Vec::new(),
            best: None,
        }
    }

    /// All the rounds of a search with costs.
    fn deepen_by_cost(
        &mut self,
        start: P::State,
        estimate: H::Estimate,
    ) -> Result<Option<Vec<P::Move>>, Limit> {
        let mut bounds = Bounds::new(estimate.into());
        while self.best.is_none_or(|best| u64::from(best) > bounds.proved) {
            self.meter
                .prove(bounds.proved.try_into().map_err(|_| Limit::Cost)?);
            self.problem.stopped_by().map_or(Ok(()), Err)?;
            let ((bound, allowed), before) = (bounds.next(), self.meter.counters().expanded);
            (self.bound, self.excess) = (
                self.best.map_or(bound, |best| bound.min(best - 1)),
                u32::MAX,
            );
            match self.descend_far(start, estimate, Some(before.saturating_add(allowed))) {
                Break(Exit::Stopped(limit)) => return Err(limit),
                Break(Exit::GivenUp) => bounds.given_up(),
                Break(Exit::Goal) => break,
                Continue(()) if self.excess == u32::MAX => break,
                Continue(()) => {
                    // A goal has lowered the bound to just below its cost, or else it has stayed.
                    let least = u64::from(self.bound) + u64::from(self.excess);
                    bounds.finished(least, self.meter.counters().expanded - before);
                }
            }
        }
        self.path.reverse();
        Ok(self.best.map(|_| std::mem::take(&mut self.path)))
    }

    /// Searches below `state`, from which the bound leaves `budget` moves.
    fn descend(
        &mut self,
        parent: P::State,
        state: P::State,
        memory: R::Memory,
        estimate: H::Estimate,
        budget: u32,
    ) -> ControlFlow<Exit> {
        if self.problem.is_goal(state) {
            return Break(Exit::Goal);
        }
        if self.meter.is_due() {
            let depth = self.bound - budget;
            self.pause(
                Expansion::new(state, depth, depth as usize).guided(depth, estimate.into()),
                0,
            )?;
        }
        self.meter.add(Counters::new(1, 0));
        let mut flow = Continue(());
        self.problem.for_each_move(
            state,
            #[inline(always)]
            |mv, next| {
                if flow.is_break() || next == state || next == parent {
                    return;
                }
                if let Some((memory, estimate)) =
                    self.step((state, memory, estimate), mv, next, 1, budget)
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

    /// The same search, with its path on the heap. It enters no state twice on one path. It counts
    /// costs if there is a count of expansions at which it `gives_up`.
    #[inline(never)]
    fn descend_far(
        &mut self,
        start: P::State,
        estimate: H::Estimate,
        gives_up: Option<u64>,
    ) -> ControlFlow<Exit> {
        let by_cost = self.problem.has_costs() && gives_up.is_some();
        let (mut trail, mut paid) = (Trail::new(start), FxHashMap::default());
        let mut nodes = vec![((start, R::Memory::default(), estimate), 0)];
        loop {
            let (depth, ((state, _, estimate), g)) = (trail.depth(), nodes[trail.depth()]);
            if self.problem.is_goal(state) {
                (self.path, self.best) = (trail.moves_last_first(), Some(g));
                if !by_cost || g <= self.meter.lower_bound() {
                    return Break(Exit::Goal);
                }
                (self.bound, self.excess) = (g - 1, 1);
            } else {
                if gives_up == Some(self.meter.counters().expanded) {
                    return Break(Exit::GivenUp);
                }
                if self.meter.is_due() {
                    let remembered = 2 * paid.capacity() * size_of::<(P::State, R::Memory, u32)>();
                    let bytes = trail
                        .bytes()
                        .saturating_add(array_bytes(&nodes))
                        .saturating_add(remembered as u64);
                    self.pause(
                        Expansion::new(state, depth as u32, depth).guided(g, estimate.into()),
                        bytes,
                    )?;
                }
                self.meter.add(Counters::new(1, 0));
                trail.branch(self.problem, state);
            }
            loop {
                let Some((mv, next, cost)) = trail.next_move() else {
                    return Continue(());
                };
                nodes.truncate(trail.depth() + 1);
                let ((node, g), cost) = (nodes[trail.depth()], if by_cost { cost } else { 1 });
                let Some(budget) = self.bound.checked_sub(g) else {
                    continue;
                };
                let excess = self.excess;
                let Some((memory, estimate)) = self.step(node, mv, next, cost, budget) else {
                    // No higher bound is needed for a state that has been entered already.
                    if by_cost && size_of::<R::Memory>() == 0 && paid.contains_key(&(next, node.1))
                    {
                        self.excess = excess;
                    }
                    continue;
                };
                if by_cost {
                    let has_room = paid.len() < MAX_REMEMBERED;
                    match paid.get_mut(&(next, memory)) {
                        Some(least) if *least <= g + cost => continue,
                        Some(least) => *least = g + cost,
                        None if has_room => _ = paid.insert((next, memory), g + cost),
                        None => {}
                    }
                }
                nodes.push(((next, memory, estimate), g + cost));
                trail.take(mv, next);
                break;
            }
        }
    }

    /// Looks at the limits before an expansion. All that IDA* holds is its path, so the frontier
    /// that an observer is shown is the states above this one.
    #[cold]
    #[inline(never)]
    fn pause(&mut self, expansion: Expansion<P::State>, bytes: u64) -> ControlFlow<Exit> {
        let mut allowed = self
            .meter
            .allowance(|| bytes.saturating_add(self.problem.held_bytes()))
            .map(drop);
        if let (Ok(()), Some(observe)) = (allowed, &mut self.observer) {
            allowed = observe(expansion.amid(&self.meter, None));
        }
        allowed.map_or_else(|limit| Break(Exit::Stopped(limit)), Continue)
    }

    /// The memory and the estimate after a move, unless the rule or the bound cuts it off.
    #[inline(always)]
    fn step(
        &mut self,
        (state, memory, estimate): (P::State, R::Memory, H::Estimate),
        mv: P::Move,
        next: P::State,
        cost: u32,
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
        let needed = estimate.into().saturating_add(cost);
        if needed > budget {
            self.excess = self.excess.min(needed - budget);
            return None;
        }
        Some((memory, estimate))
    }
}

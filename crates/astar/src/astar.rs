//! A*: always expand the state with the least `f = g + h`, the cost so far and the estimate.
//!
//! With an admissible heuristic, some state of an optimal path is always waiting with an `f` no
//! greater than the optimum, so no worse goal leaves the frontier first. A state that is reached
//! again by a shorter way is expanded again, so the heuristic need not be consistent.
//!
//! One that [is](Heuristic::is_consistent) saves work twice. A state is first taken by a shortest
//! way, so a set serves in place of the depths. And `f` never falls, so a child that keeps its
//! parent's `f` is the best that waits, and need not be sorted into the frontier.
//!
//! Duplicates are dropped when they leave the frontier, not when they enter it. Many never leave,
//! so that saves look-ups, and a push waits for none.

use fewest_core::store::{Container, Depths, Set, Store};
use fewest_core::{
    Context, Counters, Expansion, Found, Heuristic, Limit, Meter, Observer, Outcome, Problem,
    moves_along,
};

use crate::frontier::{Frontier, array_bytes};
use crate::wheel::Wheel;

/// A* search. It keeps its memory from one search to the next.
///
/// Read [`textbook::astar`](crate::textbook::astar()) first. This is the same search with buckets for
/// its heap, an array for its map of parents, and estimates that are updated by the move.
pub struct AStar<P: Problem, H: Heuristic<P>, S: Store<P>> {
    seen: Seen<P, S>,
    /// Each node's state, parent and estimate. A `Node` here would bring its padding along.
    frontier: Frontier<(P::State, u32, H::Estimate)>,
    /// It takes the place of `frontier` where moves have costs.
    wheel: Wheel<(P::State, u32, H::Estimate)>,
    /// The nodes that left the frontier and were no duplicates.
    taken: Vec<Node<P::State>>,
}

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    /// An index into `taken`. The start is its own parent.
    parent: u32,
}

impl<P: Problem, H: Heuristic<P>, S: Store<P>> AStar<P, H, S> {
    /// A search that keeps the states that it has taken in a store of this kind.
    #[allow(
        clippy::needless_pass_by_value,
        reason = "a store is a name for a type"
    )]
    pub fn new(store: S) -> Self {
        Self {
            seen: Seen::new(&store),
            wheel: Wheel::default(),
            frontier: Frontier::default(),
            taken: Vec::new(),
        }
    }

    /// A path from `start` to a goal: a cheapest one, if the heuristic is admissible.
    pub fn search<'a>(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        context: impl Into<Context<'a, P::State>>,
    ) -> Outcome<P::Move>
    where
        P::State: 'a,
    {
        context
            .into()
            .run_by_cost(problem, start, |meter, observer| {
                let result = if problem.has_costs() {
                    self.run::<true>(problem, heuristic, start, meter, observer)
                } else {
                    self.run::<false>(problem, heuristic, start, meter, observer)
                };
                let states = self.taken.iter().map(|node| node.state);
                self.seen.clear(problem, heuristic.is_consistent(), states);
                self.frontier.clear();
                self.taken.clear();
                result
            })
    }

    /// `COSTS` is [`Problem::has_costs`], as a constant, so that a puzzle without any pays nothing.
    #[inline(never)]
    fn run<const COSTS: bool>(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        meter: &mut Meter,
        mut observer: Observer<P::State>,
    ) -> Found<P::Move> {
        let Self {
            seen,
            frontier,
            wheel,
            taken,
        } = self;
        let is_consistent = heuristic.is_consistent();
        meter.check(seen.bytes(problem, is_consistent, 1))?;
        seen.open(problem, is_consistent);
        let estimate = heuristic.estimate(problem, start);
        if heuristic.is_dead_end(estimate) {
            return Ok(None);
        }
        if COSTS {
            wheel.begin(estimate.into().into(), (start, 0, estimate));
        } else {
            frontier.push(0, estimate.into(), (start, 0, estimate));
        }
        // For an observer, the moves to each node that was taken.
        let mut depths = Vec::new();
        let mut too_dear = Vec::new();
        while let Some(((state, parent, estimate), g)) = if COSTS {
            wheel.pop().map(g_of)
        } else {
            frontier.pop()
        } {
            if !seen.take(problem, is_consistent, state, g) {
                continue;
            }
            let id = taken.len() as u32;
            taken.push(Node { state, parent });
            if problem.is_goal(state) {
                return Ok(Some(self.path_to(problem, id, if COSTS { 0 } else { g })));
            }
            let h: u32 = estimate.into();
            if meter.is_due() {
                meter.prove(g.saturating_add(h));
                let held = [
                    seen.bytes(problem, is_consistent, taken.len()),
                    if COSTS {
                        wheel.bytes() + array_bytes(&too_dear)
                    } else {
                        frontier.bytes()
                    },
                    array_bytes(taken),
                    problem.held_bytes(),
                ];
                meter.allowance(|| held.into_iter().fold(0, u64::saturating_add))?;
                if let Some(observe) = &mut observer {
                    depths.push(depths.get(parent as usize).map_or(0, |depth| depth + 1));
                    let len = if COSTS { wheel.len() } else { frontier.len() };
                    let queues = (COSTS.then_some(&*wheel), &*frontier);
                    let waiting =
                        |visit: &mut dyn FnMut(Expansion<_>)| list(queues, &depths, visit);
                    let expansion = Expansion::new(state, depths[id as usize], len).guided(g, h);
                    observe(
                        expansion
                            .child_of((id > 0).then_some(parent))
                            .amid(meter, Some(&waiting)),
                    )?;
                }
            }
            let (parent, mut generated) = (taken[parent as usize].state, 0);
            for_each_step::<COSTS, P>(
                problem,
                state,
                #[inline(always)]
                |mv, next, cost| {
                    generated += 1;
                    // The parent was reached for no more, so it is sure to be a duplicate.
                    if next == parent {
                        return;
                    }
                    let estimate = heuristic.update(problem, estimate, state, mv, next);
                    if heuristic.is_dead_end(estimate) {
                        return;
                    }
                    let item = (next, id, estimate);
                    if !COSTS && is_consistent && estimate.into() < h {
                        frontier.push_best(g + 1, item);
                    } else if !COSTS {
                        frontier.push(g + 1, estimate.into(), item);
                    } else if let Some(g) = g.checked_add(cost) {
                        wheel.push(u64::from(g) + u64::from(estimate.into()), item);
                    } else {
                        too_dear.push(next);
                    }
                },
            );
            meter.add(Counters::new(1, generated));
        }
        // A state that was past the limit one way may have been expanded by another.
        for state in too_dear {
            if seen.take(problem, is_consistent, state, u32::MAX) {
                taken.push(Node { state, parent: 0 });
                return Err(Limit::Cost);
            }
        }
        Ok(None)
    }

    /// The path has at least so many `moves`.
    fn path_to(&self, problem: &P, mut id: u32, moves: u32) -> Vec<P::Move> {
        let mut way = Vec::with_capacity(moves as usize + 1);
        while id != 0 {
            way.push(self.taken[id as usize].state);
            id = self.taken[id as usize].parent;
        }
        way.push(self.taken[0].state);
        way.reverse();
        moves_along(problem, &way)
    }
}

/// [`Problem::for_each_step`], which asks for no cost unless there are `COSTS`.
#[inline(always)]
fn for_each_step<const COSTS: bool, P: Problem>(
    problem: &P,
    state: P::State,
    mut visit: impl FnMut(P::Move, P::State, u32),
) {
    if COSTS {
        return problem.for_each_step(state, visit);
    }
    problem.for_each_move(
        state,
        #[inline(always)]
        |mv, next| {
            if next != state {
                visit(mv, next, 1);
            }
        },
    );
}

/// The states that were taken: in the set if the heuristic `is_consistent`, and else with their
/// depths. The other container stays empty.
pub(crate) struct Seen<P: Problem, S: Store<P>> {
    pub(crate) set: S::Set,
    pub(crate) depths: S::Depths,
}

impl<P: Problem, S: Store<P>> Seen<P, S> {
    pub(crate) fn new(store: &S) -> Self {
        Self {
            set: store.set(),
            depths: store.depths(),
        }
    }

    fn bytes(&self, problem: &P, is_consistent: bool, len: usize) -> u64 {
        if is_consistent {
            self.set.bytes(problem, len)
        } else {
            self.depths.bytes(problem, len)
        }
    }

    fn open(&mut self, problem: &P, is_consistent: bool) {
        if is_consistent {
            self.set.open(problem);
        } else {
            self.depths.open(problem);
        }
    }

    /// Records a state unless it is a duplicate, and tells whether it did.
    #[inline(always)]
    fn take(&mut self, problem: &P, is_consistent: bool, state: P::State, depth: u32) -> bool {
        if is_consistent {
            self.set.insert(problem, state)
        } else {
            self.depths.improve(problem, state, depth)
        }
    }

    fn clear(
        &mut self,
        problem: &P,
        is_consistent: bool,
        held: impl ExactSizeIterator<Item = P::State>,
    ) {
        if is_consistent {
            self.set.clear(problem, held);
        } else {
            self.depths.clear(problem, held);
        }
    }
}

/// An entry of the wheel with its `g`, in place of its `f`.
#[inline(always)]
fn g_of<S, E: Copy + Into<u32>>((item, f): ((S, u32, E), u64)) -> ((S, u32, E), u32) {
    let g = f - u64::from(item.2.into());
    (item, g as u32)
}

/// The wheel, where there are costs, and the frontier that serves where there are none.
type Queues<'a, T> = (Option<&'a Wheel<T>>, &'a Frontier<T>);

/// Shows an observer the entries that wait. `depths` are those of the nodes that were taken.
fn list<S: Copy, E: Copy + Into<u32>>(
    (wheel, frontier): Queues<(S, u32, E)>,
    depths: &[u32],
    visit: &mut dyn FnMut(Expansion<S>),
) {
    let mut show = |((state, parent, estimate), g): ((S, u32, E), u32)| {
        let entry = Expansion::new(state, depths[parent as usize] + 1, 0);
        visit(entry.guided(g, estimate.into()).child_of(Some(parent)));
    };
    match wheel {
        Some(wheel) => wheel.list(&mut |&item, f| show(g_of((item, f)))),
        None => frontier.list(&mut |&item, g| show((item, g))),
    }
}

//! Two ways in which people write a search with two queues wrongly. Both stop at the first contact
//! in the middle of a layer, so the path may not be a shortest one.
//!
//! Whether such a search fails on an instance depends on the order in which it tries the moves, so
//! that order is an argument here.

use fewest_core::{Context, Outcome, Problem, Reversible, moves_along};
use rustc_hash::FxHashMap;

/// A wrong search with two queues. Side 0 searches from the start, and side 1 from the goals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TwoQueues {
    /// The sides take turns to expand one state, and look for contact whenever they add a state.
    Alternating,
    /// Each round takes a state from both sides and looks for contact, and only then expands the
    /// two states. The number is the side that goes first.
    BothAtOnce(usize),
}

impl TwoQueues {
    /// The path through the first contact, when the moves are tried in this `order`.
    pub fn search<P: Reversible>(
        self,
        problem: &P,
        order: &[P::Move],
        start: P::State,
        context: Context<P::State>,
    ) -> Outcome<P::Move> {
        context.run(problem, start, |meter, _| {
            let mut sides = [Side::new([start]), Side::new(problem.goals())];
            let mut turn = usize::from(self == Self::BothAtOnce(1));
            let contact = 'search: loop {
                if sides.iter().any(Side::is_exhausted) {
                    return Ok(None);
                }
                if self == Self::BothAtOnce(turn) {
                    for side in [turn, 1 - turn] {
                        let front = sides[side].queue[sides[side].taken];
                        if sides[1 - side].parents.contains_key(&front) {
                            break 'search front;
                        }
                    }
                }
                meter.expand(|| 0)?;
                let before = sides[turn].queue.len();
                sides[turn].expand(problem, order);
                for added in &sides[turn].queue[before..] {
                    if self == Self::Alternating && sides[1 - turn].parents.contains_key(added) {
                        break 'search *added;
                    }
                }
                turn = 1 - turn;
            };
            let mut way = sides[0].way_to(contact);
            way.extend(sides[1].way_to(contact).into_iter().rev().skip(1));
            Ok(Some(moves_along(problem, &way)))
        })
    }
}

/// The first `count` states that one side takes from its queue if it begins at `end`. Each is given
/// as the whole way from `end` to it. What a side does never depends on the other side.
pub fn first_ways<P: Problem>(
    problem: &P,
    order: &[P::Move],
    end: P::State,
    count: usize,
) -> Vec<Vec<P::State>> {
    let mut side = Side::new([end]);
    while side.queue.len() < count && !side.is_exhausted() {
        side.expand(problem, order);
    }
    let states = side.queue.iter().take(count);
    states.map(|&state| side.way_to(state)).collect()
}

/// The breadth-first search from one end.
struct Side<P: Problem> {
    /// Every state that has been added, in the order of adding.
    queue: Vec<P::State>,
    /// How many states of the queue have been expanded.
    taken: usize,
    parents: FxHashMap<P::State, Option<P::State>>,
}

impl<P: Problem> Side<P> {
    fn new(ends: impl IntoIterator<Item = P::State>) -> Self {
        let queue: Vec<_> = ends.into_iter().collect();
        Self {
            parents: queue.iter().map(|&end| (end, None)).collect(),
            taken: 0,
            queue,
        }
    }

    fn is_exhausted(&self) -> bool {
        self.taken == self.queue.len()
    }

    /// Takes the next state, and adds its new successors.
    fn expand(&mut self, problem: &P, order: &[P::Move]) {
        let state = self.queue[self.taken];
        self.taken += 1;
        for &mv in order {
            let next = problem.apply(state, mv);
            self.parents.entry(next).or_insert_with(|| {
                self.queue.push(next);
                Some(state)
            });
        }
    }

    /// The states from this side's end to one that it has seen.
    fn way_to(&self, state: P::State) -> Vec<P::State> {
        let mut way: Vec<_> = std::iter::successors(Some(state), |it| self.parents[it]).collect();
        way.reverse();
        way
    }
}

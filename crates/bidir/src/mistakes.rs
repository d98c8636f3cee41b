//! The ways in which people write a search with two queues, and stop it at the first contact.

use fewest_core::{Context, Limit, Meter, Outcome, Problem, Reversible, moves_along};
use rustc_hash::FxHashMap;

/// What is done at one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// One side takes a state and expands it.
    State,
    /// One side does so for a whole layer.
    Layer,
    /// Each side takes a state, and only then are both expanded.
    BothAtOnce,
}

/// When a state is looked for among those that the other side has seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    OnAdding,
    OnTaking,
}

/// One member of the family.
#[derive(Clone)]
pub struct TwoQueues<M> {
    /// The side that goes first: 0 for the start's, 1 for the goal's.
    pub first: usize,
    pub turn: Turn,
    pub contact: Contact,
    pub order: Vec<M>,
}

impl<M: Copy> TwoQueues<M> {
    /// The twelve members that try the moves in this order.
    pub fn with_order(order: &[M]) -> Vec<Self> {
        let mut members = Vec::new();
        for turn in [Turn::State, Turn::Layer, Turn::BothAtOnce] {
            for contact in [Contact::OnAdding, Contact::OnTaking] {
                members.extend([0, 1].map(|first| Self {
                    first,
                    turn,
                    contact,
                    order: order.to_vec(),
                }));
            }
        }
        members
    }

    /// The path through the first contact, which may not be a shortest one.
    pub fn search<P: Reversible<Move = M>>(
        &self,
        problem: &P,
        start: P::State,
        context: Context<P::State>,
    ) -> Outcome<M> {
        context.run(problem, start, |meter, _| self.run(problem, start, meter))
    }

    fn run<P: Reversible<Move = M>>(
        &self,
        problem: &P,
        start: P::State,
        meter: &mut Meter,
    ) -> Result<Option<Vec<M>>, Limit> {
        let mut sides = [Side::<P>::new([start]), Side::new(problem.goals())];
        let mut mover = self.first;
        let contact = 'search: loop {
            if sides.iter().any(|side| side.waiting() == 0) {
                return Ok(None);
            }
            let (movers, count) = match self.turn {
                Turn::State => (&[mover][..], 1),
                Turn::Layer => (&[mover][..], sides[mover].waiting()),
                Turn::BothAtOnce => (&[self.first, 1 - self.first][..], 1),
            };
            for _ in 0..count {
                for &side in movers.iter().filter(|_| self.contact == Contact::OnTaking) {
                    let state = sides[side].front();
                    if sides[1 - side].has_seen(state) {
                        break 'search state;
                    }
                }
                for &side in movers {
                    meter.expand(|| 0)?;
                    let before = sides[side].queue.len();
                    sides[side].expand(problem, &self.order);
                    let added = sides[side].queue[before..].iter();
                    for &state in added.filter(|_| self.contact == Contact::OnAdding) {
                        if sides[1 - side].has_seen(state) {
                            break 'search state;
                        }
                    }
                }
            }
            mover = 1 - mover;
        };
        let mut way = sides[0].way_to(contact);
        way.extend(sides[1].way_to(contact).into_iter().rev().skip(1));
        Ok(Some(moves_along(problem, &way)))
    }
}

/// Every order of the `moves`, beginning with the one given.
pub fn orders<M: Copy>(moves: &[M]) -> Vec<Vec<M>> {
    if moves.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for first in 0..moves.len() {
        let mut rest = moves.to_vec();
        let first = rest.remove(first);
        all.extend(
            orders(&rest)
                .iter()
                .map(|rest| [&[first], &rest[..]].concat()),
        );
    }
    all
}

/// The breadth-first search from one end. What it does never depends on the other.
pub struct Side<P: Problem> {
    /// Every state that has been added, in that order.
    pub queue: Vec<P::State>,
    taken: usize,
    /// An end is its own parent.
    parents: FxHashMap<P::State, P::State>,
}

impl<P: Problem> Side<P> {
    pub fn new(ends: impl IntoIterator<Item = P::State>) -> Self {
        let queue: Vec<_> = ends.into_iter().collect();
        Self {
            parents: queue.iter().map(|&end| (end, end)).collect(),
            taken: 0,
            queue,
        }
    }

    pub fn waiting(&self) -> usize {
        self.queue.len() - self.taken
    }

    fn front(&self) -> P::State {
        self.queue[self.taken]
    }

    fn has_seen(&self, state: P::State) -> bool {
        self.parents.contains_key(&state)
    }

    /// Takes the next state, and adds its new successors.
    pub fn expand(&mut self, problem: &P, order: &[P::Move]) {
        let state = self.front();
        self.taken += 1;
        for &mv in order {
            let next = problem.apply(state, mv);
            self.parents.entry(next).or_insert_with(|| {
                self.queue.push(next);
                state
            });
        }
    }

    /// The states from this side's end to one that it has seen.
    pub fn way_to(&self, state: P::State) -> Vec<P::State> {
        let parent = |state: &P::State| Some(self.parents[state]).filter(|it| it != state);
        let mut way: Vec<_> = std::iter::successors(Some(state), parent).collect();
        way.reverse();
        way
    }
}

//! Weighted A*: always expand the state with the least `depth + W × estimate`, where a state's depth
//! is the cost of the way to it. Greedy search is the same with no weight on the depth.
//!
//! With an admissible heuristic, some state of an optimal path is always waiting with a priority
//! of at most W times the optimum. So no longer path leaves the frontier, and each priority that
//! does, over W, is a lower bound. That needs a state which is reached again by a shorter way to be
//! expanded again, unless the heuristic is consistent: then every state is first expanded at no
//! more than W times its true depth, which is enough.
//!
//! The least `depth + estimate` that is waiting is a second lower bound, and mostly the better one.
//! It holds only if the shorter ways that were passed over count as waiting.
//!
//! This search is for large spaces, whose states are large too. So it holds each state once, when
//! it is expanded: the frontier holds moves, and the hash table holds indices.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Mutex, PoisonError};

use fewest_core::store::{Container, Depths, Set, Store};
use fewest_core::{
    Context, Expansion, Factor, Found, Heuristic, Meter, Observer, Outcome, Problem,
};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::astar::Seen;
use crate::frontier::array_bytes;

/// Weighted A* search. It keeps its memory from one search to the next.
///
/// ```
/// use fewest_astar::{WeightedAStar, tiles::LinearConflict};
/// use fewest_core::tiles::{Shape, Tiles};
/// use fewest_core::{Factor, Limits};
///
/// let shape = Shape::new(4, 4)?;
/// let tiles = Tiles::new(shape, shape.ordered());
/// // The fewest moves are 80.
/// let start = shape.board(&[0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1])?;
/// let mut search = WeightedAStar::new(Factor::new(2.0)?);
/// let outcome = search.search(&tiles, &LinearConflict::new(&tiles), start, &Limits::NONE);
/// assert!(outcome.lower_bound <= Some(80) && outcome.moves() <= Some(160));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct WeightedAStar<P: Problem> {
    /// Greedy search has none.
    factor: Option<Factor>,
    /// The nodes that were expanded. The first is the start.
    taken: Vec<Node<P>>,
    /// For each state among them, its hash and the index of its shallowest node.
    seen: HashTable<(u32, u32)>,
    /// It takes the place of that table if the caller has chosen it.
    store: Option<Box<dyn Visits<P>>>,
}

struct Node<P: Problem> {
    state: P::State,
    depth: u32,
    /// The parent's index, and the move from it.
    from: Option<(u32, P::Move)>,
}

/// The least comes first: by priority, and then by the estimate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// In thousandths.
    priority: u64,
    estimate: u32,
    depth: u32,
}

impl Key {
    #[inline(always)]
    fn new([of_depth, of_estimate]: [u64; 2], depth: u32, estimate: u32) -> Self {
        Self {
            priority: of_depth * u64::from(depth) + of_estimate * u64::from(estimate),
            estimate,
            depth,
        }
    }

    fn shown<S>(self, expansion: Expansion<S>) -> Expansion<S> {
        Expansion {
            f: self.priority,
            ..expansion.guided(self.depth, self.estimate)
        }
    }

    fn unweighted(self) -> u32 {
        self.depth.saturating_add(self.estimate)
    }
}

/// A stack for each key. Without costs there are few.
struct Frontier<T> {
    buckets: BTreeMap<Key, Vec<T>>,
    /// Small stacks that were emptied. Most keys last for a few expansions.
    spare: Vec<Vec<T>>,
    len: usize,
    /// The least `depth + estimate` of a node that left and was not expanded, but was no duplicate.
    passed_over: u32,
}

impl<T> Frontier<T> {
    fn push(&mut self, key: Key, item: T) {
        let stack = || self.spare.pop().unwrap_or_default();
        self.buckets.entry(key).or_insert_with(stack).push(item);
        self.len += 1;
    }

    fn pop(&mut self) -> Option<(Key, T)> {
        let mut bucket = self.buckets.first_entry()?;
        let (key, item) = (*bucket.key(), bucket.get_mut().pop()?);
        if bucket.get().is_empty() {
            let stack = bucket.remove();
            self.spare.extend((stack.capacity() <= 64).then_some(stack));
        }
        self.len -= 1;
        Some((key, item))
    }

    /// The second lower bound, while the node with the key `current` is out of the frontier.
    fn lower_bound(&self, current: Key) -> u32 {
        let waiting = self.buckets.keys().chain([&current]);
        waiting.fold(self.passed_over, |least, key| least.min(key.unweighted()))
    }

    /// A stack has room for four, and may have as much room again as it holds.
    fn bytes(&self) -> u64 {
        2 * (self.len * size_of::<T>() + self.buckets.len() * size_of::<(Key, Vec<T>, T)>()) as u64
    }
}

impl<P: Problem> WeightedAStar<P> {
    /// A search whose paths cost at most `factor` times the least.
    pub fn new(factor: Factor) -> Self {
        Self {
            factor: Some(factor),
            ..Self::greedy()
        }
    }

    /// Greedy best-first search, which goes by the estimate alone, and promises only a path.
    pub fn greedy() -> Self {
        Self {
            factor: None,
            taken: Vec::new(),
            seen: HashTable::new(),
            store: None,
        }
    }

    /// The same search, which keeps the states that it has taken in a store of this kind.
    #[must_use]
    #[allow(
        clippy::needless_pass_by_value,
        reason = "a store is a name for a type"
    )]
    pub fn with_store(mut self, store: impl Store<P> + 'static) -> Self
    where
        P: 'static,
    {
        self.store = Some(Box::new(Mutex::new(Seen::new(&store))));
        self
    }

    /// A path from `start` to a goal, which is within the factor if the heuristic is admissible.
    /// [`Outcome::lower_bound`] tells how near the optimum it is known to be.
    pub fn search<'a, H: Heuristic<P>>(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        context: impl Into<Context<'a, P::State>>,
    ) -> Outcome<P::Move>
    where
        P::State: 'a,
    {
        let mut proved = 0;
        let mut outcome = context
            .into()
            .run_by_cost(problem, start, |meter, observer| {
                let result = self.run(problem, heuristic, start, meter, observer);
                proved = meter.lower_bound();
                self.clear(problem);
                result
            });
        if let Some(cost) = outcome.cost {
            outcome.lower_bound = Some(proved.min(cost));
        }
        // Greedy search takes any heuristic, admissible or not.
        outcome.lower_bound = self.factor.and(outcome.lower_bound);
        outcome
    }

    fn clear(&mut self, problem: &P) {
        if let Some(store) = &mut self.store {
            store.clear(problem, &self.taken);
        }
        // Clearing costs the whole capacity, which short searches must not pay for a long one.
        self.seen.clear();
        self.seen.shrink_to(8 * self.taken.len(), |it| spread(it.0));
        self.taken.clear();
    }

    fn run<H: Heuristic<P>>(
        &mut self,
        problem: &P,
        heuristic: &H,
        start: P::State,
        meter: &mut Meter,
        mut observer: Observer<P::State>,
    ) -> Found<P::Move> {
        let one = Factor::ONE.thousandths();
        let weights = self.factor.map_or([0, one], |it| [one, it.thousandths()]);
        let reopens = self.factor.is_some() && !heuristic.is_consistent();
        if let Some(store) = &mut self.store {
            meter.check(store.bytes(problem, 1))?;
            store.open(problem);
        }
        // For an observer, the moves to each node that was taken.
        let mut moves = Vec::new();
        let mut frontier = Frontier {
            buckets: BTreeMap::new(),
            spare: Vec::new(),
            len: 0,
            passed_over: u32::MAX,
        };
        let estimate = heuristic.estimate(problem, start);
        if heuristic.is_dead_end(estimate) {
            return Ok(None);
        }
        meter.prove(estimate.into());
        frontier.push(Key::new(weights, 0, estimate.into()), (None, estimate));

        while let Some((key, (from, estimate))) = frontier.pop() {
            let parent = from.map_or(start, |(index, _)| self.taken[index as usize].state);
            let state = from.map_or(start, |(_, mv)| problem.apply(parent, mv));
            let (index, depth) = (self.taken.len() as u32, key.depth);
            match self.take(problem, Node { state, depth, from }, reopens) {
                Visit::Taken => {}
                Visit::PassedOver => {
                    frontier.passed_over = frontier.passed_over.min(key.unweighted());
                    continue;
                }
                Visit::Duplicate => continue,
            }
            let over_factor = key.priority.div_ceil(weights[1]);
            meter.prove(over_factor.try_into().unwrap_or(u32::MAX));
            if problem.is_goal(state) {
                meter.prove(frontier.lower_bound(key));
                return Ok(Some(self.path_to(index)));
            }
            if meter.is_due() {
                let held = self.bytes(problem).saturating_add(frontier.bytes());
                let mut allowed = meter
                    .allowance(|| held.saturating_add(problem.held_bytes()))
                    .map(drop);
                if let (Ok(()), Some(observe)) = (allowed, &mut observer) {
                    moves.push(from.map_or(0, |(parent, _)| moves[parent as usize] + 1));
                    let (frontier, moves, taken) = (&frontier, &moves[..], &self.taken[..]);
                    let waiting = move |visit: &mut dyn FnMut(Expansion<_>)| {
                        for (key, stack) in &frontier.buckets {
                            for (parent, mv) in stack.iter().rev().filter_map(|it| it.0) {
                                let state = problem.apply(taken[parent as usize].state, mv);
                                let entry = Expansion::new(state, moves[parent as usize] + 1, 0);
                                visit(key.shown(entry.child_of(Some(parent))));
                            }
                        }
                    };
                    let expansion = Expansion::new(state, moves[index as usize], frontier.len)
                        .child_of(from.map(|it| it.0));
                    allowed = observe(key.shown(expansion.amid(meter, Some(&waiting))));
                }
                allowed.inspect_err(|_| meter.prove(frontier.lower_bound(key)))?;
            }
            meter.add(fewest_core::Counters::new(1, 0));
            problem.for_each_step(
                state,
                #[inline(always)]
                |mv, next, cost| {
                    meter.generate(true);
                    if next != parent {
                        let estimate = heuristic.update(problem, estimate, state, mv, next);
                        if heuristic.is_dead_end(estimate) {
                            return;
                        }
                        let key = Key::new(
                            weights,
                            if problem.has_costs() {
                                depth.saturating_add(cost)
                            } else {
                                depth + 1
                            },
                            estimate.into(),
                        );
                        frontier.push(key, (Some((index, mv)), estimate));
                    }
                },
            );
        }
        Ok(None)
    }

    /// Keeps a node if its state is new, or if it is a shorter way and the search `reopens` states.
    #[inline(always)]
    fn take(&mut self, problem: &P, node: Node<P>, reopens: bool) -> Visit {
        if let Some(store) = &mut self.store {
            let visit = store.visit(problem, node.state, node.depth, reopens);
            self.taken
                .extend(matches!(visit, Visit::Taken).then_some(node));
            return visit;
        }
        let hash = FxBuildHasher.hash_one(node.state) as u32;
        let index = self.taken.len() as u32;
        let is_it = |it: &(u32, u32)| it.0 == hash && self.taken[it.1 as usize].state == node.state;
        match self.seen.entry(spread(hash), is_it, |it| spread(it.0)) {
            Entry::Vacant(free) => _ = free.insert((hash, index)),
            Entry::Occupied(known) if self.taken[known.get().1 as usize].depth <= node.depth => {
                return Visit::Duplicate;
            }
            Entry::Occupied(known) if reopens => known.into_mut().1 = index,
            Entry::Occupied(_) => return Visit::PassedOver,
        }
        self.taken.push(node);
        Visit::Taken
    }

    /// The table is at least 7/16 full, and holds the old one too while it grows.
    fn bytes(&mut self, problem: &P) -> u64 {
        let table = 4 * self.seen.len() * (size_of::<(u32, u32)>() + 1);
        let store = self
            .store
            .as_mut()
            .map(|it| it.bytes(problem, self.taken.len()));
        array_bytes(&self.taken).saturating_add(store.unwrap_or(table as u64))
    }

    fn path_to(&self, goal: u32) -> Vec<P::Move> {
        let from = |index: u32| self.taken[index as usize].from;
        let steps = std::iter::successors(from(goal), |&(parent, _)| from(parent));
        let mut path: Vec<_> = steps.map(|(_, mv)| mv).collect();
        path.reverse();
        path
    }
}

/// What becomes of a node that leaves the frontier.
enum Visit {
    Taken,
    /// Its state was expanded before, by a longer way.
    PassedOver,
    Duplicate,
}

/// A store, whatever its type.
trait Visits<P: Problem>: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn open(&mut self, problem: &P);
    fn visit(&mut self, problem: &P, state: P::State, depth: u32, reopens: bool) -> Visit;
    fn bytes(&mut self, problem: &P, len: usize) -> u64;
    fn clear(&mut self, problem: &P, taken: &[Node<P>]);
}

/// The lock is never taken. It lets threads share a search, as they can one with no store.
impl<P: Problem, S: Store<P>> Visits<P> for Mutex<Seen<P, S>> {
    fn open(&mut self, problem: &P) {
        inside(self).set.open(problem);
        inside(self).depths.open(problem);
    }

    fn visit(&mut self, problem: &P, state: P::State, depth: u32, reopens: bool) -> Visit {
        let Seen { set, depths } = inside(self);
        if !depths.improve(problem, state, depth) {
            Visit::Duplicate
        } else if reopens || set.insert(problem, state) {
            Visit::Taken
        } else {
            Visit::PassedOver
        }
    }

    fn bytes(&mut self, problem: &P, len: usize) -> u64 {
        inside(self).set.bytes(problem, len) + inside(self).depths.bytes(problem, len)
    }

    fn clear(&mut self, problem: &P, taken: &[Node<P>]) {
        inside(self)
            .set
            .clear(problem, taken.iter().map(|it| it.state));
        inside(self)
            .depths
            .clear(problem, taken.iter().map(|it| it.state));
    }
}

fn inside<T>(lock: &mut Mutex<T>) -> &mut T {
    lock.get_mut().unwrap_or_else(PoisonError::into_inner)
}

/// The table reads both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

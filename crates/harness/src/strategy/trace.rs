//! Where a search went.
//!
//! The searches have no hooks, which would slow them. So a search is run a second time, on a
//! problem that counts the states whose moves are asked for.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use fewest_astar::{AStar, idastar};
use fewest_bidir::{Bidir, Turns};
use fewest_core::store::Fx;
use fewest_core::{Heuristic, Limits, Outcome, Problem, Reversible, Rule};
use fewest_naive::Bfs;
use fewest_pruned::{Pruned, UnderRule};
use rustc_hash::FxHashMap;

use super::Directed;
use super::erased::{AnyRule, Make, Source};

/// What one search explored.
#[non_exhaustive]
pub struct Trace<P: Problem> {
    /// Its answer and its counters.
    pub outcome: Outcome<P::Move>,
    /// How many expansions it made 0, 1, 2, … moves from the start.
    pub from_start: Vec<u64>,
    /// The same from the goal, if it searched from both ends.
    pub from_goal: Vec<u64>,
    rule: Option<Make<P, AnyRule<P>>>,
}

impl<P: Problem> Trace<P> {
    /// The index of the first move of `path` that the search's rule forbids, if there is one.
    pub fn forbidden_step(&self, problem: &P, start: P::State, path: &[P::Move]) -> Option<usize> {
        let rule = self.rule.as_ref()?(problem);
        let (mut state, mut memory) = (start, <AnyRule<P> as Rule<P>>::Memory::default());
        for (index, &mv) in path.iter().enumerate() {
            let Some(after) = rule.step(problem, memory, state, mv) else {
                return Some(index);
            };
            (state, memory) = (problem.apply(state, mv), after);
        }
        None
    }
}

/// Repeats the search that had this outcome.
pub(super) trait Tracer<P: Problem>: Send + Sync {
    fn trace(&self, problem: &P, start: P::State, outcome: Outcome<P::Move>) -> Trace<P>;
}

impl<P: Reversible> Tracer<P> for Turns {
    fn trace(&self, problem: &P, start: P::State, outcome: Outcome<P::Move>) -> Trace<P> {
        let observed = Observed::new(problem, start, &outcome);
        observed.log.borrow_mut().add_goals(problem.goals());
        Bidir::new(*self, Fx).search(&observed, start, &as_far_as(&outcome));
        observed.finish(outcome, None)
    }
}

/// Two queues, where the second follows the moves of another problem.
pub(super) struct BothWays;

impl<P: Directed> Tracer<P> for BothWays {
    fn trace(&self, problem: &P, start: P::State, outcome: Outcome<P::Move>) -> Trace<P> {
        let forward = Observed::new(problem, start, &outcome);
        forward.log.borrow_mut().add_goals(problem.goal_states());
        let backward = Observed {
            problem: &problem.reversed(),
            log: Rc::clone(&forward.log),
        };
        let (goals, limits) = (problem.goal_states(), as_far_as(&outcome));
        Bidir::new(Turns::Layers, Fx).search_directed(&forward, &backward, start, goals, &limits);
        forward.finish(outcome, None)
    }
}

/// A search from the start alone.
pub(super) enum OneWay<P: Problem> {
    BreadthFirst,
    AStar(Make<P, AnyHeuristic<P>>),
    IdaStar(Make<P, AnyHeuristic<P>>),
}

type AnyHeuristic<P> = Box<dyn Fn(&P, <P as Problem>::State) -> u32>;

pub(super) fn erase<P: Problem + 'static, H: Heuristic<P> + 'static>(
    source: &Source<P, H>,
) -> Make<P, AnyHeuristic<P>> {
    let prepare = Arc::clone(&source.prepare);
    Arc::new(move |problem| {
        let heuristic = prepare(problem)(problem);
        Box::new(move |problem, state| heuristic.estimate(problem, state).into())
    })
}

impl<P: Problem + Clone + 'static> Tracer<P> for (OneWay<P>, Option<Make<P, AnyRule<P>>>) {
    fn trace(&self, problem: &P, start: P::State, outcome: Outcome<P::Move>) -> Trace<P> {
        let (search, rule) = self;
        let pruning = rule
            .as_ref()
            .map_or_else(AnyRule::none, |make| make(problem));
        let pruned = Pruned::new(problem.clone(), pruning);
        let (start, limits) = (pruned.start(start), as_far_as(&outcome));
        let observed = Observed::new(&pruned, start, &outcome);
        let heuristic = |make: &Make<P, AnyHeuristic<P>>| {
            let heuristic = UnderRule(make(problem));
            move |observed: &Observed<Pruned<P, AnyRule<P>>>, node| {
                heuristic.estimate(observed.problem, node)
            }
        };
        match search {
            OneWay::BreadthFirst => Bfs::new(Fx).search(&observed, start, &limits),
            OneWay::AStar(make) => {
                AStar::new(Fx).search(&observed, &heuristic(make), start, &limits)
            }
            OneWay::IdaStar(make) => {
                observed.log.borrow_mut().nesting = Some(0);
                idastar(&observed, &heuristic(make), start, &limits)
            }
        };
        observed.finish(outcome, rule.clone())
    }
}

/// The limit that stops a second run where the first ended.
fn as_far_as<M>(outcome: &Outcome<M>) -> Limits {
    Limits::new(None, None, Some(outcome.counters.expanded))
}

/// Which end a state was reached from, 0 for the start, and in how few moves.
#[derive(Clone, Copy, Default)]
struct Place {
    side: u8,
    depth: u32,
}

struct Log<S> {
    places: FxHashMap<S, Place>,
    /// A depth-first search expands a state inside its parent's expansion, so its depth is how many
    /// are open, and no state need be kept.
    nesting: Option<u32>,
    /// The expansions still to come. Moves that are asked for after those only recover the path.
    left: u64,
    counts: [Vec<u64>; 2],
}

struct Observed<'a, P: Problem> {
    problem: &'a P,
    log: Rc<RefCell<Log<P::State>>>,
}

impl<'a, P: Problem> Observed<'a, P> {
    fn new(problem: &'a P, start: P::State, outcome: &Outcome<P::Move>) -> Self {
        let log = RefCell::new(Log {
            places: FxHashMap::from_iter([(start, Place::default())]),
            nesting: None,
            left: outcome.counters.expanded,
            counts: Default::default(),
        });
        let log = Rc::new(log);
        Self { problem, log }
    }

    fn finish<Q: Problem>(
        self,
        outcome: Outcome<Q::Move>,
        rule: Option<Make<Q, AnyRule<Q>>>,
    ) -> Trace<Q> {
        let [from_start, from_goal] = std::mem::take(&mut self.log.borrow_mut().counts);
        Trace {
            outcome,
            from_start,
            from_goal,
            rule,
        }
    }
}

impl<S: Copy + Eq + std::hash::Hash> Log<S> {
    fn add_goals(&mut self, goals: impl IntoIterator<Item = S>) {
        let place = Place { side: 1, depth: 0 };
        self.places
            .extend(goals.into_iter().map(|goal| (goal, place)));
    }

    /// Counts an expansion, and gives the place of its successors.
    fn open(&mut self, state: S) -> Place {
        let Place { side, depth } = match self.nesting {
            Some(depth) => Place { side: 0, depth },
            None => self.places.get(&state).copied().unwrap_or_default(),
        };
        if self.left > 0 {
            self.left -= 1;
            let counts = &mut self.counts[usize::from(side)];
            counts.resize(counts.len().max(depth as usize + 1), 0);
            counts[depth as usize] += 1;
        }
        self.nesting = self.nesting.map(|open| open + 1);
        Place {
            side,
            depth: depth + 1,
        }
    }

    fn reach(&mut self, state: S, place: Place) {
        if self.nesting.is_none() {
            let known = self.places.entry(state).or_insert(place);
            if known.side == place.side {
                known.depth = known.depth.min(place.depth);
            }
        }
    }

    fn close(&mut self) {
        self.nesting = self.nesting.map(|open| open - 1);
    }
}

impl<P: Problem> Problem for Observed<'_, P> {
    type State = P::State;
    type Move = P::Move;

    fn moves(&self) -> impl IntoIterator<Item = P::Move> {
        self.problem.moves()
    }

    fn apply(&self, state: P::State, mv: P::Move) -> P::State {
        self.problem.apply(state, mv)
    }

    fn is_goal(&self, state: P::State) -> bool {
        self.problem.is_goal(state)
    }

    fn max_successors(&self, state: P::State) -> usize {
        self.problem.max_successors(state)
    }

    fn for_each_move(&self, state: P::State, mut visit: impl FnMut(P::Move, P::State)) {
        let place = self.log.borrow_mut().open(state);
        self.problem.for_each_move(state, |mv, next| {
            self.log.borrow_mut().reach(next, place);
            visit(mv, next);
        });
        self.log.borrow_mut().close();
    }
}

impl<P: Reversible> Reversible for Observed<'_, P> {
    fn goals(&self) -> impl IntoIterator<Item = P::State> {
        self.problem.goals()
    }

    fn inverse(&self, mv: P::Move) -> P::Move {
        self.problem.inverse(mv)
    }
}

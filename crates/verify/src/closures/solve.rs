//! Searches of two closures, which explore only what they need.

use std::cell::{OnceCell, RefCell};
use std::hash::Hash;

use fewest_core::store::Fx;
use fewest_core::{Answer, Error, ErrorKind, Limit, Limits, Problem};
use fewest_naive::Bfs;
use fewest_space::Dijkstra;

use super::distances::check_total;
use super::moves::Moves;
use fewest_space::Graph;

pub(super) fn solve<S: Clone + Eq + Hash>(
    start: S,
    moves: Moves<'_, S>,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<Option<Vec<S>>, Error> {
    let mut graph = Graph::default();
    let start = graph.insert(start);
    let problem = Lazy {
        graph: RefCell::new(graph),
        moves: RefCell::new(moves),
        is_goal: RefCell::new(is_goal),
        error: OnceCell::new(),
    };
    let outcome = Bfs::new(Fx).search(&problem, start, &Limits::NONE);
    match outcome.answer {
        Answer::Solved(path) => {
            let graph = problem.graph.borrow();
            let numbers = std::iter::once(start).chain(path);
            Ok(Some(numbers.map(|it| graph.state(it).clone()).collect()))
        }
        Answer::Unsolvable => Ok(None),
        Answer::Stopped(_) => {
            let full = || ErrorKind::TooLarge.error("the search holds as many states as it can");
            Err(problem.error.into_inner().unwrap_or_else(full))
        }
    }
}

/// Costs here have 64 bits, which those of a [`Problem`] have not.
pub(super) fn cheapest<S: Clone + Eq + Hash>(
    start: S,
    mut moves: Moves<'_, S>,
    mut is_goal: impl FnMut(&S) -> bool,
    mut estimate: impl FnMut(&S) -> u64,
) -> Result<Option<(Vec<S>, u64)>, Error> {
    let (mut graph, mut search) = (Graph::default(), Dijkstra::default());
    let (mut parents, mut costs) = (Vec::new(), Vec::new());
    let start = graph.insert(start);
    search.offer(start, (0, 0), || 0);
    while let Some((number, (cost, depth))) = search.take() {
        check_total(cost)?;
        if is_goal(graph.state(number)) {
            let parent = |&child: &u32| (child != start).then(|| parents[child as usize]);
            let mut path: Vec<_> = std::iter::successors(Some(number), parent)
                .map(|it| graph.state(it).clone())
                .collect();
            path.reverse();
            return Ok(Some((path, cost)));
        }
        if !graph.is_expanded(number) {
            costs.extend_from_slice(moves.expand(&mut graph, number)?);
            parents.resize(graph.states().len(), start);
        }
        for ((next, ()), &step) in graph.edges(number).zip(&costs[graph.span(number)]) {
            if search.offer(next, (cost.saturating_add(step), depth + 1), || {
                estimate(graph.state(next))
            }) {
                parents[next as usize] = number;
            }
        }
    }
    Ok(None)
}

/// A state is its number in the graph, and a move is the number of the state that it leads to.
struct Lazy<'a, S, G> {
    graph: RefCell<Graph<S>>,
    moves: RefCell<Moves<'a, S>>,
    is_goal: RefCell<G>,
    /// After an error no more states are expanded, so the search soon runs out of them.
    error: OnceCell<Error>,
}

impl<S: Eq + Hash, G> Lazy<'_, S, G> {
    fn expand(&self, number: u32) {
        if self.error.get().is_some() || self.graph.borrow().is_expanded(number) {
            return;
        }
        let mut moves = self.moves.borrow_mut();
        if let Err(error) = moves.expand(&mut self.graph.borrow_mut(), number) {
            self.error.get_or_init(|| error);
        }
    }
}

impl<S: Eq + Hash, G: FnMut(&S) -> bool> Problem for Lazy<'_, S, G> {
    type State = u32;
    type Move = u32;

    fn moves(&self) -> impl IntoIterator<Item = u32> {
        0..self.graph.borrow().states().len() as u32
    }

    fn apply(&self, number: u32, mv: u32) -> u32 {
        let mut is_possible = false;
        self.for_each_move(number, |_, next| is_possible |= next == mv);
        if is_possible { mv } else { number }
    }

    fn is_goal(&self, number: u32) -> bool {
        self.is_goal.borrow_mut()(self.graph.borrow().state(number))
    }

    fn for_each_move(&self, number: u32, mut visit: impl FnMut(u32, u32)) {
        self.expand(number);
        for (next, ()) in self.graph.borrow().edges(number) {
            visit(next, next);
        }
    }

    fn max_successors(&self, number: u32) -> usize {
        self.expand(number);
        self.graph.borrow().edges(number).len()
    }

    fn stopped_by(&self) -> Option<Limit> {
        self.error.get().map(|_| Limit::Memory)
    }
}

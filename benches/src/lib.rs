//! The peer: the `pathfinding` crate's searches, as strategies in the catalog.
//!
//! It gets its best shot: the same packed states, move code and heuristics, all inlined, and
//! successors in an array on the stack with the moves that change nothing left out. Of the ways to
//! list successors that were tried, that was its fastest. It ignores limits.

pub mod chart;

use std::cell::Cell;

use fewest_astar::{tiles, typist};
use fewest_core::tiles::Tiles;
use fewest_core::typist::Typist;
use fewest_core::{Counters, Heuristic, Limits, Meter, Outcome, Problem, Reversible, moves_along};
use fewest_harness::{Cache, Catalog, Strategy};
use pathfinding::prelude as peer;

/// The typist's catalog, with the peer.
pub fn typist_catalog() -> Catalog<Typist> {
    let mut catalog = Catalog::typist();
    catalog
        .strategies
        .extend(strategies::<_, _, 6>(typist::Manhattan::new));
    catalog
}

/// The catalog for tiles, with the peer.
pub fn tiles_catalog() -> Catalog<Tiles> {
    let mut catalog = Catalog::tiles(Cache::default());
    catalog
        .strategies
        .extend(strategies::<_, _, 4>(tiles::Manhattan::new));
    let idastar = |tiles: &Tiles, start, _: &Limits| {
        Lister::<_, 4>::run(tiles, start, |lister| {
            let manhattan = tiles::Manhattan::new(tiles);
            let estimate = |&board: &_| manhattan.estimate(tiles, board);
            let is_goal = |&board: &_| tiles.is_goal(board);
            Some(peer::idastar(&start, |&board| lister.with_costs(board), estimate, is_goal)?.0)
        })
    };
    catalog
        .strategies
        .push(Strategy::new("pathfinding-idastar", idastar));
    catalog
}

/// Each is named for the strategy that it is compared with.
fn strategies<P, H, const MOVES: usize>(heuristic: fn(&P) -> H) -> [Strategy<P>; 3]
where
    P: Reversible + 'static,
    H: Heuristic<P> + 'static,
{
    let bfs = |problem: &P, start, _: &Limits| {
        Lister::<_, MOVES>::run(problem, start, |lister| {
            peer::bfs(
                &start,
                |&state| lister.successors(state),
                |&state| problem.is_goal(state),
            )
        })
    };
    let bidirectional = |problem: &P, start, _: &Limits| {
        Lister::<_, MOVES>::run(problem, start, |lister| {
            let goals: Vec<_> = problem.goals().into_iter().collect();
            let goals: pathfinding::NodeRefs<_> = goals.iter().collect();
            let neighbours = |&state: &_| lister.successors(state);
            peer::bfs_bidirectional(&start, goals, neighbours, neighbours)
        })
    };
    let astar = move |problem: &P, start, _: &Limits| {
        Lister::<_, MOVES>::run(problem, start, |lister| {
            let heuristic = heuristic(problem);
            let estimate = |&state: &_| heuristic.estimate(problem, state).into();
            let is_goal = |&state: &_| problem.is_goal(state);
            Some(peer::astar(&start, |&state| lister.with_costs(state), estimate, is_goal)?.0)
        })
    };
    [
        Strategy::new("pathfinding-naive", bfs),
        Strategy::new("pathfinding-bidir", bidirectional),
        Strategy::new("pathfinding-astar", astar),
    ]
}

/// Lists successors for the peer, and counts them.
struct Lister<'a, P, const MOVES: usize> {
    problem: &'a P,
    work: Cell<Counters>,
}

impl<'a, P: Problem, const MOVES: usize> Lister<'a, P, MOVES> {
    fn run(
        problem: &'a P,
        start: P::State,
        search: impl FnOnce(&Self) -> Option<Vec<P::State>>,
    ) -> Outcome<P::Move> {
        Meter::run(problem, start, &Limits::NONE, |meter| {
            let lister = Self {
                problem,
                work: Cell::default(),
            };
            let way = search(&lister);
            meter.add(lister.work.get());
            Ok(way.map(|way| moves_along(problem, &way)))
        })
    }

    #[inline(always)]
    fn successors(&self, state: P::State) -> impl Iterator<Item = P::State> + use<P, MOVES> {
        let (mut states, mut len) = ([state; MOVES], 0);
        self.problem.for_each_move(state, |_, next| {
            states[len] = next;
            len += usize::from(next != state);
        });
        let work = self.work.get();
        self.work.set(Counters::new(
            work.expanded + 1,
            work.generated + len as u64,
        ));
        (0..len).map(move |index| states[index])
    }

    #[inline(always)]
    fn with_costs(&self, state: P::State) -> impl Iterator<Item = (P::State, u32)> + use<P, MOVES> {
        self.successors(state).map(|next| (next, 1))
    }
}

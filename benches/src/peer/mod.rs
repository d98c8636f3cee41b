//! The peer: the `pathfinding` crate's searches, as strategies. They ignore limits.
//!
//! It gets its best shot: the same packed states, move code and heuristics, all inlined, and
//! successors in an array on the stack. Its A* and IDA* never step straight back, as ours do not.
//!
//! It can update an estimate by the move, if the estimate is carried in its node. That helps its
//! IDA*, which asks for each estimate twice. Its A* asks only for those of new states, and stores
//! every node, so carrying may cost more than it saves. So its A* comes in both forms.

pub(crate) mod cheapest;
mod lister;
mod node;

use fewest_core::{Heuristic, Limits, Puzzle, Reversible};
use fewest_harness::Strategy;
use lister::Lister;
use node::Node;
use pathfinding::{NodeRefs, prelude as peer};

/// The counterparts of `naive`, `bidir` and `astar`, on a puzzle of this many moves.
pub(crate) fn strategies<P, H, const MOVES: usize>(new: fn(&P) -> H) -> [Strategy; 4]
where
    P: Reversible + Puzzle,
    H: Heuristic<P> + 'static,
{
    let bfs = |problem: &P, start, _: &Limits| {
        Lister::<_, MOVES>::run(problem, start, |lister| {
            let is_goal = |&state: &_| problem.is_goal(state);
            peer::bfs(&start, |&state| lister.states(state), is_goal)
        })
    };
    let bidirectional = |problem: &P, start, _: &Limits| {
        Lister::<_, MOVES>::run(problem, start, |lister| {
            let goals: Vec<_> = problem.goals().into_iter().collect();
            let goals: NodeRefs<_> = goals.iter().collect();
            let neighbours = |&state: &_| lister.states(state);
            peer::bfs_bidirectional(&start, goals, neighbours, neighbours)
        })
    };
    let astar = move |problem: &P, start, _: &Limits| {
        Lister::<_, MOVES>::run(problem, start, |lister| {
            let heuristic = new(problem);
            let found = peer::astar(
                &Node::root(start, ()),
                |&node| lister.nodes(node, |_, _| ()),
                |node| heuristic.estimate(problem, node.state).into(),
                |node| problem.is_goal(node.state),
            );
            found.map(Node::states)
        })
    };
    let carrying = move |problem: &P, start, _: &Limits| {
        Lister::<_, MOVES>::run(problem, start, |lister| {
            let heuristic = new(problem);
            let found = peer::astar(
                &Node::root(start, heuristic.estimate(problem, start)),
                |&node| lister.updated_nodes(node, &heuristic),
                |node| node.estimate.into(),
                |node| problem.is_goal(node.state),
            );
            found.map(Node::states)
        })
    };
    [
        Strategy::new("pathfinding-naive", bfs).peer_of("naive"),
        Strategy::new("pathfinding-bidir", bidirectional).peer_of("bidir"),
        Strategy::new("pathfinding-astar", astar).peer_of("astar"),
        Strategy::new("pathfinding-astar-carried", carrying).peer_of("astar"),
    ]
}

/// The counterpart of `idastar`.
pub(crate) fn idastar<P, H, const MOVES: usize>(new: fn(&P) -> H) -> Strategy
where
    P: Reversible + Puzzle,
    H: Heuristic<P> + 'static,
{
    let search = move |problem: &P, start, _: &Limits| {
        Lister::<_, MOVES>::run(problem, start, |lister| {
            let heuristic = new(problem);
            let found = peer::idastar(
                &Node::root(start, heuristic.estimate(problem, start)),
                |&node| lister.updated_nodes(node, &heuristic),
                |node| node.estimate.into(),
                |node| problem.is_goal(node.state),
            );
            found.map(Node::states)
        })
    };
    Strategy::new("pathfinding-idastar", search).peer_of("idastar")
}

//! The wrong methods that people use for tiles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fewest_astar::tiles::Manhattan;
use fewest_bidir::mistakes::{TwoQueues, first_ways};
use fewest_core::any::{AnySearch, instance};
use fewest_core::tiles::Slide::{self, Down, Left, Right, Up};
use fewest_core::tiles::{Board, Sliding, Tiles};
use fewest_core::{Heuristic, Limits, Problem, Reversible, moves_along};
use fewest_judge::KnownWrongMethod;
use rustc_hash::FxHashSet;

use crate::boards::steps;

/// The order in which a search tries the moves.
type Order = [Slide; 4];

/// Breaks a tie in A*. From a state's depth and the number of its push, it makes a key that is least
/// for the state to take.
type TieBreak = fn(i64, i64) -> (i64, i64);

const TIE_BREAKS: [TieBreak; 6] = [
    |depth, push| (-depth, -push),
    |depth, push| (-depth, push),
    |_, push| (0, -push),
    |_, push| (0, push),
    // The last two are like a heap that compares only `f`: by the board alone, and as if at random.
    |_, _| (0, 0),
    |_, push| (0, push.wrapping_mul(0x5851_F42D_4C95_7F2D)),
];

/// The usual wrong program for tiles: A* with a Manhattan distance that counts the blank.
///
/// This heuristic is neither admissible nor consistent, and the usual program never expands a state
/// twice. Which boards it fails then depends on how it breaks ties, so there are many variants.
pub(crate) fn counts_the_blank() -> KnownWrongMethod {
    let mut variants = Vec::new();
    for closes_on_push in [true, false] {
        for tie_break in TIE_BREAKS {
            for order in [[Up, Left, Right, Down], [Right, Down, Left, Up]] {
                variants.push(careless_astar(closes_on_push, tie_break, order));
            }
        }
    }
    let flaw = "The Manhattan distance includes the blank. It moves with every tile, so this overestimates: leave it out.";
    KnownWrongMethod::new("counts-the-blank", flaw, variants)
}

/// One variant of [`counts_the_blank`]. It closes a state on pushing it, or else on popping it.
fn careless_astar(closes_on_push: bool, tie_break: TieBreak, order: Order) -> AnySearch {
    AnySearch::new(move |tiles: &Tiles, start, context| {
        let manhattan = Manhattan::new(tiles);
        let estimate = |board: Board| {
            let blank = steps(tiles.grid(), board.blank(), tiles.target().blank());
            i64::from(manhattan.estimate(tiles, board)) + blank as i64
        };
        // Each pushed board is listed with the index of its parent, and with its depth.
        let mut pushed = vec![(start, None, 0)];
        let mut open = BinaryHeap::from([Reverse((0, (0, 0), start, 0))]);
        let mut closed = FxHashSet::from_iter(closes_on_push.then_some(start));
        context.run(tiles, start, |meter, _| {
            while let Some(Reverse((_, _, board, index))) = open.pop() {
                if tiles.is_goal(board) {
                    let back = std::iter::successors(Some(index), |&it: &usize| pushed[it].1);
                    let mut way: Vec<_> = back.map(|index| pushed[index].0).collect();
                    way.reverse();
                    return Ok(Some(moves_along(tiles, &way)));
                }
                if !closes_on_push && !closed.insert(board) {
                    continue;
                }
                meter.expand(|| 0)?;
                let depth = pushed[index].2 + 1;
                for slide in order {
                    let next = tiles.apply(board, slide);
                    if !closed.contains(&next) {
                        closed.extend(closes_on_push.then_some(next));
                        let tie = tie_break(depth, pushed.len() as i64);
                        open.push(Reverse((depth + estimate(next), tie, next, pushed.len())));
                        pushed.push((next, Some(index), depth));
                    }
                }
            }
            Ok(None)
        })
    })
}

/// On 3×3, each variant of [`two_queues_at_once`] is wrong on some board within this many rounds.
const ROUNDS: usize = 300;

/// The search with two queues that is wrong on tiles, with the few boards that show it.
///
/// All paths between two boards have the same parity, so a wrong answer is two moves too long. For
/// that the sides must *cross*: in the same round they take neighbouring boards of the best path,
/// and neither has yet added the other's board. Only a search that takes from both queues at once,
/// and tests for contact on taking, can do so.
pub(crate) fn two_queues_at_once(tiles: &Tiles) -> KnownWrongMethod {
    let mut variants = Vec::new();
    let mut faults = Vec::new();
    let sequences = (0..256).map(|number| [6, 4, 2, 0].map(|bit| Slide::ALL[number >> bit & 3]));
    for order in sequences.filter(|order| Slide::ALL.iter().all(|it| order.contains(it))) {
        let crossings = crossings(tiles, order);
        for queues in [0, 1].map(TwoQueues::BothAtOnce) {
            let fails = |&(start, length): &(Board, u32)| {
                let outcome = queues.search(tiles, &order, start, (&Limits::NONE).into());
                outcome.moves() > Some(length)
            };
            if !faults.iter().any(fails) {
                faults.extend(crossings.iter().copied().find(fails));
            }
            variants.push(AnySearch::new(move |tiles: &Tiles, start, context| {
                queues.search(tiles, &order, start, context)
            }));
        }
    }
    let flaw = "Each round takes a state from both queues, tests both for contact, and only then expands them. If the two are neighbours, the sides pass each other: expand one before taking the other.";
    let mut method = KnownWrongMethod::new("two-queues-at-once", flaw, variants);
    let boards = faults.iter().map(|&(start, _)| instance(tiles, start));
    method.counterexamples = Some(boards.collect());
    method
}

/// The starts on which the sides cross in the first rounds, earliest first. Each comes with the
/// length of the path on which they cross. About one in a hundred is answered wrongly.
///
/// Crossings need no search. The moves that lead to a side's nth board depend only on where the
/// blank began. So playing them backwards, from a neighbour of the goal side's nth board, gives a
/// start on which the sides cross in round n.
fn crossings(tiles: &Tiles, order: Order) -> Vec<(Board, u32)> {
    let mut by_blank = Vec::new();
    for blank in 0..tiles.grid().cells() {
        let mut board = tiles.grid().blank_first();
        board.swap(0, blank);
        let board = tiles.board_of(&board).expect("no tile is lost");
        by_blank.push(first_ways(tiles, &order, board, ROUNDS));
    }
    let mut crossings = Vec::new();
    let from_goal = first_ways(tiles, &order, tiles.target(), ROUNDS);
    for (round, backward) in from_goal.iter().enumerate() {
        let taken = backward[backward.len() - 1];
        for forward in by_blank.iter().map(|ways| &ways[round]) {
            let blank = forward[forward.len() - 1].blank();
            let mut neighbours = order.iter().map(|&slide| tiles.apply(taken, slide));
            if let Some(neighbour) = neighbours.find(|&it| it != taken && it.blank() == blank) {
                let moves = moves_along(tiles, forward);
                let undo = |board, &slide| tiles.apply(board, tiles.inverse(slide));
                let start = moves.iter().rev().fold(neighbour, undo);
                crossings.push((start, (moves.len() + backward.len()) as u32));
            }
        }
    }
    crossings
}

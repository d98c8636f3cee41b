//! The few boards on which a search with two queues is wrong.
//!
//! All paths between two boards have the same parity, so a wrong answer is two moves too long. For
//! that the sides must *cross*: in the same round they take neighbouring boards of the best path,
//! and neither has yet added the other's. Only a search that takes from both queues at once, and
//! tests for contact on taking, can do so.
//!
//! Crossings need no search. The moves that lead to a side's nth board depend only on where the
//! blank began. So playing them backwards, from a neighbour of the goal side's nth board, gives a
//! start on which the sides cross in round n. About one such start in a hundred is answered wrongly.

use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::{Limits, Problem, Reversible, moves_along};

use fewest_bidir::mistakes::{Contact, Side, Turn, TwoQueues, orders};
use fewest_core::any::{AnySearch, instance};
use fewest_judge::KnownWrongMethod;

/// On 3×3, every member that can cross is wrong on some board within this many rounds.
const ROUNDS: usize = 300;

/// A start, and the length of the path on which the sides cross.
type Crossing = (Board, u32);

pub(super) fn two_queues_at_once(tiles: &Tiles) -> KnownWrongMethod {
    let can_cross =
        |it: &TwoQueues<_>| (it.turn, it.contact) == (Turn::BothAtOnce, Contact::OnTaking);
    let (mut members, mut faults) = (Vec::new(), Vec::new());
    for order in orders(&Slide::ALL) {
        let crossings = crossings(tiles, &order);
        for member in TwoQueues::with_order(&order).into_iter().filter(can_cross) {
            let mut fails = |crossing: &Crossing| fails(tiles, &member, *crossing);
            if !faults.iter().any(&mut fails) {
                faults.extend(crossings.iter().copied().find(fails));
            }
            members.push(member);
        }
    }
    let variant = |member: TwoQueues<_>| {
        AnySearch::new(move |tiles: &Tiles, start, context| member.search(tiles, start, context))
    };
    let mut method = KnownWrongMethod::new(
        "two-queues-at-once",
        "Each round takes a state from both queues, tests both for contact, and only then expands them. If the two are neighbours, the sides pass each other: expand one before taking the other.",
        members.into_iter().map(variant).collect(),
    );
    method.counterexamples = Some(
        faults
            .iter()
            .map(|&(board, _)| instance(tiles, board))
            .collect(),
    );
    method
}

fn fails(tiles: &Tiles, member: &TwoQueues<Slide>, (start, length): Crossing) -> bool {
    member.search(tiles, start, (&Limits::NONE).into()).moves() > Some(length)
}

/// The crossings of the first rounds, earliest first.
fn crossings(tiles: &Tiles, order: &[Slide]) -> Vec<Crossing> {
    let grown = |end| {
        let mut side = Side::<Tiles>::new([end]);
        while side.queue.len() < ROUNDS && side.waiting() > 0 {
            side.expand(tiles, order);
        }
        side
    };
    let backward = grown(tiles.target());
    let forwards: Vec<_> = with_each_blank(tiles).map(grown).collect();
    let mut crossings = Vec::new();
    for (round, &taken) in backward.queue.iter().enumerate().take(ROUNDS) {
        for forward in &forwards {
            let like = forward.queue[round];
            let mut neighbours = order.iter().map(|&slide| tiles.apply(taken, slide));
            let Some(neighbour) = neighbours.find(|&it| it != taken && it.blank() == like.blank())
            else {
                continue;
            };
            let moves = moves_along(tiles, &forward.way_to(like));
            let undo = |board, &slide| tiles.apply(board, tiles.inverse(slide));
            let start = moves.iter().rev().fold(neighbour, undo);
            let length = moves.len() + backward.way_to(taken).len();
            crossings.push((start, length as u32));
        }
    }
    crossings
}

/// A board for each cell that the blank can be in.
fn with_each_blank(tiles: &Tiles) -> impl Iterator<Item = Board> {
    let shape = tiles.shape();
    (0..shape.cells()).map(move |cell| {
        let mut board = shape.tiles(shape.blank_first());
        board.swap(0, cell);
        shape.board(&board).expect("an exchange keeps every tile")
    })
}

//! The usual wrong program for tiles: A* with a Manhattan distance that counts the blank.
//!
//! That heuristic is neither admissible nor consistent, and the usual program never expands a
//! state twice. Which boards it fails then depends on how it breaks ties, so there are many ways.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use fewest_astar::tiles::Manhattan;
use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_core::{Heuristic, Limit, Meter, Problem, moves_along};

use fewest_core::any::AnySearch;
use fewest_judge::KnownWrongMethod;

/// From a state's depth and the number of its push, a key that is least for the one to take.
type Tie = fn(i64, i64) -> (i64, i64);

#[derive(Clone, Copy)]
struct Style {
    /// Whether a state is closed when it is pushed, and not when it is popped.
    closes_early: bool,
    tie: Tie,
    order: [Slide; 4],
}

pub(super) fn counts_the_blank() -> KnownWrongMethod {
    use Slide::{Down, Left, Right, Up};
    let ties: [Tie; 6] = [
        |depth, push| (-depth, -push),
        |depth, push| (-depth, push),
        |_, push| (0, -push),
        |_, push| (0, push),
        // By the board alone, and as good as at random, like a heap that compares only `f`.
        |_, _| (0, 0),
        |_, push| (0, push.wrapping_mul(0x5851_F42D_4C95_7F2D)),
    ];
    let mut variants = Vec::new();
    for closes_early in [true, false] {
        for tie in ties {
            for order in [[Up, Left, Right, Down], [Right, Down, Left, Up]] {
                let style = Style {
                    closes_early,
                    tie,
                    order,
                };
                variants.push(AnySearch::new(move |tiles: &Tiles, start, context| {
                    context.run(tiles, start, |meter, _| style.search(tiles, start, meter))
                }));
            }
        }
    }
    let flaw = "The Manhattan distance includes the blank. It moves with every tile, so this overestimates: leave it out.";
    KnownWrongMethod::new("counts-the-blank", flaw, variants)
}

impl Style {
    fn search(
        self,
        tiles: &Tiles,
        start: Board,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Slide>>, Limit> {
        let (manhattan, home, columns) = (
            Manhattan::new(tiles),
            tiles.target().blank(),
            tiles.shape().columns(),
        );
        let estimate = |board: Board| {
            let rows = (board.blank() / columns).abs_diff(home / columns);
            let blank = rows + (board.blank() % columns).abs_diff(home % columns);
            i64::from(manhattan.estimate(tiles, board)) + blank as i64
        };
        // Each pushed board, with its depth and its parent.
        let mut pushed = vec![(start, 0, None)];
        let mut open = BinaryHeap::from([Reverse((0, (0, 0), start, 0))]);
        let mut closed =
            HashSet::<_, rustc_hash::FxBuildHasher>::from_iter(self.closes_early.then_some(start));
        while let Some(Reverse((_, _, board, index))) = open.pop() {
            if tiles.is_goal(board) {
                let back = std::iter::successors(Some(index), |&index: &usize| pushed[index].2);
                let mut way: Vec<_> = back.map(|index| pushed[index].0).collect();
                way.reverse();
                return Ok(Some(moves_along(tiles, &way)));
            }
            if !self.closes_early && !closed.insert(board) {
                continue;
            }
            meter.expand(|| 0)?;
            let depth = pushed[index].1 + 1;
            for next in self.order.map(|slide| tiles.apply(board, slide)) {
                let is_open = if self.closes_early {
                    closed.insert(next)
                } else {
                    !closed.contains(&next)
                };
                if is_open {
                    let tie = (self.tie)(depth, pushed.len() as i64);
                    open.push(Reverse((depth + estimate(next), tie, next, pushed.len())));
                    pushed.push((next, depth, Some(index)));
                }
            }
        }
        Ok(None)
    }
}

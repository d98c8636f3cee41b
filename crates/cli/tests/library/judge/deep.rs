//! A fault that shows mostly on the deepest boards.

use std::collections::HashSet;

use fewest_core::Problem;
use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_tiles::TilesFamily;

use super::{cases, judge, seeded_plan};
use crate::settings;

/// One more than the deepest board takes.
const CAP: usize = 32;

/// Depth-first search for the ordered goal, within so many moves. It never returns to a board,
/// though its first visit there may have left it too few.
fn reaches(tiles: &Tiles, board: Board, left: usize, seen: &mut HashSet<Board>) -> bool {
    let steps = |(cell, tile): (usize, u8)| match usize::from(tile).checked_sub(1) {
        Some(home) => (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3),
        None => 0,
    };
    let distance: usize = tiles
        .shape()
        .tiles(board)
        .into_iter()
        .enumerate()
        .map(steps)
        .sum();
    let mut successors = [Slide::Up, Slide::Down, Slide::Left, Slide::Right]
        .into_iter()
        .map(|mv| tiles.apply(board, mv));
    distance == 0
        || distance <= left
            && seen.insert(board)
            && successors.any(|next| reaches(tiles, next, left - 1, seen))
}

fn is_wrong(instance: &dyn fewest::any::AnyInstance) -> bool {
    let board = instance.typed::<Tiles>();
    !reaches(&board.problem, board.start, CAP, &mut HashSet::new())
}

#[test]
#[ignore = "it searches from every board, for minutes"]
fn the_capped_search_is_wrong_on_under_one_board_in_200() {
    let (generator, _) = cases::<TilesFamily>(&settings(judge("poj-1077").flags));
    let wrong = generator.all(true).unwrap().filter(|it| is_wrong(&**it));
    assert_eq!(wrong.count(), 639);
}

#[test]
fn a_default_plan_refutes_a_capped_search_that_is_seldom_wrong() {
    for seed in 1..=10 {
        let cases = seeded_plan::<TilesFamily>("poj-1077", seed).cases(200);
        assert!(
            cases
                .iter()
                .any(|it| it.path.is_some() && is_wrong(&*it.instance)),
            "{seed}"
        );
    }
}

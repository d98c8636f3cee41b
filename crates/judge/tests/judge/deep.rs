//! A fault that shows mostly on the deepest boards.

use std::collections::HashSet;

use fewest_core::Problem;
use fewest_core::tiles::{Board, Slide, Tiles};
use fewest_harness::{Family, Settings, TilesFamily};
use fewest_judge::Exam;

use crate::{Unhunted, judge};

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

#[test]
#[ignore = "it searches from every board, for minutes"]
fn the_capped_search_is_wrong_on_under_one_board_in_200() {
    let family: TilesFamily = judge::<TilesFamily>("poj-1077")
        .family(&Settings::default())
        .unwrap();
    let subject = family.subject().unwrap();
    let boards = subject.all(true).unwrap();
    assert_eq!(
        boards
            .filter(|it| !reaches(&it.problem, it.start, CAP, &mut HashSet::new()))
            .count(),
        639
    );
}

#[test]
fn a_default_exam_refutes_a_capped_search_that_is_seldom_wrong() {
    let judge = judge::<TilesFamily>("poj-1077");
    let family: TilesFamily = judge.family(&Settings::default()).unwrap();
    let is_wrong = |board| !reaches(&family.problem(), board, CAP, &mut HashSet::new());
    for seed in 1..=10 {
        let subject = Unhunted(family.subject().unwrap());
        let cases = Exam::new(Box::new(subject), seed)
            .unwrap()
            .with_judge(judge)
            .cases(200);
        assert!(
            cases
                .iter()
                .any(|it| it.path.is_some() && is_wrong(it.instance.start)),
            "{seed}"
        );
    }
}

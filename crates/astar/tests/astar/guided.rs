//! A*, IDA* and the pattern tables.

use fewest_astar::tiles::{Manhattan, PatternTables};
use fewest_astar::{AStar, idastar};
use fewest_core::store::{Dense, Fx};
use fewest_core::tiles::{Shape, Slide, Tiles};
use fewest_core::{Answer, Enumerable, Heuristic, Limit, Limits, Problem, Ranked, replays};
use fewest_naive::Sweep;

/// The goal with its blank in `cell`, and its tiles in descending order.
fn goal_with_blank(shape: Shape, cell: usize) -> Tiles {
    let mut goal: Vec<_> = (1..shape.cells() as u8).rev().collect();
    goal.insert(cell, 0);
    Tiles::new(shape, shape.board(&goal).unwrap())
}

#[test]
fn pattern_tables_lie_between_manhattan_and_the_truth_for_every_place_of_the_blank() {
    for (rows, columns) in [(2, 2), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let shape = Shape::new(rows, columns).unwrap();
        for tiles in (0..shape.cells()).map(|cell| goal_with_blank(shape, cell)) {
            let (tables, manhattan) = (PatternTables::build(&tiles), Manhattan::new(&tiles));
            let sweep = Sweep::new(tiles).unwrap();
            for board in (0..tiles.size()).step_by(7).map(|rank| tiles.unrank(rank)) {
                let (estimate, distance) = (
                    tables.estimate(&tiles, board).into(),
                    sweep.distance(board).unwrap(),
                );
                assert!((manhattan.estimate(&tiles, board)..=distance).contains(&estimate));
                assert!(
                    shape.cells() > 7 || estimate == distance,
                    "one pattern holds every tile"
                );
            }
        }
    }
}

#[test]
fn pattern_tables_and_manhattan_agree_on_large_boards() {
    for (rows, columns, blank) in [
        (4, 4, 15),
        (4, 4, 3),
        (4, 4, 8),
        (4, 4, 10),
        (3, 5, 7),
        (8, 2, 1),
        (2, 7, 13),
    ] {
        let tiles = goal_with_blank(Shape::new(rows, columns).unwrap(), blank);
        let (tables, manhattan) = (PatternTables::build(&tiles), Manhattan::new(&tiles));
        let mut board = tiles.target();
        for step in 0..120_u64 {
            board = tiles.apply(
                board,
                Slide::ALL[(step.pow(3).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 62) as usize],
            );
            let outcome = idastar(&tiles, &tables, board, &Limits::NONE);
            assert_eq!(
                outcome.moves(),
                idastar(&tiles, &manhattan, board, &Limits::NONE).moves()
            );
            assert!(replays(&tiles, board, outcome.path().unwrap()));
        }
    }
}

#[test]
fn astar_finds_the_optimum_with_a_heuristic_that_is_not_consistent() {
    let tiles = Tiles::new(Shape::STANDARD, Shape::STANDARD.default_goal());
    let sweep = Sweep::new(tiles).unwrap();
    let patchy = |tiles: &Tiles, board| {
        sweep.distance(board).unwrap() * u32::from(tiles.rank(board) % 5 > 0)
    };
    let (mut dense, mut fx) = (AStar::new(Dense), AStar::new(Fx));
    for start in (0..tiles.size()).step_by(97).map(|rank| tiles.unrank(rank)) {
        let outcome = dense.search(&tiles, &patchy, start, &Limits::NONE);
        assert_eq!(outcome.moves(), sweep.distance(start));
        assert_eq!(outcome, fx.search(&tiles, &patchy, start, &Limits::NONE));
    }
}

/// Reach 0 by steps of one and of three, within 0 to 9,999.
struct Ladder;

impl Problem for Ladder {
    type State = u64;
    type Move = i64;

    fn moves(&self) -> impl IntoIterator<Item = i64> {
        [-1, 1, -3, 3]
    }

    fn apply(&self, rung: u64, step: i64) -> u64 {
        rung.checked_add_signed(step)
            .filter(|&it| it < self.size())
            .unwrap_or(rung)
    }

    fn is_goal(&self, rung: u64) -> bool {
        rung == 0
    }
}

impl Ranked for Ladder {
    fn size(&self) -> u64 {
        10_000
    }

    fn rank(&self, rung: u64) -> u64 {
        rung
    }
}

/// A third of the rungs that are left, which it declares to be consistent.
struct Thirds;

impl Heuristic<Ladder> for Thirds {
    type Estimate = u32;

    fn estimate(&self, _: &Ladder, rung: u64) -> u32 {
        rung.div_ceil(3) as u32
    }

    fn is_consistent(&self) -> bool {
        true
    }
}

#[test]
fn declaring_consistency_changes_no_outcome_on_either_side_of_the_cap_on_estimates() {
    let undeclared = |ladder: &Ladder, rung| Thirds.estimate(ladder, rung);
    for start in [100, 6140, 6145, 9000] {
        let outcome = AStar::new(Dense).search(&Ladder, &Thirds, start, &Limits::NONE);
        assert_eq!(outcome.moves(), Some((start / 3 + start % 3) as u32));
        let expected = AStar::new(Dense).search(&Ladder, &undeclared, start, &Limits::NONE);
        assert_eq!(outcome, expected);
    }
}

#[test]
fn paths_longer_than_a_byte_or_the_stack_can_hold_are_handled() {
    let patchy = |_: &Ladder, rung: u64| (rung / 3 * (rung % 2)) as u32;
    let outcome = AStar::new(Dense).search(&Ladder, &patchy, 3001, &Limits::NONE);
    assert_eq!(outcome.moves(), Some(1001));
    assert_eq!(
        outcome,
        AStar::new(Fx).search(&Ladder, &patchy, 3001, &Limits::NONE)
    );

    let thirds = |_: &Ladder, rung: u64| rung.div_ceil(3) as u32;
    assert_eq!(
        idastar(&Ladder, &thirds, 6000, &Limits::NONE).moves(),
        Some(2000)
    );
    for rung in [9000, 9002] {
        let far = idastar(&Ladder, &thirds, rung, &Limits::NONE);
        assert_eq!(far.moves(), Some((rung / 3 + rung % 3) as u32));
        assert!(fewest_core::replays(&Ladder, rung, far.path().unwrap()));
    }
    let little = Limits::new(None, Some(20_000), None);
    assert_eq!(
        idastar(&Ladder, &thirds, 9000, &little).answer,
        Answer::Stopped(Limit::Memory)
    );
}

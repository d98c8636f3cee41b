//! Wide boards, against packed ones and against breadth-first search.

use fewest_astar::idastar;
use fewest_astar::tiles::{LinearConflict, Manhattan, Misplaced};
use fewest_core::store::Fx;
use fewest_core::tiles::{Grid, Slide, Sliding, Tiles, WideBoard, WideTiles};
use fewest_core::{Heuristic, Limits, Problem, Puzzle};
use fewest_naive::Bfs;

use crate::wide_heuristic::WideHeuristic;

/// A fixed, irregular run of moves.
fn slides(count: u64) -> impl Iterator<Item = Slide> {
    let mix = |it: u64| (it ^ it >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (1..=count).map(move |index| Slide::ALL[(mix(mix(index)) >> 62) as usize])
}

fn heuristics(tiles: &WideTiles) -> [WideHeuristic; 3] {
    [
        WideHeuristic::misplaced,
        WideHeuristic::manhattan,
        WideHeuristic::linear_conflict,
    ]
    .map(|make| make(tiles))
}

fn wide(rows: usize, columns: usize) -> WideTiles {
    let grid = Grid::new(rows, columns).unwrap();
    WideTiles::new(grid, &grid.snail()).unwrap()
}

#[test]
fn a_wide_board_moves_and_is_estimated_as_its_packed_twin() {
    for (rows, columns) in [(2, 2), (3, 3), (2, 8), (5, 3), (4, 4)] {
        let wide = wide(rows, columns);
        let packed = Tiles::with_goal(wide.grid(), &wide.grid().snail()).unwrap();
        let (misplaced, manhattan) = (Misplaced::new(&packed), Manhattan::new(&packed));
        let (conflicts, heuristics) = (LinearConflict::new(&packed), heuristics(&wide));
        let (mut board, mut twin) = (wide.target(), packed.target());
        for slide in slides(2000) {
            (board, twin) = (wide.apply(board, slide), packed.apply(twin, slide));
            assert_eq!(wide.draw(board), packed.draw(twin));
            let expected = [
                misplaced.estimate(&packed, twin),
                manhattan.estimate(&packed, twin),
                conflicts.estimate(&packed, twin).into(),
            ];
            assert_eq!(
                heuristics.each_ref().map(|it| it.estimate(&wide, board)),
                expected
            );
        }
    }
}

fn with_an_exchange(tiles: &WideTiles, board: WideBoard) -> WideBoard {
    let mut cells = tiles.tiles_of(board);
    let first = if board.blank() < 2 { 2 } else { 0 };
    cells.swap(first, first + 1);
    tiles.board_of(&cells).unwrap()
}

#[test]
fn at_every_size_parity_is_exact_and_updates_are_consistent() {
    for (rows, columns) in [(5, 5), (4, 6), (2, 50), (50, 2), (9, 11), (10, 10)] {
        let tiles = wide(rows, columns);
        let (heuristics, mut board) = (heuristics(&tiles), tiles.target());
        for slide in slides(3000) {
            let next = tiles.apply(board, slide);
            assert!(!tiles.is_unsolvable(next));
            assert!(tiles.is_unsolvable(with_an_exchange(&tiles, next)));
            for heuristic in heuristics.iter().filter(|_| next != board) {
                let [before, after] = [board, next].map(|it| heuristic.estimate(&tiles, it));
                assert_eq!(heuristic.update(&tiles, before, board, slide, next), after);
                assert!(before.abs_diff(after) <= 1);
            }
            board = next;
        }
    }
}

#[test]
fn idastar_finds_what_breadth_first_search_does() {
    for (rows, columns) in [(5, 5), (2, 20), (10, 10)] {
        let tiles = wide(rows, columns);
        let (heuristic, mut start) = (WideHeuristic::linear_conflict(&tiles), tiles.target());
        for slide in slides(12) {
            start = tiles.apply(start, slide);
            let expected = Bfs::new(Fx).search(&tiles, start, &Limits::NONE).moves();
            assert_eq!(
                idastar(&tiles, &heuristic, start, &Limits::NONE).moves(),
                expected
            );
        }
    }
}

#[test]
fn a_grid_of_more_than_a_hundred_cells_is_refused() {
    assert!(Grid::new(11, 11).is_err());
}

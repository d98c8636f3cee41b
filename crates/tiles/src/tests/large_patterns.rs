//! The real 7-8 tables. Each test builds a file of 550 MiB in a temporary folder, so they run only
//! on request: `cargo test -p fewest-tiles large_patterns -- --ignored --test-threads 1`.

use fewest_astar::idastar;
use fewest_astar::tiles::LinearConflict;
use fewest_core::tiles::{Board, Shape, Tiles};
use fewest_core::{Enumerable, Heuristic, Limits, Problem, Ranked, replays};

use crate::patterns::{PatternTables, Size};

const BOARDS: u64 = 8;

/// On boards from all over the space, the lengths must be those of a search that uses no table.
fn check(goal: fn(Shape) -> Board) {
    let shape = Shape::new(4, 4).unwrap();
    let tiles = Tiles::new(shape, goal(shape));
    let folder = tempfile::tempdir().unwrap();
    let tables = PatternTables::saved(&tiles, Size::Large, folder.path(), &|_, _| ()).unwrap();
    let plain = LinearConflict::new(&tiles);
    for index in 1..=BOARDS {
        let start = tiles.unrank(index.wrapping_mul(0x9E37_79B9_7F4A_7C15) % tiles.size());
        let outcome = idastar(&tiles, &tables, start, &Limits::NONE);
        let expected = idastar(&tiles, &plain, start, &Limits::NONE);
        assert_eq!(outcome.moves(), expected.moves());
        assert!(replays(&tiles, start, outcome.path().unwrap()));
        assert!(outcome.counters.expanded < expected.counters.expanded);

        // The rest of a shortest path is a shortest path, so each board on it has a known distance.
        let (mut board, path) = (start, expected.path().unwrap());
        for (done, &slide) in path.iter().enumerate() {
            let estimate: u32 = tables.estimate(&tiles, board).into();
            assert!(estimate as usize <= path.len() - done);
            board = tiles.apply(board, slide);
        }
    }
}

#[test]
#[ignore = "it takes about a minute, and 2 GiB of memory"]
fn the_tables_for_a_blank_in_a_corner_give_shortest_paths() {
    check(Shape::ordered);
}

#[test]
#[ignore = "it takes about a minute, and 2 GiB of memory"]
fn the_tables_for_a_blank_on_an_edge_give_shortest_paths() {
    check(|shape| {
        let rows = [[1, 0, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]];
        shape.board(&rows.concat()).unwrap()
    });
}

#[test]
#[ignore = "it takes about a minute, and 2 GiB of memory"]
fn the_tables_for_a_blank_inside_give_shortest_paths() {
    check(Shape::snail);
}

//! The sweeps of puzzles that have ranks of their own.

use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Enumerable, ErrorKind, Reversible, replays};
use fewest_naive::textbook;
use fewest_space::Sweep;

fn tiles(rows: usize, columns: usize) -> Tiles {
    let shape = Shape::new(rows, columns).unwrap();
    Tiles::new(shape, shape.ordered())
}

/// Compares the sweep's path from every `step`th state with that of the textbook search.
fn check_paths<P: Enumerable + Reversible + Clone>(problem: &P, step: usize) {
    let sweep = Sweep::new(problem.clone()).unwrap();
    for rank in (0..problem.size()).step_by(step) {
        let start = problem.unrank(rank);
        let path = sweep.path(start).unwrap();
        assert_eq!(
            Some(path.len() as u32),
            textbook::bfs(problem, start).moves()
        );
        assert!(replays(problem, start, &path));
    }
}

#[test]
fn a_path_replays_and_is_as_short_as_that_of_the_textbook_search() {
    let (typist, _) = Typist::parse(Keyboard::new(4, 7).unwrap(), "0000", "3061").unwrap();
    check_paths(&typist, 53);
    check_paths(&tiles(2, 4), 211);
}

#[test]
fn the_sweep_finds_the_known_sizes_and_diameters() {
    for (rows, columns, boards, diameter) in [
        (2, 2, 12, 6),
        (2, 3, 360, 21),
        (4, 2, 20_160, 36),
        (3, 3, 181_440, 31),
        (2, 5, 1_814_400, 55),
    ] {
        let sweep = Sweep::new(tiles(rows, columns)).unwrap();
        let counts = sweep.states_per_depth();
        assert_eq!(counts.iter().sum::<u64>(), boards);
        assert_eq!(counts.len() - 1, diameter);
    }
}

#[test]
fn a_space_that_no_array_can_hold_is_refused_and_not_allocated() {
    for sweep in [Sweep::new(tiles(4, 4)), Sweep::directed(tiles(4, 4))] {
        assert_eq!(sweep.unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

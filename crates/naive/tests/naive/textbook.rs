//! The batched search, the parallel one and the sweep, against the textbook search.

use fewest_core::store::{Dense, Fx};
use fewest_core::tiles::{Shape, Tiles};
use fewest_core::typist::{Keyboard, Typist};
use fewest_core::{Answer, Enumerable, Limit, Limits, Problem, Reversible, replays};
use fewest_naive::{Bfs, parallel_bfs, textbook};
use fewest_space::Sweep;

fn check<P: Enumerable + Reversible + Clone + Sync>(problem: &P, step: usize) {
    let (mut bfs, sweep) = (Bfs::new(Dense), Sweep::new(problem.clone()).unwrap());
    let pools = [1, 3].map(|threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
    });
    for start in (0..problem.size())
        .step_by(step)
        .map(|rank| problem.unrank(rank))
    {
        let outcome = bfs.search(problem, start, &Limits::NONE);
        assert_eq!(outcome, textbook::bfs(problem, start));
        let moves = outcome.moves().unwrap();
        let [one, three] = pools
            .each_ref()
            .map(|it| it.install(|| parallel_bfs(problem, start, &Limits::NONE)));
        assert_eq!(one, three);
        for path in [
            outcome.path().unwrap(),
            one.path().unwrap(),
            &sweep.path(start).unwrap(),
        ] {
            assert!(path.len() as u32 == moves && replays(problem, start, path));
        }
    }
}

#[test]
fn answers_and_counters_are_those_of_one_state_at_a_time() {
    check(
        &Typist::parse(Keyboard::new(4, 7).unwrap(), "0000", "3061")
            .unwrap()
            .0,
        53,
    );
    let shape = Shape::new(2, 4).unwrap();
    check(&Tiles::new(shape, shape.ordered()), 211);
}

#[test]
fn the_textbook_search_expands_all_that_an_unsolvable_board_can_reach() {
    let shape = Shape::new(2, 3).unwrap();
    let start = shape.board(&[2, 1, 3, 4, 5, 0]).unwrap();
    let outcome = textbook::bfs(&Tiles::new(shape, shape.ordered()), start);
    assert_eq!(outcome.answer, Answer::Unsolvable);
    assert_eq!(outcome.counters.expanded, 6 * 5 * 4 * 3);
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
        let shape = Shape::new(rows, columns).unwrap();
        let sweep = Sweep::new(Tiles::new(shape, shape.ordered())).unwrap();
        let counts = sweep.states_per_depth();
        assert_eq!(
            (counts.iter().sum::<u64>(), counts.len() - 1),
            (boards, diameter)
        );
    }
}

#[test]
fn a_space_that_no_array_can_hold_is_refused_and_not_allocated() {
    let shape = Shape::new(4, 4).unwrap();
    let (tiles, start) = (Tiles::new(shape, shape.ordered()), shape.ordered());
    let start = tiles.apply(start, fewest_core::tiles::Slide::Up);
    assert!(Sweep::new(tiles).is_err());
    assert_eq!(
        Bfs::new(Dense).search(&tiles, start, &Limits::NONE).answer,
        Answer::Stopped(Limit::Memory)
    );
    assert_eq!(
        Bfs::new(Fx).search(&tiles, start, &Limits::NONE).moves(),
        Some(1)
    );
}

//! Solving and racing many instances, with many goals.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use fewest_core::tiles::Tiles;
use fewest_core::{Enumerable, Error, Limits, Problem, Ranked, replays};
use fewest_harness::{
    Catalog, Comparison, Instance, Prepared, RaceSettings, Solver, Strategy, Verdict,
};

use crate::{tiles, tiles_catalog};

/// Boards of 2×3, each with a goal of its own.
fn boards() -> Vec<Instance<Tiles>> {
    let all = tiles(2, 3);
    let instance = |rank| {
        Instance::new(
            Tiles::new(all.shape(), all.unrank(rank)),
            all.unrank(rank * 77 % all.size()),
        )
    };
    (0..all.size()).map(instance).collect()
}

#[test]
fn goals_that_differ_by_their_labels_share_tables_and_keep_their_answers() {
    let (catalog, boards) = (tiles_catalog(), boards());
    let solve = |name| {
        Solver::new(&catalog, Some(name), None)
            .unwrap()
            .solve(&boards, &Limits::NONE)
            .unwrap()
    };
    for name in ["table", "idastar-pdb"] {
        for ((outcome, expected), board) in solve(name).iter().zip(solve("naive")).zip(&boards) {
            assert_eq!(outcome.moves(), expected.moves(), "{name} on {board:?}");
            assert!(replays(
                &board.problem,
                board.start,
                outcome.path().unwrap()
            ));
        }
    }

    let mut settings = RaceSettings::new("");
    settings.strategies = vec!["table".to_owned(), "astar".to_owned()];
    let records = Comparison::new(&catalog, &boards, &settings)
        .unwrap()
        .run(|_, _, _| Ok::<_, Error>(()))
        .unwrap();
    assert!(records.len() == 720 && records.iter().all(|it| it.verdict == Verdict::Agrees));
    // Rows that used one table have its time: there is one for each cell of the blank.
    let mut setups: Vec<_> = records
        .iter()
        .map(|it| it.setup_ns)
        .filter(|&it| it > 0)
        .collect();
    setups.dedup();
    assert!(setups.len() <= 6);
}

#[test]
fn each_set_of_tables_is_built_once_and_dropped_before_the_next() {
    let (built, alive) = (Arc::new(AtomicUsize::new(0)), Arc::new(()));
    let counter = Arc::clone(&built);
    let strategy = Strategy::with_tables("counted", move |tiles: &Tiles| {
        counter.fetch_add(1, SeqCst);
        assert_eq!(Arc::strong_count(&alive), 1);
        let (tables, tiles) = (Arc::clone(&alive), *tiles);
        Ok(Prepared::new(move || {
            assert_eq!(Arc::strong_count(&tables), 2);
            move |_: &Tiles, start, _: &Limits| fewest_naive::textbook::bfs(&tiles, start)
        }))
    });
    let mut some = boards();
    some.retain(|it| !it.problem.is_goal(it.start));
    some.truncate(5);
    let batch: Vec<_> = some.iter().cycle().take(500).cloned().collect();
    let catalog = Catalog::new([strategy]);
    let outcomes = Solver::new(&catalog, None, None)
        .unwrap()
        .solve(&batch, &Limits::NONE)
        .unwrap();
    assert_eq!((built.load(SeqCst), outcomes.len()), (5, 500));
    assert!(batch.iter().zip(outcomes).all(|(it, outcome)| replays(
        &it.problem,
        it.start,
        outcome.path().unwrap()
    )));
}

//! The strategies' answers, counters and limits. The figures in `data/` come from separate
//! programs: a plain breadth-first search, and the write-up's own.

use std::time::Duration;

use fewest_core::typist::Typist;
use fewest_core::{Answer, Counters, Limit, Limits, Outcome, Puzzle, replays};
use fewest_harness::{Catalog, Instance, StoreName, Suite, TilesFamily, TypistFamily};
use rayon::prelude::*;

use crate::reading::{family, read};
use crate::{pair, tiles, tiles_catalog};

const PAIRS: &str = include_str!("../data/typist.csv");
const BOARDS: &str = include_str!("../data/tiles8.csv");

fn solve_all<P: Puzzle>(
    catalog: &Catalog<P>,
    name: &str,
    store: Option<StoreName>,
    instances: &[Instance<P>],
) -> Vec<Outcome<P::Move>> {
    let prepared = catalog
        .strategy(name)
        .unwrap()
        .prepare(&instances[0].problem, store)
        .unwrap();
    let solve = |search: &mut Box<dyn fewest_harness::Search<P>>, it: &Instance<P>| {
        let outcome = search.solve(&it.problem, it.start, &Limits::NONE);
        assert!(
            outcome
                .path()
                .is_none_or(|path| replays(&it.problem, it.start, path)),
            "{name} on {it}"
        );
        outcome
    };
    instances
        .par_iter()
        .with_min_len(8)
        .map_init(|| prepared.search(), solve)
        .collect()
}

fn column(csv: &str, index: usize) -> Vec<Option<u32>> {
    csv.lines()
        .skip(1)
        .map(|line| line.split(',').nth(index)?.parse().ok())
        .collect()
}

fn moves<M>(outcomes: &[Outcome<M>]) -> Vec<Option<u32>> {
    outcomes.iter().map(Outcome::moves).collect()
}

#[test]
fn every_pair_has_its_optimum_and_pruning_and_astar_save_fifty_times_the_work() {
    let pairs = read(&family::<TypistFamily>(&[]), PAIRS).unwrap();
    let expanded_at_random = |name| {
        let outcomes = solve_all(&Catalog::typist(), name, None, &pairs);
        assert_eq!(moves(&outcomes), column(PAIRS, 2), "{name}");
        let random = outcomes
            .iter()
            .zip(PAIRS.lines().skip(1))
            .filter(|it| it.1.ends_with("random"));
        random.map(|it| it.0.counters.expanded).sum::<u64>()
    };
    let [naive, pruned, astar, ..] =
        ["naive", "pruned", "astar", "bidir", "table"].map(expanded_at_random);
    assert!(pruned > 0 && astar > 0 && 50 * pruned.max(astar) <= naive);
}

#[test]
fn pruned_published_answers_as_the_write_ups_program_does() {
    let pairs = read(&family::<TypistFamily>(&[]), PAIRS).unwrap();
    assert_eq!(
        moves(&solve_all(
            &Catalog::typist(),
            "pruned-published",
            None,
            &pairs
        )),
        column(PAIRS, 3)
    );
}

#[test]
fn every_board_has_its_optimum() {
    let boards = read(&family::<TilesFamily>(&[]), BOARDS).unwrap();
    let catalog = tiles_catalog();
    for strategy in catalog
        .strategies
        .iter()
        .filter(|it| it.runs_by_default(&boards[0].problem))
    {
        let outcomes = solve_all(&catalog, strategy.name(), None, &boards);
        assert_eq!(moves(&outcomes), column(BOARDS, 1), "{}", strategy.name());
    }
}

fn stores_agree<P: Puzzle>(catalog: &Catalog<P>, instances: &[Instance<P>]) {
    let has_choice = |it: &&fewest_harness::Strategy<P>| {
        it.store(&instances[0].problem, Some(StoreName::Fx)).is_ok()
    };
    let strategies: Vec<_> = catalog.strategies.iter().filter(has_choice).collect();
    assert!(strategies.len() >= 5);
    for strategy in strategies {
        let outcomes = |&store| solve_all(catalog, strategy.name(), Some(store), instances);
        let outcomes: Vec<_> = StoreName::ALL.iter().map(outcomes).collect();
        assert!(
            outcomes.iter().all(|it| *it == outcomes[0]),
            "{}",
            strategy.name()
        );
    }
}

#[test]
fn a_store_changes_no_path_and_no_counter() {
    stores_agree(
        &Catalog::typist(),
        &Suite::Full.typist(fewest_core::typist::Keyboard::new(4, 6).unwrap(), 7),
    );
    stores_agree(&tiles_catalog(), &Suite::Quick.tiles(tiles(2, 4), 7));
}

#[test]
fn never_undo_lowers_generated_and_leaves_expanded_alone() {
    let boards = Suite::Random.tiles(tiles(2, 4), 1);
    let [naive, pruned] =
        ["naive", "pruned"].map(|name| solve_all(&tiles_catalog(), name, None, &boards));
    for (naive, pruned) in naive.iter().zip(pruned).filter(|it| it.0.moves() > Some(2)) {
        assert_eq!(naive.counters.expanded, pruned.counters.expanded);
        assert!(naive.counters.generated > pruned.counters.generated);
    }
}

#[test]
fn counters_are_as_defined_and_the_same_on_every_machine() {
    let counters = |name, instance: &Instance<Typist>| {
        solve_all(
            &Catalog::typist(),
            name,
            None,
            std::slice::from_ref(instance),
        )[0]
        .counters
    };
    // From 900000, up and left change nothing, nor does swap0. Down and right come before swap1.
    assert_eq!(
        counters("naive", &pair("900000", "000009")),
        Counters::new(1, 4)
    );
    for name in ["naive", "pruned", "bidir", "astar"] {
        assert_eq!(
            counters(name, &pair("123456", "123456")),
            Counters::new(0, 1)
        );
    }
    let sample = ["naive", "pruned", "bidir", "astar"]
        .map(|name| counters(name, &pair("123456", "654321")).expanded);
    assert_eq!(sample, [127_237, 6547, 2408, 897]);
}

#[test]
fn each_limit_stops_each_search_and_leaves_it_fit_for_the_next() {
    let (far, near) = (pair("000000", "999999"), pair("900000", "000009"));
    for strategy in Catalog::typist()
        .strategies
        .iter()
        .filter(|it| it.name() != "table")
    {
        let mut search = strategy.prepare(&far.problem, None).unwrap().search();
        for (limits, limit) in [
            (Limits::new(Some(Duration::ZERO), None, None), Limit::Time),
            (Limits::new(None, Some(100), None), Limit::Memory),
            (Limits::new(None, None, Some(37)), Limit::Expansion),
        ] {
            let outcome = search.solve(&far.problem, far.start, &limits);
            assert_eq!(
                outcome.answer,
                Answer::Stopped(limit),
                "{}",
                strategy.name()
            );
            let expanded = outcome.counters.expanded;
            // These two stop before a layer that would pass the limit.
            let by_layers = ["naive-parallel", "naive-bitwise"].contains(&strategy.name());
            assert!(expanded == 37 || limit != Limit::Expansion || by_layers && expanded < 37);
            assert_eq!(
                search.moves(&near.problem, near.start, &Limits::NONE),
                Ok(Some(1))
            );
        }
    }
}

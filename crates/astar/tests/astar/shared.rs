//! IDA* on several threads, against the same search on one.

use fewest_astar::idastar_under;
use fewest_astar::shared::idastar_shared;
use fewest_astar::tiles::Misplaced;
use fewest_core::tiles::{Shape, Sliding, Tiles};
use fewest_core::{Answer, Enumerable, Limit, Limits, NoRule, Rule};
use fewest_pruned::no_repeats_up_to;

/// Compares the two with no limit, and with limits that fall all over the last rounds.
fn compare(tiles: &Tiles, rule: &(impl Rule<Tiles> + Clone + Sync), rank: u64) -> u64 {
    let (start, make) = (tiles.unrank(rank), || (Misplaced::new(tiles), rule.clone()));
    let agreed = |expanded| {
        let limits = Limits::new(None, None, expanded);
        let alone = idastar_under(tiles, &make().0, rule, start, &limits);
        let threads = 2 + expanded.unwrap_or(0) as usize % 3;
        assert_eq!(
            idastar_shared(tiles, make, start, (&limits.on_threads(threads)).into()),
            alone
        );
        alone
    };
    let whole = agreed(None);
    let expanded = whole.counters.expanded;
    assert_eq!(agreed(Some(expanded)), whole);
    for limit in (1..8)
        .map(|eighths| expanded * eighths / 8)
        .chain([expanded - 1])
    {
        assert_eq!(
            agreed(Some(limit)).answer,
            Answer::Stopped(Limit::Expansion)
        );
    }
    expanded
}

#[test]
fn the_path_and_the_counters_are_those_of_one_thread_under_any_limit() {
    let tiles = Tiles::new(Shape::STANDARD, Shape::STANDARD.ordered());
    let rule = no_repeats_up_to(tiles.grid(), 8);
    let ranks = (1..7).map(|it| it * 29_989);
    let expanded = ranks.flat_map(|it| [compare(&tiles, &NoRule, it), compare(&tiles, &rule, it)]);
    let shared = expanded.filter(|&it| it > 40_000).count();
    assert!(
        shared >= 4,
        "only {shared} searches were long enough to share"
    );
}

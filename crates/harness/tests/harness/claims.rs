//! Verification: what holds, what is refuted, and on exactly how many pairs.

use fewest_core::tiles::Tiles;
use fewest_core::typist::{Key, Screen, Typist};
use fewest_core::{
    Answer, Enumerable, Forbid, Heuristic, Limits, Problem, Puzzle, Reversible, Rule, replays,
};
use fewest_harness::{Catalog, Claim, ClaimKind, Sampling, Strategy};
use fewest_naive::Sweep;
use fewest_pruned::LastTouch;
use fewest_verify::{Fault, check_heuristic, check_rule};
use rayon::prelude::*;

use crate::{pair, targets, tiles, tiles_catalog};

fn claim(name: &str) -> Claim<Typist> {
    Catalog::typist()
        .claims
        .into_iter()
        .find(|it| it.name() == name)
        .unwrap()
}

/// The wrong pairs over all the starts of some targets.
fn wrong<P: Puzzle + Enumerable + Reversible>(claim: &Claim<P>, targets: &[P]) -> u64 {
    let mut starts = Sampling::default();
    starts.count = Some(usize::MAX);
    let wrong = |target: &P| {
        let check = claim
            .check(&Sweep::new(target.clone()).unwrap(), &starts)
            .unwrap();
        assert!(check.exhaustive && check.pairs > 0);
        assert!(
            check
                .counterexample
                .is_none_or(|it| replays(target, it.start, &it.optimal))
        );
        check.wrong
    };
    targets.par_iter().map(wrong).sum()
}

#[test]
fn the_published_rules_are_wrong_on_exactly_the_known_numbers_of_starts() {
    for (target, expected) in [
        ("095845", [191_093, 4, 191_097]),
        ("876139", [70_220, 11_404, 81_624]),
        ("877716", [0, 160, 160]),
        ("999999", [0, 0, 0]),
    ] {
        let sweep = Sweep::new(pair(target, target).problem).unwrap();
        let check = |name| {
            claim(name)
                .check(&sweep, &Sampling::default())
                .unwrap()
                .wrong
        };
        assert_eq!(
            ["published-cursor", "published-edit", "published"].map(check),
            expected
        );
    }
}

#[test]
fn last_touch_is_right_on_every_pair_of_small_keyboards_and_every_start_of_a_full_one() {
    for (places, base) in [(2, 10), (3, 6), (4, 4), (5, 3), (6, 2), (6, 3)] {
        assert_eq!(wrong(&claim("last-touch"), &targets(places, base)), 0);
    }
    assert_eq!(
        wrong(&claim("last-touch"), &[pair("309228", "309228").problem]),
        0
    );
}

/// `last-touch`, and on top of it the places whose digit matched when the cursor left them are
/// finished too.
#[derive(Clone)]
struct MatchingFinishes;

impl Rule<Typist> for MatchingFinishes {
    type Memory = (<LastTouch as Rule<Typist>>::Memory, u8);
    const IDENTITIES: u32 = LastTouch::IDENTITIES * 64;

    fn identity((memory, finished): Self::Memory) -> u32 {
        LastTouch::identity(memory) * 64 + u32::from(finished)
    }

    fn step(
        &self,
        typist: &Typist,
        (memory, finished): Self::Memory,
        screen: Screen,
        key: Key,
    ) -> Option<Self::Memory> {
        let keyboard = typist.keyboard();
        let (cursor, next) = (
            keyboard.cursor(screen),
            keyboard.cursor(typist.apply(screen, key)),
        );
        let matches = keyboard.digit(screen, cursor) == keyboard.digit(typist.target(), cursor);
        let finished = finished | u8::from(matches && next != cursor) << cursor;
        LastTouch
            .step(typist, memory, screen, key)
            .zip((finished >> next & 1 == 0).then_some(finished))
    }
}

#[test]
fn a_stricter_last_touch_is_refuted() {
    let target = pair("309228", "309228").problem;
    assert!(wrong(&Claim::rule("stricter", |_| MatchingFinishes), &[target]) > 0);
}

#[test]
fn the_check_of_a_rule_counts_what_searching_under_it_would() {
    let never_left = Forbid(|_: &Typist, _, key| key == Key::Left);
    let searched = wrong(
        &Claim::strategy(Strategy::pruned("never-left", never_left)),
        &targets(5, 3),
    );
    assert!(searched > 0);
    assert_eq!(
        wrong(
            &Claim::rule("never-left", move |_| never_left),
            &targets(5, 3)
        ),
        searched
    );
}

#[test]
fn a_counterexample_is_the_smallest_and_names_the_forbidden_move() {
    let instance = pair("876138", "876139");
    let sweep = Sweep::new(instance.problem).unwrap();
    let example = claim("published")
        .check(&sweep, &Sampling::default())
        .unwrap()
        .counterexample
        .unwrap();
    assert_eq!(
        (example.start, example.fault, example.figure()),
        (instance.start, Fault::Forbids(0), Some(4))
    );
    assert_eq!(example.optimal, [Key::Up, Key::Swap1]);
}

#[test]
fn on_small_puzzles_each_claim_holds_or_fails_as_the_catalog_says() {
    let keyboards = [targets(4, 3), targets(3, 5), targets(5, 2)];
    for claim in Catalog::typist().all_claims(&keyboards[0][0]) {
        let step = if claim.name() == "naive-parallel" {
            20
        } else {
            1
        };
        let some =
            |targets: &Vec<Typist>| targets.iter().copied().step_by(step).collect::<Vec<_>>();
        let wrong: u64 = keyboards.iter().map(|it| wrong(&claim, &some(it))).sum();
        assert_eq!(wrong == 0, claim.promises_optimum(), "{}", claim.name());
    }
    for board in [tiles(2, 2), tiles(2, 3), tiles(3, 2)] {
        for claim in tiles_catalog().all_claims(&board) {
            assert_eq!(wrong(&claim, &[board]), 0, "{}", claim.name());
        }
    }
}

#[test]
fn both_manhattans_are_admissible_and_consistent() {
    let typist = pair("095845", "095845").problem;
    let check = check_heuristic(
        &Sweep::new(typist).unwrap(),
        &fewest_astar::typist::Manhattan::new(&typist),
    );
    assert_eq!(
        (
            check.pairs,
            check.wrong,
            check.quality.unwrap().inconsistent
        ),
        (6_000_000, 0, 0)
    );
    for claim in tiles_catalog()
        .claims
        .iter()
        .filter(|it| it.kind() == ClaimKind::Heuristic)
    {
        let check = claim
            .check(&Sweep::new(tiles(3, 3)).unwrap(), &Sampling::default())
            .unwrap();
        assert_eq!((check.pairs, check.wrong), (181_440, 0));
        assert_eq!(
            check.quality.unwrap().inconsistent == 0,
            claim.name() == "manhattan"
        );
    }
}

#[test]
fn the_typists_manhattan_is_sorted_distance_plus_the_cursors_walk() {
    for (start, target, expected) in [
        ("123456", "654321", 4),
        ("000000", "999999", 54 + 4),
        ("190003", "391000", 2),
    ] {
        let instance = pair(start, target);
        let estimate = fewest_astar::typist::Manhattan::new(&instance.problem)
            .estimate(&instance.problem, instance.start);
        assert_eq!(u32::from(estimate), expected);
    }
}

struct Drifting;

impl Heuristic<Tiles> for Drifting {
    type Estimate = u32;

    fn estimate(&self, _: &Tiles, _: <Tiles as Problem>::State) -> u32 {
        0
    }

    fn update(
        &self,
        _: &Tiles,
        before: u32,
        _: <Tiles as Problem>::State,
        _: <Tiles as Problem>::Move,
        _: <Tiles as Problem>::State,
    ) -> u32 {
        before + 1
    }
}

#[test]
fn an_update_that_differs_from_the_estimate_is_refuted() {
    let check = check_heuristic(&Sweep::new(tiles(2, 2)).unwrap(), &Drifting);
    assert_eq!(check.counterexample.unwrap().fault, Fault::Drifts);
}

#[test]
fn a_rule_that_leaves_no_path_is_wrong_and_a_stopped_search_is_counted_apart() {
    let sweep = Sweep::new(tiles(2, 3)).unwrap();
    let nothing = Forbid(|_: &Tiles, _, _| true);
    assert_eq!(check_rule(&sweep, &nothing).wrong, 359);
    let check = Claim::rule("nothing", move |_| nothing)
        .check(&sweep, &Sampling::default())
        .unwrap();
    assert_eq!(
        check.counterexample.unwrap().found,
        Some(Answer::Unsolvable)
    );

    let mut starts = Sampling::default();
    starts.limits = Limits::new(None, None, Some(1));
    let check = Claim::strategy(Strategy::naive())
        .check(&sweep, &starts)
        .unwrap();
    assert_eq!(
        (check.exhaustive, check.pairs, check.stopped),
        (false, 3, 357)
    );
}

#[test]
fn any_other_number_of_estimates_than_of_states_is_an_error() {
    let shape = fewest_core::tiles::Shape::new(2, 2).unwrap();
    let sweep = Sweep::new(Tiles::new(shape, shape.ordered())).unwrap();
    for count in [0, 11, 12, 13] {
        let claim = Claim::estimates("zeros", move |_: &Tiles, _| Ok(vec![0; count]));
        let checked = claim.check(&sweep, &Sampling::default());
        let expected = if count == 12 {
            Ok(0)
        } else {
            Err(fewest_core::ErrorKind::Contract)
        };
        assert_eq!(checked.map(|it| it.wrong).map_err(|it| it.kind()), expected);
    }
}

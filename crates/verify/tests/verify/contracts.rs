//! A mistake in a puzzle's own code gets a message that names the contract and shows the state.

use std::panic::catch_unwind;

use fewest_core::{Answer, Error, ErrorKind, Forbid, Limits, moves_along};
use fewest_naive::parallel_bfs;
use fewest_space::Sweep;
use fewest_verify::{Fault, check_heuristic, check_rule, check_strategy};

use crate::line::{LINE, Line};

#[track_caller]
fn assert_broken(sweep: Result<Sweep<Line>, Error>, words: [&str; 2]) {
    let error = sweep.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Contract);
    let message = error.to_string();
    assert!(words.iter().all(|it| message.contains(it)), "{message}");
}

#[test]
fn ranks_that_collide_or_pass_the_size_are_errors() {
    let mut line = LINE;
    line.rank = |n| if n == 7 { 2 } else { n };
    let words = ["`Ranked`", "#2 and #7 both have the rank 2"];
    assert_broken(Sweep::new(line), words);
    assert_broken(Sweep::directed(line), words);

    line.rank = |n| if n == 7 { 10 } else { n };
    let words = ["below the size, 10", "#7 has the rank 10"];
    assert_broken(Sweep::new(line), words);
    assert_broken(Sweep::directed(line), words);

    line.rank = |n| n + 10;
    assert_broken(Sweep::new(line), ["`Ranked`", "#0 has the rank 10"]);
}

#[test]
fn a_collision_of_mirror_images_is_found_though_no_distance_is_wrong() {
    let line = Line {
        size: 9,
        goals: &[4],
        is_goal: |n| n == 4,
        rank: |n| n.abs_diff(4),
        ..LINE
    };
    assert_broken(Sweep::new(line), ["`Ranked`", "#3 and #5"]);
}

#[test]
fn a_one_way_move_is_an_error_even_in_a_cycle() {
    let mut line = LINE;
    line.jump = |n| if n == 8 { 1 } else { n };
    assert_broken(Sweep::new(line), ["`Reversible`", "from #8 to #1"]);
    // Each state has as many moves in as out.
    line.jump = |n| (n + 3) % 10;
    assert_broken(Sweep::new(line), ["`Reversible`", "from #0 to #3"]);
}

#[test]
fn two_moves_with_one_way_back_are_no_mistake() {
    let mut line = LINE;
    line.jump = |n| n.saturating_sub(1);
    assert_eq!(Sweep::new(line).unwrap().states_per_depth(), [1; 10]);
}

#[test]
fn the_goals_must_be_those_that_pass_the_goal_test_and_may_repeat() {
    let with_goals = |goals| {
        let is_goal = |n| n == 0 || n == 9;
        Sweep::new(Line {
            goals,
            is_goal,
            ..LINE
        })
    };
    assert_broken(with_goals(&[0]), ["`goals`", "leaves out #9"]);
    assert_broken(with_goals(&[0, 5, 9]), ["`goals`", "includes #5"]);
    assert_eq!(with_goals(&[0, 9, 0]).unwrap().states_per_depth(), [2; 5]);
}

#[test]
fn every_check_reports_what_the_sweep_from_the_goal_cannot_see() {
    let (mut only_down, mut shifted) = (LINE, LINE);
    only_down.can_go_up = false;
    shifted.unrank = |rank| if rank == 4 { 5 } else { rank };
    for (line, words) in [(only_down, "from #1 to #0"), (shifted, "rank 4 gives #5")] {
        let sweep = Sweep::new(line).unwrap();
        for check in [
            check_heuristic(&sweep, &|_: &Line, _| 0),
            check_rule(&sweep, &Forbid(|_: &Line, _, _| false)),
            check_strategy(&sweep, [0], |_| Answer::Solved(Vec::new())),
        ] {
            assert!(
                check.wrong > 0 && check.to_string().contains(words),
                "{check}"
            );
            let fault = check.counterexample.unwrap().fault;
            assert!(matches!(fault, Fault::Contract(_)));
        }
    }
    assert_broken(Sweep::directed(shifted), ["`unrank`", "rank 4 gives #5"]);
}

#[test]
fn a_search_that_cannot_retrace_its_way_names_the_contract() {
    let message = |line: Line| {
        let panic = catch_unwind(|| parallel_bfs(&line, 9, &Limits::NONE)).unwrap_err();
        *panic.downcast::<String>().unwrap()
    };
    let (mut one_way, mut colliding) = (LINE, LINE);
    one_way.jump = |n| if n == 9 { 0 } else { n };
    colliding.rank = |n| if n == 8 { 0 } else { n };
    assert!(message(one_way).contains("taken back, but a move leads from #9 to #0"));
    assert!(message(colliding).contains("the rank of #0 by a move to another state"));
}

#[test]
fn a_way_that_was_found_backwards_along_a_one_way_move_names_the_contract() {
    let mut line = LINE;
    line.jump = |n| if n == 0 { 8 } else { n };
    let panic = catch_unwind(|| moves_along(&line, &[9, 8, 0])).unwrap_err();
    let message = panic.downcast::<String>().unwrap();
    assert!(message.contains("taken back, but a move leads from #0 to #8"));
}

#[test]
fn a_space_that_is_too_deep_is_too_large() {
    let line = Line {
        size: 70_000,
        ..LINE
    };
    for sweep in [Sweep::new(line), Sweep::directed(line)] {
        assert_eq!(sweep.unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

//! A path on a board whose optimum is out of reach.

use fewest::tiles::{Grid, Slide, Sliding, WideTiles};
use serde_json::Value;

use crate::run;

const RANDOM_7X7: &str = "33 46 2 24 6 18 26 29 44 34 27 42 1 16 3 43 35 20 32 0 4 17 36 40 10 23 39 5 9 13 30 28 47 15 14 8 37 25 21 48 7 11 38 31 45 22 19 41 12";
/// The first of Korf and Felner's boards, which needs 95 moves.
const RANDOM_5X5: &str = "14 5 9 2 18 8 23 19 12 17 15 0 10 20 4 6 11 21 1 7 24 3 16 22 13";

fn solve(board: &str, flags: &str) -> String {
    format!("solve tiles {board} --goal blank-first {flags}")
}

/// The length of a path, which must lead to the goal.
fn replayed(board: &str, path: &Value) -> u64 {
    let board: Vec<u8> = board
        .split(' ')
        .map(|it| it.parse::<u8>().unwrap())
        .collect();
    let (side, goal) = (
        board.len().isqrt(),
        (0..board.len() as u8).collect::<Vec<_>>(),
    );
    let tiles = WideTiles::with_goal(Grid::new(side, side).unwrap(), &goal).unwrap();
    let named = |name: &Value| {
        Slide::ALL
            .into_iter()
            .find(|it| *name == it.to_string())
            .unwrap()
    };
    let path: Vec<_> = path.as_array().unwrap().iter().map(named).collect();
    assert!(fewest::replays(
        &tiles,
        tiles.board_of(&board).unwrap(),
        &path
    ));
    path.len() as u64
}

#[test]
fn a_bound_that_weighted_a_star_cannot_meet_is_met_by_a_beam() {
    let answer = run(&solve(RANDOM_7X7, "--within 2 --json"))
        .exits(0)
        .json()
        .remove(0);
    let moves = replayed(RANDOM_7X7, &answer["path"]);
    assert_eq!(answer["moves"], moves);
    assert!(moves <= 2 * answer["lower_bound"].as_u64().unwrap());
    assert!(answer["expanded"].as_u64() > Some(300_000) && answer["best_path"].is_null());
}

#[test]
fn a_stop_still_gives_a_path_and_both_bounds() {
    for (flags, expanded) in [
        ("", 40_000),
        ("--within 1.01", 1000),
        ("--within 1.01", 900_000),
    ] {
        let command = solve(RANDOM_5X5, &format!("{flags} --max-expanded {expanded}"));
        let answer = run(&format!("{command} --json")).exits(3).json().remove(0);
        let (least, most) = (
            answer["lower_bound"].as_u64().unwrap(),
            replayed(RANDOM_5X5, &answer["best_path"]),
        );
        assert!(
            least <= 95 && answer["upper_bound"] == most && answer["path"].is_null(),
            "{answer}"
        );
        assert_eq!(answer["expanded"], expanded);
        let plain = run(&command).exits(3);
        assert_eq!(plain.out, "stopped\n");
        assert!(
            plain
                .err
                .contains(&format!("at least {least}, and at most {most}")),
            "{plain:?}"
        );
        assert_eq!(plain.err.contains("out of reach"), flags.is_empty());
    }
}

#[test]
fn a_width_is_a_whole_number() {
    let answer = run(&solve(RANDOM_7X7, "--strategy beam-50 --json"))
        .exits(0)
        .json()
        .remove(0);
    assert_eq!(answer["moves"], replayed(RANDOM_7X7, &answer["path"]));
    assert!(answer["strategy"] == "beam-50" && answer["lower_bound"].is_null());
    for width in ["0", "x", "", "1e99"] {
        run(&solve(RANDOM_5X5, &format!("--strategy beam-{width}"))).refuses("the width must be");
    }
}

#[test]
fn the_path_after_a_stop_keeps_to_the_users_rule_and_refutes_a_false_bound() {
    let stopped = |flags: &str| {
        run(&solve(
            RANDOM_5X5,
            &format!("--max-expanded 1000 --json {flags}"),
        ))
        .exits(3)
        .json()
        .remove(0)
    };
    assert!(stopped("--forbid 'tile == 14'")["best_path"].is_null());
    let answer = stopped("--estimate 5000");
    assert!(
        answer["lower_bound"].is_null() && answer["upper_bound"].is_u64(),
        "{answer}"
    );
}

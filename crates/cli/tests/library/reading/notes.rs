use fewest::Family;
use fewest_core::Puzzle;
use fewest_tiles::TilesFamily;

use super::{family, read};

fn notes(flags: &[(&str, &str)], text: &str) -> Vec<String> {
    let tiles = family::<TilesFamily>(flags);
    let boards = read(&tiles, text).unwrap();
    tiles.notes(&Vec::from_iter(&boards))
}

#[test]
fn snail_is_a_goal_at_every_size() {
    let goal = |size| {
        family::<TilesFamily>(&[("goal", "snail"), ("size", size)])
            .problem()
            .goal()
    };
    assert_eq!(goal("2x3"), "1 2 3 0 5 4");
    assert_eq!(goal("4x4"), "1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7");
}

#[test]
fn a_goal_that_was_not_given_is_named_once() {
    let note = "note: the goal is 1 2 3 8 0 4 7 6 5 (snail); `goal` sets another";
    assert_eq!(notes(&[], "283104765\n123840765"), [note]);
    assert_eq!(
        notes(&[], "board,goal\n123456708,ordered\n283104765,"),
        [note]
    );
    assert_eq!(family::<TilesFamily>(&[]).notes(&[]), [note]);
    assert_eq!(
        notes(&[], "1203\n283104765"),
        ["note: the goal is 1 2 3 0 (ordered) or 1 2 3 8 0 4 7 6 5 (snail); `goal` sets another"]
    );
    assert!(notes(&[("goal", "snail")], "283104765").is_empty());
    assert!(notes(&[], "board,goal\n283104765,123804765").is_empty());
}

#[test]
fn an_unsolvable_board_is_told_every_named_goal_that_it_can_reach() {
    let snail = [("goal", "snail")];
    assert_eq!(
        notes(&snail, "102345678\n123456780"),
        [
            "hint: 1 0 2 3 4 5 6 7 8 cannot reach 1 2 3 8 0 4 7 6 5, but it can reach \
          1 2 3 4 5 6 7 8 0 (`goal` ordered) and 0 1 2 3 4 5 6 7 8 (`goal` blank-first)"
        ]
    );
    assert!(notes(&snail, "board,optimal\n102345678,-1").is_empty());
}

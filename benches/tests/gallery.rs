//! The puzzles in `puzzles/`, against answers that are known from elsewhere.

use std::path::{Path, PathBuf};

use fewest_harness::{Census, Family, Settings};
use fewest_script::Script;

fn gallery() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../puzzles")
}

fn load(name: &str, mut settings: Settings) -> Script {
    settings.file = Some(gallery().join(name));
    Script::new(&settings).unwrap()
}

#[test]
fn each_has_its_known_answer_and_its_known_states() {
    // The file, the fewest moves, the states that can reach a goal, and the dead ends.
    let known = [
        ("frogs.rhai", 15, 30, 42),
        ("hanoi.rhai", 2_u32.pow(4) - 1, 3_u64.pow(4), 0),
        ("jugs.rhai", 6, 16, 0),
        ("magic-board.rhai", 7, (1..=8).product(), 0),
        ("river.rhai", 7, 10, 0),
    ];
    assert_eq!(gallery().read_dir().unwrap().count(), known.len());
    for (name, moves, states, dead_ends) in known {
        let script = load(name, Settings::default());
        let sweep = script.sweep(&script.problem()).unwrap();
        let (census, start) = (Census::of(&sweep), script.parse("start").unwrap().start);
        let found = (sweep.distance(start), census.states, census.dead_ends);
        assert_eq!(found, (Some(moves), states, dead_ends), "{name}");
    }
}

#[test]
fn no_magic_board_is_more_than_22_moves_away() {
    let script = load(
        "magic-board.rhai",
        Settings::default().with("goal", "start"),
    );
    let sweep = script.sweep(&script.problem()).unwrap();
    assert_eq!(sweep.states_per_depth().len() - 1, 22);
}

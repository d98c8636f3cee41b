//! PSVN files, in every verb.

use serde_json::json;

use crate::Folder;

/// A dial turns one way, from 0 to 4, and jumps from 0 to 3 while the lamp is on. The lamp can be
/// lit only at 0. So `0 off` takes 3 moves, and 5 is a dead end.
const DIAL: &str = "DOMAIN lamp 2  off on
2  6 lamp
0 - => 1 -  LABEL turn
1 - => 2 -  LABEL turn
2 - => 3 -  LABEL turn
3 - => 4 -  LABEL turn
0 off => - on  LABEL light
0 on => 3 -  LABEL jump
GOAL 4 -
";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("dial.psvn", DIAL);
    folder
}

#[test]
fn states_are_solved_from_arguments_and_from_lines() {
    let folder = folder();
    let answers = folder.pipe("solve dial.psvn", "0 off \n4 ON \n5 on \n");
    assert_eq!(answers.exits(0).out, "3\n0\nunsolvable\n");
    let unquoted = folder.run("solve dial.psvn 0 off --json").json();
    assert_eq!(unquoted[0]["path"], json!(["light", "jump", "turn"]));
    let own_goal = folder.run("solve dial.psvn '0 off' '1 off' --goal '- on'");
    assert_eq!(own_goal.exits(0).out, "1\nunsolvable\n");
    folder
        .pipe("solve dial.psvn", "0 off\n0 dim\n")
        .refuses(r#"line 2: "0 dim": "dim" is no value of position 2"#);
}

#[test]
fn a_sweep_goes_backwards_from_every_goal() {
    let depths = |flags: &str| {
        let census = folder().run(&format!("sweep dial.psvn --json {flags}"));
        census.exits(0).json()[0]["states_per_depth"].clone()
    };
    // Both 4s; both 3s; both 2s and `0 on`; both 1s and `0 off`.
    assert_eq!(depths(""), json!([2, 2, 3, 3]));
    assert_eq!(depths("--target '3 on'"), json!([1, 2, 2]));
}

#[test]
fn the_catalog_holds_and_a_users_wrong_parts_are_refuted() {
    let folder = folder();
    let verify = |flags: &str| folder.run(&format!("verify dial.psvn {flags}"));
    verify("").exits(0).says("holds");
    verify("--estimate 'min(4 - state[0], 2)'").exits(0);
    verify("--estimate '4 - state[0]'")
        .exits(1)
        .says("smallest: 0 on");
    verify(r#"--forbid 'key == "light"'"#)
        .exits(1)
        .says("smallest: 0 off");
}

#[test]
fn a_race_is_recorded_reported_and_read_again() {
    let folder = folder();
    folder.write("in.csv", "state,optimal\n0 off,3\n5 on,unsolvable\n");
    let race = "compare dial.psvn --repeats 1 --input in.csv --csv a.csv";
    folder.run(race).exits(0);
    let rows = folder.columns("a.csv", &["puzzle", "goal", "verdict"]);
    assert!(rows.len() >= 4 && rows.iter().all(|it| it == "dial.psvn,4 -,agrees"));
    folder.run("report a.csv --out out").exits(0);
    assert!(folder.read("out/README.md").contains("dial.psvn"));
    let again = folder.run("solve dial.psvn --input a.csv").exits(0);
    assert_eq!(again.out, "3\nunsolvable\n");
}

#[test]
fn a_search_is_drawn() {
    let folder = folder();
    folder.run("draw dial.psvn '0 off' --out a.svg").exits(0);
    assert!(folder.read("a.svg").contains("3 moves"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_tried_on_the_states_that_reach_a_goal() {
    let folder = folder();
    let right =
        "read n lamp; case $n$lamp in 0on) echo 2;; 0off) echo 3;; *) echo $((4 - n));; esac";
    let stress =
        |program: &str| folder.run(&format!("stress dial.psvn --all -- sh -c '{program}'"));
    stress(right).exits(0);
    stress(&right.replace("echo 3", "echo 4"))
        .exits(1)
        .says("expected  3");
    folder
        .run("cases dial.psvn --out cases")
        .exits(0)
        .says("10 cases");
}

#[test]
fn every_verb_takes_costs_or_ignores_them() {
    let folder = folder();
    folder.write("dial.psvn", &DIAL.replace("jump", "jump COST 9"));
    for verb in [
        "solve dial.psvn '0 off'",
        "sweep dial.psvn",
        "verify dial.psvn",
        "compare dial.psvn --repeats 1",
        "draw dial.psvn '0 off' --out a.svg",
        "cases dial.psvn --out cases",
    ] {
        folder.run(verb).exits(0);
        folder.run(&format!("{verb} --unit-costs")).exits(0);
    }
    let answer = folder.run("solve dial.psvn '0 off' --unit-costs");
    assert_eq!(answer.out, "3\n");
}

#[test]
fn a_slip_is_told_once_on_standard_error() {
    let folder = folder();
    folder.write("dial.psvn", &DIAL.replace("=> 3 -  LABEL jump", "=> 6 -"));
    let run = folder.run("solve dial.psvn '0 on'").exits(0);
    assert_eq!(run.out, "1\n");
    assert_eq!(run.err.matches("warning: dial.psvn: line 8").count(), 1);
}

#[test]
fn a_file_means_the_same_however_it_was_saved() {
    let folder = folder();
    let census = || folder.run("sweep dial.psvn --json").exits(0).out;
    let clean = census();
    let windows = format!("\u{feff}{}", DIAL.trim_end().replace('\n', "\r\n"));
    let utf_16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin_1 = [b"# caf\xe9\n", DIAL.as_bytes()].concat();
    let tabs = DIAL.replace(' ', "\t").replace('\n', "\r");
    for bytes in [windows.into_bytes(), utf_16, latin_1, tabs.into_bytes()] {
        std::fs::write(folder.path("dial.psvn"), bytes).unwrap();
        assert_eq!(census(), clean);
    }
}

#[test]
fn a_state_of_over_128_bits_is_solved_too() {
    let (folder, rest) = (Folder::new(), |cell: &str| cell.repeat(19));
    let (sizes, any, zeros) = (rest("256 "), rest("- "), rest("0 "));
    let text = format!("20 {sizes} 256\n{any} 7 => {any} 255\nGOAL {zeros} 255");
    folder.write("wide.psvn", &text);
    let answers = folder.pipe("solve wide.psvn", &format!("{zeros} 7\n{zeros} 8"));
    assert_eq!(answers.exits(0).out, "1\nunsolvable\n");
}

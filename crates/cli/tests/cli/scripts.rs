//! Puzzles that are scripts, in every verb.

use serde_json::json;

use crate::Folder;

/// From a number, add 1 or double it, to reach 10. Whatever passes 10 is a dead end.
const TEN: &str = "fn start() { [1] }
fn is_goal(s) { s[0] == 10 }
fn moves(s) { if s[0] < 10 { #{ add: [s[0] + 1], double: [s[0] * 2] } } else { #{} } }";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("ten.rhai", TEN);
    folder.write("faulty.rhai", &TEN.replace("* 2", "/ (s[0] - 3)"));
    folder
}

#[test]
fn a_script_is_solved_from_its_start_or_from_any_state() {
    let folder = folder();
    let answers = folder.run("solve ten.rhai start 5 12").exits(0);
    assert_eq!(answers.out, "4\n1\nunsolvable\n");
    let to_four = folder.run("solve ten.rhai 3 --goal 4 --json").json();
    assert_eq!(to_four[0]["path"], json!(["add"]));
    folder
        .run("solve ten.rhai 9 --steps")
        .says("1 add")
        .says("10");
    let long = folder.run("solve ten.rhai '5 0'").exits(0);
    assert!(long.err.contains("has length 2, and start() has length 1"));
}

#[test]
fn a_sweep_counts_the_dead_ends() {
    let census = folder()
        .run("sweep ten.rhai --json")
        .exits(0)
        .json()
        .remove(0);
    // 10; 5 and 9; 4 and 8; 2, 3 and 7; 1 and 6. The dead ends are 12, 14, 16 and 18.
    assert_eq!(census["states_per_depth"], json!([1, 2, 2, 3, 2]));
    assert_eq!([&census["states"], &census["dead_ends"]], [10, 4]);
}

#[test]
fn a_rule_and_an_estimate_are_checked_on_a_script() {
    let folder = folder();
    let verify = |flags: &str| folder.run(&format!("verify ten.rhai {flags}"));
    verify(r#"--forbid 'key == "double" && state[0] > 5'"#).exits(0);
    verify(r#"--forbid 'key == "double"'"#)
        .exits(1)
        .says("smallest: 5");
    verify("--estimate '10 - state[0]'")
        .exits(1)
        .says("smallest: 5");
    verify(r#"--forbid 'key == "dubble"'"#).refuses(r#"the keys are "add", "double""#);
}

#[test]
fn records_keep_two_versions_of_a_script_apart() {
    let folder = folder();
    let race = "compare ten.rhai --strategy naive,astar,bidir,table --csv";
    folder.run(&format!("{race} a.csv")).exits(0);
    folder.write("ten.rhai", &TEN.replace("* 2", "* 3"));
    folder.run(&format!("{race} b.csv")).exits(0);
    folder.run("report a.csv b.csv --out out").exits(0);
    let versions = ["a.csv", "b.csv"].map(|it| folder.columns(it, &["variant"]).remove(0));
    assert_ne!(versions[0], versions[1]);
    let report = folder.read("out/README.md");
    assert!(versions.iter().all(|it| report.contains(it)), "{report}");
}

#[test]
fn an_endless_space_can_be_solved_and_not_swept() {
    let folder = folder();
    folder.write(
        "endless.rhai",
        &TEN.replace("s[0] < 10", "true").replace("* 2", "+ 2"),
    );
    assert_eq!(folder.run("solve endless.rhai start").exits(0).out, "5\n");
    folder
        .run("solve endless.rhai 11 --memory-limit 1")
        .exits(3)
        .says("stopped");
    for verb in ["sweep", "compare"] {
        let run = folder.run(&format!("{verb} endless.rhai --memory-limit 1"));
        run.refuses("raise --memory-limit");
    }
}

#[test]
fn every_verb_tells_where_a_script_fails() {
    let folder = folder();
    for verb in [
        "solve faulty.rhai start",
        "sweep faulty.rhai",
        "verify faulty.rhai",
        "compare faulty.rhai",
        "draw faulty.rhai start --out f.svg",
        "cases faulty.rhai --out cases",
    ] {
        let cause = r#"faulty.rhai, line 3, at the state "3": Division by zero"#;
        folder.run(verb).refuses(cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_tried_on_a_scripts_instances() {
    let folder = folder();
    let right = "read n; set -- 4 3 3 2 1 4 3 2 1 0; shift $((n - 1)); echo $1";
    let stress = |program: &str| folder.run(&format!("stress ten.rhai --all -- sh -c '{program}'"));
    stress(right).exits(0);
    stress(&right.replace("1 4", "1 5"))
        .exits(1)
        .says("expected  4");
    folder
        .run("cases ten.rhai --out cases")
        .exits(0)
        .says("10 cases");
}

#[test]
fn a_maze_of_141_by_141_fits_in_a_constant_of_any_form() {
    // A wall down the middle has its gap at the bottom. The walk stays in the columns beside it.
    let cell = |row, column| u8::from(!(69..=71).contains(&column) || column == 70 && row < 140);
    let rows: Vec<Vec<_>> = (0..141)
        .map(|row| (0..141).map(|column| cell(row, column)).collect())
        .collect();
    let lines: Vec<String> = rows
        .iter()
        .map(|row| row.iter().map(u8::to_string).collect())
        .collect();
    for (maze, is_open) in [
        (format!("{rows:?}"), "MAZE[r][c] == 0"),
        (format!("{lines:?}"), "MAZE[r][c] == '0'"),
        (format!("{:?}", lines.concat()), "MAZE[141 * r + c] == '0'"),
    ] {
        let folder = Folder::new();
        folder.write("maze.rhai", &format!("const MAZE = {maze};
            fn is_open(r, c) {{ r in 0..141 && {is_open} }}
            fn start() {{ for r in 0..141 {{ for c in 0..141 {{ if is_open(140 - r, c) && r == 140 {{ return [0, c]; }} }} }} }}
            fn is_goal(s) {{ s == [0, 71] }}
            fn moves(s) {{
                let m = #{{}};
                for d in [[0, 1], [1, 0], [0, -1], [-1, 0]] {{
                    if is_open(s[0] + d[0], s[1] + d[1]) {{ m[`${{d}}`] = [s[0] + d[0], s[1] + d[1]]; }}
                }}
                m
            }}"));
        assert_eq!(folder.run("solve maze.rhai start").exits(0).out, "282\n");
    }
}

#[test]
fn a_large_constant_stays_constant() {
    let folder = Folder::new();
    let script = |body: &str| {
        format!(
            "const BIG = {:?}; fn at(x) {{ BIG[1][x] }} fn start() {{ {body} }} fn is_goal(s) {{ s == [7] }} fn moves(s) {{ #{{}} }}",
            [[7; 50]; 50]
        )
    };
    for change in [
        "BIG[0][0] = 1",
        "BIG[0].push(1)",
        "BIG[0].for_each(|| this = 1)",
    ] {
        folder.write("big.rhai", &script(&format!("{change}; [7]")));
        folder.run("solve big.rhai start").refuses("constant");
    }
    for harmless in [
        "let row = BIG[0]; row[0] = 1",
        "BIG[0].map(|x| BIG[1][x])",
        "BIG[0].map(|x| at(x))",
    ] {
        folder.write("big.rhai", &script(&format!("{harmless}; [BIG[0][0]]")));
        assert_eq!(folder.run("solve big.rhai start").exits(0).out, "0\n");
    }
}

#[test]
fn print_goes_to_standard_error_within_a_bound() {
    let folder = Folder::new();
    folder.write(
        "loud.rhai",
        "print(`once`); fn start() { [0] } fn is_goal(s) { s == [2000] }
        fn moves(s) { print(s[0]); #{ up: [s[0] + 1] } }",
    );
    let run = folder.run("solve loud.rhai start").exits(0);
    let lines: Vec<_> = run.err.lines().collect();
    assert_eq!(
        (&*run.out, &lines[..3]),
        ("2000\n", &["once", "0", "1"][..])
    );
    assert_eq!(
        lines[999..],
        ["998", "note: print has shown 1000 lines, and shows no more"]
    );
}

#[test]
fn a_space_that_is_only_too_dear_to_sweep_is_checked_whole() {
    let folder = Folder::new();
    let moves = "fn moves(s) { #{ on: if s[0] < 50 { [s[0] + 1] } } }";
    folder.write("dear.rhai", &format!("fn start() {{ [0] }} fn is_goal(s) {{ s[0] == 50 }} fn cost(s, key, next) {{ 100000000 }} {moves}"));
    folder
        .run("verify dear.rhai --estimate 100000001")
        .exits(1)
        .says("refuted");
}

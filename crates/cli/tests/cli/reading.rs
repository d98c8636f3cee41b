//! No line that could be an instance is lost, and boards are read as people write them.

use crate::{Folder, run};

/// A state is any string, and takes as many moves as it has characters.
const STRINGS: &str = r#"
    fn start() { "abc" }
    fn is_goal(s) { s == "" }
    fn moves(s) { #{ cut: s.sub_string(1) } }"#;

#[test]
fn a_line_that_could_be_an_instance_is_one_or_is_spoken_of() {
    let folder = Folder::new();
    folder.write("a.rhai", STRINGS);
    folder.write(
        "a.psvn",
        "DOMAIN d 2 start goal  2 d d  start - => goal -  - start => - goal  GOAL goal goal",
    );
    for (file, list, answers, is_doubted) in [
        ("a.rhai", "a\n\"\"\naa\n", "1 0 2", false),
        (
            "a.rhai",
            "a\n,\n# a comment\n\nstart\n\"start\"\n",
            "1 1 3 5",
            false,
        ),
        ("a.rhai", "instance\n", "8", false),
        ("a.rhai", "start start\na", "11 1", false),
        ("a.rhai", "\"start\"\na\n\"\"\n", "1 0", true),
        ("a.rhai", "state,optimal\nab,2\n", "2", false),
        ("a.psvn", "start start\ngoal start\n,,\n", "2 1", false),
        (
            "a.psvn",
            "goal goal\nstart goal\nstart start\n",
            "0 1 2",
            false,
        ),
        ("a.psvn", "state\nstart start\n", "2", false),
    ] {
        let run = folder.pipe(&format!("solve {file}"), list).exits(0);
        assert_eq!(run.out.trim().replace('\n', " "), answers, "{list}");
        assert_eq!(run.err.contains("taken for a header"), is_doubted, "{list}");
    }
    folder.run("solve a.rhai").refuses("give the word start");
}

#[test]
fn whatever_cases_writes_solve_reads() {
    let folder = Folder::new();
    let script = r##"
        const ALL = ["start", "", ",", "state", "# a", " a", "\"", "=1", "NA", "a; b", "a,state", "'a", "end"];
        fn start() { ALL[0] }
        fn is_goal(s) { s == "end" }
        fn moves(s) { #{ on: ALL[min(ALL.index_of(|it| it == s) + 1, 12)] } }"##;
    folder.write("a.rhai", script);
    folder.run("cases a.rhai --out own").says("wrote 13 cases");
    let mut all = String::new();
    for case in 1..=13 {
        let expected = folder.read(&format!("own/{case:02}.out"));
        assert_eq!(
            folder
                .run(&format!("solve a.rhai --input own/{case:02}.in"))
                .out,
            expected,
            "{case}"
        );
        all += expected.as_str();
    }
    assert_eq!(folder.run("solve a.rhai --input own/index.csv").out, all);

    folder
        .run("cases --judge hdu-1043 --cases 5 --out many")
        .exits(0);
    let all = (1..=5).map(|case| folder.read(&format!("many/0{case}.out")));
    assert_eq!(
        folder
            .run("solve --judge hdu-1043 --input many/index.csv")
            .out,
        all.collect::<String>()
    );
}

#[test]
fn a_blank_may_be_a_dash_and_a_colon_may_set_off_a_number() {
    let solve =
        |text: &str| Folder::new().pipe("solve tiles --goal ordered --strategy astar", text);
    let rows = "1 2 3 4\n5 6 7 -\n9 10 11 8\n13 14 15 12\n";
    for blank in ["-", "B", "b"] {
        assert_eq!(solve(&rows.replace('-', blank)).out, "2\n");
    }
    solve(&rows.replace('-', "?")).refuses("line 2");
    for line in [
        "1234567-8",
        "1 2 3 4 5 6 7 0 8 : 1",
        "123456708:1",
        "8: 1 2 3 4 5 6 7 0 8",
        "7:1 2 3 4 5 6 7 B 8: 1",
    ] {
        assert_eq!(solve(line).out, "1\n", "{line}");
    }
    Folder::new()
        .pipe("compare tiles --input - --strategy astar", "283104765 : 6")
        .exits(1)
        .says("the input says 6");
}

#[test]
fn a_board_that_is_far_nearer_to_another_goal_gets_a_hint() {
    let hint = |flags: &str| {
        run(&format!(
            "solve tiles {flags} --strategy astar --max-expanded 1"
        ))
        .err
        .contains("is far nearer to 1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7 (--goal snail)")
    };
    let board = "1 2 3 4 12 13 14 5 11 15 0 6 10 9 8 7";
    assert!(hint(board));
    assert!(
        !hint(&format!("{board} --goal ordered")) && !hint("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15")
    );
}

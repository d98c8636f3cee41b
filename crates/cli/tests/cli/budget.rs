//! A limit that is given is kept by every verb.

use crate::{Folder, Run, run};

const ENDLESS: &str = "fn start() { [0] }
    fn moves(s) { #{ one: [s[0] + 1], two: [s[0] + 2] } }
    fn is_goal(s) { s[0] == -3 }";

impl Run {
    #[track_caller]
    fn stops(self, how_far: &str) {
        let err = self.exits(3).err;
        assert!(err.contains(how_far), "no {how_far:?} in {err}");
    }
}

#[test]
fn a_sweep_stops_at_each_limit_and_says_how_far_it_got() {
    // 12! / 2 boards, at two bytes each.
    run("sweep tiles --size 3x4 --memory-limit 10")
        .stops("which take 58.0 MiB to sweep; give --memory-limit 58");
    run("verify tiles --size 3x4 --estimate 0 --memory-limit 10").stops("--memory-limit");
    run("sweep tiles --size 2x5 --time-limit 0.000001").stops("--time-limit");
    // From the middle the blank has 4 moves, and then 8 boards are two moves away.
    run("sweep tiles --max-expanded 5").stops("the 13 states within 2 moves");
    run("sweep typist --max-expanded 5").stops("the 6 states within 0 moves");
    run("sweep tiles --max-expanded 181440").exits(0);

    let folder = Folder::new();
    folder.write("chain.psvn", "1 4  0 => 1  1 => 2  2 => 3  GOAL 3");
    folder
        .run("sweep chain.psvn --max-expanded 3")
        .stops("the 4 states within 3 moves");
    folder.run("sweep chain.psvn --max-expanded 4").exits(0);
}

#[test]
fn the_exploring_of_a_script_stops_in_every_verb() {
    let folder = Folder::new();
    folder.write("endless.rhai", ENDLESS);
    for verb in [
        "sweep endless.rhai",
        "solve endless.rhai start --strategy bidir",
        "solve endless.rhai start --strategy table",
    ] {
        folder
            .run(&format!("{verb} --max-expanded 100"))
            .stops("after 102 states");
        folder
            .run(&format!("{verb} --time-limit 0.05"))
            .stops("--time-limit");
    }
}

#[test]
fn a_script_that_fills_the_memory_proves_a_bound_and_leaves_room_for_the_next() {
    let folder = Folder::new();
    folder.write("endless.rhai", ENDLESS);
    let run = folder
        .pipe(
            "solve endless.rhai --memory-limit 1 --json",
            "0\n-9\n5\n-4\n",
        )
        .exits(3);
    let answers = run.json();
    let moves: Vec<_> = answers.iter().map(|it| it["moves"].as_u64()).collect();
    assert_eq!(moves, [None, Some(3), None, Some(1)]);
    assert!(answers[0]["lower_bound"].as_u64() > Some(1000), "{run:?}");
}

#[test]
fn a_long_line_takes_little_memory() {
    let folder = Folder::new();
    folder.write(
        "line.rhai",
        "fn start() { [0] } fn moves(s) { #{ on: [s[0] + 1] } } fn is_goal(s) { s[0] == 70000 }",
    );
    for search in ["astar", "idastar"] {
        let flags = format!("--strategy {search} --estimate '70000 - state[0]' --memory-limit 64");
        assert_eq!(
            folder
                .run(&format!("solve line.rhai start {flags}"))
                .exits(0)
                .out,
            "70000\n"
        );
    }
}

#[test]
fn a_state_with_very_many_successors_is_stopped_within_a_few_expansions() {
    let rule = |pair: usize| {
        let mut right = ["-"; 12];
        (right[2 * pair], right[2 * pair + 1]) = ("X", "Y");
        format!("{} => {}\n", ["-"; 12].join(" "), right.join(" "))
    };
    let rules: String = (0..6).map(rule).collect();
    let folder = Folder::new();
    folder.write(
        "wide.psvn",
        &format!("12 {}\n{rules}GOAL {}", "64 ".repeat(12), "1 ".repeat(12)),
    );
    for search in ["naive", "bidir"] {
        let flags = format!("--strategy {search} --memory-limit 16 --json");
        let run = folder
            .run(&format!("solve wide.psvn '{}' {flags}", "0 ".repeat(12)))
            .exits(3);
        // Each state takes 16 bytes in the queue alone.
        assert!(
            run.json()[0]["generated"].as_u64() < Some((16 << 20) / 16),
            "{run:?}"
        );
    }
}

#[test]
fn a_text_that_a_flag_names_has_a_cap() {
    let folder = Folder::new();
    folder.write("long", &" ".repeat((1 << 20) + 1));
    folder.write("runs.csv", include_str!("../data/compare-v1.csv"));
    folder
        .run("solve tiles 283104765 --estimate @long")
        .refuses("over the limit of 1.00 MiB");
    folder
        .run("report runs.csv --meta long --out out")
        .refuses("over the limit of 1.00 MiB");
}

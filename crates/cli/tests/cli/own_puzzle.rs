//! A puzzle reaches every verb by one module and one line of registration.
//!
//! The test binary itself is the command with pancakes: [`shell`] runs its one ignored test.

#[path = "../../examples/own_command/pancakes.rs"]
mod pancakes;

use std::process::Command;

use crate::{Folder, Run};

#[test]
#[ignore = "the body of the command with pancakes, which another test runs"]
fn command() {
    let Ok(arguments) = std::env::var("PANCAKES") else {
        return;
    };
    println!("<output>");
    let arguments = shlex::split(&format!("fewest {arguments}")).unwrap();
    let exit = fewest::CommandLine::default()
        .with::<pancakes::Pancakes>()
        .run(arguments.into_iter().map(Into::into));
    std::process::exit(
        (0..4)
            .find(|&code| exit == code.into())
            .map_or(9, i32::from),
    );
}

/// A line of shell that runs the command, with the test runner's own output cut off.
fn shell(arguments: &str) -> String {
    let this = std::env::current_exe().unwrap();
    let [this, arguments] =
        [this.to_str().unwrap(), arguments].map(|it| shlex::try_quote(it).unwrap());
    format!(
        r#"out=$(PANCAKES={arguments} {this} --ignored --nocapture --exact own_puzzle::command); status=$?
        printf '%s\n' "$out" | sed '1,/<output>/d'; exit $status"#
    )
}

fn run(folder: &Folder, arguments: &str) -> Run {
    let mut command = Command::new("sh");
    let output = command
        .args(["-c", &shell(arguments)])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The counts at each depth are row 6 of OEIS A092113.
#[test]
fn pancakes_reach_every_verb() {
    let folder = Folder::new();
    let run = |arguments: &str| run(&folder, arguments);
    assert_eq!(run("solve pancakes 3 2 1 6 5 4").exits(0).out, "4\n");
    run("solve pancakes '6 5 4 3 2 1' --strategy idastar+gaps --steps")
        .exits(0)
        .says("1 6");
    run("solve pancakes 1 1 2 3 4 5").exits(2);
    run("sweep pancakes --json")
        .exits(0)
        .says(r#""states":720,"dead_ends":0,"states_per_depth":[1,5,20,79,199,281,133,2]"#);
    run("compare pancakes --csv runs.csv --strategy naive,astar+gaps,ids")
        .exits(0)
        .says("right");
    run("compare --input runs.csv").exits(0).says("pancakes 6");
    run("verify pancakes --csv claims.csv")
        .exits(0)
        .says("holds   pancakes 6 heuristic gaps: 0 of 720");
    run(r#"verify pancakes --forbid 'key == "6"'"#)
        .exits(1)
        .says("<- forbidden");
    run("report runs.csv claims.csv --out out").exits(0);
    assert!(
        folder
            .read("out/README.md")
            .contains("pancakes 6, suite quick")
    );
    run("draw pancakes 3 2 1 6 5 4 --out search.svg").exits(0);
    run("cases pancakes --out set")
        .exits(0)
        .says("wrote 30 cases");

    if cfg!(target_os = "linux") {
        let stress = |program: &str| {
            run(&format!(
                "stress pancakes --cases 10 -- sh -c {}",
                shlex::try_quote(program).unwrap()
            ))
        };
        stress(&shell("solve pancakes")).exits(0).says("accepted");
        stress("echo 1").exits(1).says("wrong-answer");
    }
}

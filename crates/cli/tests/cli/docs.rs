//! Runs every `console` block of the README and the manual, and compares what it prints.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{FEWEST, Folder, repository};

/// Each page has a folder of its own, so a command can use the files of those before it.
fn check(page: &Path) -> usize {
    let (text, folder) = (fs::read_to_string(page).unwrap(), Folder::new());
    let path = format!(
        "{}:{}",
        Path::new(FEWEST).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let blocks = text
        .split("```console")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    let check = |example: &str| {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .env("PATH", &path)
            .env("NO_COLOR", "1");
        let found =
            String::from_utf8(shell.current_dir(folder.path("")).output().unwrap().stdout).unwrap();
        assert_eq!(
            found.trim_end(),
            expected.trim_end(),
            "{}: {command}",
            page.display()
        );
    };
    examples.map(check).count()
}

#[test]
fn the_commands_in_the_docs_print_what_the_docs_say() {
    let manual = fs::read_dir(repository().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    assert!(manual.map(|page| check(&page)).sum::<usize>() >= 5);
    for readme in ["README.md", "README.zh-CN.md"] {
        assert!(check(&repository().join(readme)) >= 2);
    }
}

#[test]
fn the_readmes_first_command_runs_every_strategy_on_both_puzzles() {
    let readme = fs::read_to_string(repository().join("README.md")).unwrap();
    let command = readme
        .lines()
        .find_map(|line| line.strip_prefix("cargo run --release -- "))
        .unwrap();
    let folder = Folder::new();
    folder
        .run(&format!(
            "{} --repeats 1",
            command.split('#').next().unwrap()
        ))
        .exits(0);
    let mut rows = folder.columns("runs.csv", &["puzzle", "strategy", "verdict"]);
    rows.sort();
    rows.dedup();
    assert_eq!(
        rows.iter().filter(|row| row.ends_with(",agrees")).count(),
        18
    );
    rows.retain(|row| !row.ends_with(",agrees"));
    assert_eq!(
        rows,
        [
            "typist,astar-positional,known-wrong",
            "typist,bidir-alternating,known-wrong",
            "typist,pruned-published,known-wrong"
        ]
    );
}

//! `sweep` and `draw`.

use serde_json::json;

use crate::{Folder, run};

/// The boards at each depth are OEIS A089473.
#[test]
fn sweep_counts_each_depth_and_gives_a_deepest_instance() {
    let space = run("sweep tiles --target ordered --json")
        .exits(0)
        .json()
        .remove(0);
    let depths = space["states_per_depth"].as_array().unwrap();
    assert_eq!(
        [&space["states"], &space["dead_ends"]],
        [&json!(181_440), &json!(0)]
    );
    assert_eq!(
        (depths.len(), &depths[10], &depths[31]),
        (32, &json!(286), &json!(2))
    );
    assert!(
        ["8 6 7 2 5 4 3 0 1", "6 4 7 8 5 0 3 2 1"].contains(&space["deepest"].as_str().unwrap())
    );

    // Each of three digits is raised four times, with two keys to get from one to the next.
    run("sweep typist --digits 3 --base 5")
        .exits(0)
        .says("375 states with a solution")
        .says("deepest: 444 000 (14 moves)");
    run("sweep tiles --size 4x4").refuses("2.42 TiB to sweep; choose a smaller --size");
    run("sweep tiles --size 2x7").refuses("give --memory-limit 10555");
}

#[test]
fn draw_shows_where_a_rule_loses_the_best_path_and_keeps_a_users_file() {
    let folder = Folder::new();
    for _ in 0..2 {
        folder
            .run("draw typist 000159 000519 --out search.svg")
            .exits(0);
    }
    let svg = folder.read("search.svg");
    assert!(svg.len() < 60_000 && svg.contains("pruned-published") && svg.contains("forbids"));

    folder
        .run("draw tiles 283104765 --out x.png")
        .refuses("is SVG");
    folder.write("mine.svg", "<svg/>");
    folder
        .run("draw tiles 283104765 --out mine.svg")
        .refuses("was not written by fewest draw");
    folder
        .run("draw tiles 283104765 --out x.svg --strategy table")
        .refuses("cannot be drawn");
    folder
        .run("draw tiles 283104765 283104765 --out x.svg")
        .refuses("give one");
    assert_eq!(folder.read("mine.svg"), "<svg/>");
}

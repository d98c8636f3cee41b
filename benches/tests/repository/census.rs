//! The committed census is whole, the pages quote it, and its script can be resumed.

use std::fs;
use std::path::{Path, PathBuf};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// By distance, the pairs and the wrong ones.
fn summary(rule: &str) -> (Vec<u64>, Vec<u64>) {
    let text = read(&format!("results/census/{rule}-6x10.csv"));
    let row = |line: &str| {
        let cells: Vec<u64> = line.split(',').map(|it| it.parse().unwrap()).collect();
        (cells[1], cells[2])
    };
    text.lines().skip(1).map(row).unzip()
}

fn with_commas(counts: &[u64]) -> String {
    let digits = counts.iter().sum::<u64>().to_string().into_bytes();
    let groups: Vec<_> = digits.rchunks(3).rev().collect();
    String::from_utf8(groups.join(&b',')).unwrap()
}

#[test]
fn the_census_of_the_published_rule_has_every_pair() {
    let (pairs, _) = summary("published");
    assert_eq!(pairs.iter().sum::<u64>(), 10_u64.pow(12));
    // One key edits the first digit, up or down, or swaps it with the last: nine screens in ten each.
    // A swap moves two digits, so it never gives what an edit does.
    assert_eq!(pairs[..2], [1_000_000, 3 * 900_000]);
}

#[test]
fn the_pages_quote_the_census() {
    let (_, published_wrong) = summary("published");
    let (repair_pairs, repair_wrong) = summary("last-touch");
    assert!(repair_wrong.iter().all(|&it| it == 0));
    for page in ["README.md", "README.zh-CN.md", "docs/census.md"] {
        for figure in [with_commas(&published_wrong), with_commas(&repair_pairs)] {
            assert!(read(page).contains(&figure), "{page} lacks {figure}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_shard_that_was_cut_off_is_run_again_and_each_is_summed_once() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    // Shard K has K pairs in each of two rows. The first run of shard 20 dies between them.
    let program = "#!/bin/sh
        echo $2 >>runs
        printf 'distance,pairs,wrong\\n0,%s,0\\n' $2
        if [ $2 = 20 ] && mkdir died; then kill -9 $$; fi
        echo 1,$2,1";
    fs::write(at("program"), program).unwrap();
    fs::set_permissions(at("program"), fs::Permissions::from_mode(0o755)).unwrap();
    let succeeds = |arguments: &str| {
        let mut script = std::process::Command::new(path("scripts/census.sh"));
        script.arg("published").args(arguments.split(' '));
        script.env("CENSUS_PROGRAM", at("program")).env("JOBS", "1");
        script.envs(["CENSUS_SHARDS", "CENSUS_RESULTS"].map(|name| (name, folder.path())));
        script.env_remove("DIGITS").env_remove("BASE");
        script
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .success()
    };
    let text = |name| fs::read_to_string(at(name)).unwrap();

    assert!(!succeeds("1 20 300") && succeeds("sum"));
    assert_eq!(
        text("published-6x10.csv"),
        "distance,pairs,wrong\n0,1,0\n1,1,1\n"
    );
    assert!(succeeds("1 20 300 300") && succeeds("sum"));
    assert_eq!(
        text("published-6x10.csv"),
        "distance,pairs,wrong\n0,321,0\n1,321,3\n"
    );
    assert_eq!(text("runs"), "1\n20\n20\n300\n");
    fs::remove_file(at("published-6x10/300.csv")).unwrap();
    assert!(!succeeds("sum") && text("published-6x10.csv").contains("321"));
    assert!(!succeeds("020") && !succeeds("1001"));
}

use std::fs;

use crate::{names, report};

const FIRST: [&str; 1] = ["p,v,,first,a,naive,,solved,1000,7,0,"];
const SECOND: [&str; 1] = ["p,v,,second,a,naive,,solved,1000,7,0,"];
const NO_ROWS: [&str; 0] = [];

#[test]
fn a_users_copy_of_a_chart_is_never_deleted_or_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    report(&FIRST, folder.path()).unwrap();
    fs::copy(path("p-v-time-first.svg"), path("slides.svg")).unwrap();
    let page = fs::read_to_string(path("README.md")).unwrap();
    fs::write(path("README.md"), page + "![](slides.svg)\n").unwrap();
    report(&SECOND, folder.path()).unwrap();
    assert!(path("slides.svg").exists() && !path("p-v-time-first.svg").exists());

    fs::copy(path("p-v-time-second.svg"), path("p-v-time-first.svg")).unwrap();
    let error = report(&FIRST, folder.path()).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("p-v-time-first.svg was not written by fewest report")
    );
}

#[test]
fn a_report_of_the_first_release_is_replaced_and_copies_of_its_charts_stay() {
    let folder = tempfile::tempdir().unwrap();
    let page = "<!-- Written by `fewest report`. Edits will be lost. -->\n![](old.svg)\n";
    fs::write(folder.path().join("README.md"), page).unwrap();
    for name in ["old.svg", "copy.svg"] {
        fs::write(
            folder.path().join(name),
            "<!-- Written by `fewest report`. -->\n",
        )
        .unwrap();
    }
    report(&FIRST, folder.path()).unwrap();
    assert!(folder.path().join("copy.svg").exists() && !folder.path().join("old.svg").exists());
}

#[test]
fn a_file_with_no_rows_does_not_wipe_a_report() {
    let folder = tempfile::tempdir().unwrap();
    report(&NO_ROWS, folder.path()).unwrap();
    report(&NO_ROWS, folder.path()).unwrap();
    report(&FIRST, folder.path()).unwrap();
    let before = names(folder.path());
    let error = report(&NO_ROWS, folder.path()).unwrap_err();
    assert!(error.to_string().contains("no CSV has any rows"));
    assert_eq!(names(folder.path()), before);
    let page = fs::read_to_string(folder.path().join("README.md")).unwrap();
    assert!(page.contains("suite first"));
}

#[test]
fn what_an_interrupted_run_left_is_removed() {
    let folder = tempfile::tempdir().unwrap();
    let staging = folder.path().join(".fewest-report.tmp");
    fs::create_dir(&staging).unwrap();
    fs::write(staging.join("half.svg"), "<svg").unwrap();
    report(&FIRST, folder.path()).unwrap();
    assert!(
        names(folder.path())
            .iter()
            .all(|it| !it.starts_with('.') && it != "half.svg")
    );
}

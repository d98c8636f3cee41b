//! Putting a report in a folder, in place of an earlier one and of nothing else.
//!
//! Each file's first line says that a report wrote it, and under what name. So a copy that a user
//! keeps under another name is the user's.

use std::fs;
use std::path::Path;

use fewest_core::Error;
use fewest_records::Guard;

use crate::page::{DETAILS, SUMMARY};

const GUARD: Guard = Guard {
    verb: "report",
    setting: "out",
};
/// The first lines that reports have had with no name in them, and still accept.
const NAMELESS_MARKS: [&str; 2] = [
    "<!-- Written by `fewest report`. Edits will be lost. -->",
    "<!-- Written by `fewest report`. -->",
];

fn mark(name: &str) -> String {
    format!("<!-- Written by `fewest report`. Edits to {name} will be lost. -->")
}

/// Whether a report wrote this file, under this name.
fn is_ours(folder: &Path, name: &str) -> bool {
    Guard::first_line(&folder.join(name))
        .is_some_and(|line| line == mark(name) || NAMELESS_MARKS.contains(&&*line))
}

/// The text of the report that is in `folder`, or nothing if none is.
pub(crate) fn pages(folder: &Path) -> String {
    let names = [SUMMARY, DETAILS].into_iter();
    let ours = names.filter(|name| is_ours(folder, name));
    ours.filter_map(|name| fs::read_to_string(folder.join(name)).ok())
        .collect()
}

/// Writes `files`, each a name and a text, and removes the other charts of the earlier pages.
pub(crate) fn replace(folder: &Path, mut files: Vec<(String, String)>) -> Result<(), Error> {
    for (name, text) in &mut files {
        text.insert_str(0, &(mark(name) + "\n"));
    }
    GUARD.write_folder(folder, &files, &|new| {
        let earlier = pages(folder);
        let links = earlier
            .split("](")
            .filter_map(|it| Some(it.split_once(')')?.0));
        let is_chart = |name: &&str| {
            Path::new(name).extension().is_some_and(|it| it == "svg") && !name.contains(['/', '\\'])
        };
        let names = links.filter(is_chart).chain(new.iter().map(String::as_str));
        names
            .filter(|name| is_ours(folder, name))
            .map(String::from)
            .collect()
    })
}

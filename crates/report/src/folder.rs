//! Putting a report in a folder, in place of an earlier one and of nothing else.
//!
//! Each file's first line says that a report wrote it, and under what name. So a copy that a user
//! keeps under another name is the user's.

use std::fs;
use std::path::Path;

use fewest_core::{Error, refuse};
use fewest_records::Guard;

use crate::pages::{self, DETAILS, NO_ROWS, SUMMARY};
use crate::source::Source;

const GUARD: Guard = Guard {
    verb: "report",
    setting: "out",
};
/// The first lines that earlier releases wrote, which have no file's name in them.
const NAMELESS_MARKS: [&str; 2] = [
    "<!-- Written by `fewest report`. Edits will be lost. -->",
    "<!-- Written by `fewest report`. -->",
];

fn mark(name: &str) -> String {
    format!("<!-- Written by `fewest report`. Edits to {name} will be lost. -->")
}

/// Writes `README.md`, its short form `headline.md`, its long form `details.md`, and the charts
/// into `folder`. Each line of `meta`, as `name: value`, says something about how the sources were
/// measured. Every file is made before any is replaced, and an earlier report's other charts are
/// then removed.
///
/// # Errors
///
/// If the folder cannot be written, a file that no report wrote is in the way, or sources with no
/// rows would replace a report that has some.
pub fn write(sources: &[Source], meta: &str, folder: &Path) -> Result<(), Error> {
    let is_ours = |name: &&str| {
        let line = Guard::first_line(&folder.join(name)).unwrap_or_default();
        line == mark(name) || NAMELESS_MARKS.contains(&&*line)
    };
    let earlier_pages = || -> String {
        let read = |name| fs::read_to_string(folder.join(name)).unwrap_or_default();
        let ours = [SUMMARY, DETAILS].into_iter().filter(is_ours);
        ours.map(read).collect()
    };
    let has_results = |pages: &str| !pages.is_empty() && pages.lines().all(|it| it != NO_ROWS);
    if sources.iter().all(|it| it.rows() == 0) && has_results(&earlier_pages()) {
        refuse!(
            Input,
            "no CSV has any rows, so the report in {} is kept; give one that has, or choose another `out`",
            folder.display()
        );
    }
    let mut files = pages::files(sources, meta)?;
    for (name, text) in &mut files {
        text.insert_str(0, &(mark(name) + "\n"));
    }
    GUARD.write_folder(folder, &files, &|new| {
        // The charts of the earlier report are those that its pages show.
        let pages = earlier_pages();
        let links = pages.split("](").filter_map(|it| it.split_once(')'));
        let charts = links.map(|(name, _)| name).filter(|it| is_chart(it));
        let names = charts.chain(new.iter().map(String::as_str));
        names.filter(is_ours).map(String::from).collect()
    })
}

fn is_chart(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|it| it == "svg") && !name.contains(['/', '\\'])
}

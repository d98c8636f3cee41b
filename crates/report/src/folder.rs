//! Putting a report in a folder, in place of an earlier one and of nothing else.
//!
//! Each file's first line says that a report wrote it, and under what name. So a copy that a user
//! keeps under another name is the user's.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use fewest_core::{Error, ErrorKind};

use crate::page::{DETAILS, SUMMARY};

/// Files wait in here until all are written. What an interrupted run leaves, the next removes.
const STAGING: &str = ".fewest-report.tmp";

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
    let (path, mut line) = (folder.join(name), String::new());
    // Opening a pipe would wait.
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    let is_read = file.is_some_and(|it| BufReader::new(it.take(300)).read_line(&mut line).is_ok());
    is_read && (line.trim_end() == mark(name) || NAMELESS_MARKS.contains(&line.trim_end()))
}

/// The text of the report that is in `folder`, or nothing if none is.
pub(crate) fn pages(folder: &Path) -> String {
    let names = [SUMMARY, DETAILS].into_iter();
    let ours = names.filter(|name| is_ours(folder, name));
    ours.filter_map(|name| fs::read_to_string(folder.join(name)).ok())
        .collect()
}

/// Writes `files`, each a name and a text, and removes the other charts of the `earlier` pages.
pub(crate) fn replace(
    folder: &Path,
    files: &[(String, String)],
    earlier: &str,
) -> Result<(), Error> {
    for (name, _) in files {
        let path = folder.join(name);
        if path.exists() && !is_ours(folder, name) {
            return Err(ErrorKind::Io.error(format!(
                "{} is not a report; move it, or choose another `out`",
                path.display()
            )));
        }
    }
    let staging = folder.join(STAGING);
    let written =
        write(folder, &staging, files).and_then(|()| remove_unused(folder, files, earlier));
    _ = fs::remove_dir_all(staging);
    written.map_err(|cause| {
        ErrorKind::Io.error(format!(
            "{} cannot be written: {cause}; choose another `out`",
            folder.display()
        ))
    })
}

fn write(folder: &Path, staging: &Path, files: &[(String, String)]) -> io::Result<()> {
    _ = fs::remove_dir_all(staging);
    fs::create_dir_all(staging)?;
    for (name, text) in files {
        fs::write(staging.join(name), format!("{}\n{text}", mark(name)))?;
    }
    for (name, _) in files {
        fs::rename(staging.join(name), folder.join(name))?;
    }
    Ok(())
}

fn remove_unused(folder: &Path, files: &[(String, String)], earlier: &str) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_chart = path.extension().is_some_and(|it| it == "svg");
        let is_unused = files.iter().all(|(used, _)| *used != name);
        if is_chart
            && is_unused
            && earlier.contains(&format!("]({name})"))
            && is_ours(folder, &name)
        {
            fs::remove_file(&path)?;
        }
    }
    Ok(())
}

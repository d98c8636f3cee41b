//! The report's files, and the picture of a search.

mod draw;
mod folder;
mod pages;

use std::fs;
use std::path::Path;

use fewest_core::Error;
use fewest_report::Source;

const HEADER: &str = "puzzle,variant,goal,suite,instance,strategy,store,status,time_ns,generated,\
    setup_ns,peer_of,promises_optimum,threads,moves,optimal,verdict,expanded,time_min_ns,\
    time_max_ns,repeats,peak_bytes\n";

/// Reports into `folder` on rows that give the columns up to `peer_of`, and take two moves each.
fn report(rows: &[impl AsRef<str>], folder: &Path) -> Result<(), Error> {
    let lines = rows
        .iter()
        .map(|it| [it.as_ref(), ",true,1,2,2,agrees,5,1,1,1,100\n"].concat());
    let csv = tempfile::NamedTempFile::new().unwrap();
    fs::write(&csv, HEADER.to_owned() + &lines.collect::<String>()).unwrap();
    fewest_report::write(
        &[Source::open(csv.path())?],
        "time of make all: 3 s",
        folder,
    )
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let name = |it: fs::DirEntry| it.file_name().into_string().unwrap();
    let mut names: Vec<_> = entries.map(|it| name(it.unwrap())).collect();
    names.sort();
    names
}

/// The texts of an SVG, which must be well formed.
fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let elements = document.descendants().filter(|it| it.has_tag_name("text"));
    let text = |it: roxmltree::Node| it.text().unwrap_or_default().trim().to_owned();
    elements.map(text).collect()
}

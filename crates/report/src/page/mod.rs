//! What goes where in the report.

mod contents;
mod details;
mod gallery;
mod headline;
mod summary;

use fewest_core::Error;

use self::contents::Contents;
pub(crate) use self::contents::{DETAILS, SUMMARY};
use crate::Source;

/// Every file of the report, as its name and its text. The pages come after their charts.
pub(crate) fn files(sources: &[Source], meta: &str) -> Result<Vec<(String, String)>, Error> {
    let contents = Contents::of(sources, meta)?;
    let pages = [
        (DETAILS, details::page(&contents)),
        ("headline.md", headline::page(&contents)),
        (SUMMARY, summary::page(&contents)),
    ];
    let mut files = contents.gallery.files;
    files.extend(pages.map(|(name, text)| (name.to_owned(), format!("\n{text}\n"))));
    Ok(files)
}

/// Whether these `pages` of a report, if there are any, were made from some rows.
pub(crate) fn shows_results(pages: &str) -> bool {
    !pages.is_empty() && pages.lines().all(|line| line != summary::NO_ROWS)
}

//! Turns the CSV records of `fewest compare` and `fewest verify` into Markdown pages and SVG
//! charts. It measures nothing, and the same input gives the same bytes.

mod chart;
mod claims;
mod draw;
mod folder;
mod markdown;
mod page;
mod printable;
mod races;
mod source;

use std::path::Path;

use fewest_core::{Error, ErrorKind};

#[doc(hidden)]
pub use self::draw::{Drawn, draw};
pub use self::source::Source;

/// Writes `README.md`, its short form `headline.md`, its long form `details.md`, and the charts
/// into `folder`. Each line of `meta`, as `name: value`, says something about how the sources were
/// measured.
///
/// # Errors
///
/// If the folder cannot be written, a file that no report wrote is in the way, or sources with no
/// rows would replace a report that has some. Every file is made before any is replaced, and an
/// earlier report's other charts are then removed.
pub fn write(sources: &[Source], meta: &str, folder: &Path) -> Result<(), Error> {
    if sources.iter().all(|it| it.rows() == 0) && page::shows_results(&folder::pages(folder)) {
        return Err(ErrorKind::Input.error(format!(
            "no CSV has any rows, so the report in {} is kept; give one that has, or choose another `out`",
            folder.display()
        )));
    }
    folder::replace(folder, page::files(sources, meta)?)
}

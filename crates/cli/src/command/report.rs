//! `fewest report`.

use std::path::{Path, PathBuf};

use clap::Args;
use fewest_records::read_text;
use fewest_report::Source;

use super::flags::MAX_TEXT_BYTES;
use super::output::{Exit, Out, Result, note};

/// Turn the CSVs of compare and verify into Markdown tables and SVG charts
#[derive(Args)]
#[command(after_help = "Example:\n  fewest report runs.csv claims.csv --out report")]
pub(crate) struct Report {
    /// Files that compare or verify wrote
    #[arg(value_name = "CSV", required = true)]
    files: Vec<PathBuf>,
    /// The folder for README.md, headline.md, details.md and the charts
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A text file on how the CSVs were measured, one "name: value" per line
    #[arg(long, value_name = "FILE")]
    meta: Option<PathBuf>,
}

impl Report {
    pub(crate) fn run(&self, out: &mut Out) -> Result<Exit> {
        let sources = self.files.iter().map(|path| Source::open(path));
        let sources = sources.collect::<Result<Vec<_>>>()?;
        let read =
            |path: &Path| read_text(path, MAX_TEXT_BYTES).map_err(|it| it.within(path.display()));
        let meta = self.meta.as_deref().map(read).transpose()?;
        fewest_report::write(&sources, &meta.unwrap_or_default(), &self.out)?;
        for (path, source) in self.files.iter().zip(&sources) {
            if source.rows() == 0 {
                note(format_args!("note: {} has no rows", path.display()));
            }
        }
        out.line(format!("wrote {}", self.out.join("README.md").display()))?;
        Ok(Exit::Done)
    }
}

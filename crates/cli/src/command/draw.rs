//! `fewest draw`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use fewest_core::ErrorKind;

use super::flags::{ARGUMENTS, OwnFlags, Resources};
use super::output::{Exit, Out, progress};
use crate::session::{Result, Session, Text, refuse};

/// The first line of a picture, by which a later run knows that it may replace the file.
const MARK: &str = "<!-- Written by `fewest draw`. -->\n";

/// Draw what each strategy explores at each depth, and the path that it finds, as one SVG
#[derive(Args)]
#[command(after_help = "Examples:
  fewest draw typist 000159 000519 --out search.svg
  fewest draw tiles 567408321 --strategy naive,astar+misplaced,astar --out search.svg")]
pub(crate) struct Draw {
    /// The puzzle
    pub(super) puzzle: String,
    /// One pair, board or state
    #[arg(required = true, allow_negative_numbers = true)]
    instance: Vec<String>,
    /// The picture
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The strategies, each a name or a search and its parts [default: one of each kind]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    strategy: Vec<String>,
    #[command(flatten)]
    pub(super) own: OwnFlags,
    #[command(flatten)]
    pub(super) resources: Resources,
}

impl Draw {
    pub(super) fn run(&self, session: &Session, out: &mut Out) -> Result<Exit> {
        let batch = session
            .read(Text::Arguments(&self.instance))
            .map_err(|it| it.within(ARGUMENTS))?;
        let path = self.out.display();
        if self
            .out
            .extension()
            .is_some_and(|it| !it.eq_ignore_ascii_case("svg"))
        {
            refuse!("the picture is SVG; end --out in .svg");
        }
        if is_foreign(&self.out) {
            refuse!("{path} was not written by fewest draw; move it, or choose another --out");
        }
        let bar = progress(1, "searching".to_owned());
        let picture = batch.draw(&self.strategy, &|all| {
            bar.set_length(all as u64);
            bar.inc(1);
        })?;
        drop(bar);
        let svg = fewest_report::draw(&picture.title, &picture.searches);
        fs::write(&self.out, format!("{MARK}{svg}"))
            .map_err(|cause| ErrorKind::Io.error(format!("{path} cannot be written: {cause}")))?;
        out.line(format_args!("wrote {path}"))?;
        out.remarks(&batch.notes());
        Ok(Exit::Done)
    }
}

/// Whether `path` is a file with something in it other than a picture.
fn is_foreign(path: &Path) -> bool {
    let beginning = || {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(MARK.len() as u64)
            .read_to_end(&mut bytes)
            .map(|_| bytes)
    };
    path.is_file() && !beginning().is_ok_and(|it| it.is_empty() || it == MARK.as_bytes())
}

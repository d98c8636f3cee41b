//! `fewest draw`.

use std::path::{Path, PathBuf};

use clap::Args;
use fewest_core::refuse;
use fewest_harness::Text;
use fewest_harness::draw::draw;
use fewest_records::Guard;

use super::flags::{OwnFlags, Resources};
use super::output::{Exit, Out, Result, progress};
use super::puzzles::Puzzles;

/// The first line of a picture, by which a later run knows that it may replace the file.
const MARK: &str = "<!-- Written by `fewest draw`. -->";
const GUARD: Guard = Guard {
    verb: "draw",
    setting: "out",
};

/// Draw what each strategy explores at each depth, and the path that it finds, as one SVG
#[derive(Args)]
#[command(after_help = "Examples:
  fewest draw typist 000159 000519 --out search.svg
  fewest draw tiles 567408321 --strategy naive,astar+misplaced,astar --out search.svg")]
pub(crate) struct Draw {
    /// The puzzle
    puzzle: String,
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
    own: OwnFlags,
    #[command(flatten)]
    resources: Resources,
}

impl Draw {
    pub(super) fn run(&self, puzzles: &Puzzles, out: &mut Out) -> Result<Exit> {
        let settings = self.resources.start(&self.own.read()?)?;
        let puzzle = &puzzles.load(Some(&self.puzzle), None, settings, out)?[0];
        let batch = puzzle.read(Text::Arguments(&self.instance))?;
        let (path, extension) = (self.out.display(), self.out.extension());
        if extension.is_some_and(|it| !it.eq_ignore_ascii_case("svg")) {
            refuse!("the picture is SVG; end --out in .svg");
        }
        GUARD.check(&self.out, is_picture)?;
        if batch.len() != 1 {
            refuse!("the arguments hold {} instances; give one", batch.len());
        }
        let bar = progress(1, "searching");
        let svg = draw(puzzle, batch.get(0), &self.strategy, &|all| {
            bar.set_length(all as u64);
            bar.inc(1);
        })?;
        drop(bar);

        GUARD.write_file(&self.out, format!("{MARK}\n{svg}").as_bytes(), is_picture)?;
        out.line(format_args!("wrote {path}"))?;
        out.remarks(&puzzle.notes(Some(&batch)));
        Ok(Exit::Done)
    }
}

fn is_picture(path: &Path) -> bool {
    Guard::first_line(path).is_some_and(|it| it == MARK)
}

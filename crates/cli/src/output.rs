//! Results on standard output; progress, hints and errors on standard error.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use fewest_core::tiles::Tiles;
use fewest_core::{Problem, Puzzle};
use fewest_harness::{CsvWriter, Instance};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Padding, Style};

/// Standard output. When its reader has gone, the rest is dropped and the exit status still holds.
pub(crate) struct Out {
    pub(crate) is_closed: bool,
    has_colour: bool,
}

/// The colours, by their ANSI codes.
#[derive(Clone, Copy)]
pub(crate) enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

impl Out {
    pub(crate) fn new() -> Self {
        let choice = anstream::AutoStream::choice(&io::stdout());
        Self {
            is_closed: false,
            has_colour: choice != anstream::ColorChoice::Never,
        }
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.check(io::stdout().write_all(bytes))
    }

    fn check(&mut self, written: io::Result<()>) -> Result<()> {
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            written => written.context("standard output cannot be written")?,
        }
        Ok(())
    }

    pub(crate) fn line(&mut self, text: impl Display) -> Result<()> {
        self.bytes(format!("{text}\n").as_bytes())
    }

    pub(crate) fn coloured(&mut self, colour: Option<Colour>, text: &str) -> Result<()> {
        match colour.filter(|_| self.has_colour) {
            Some(colour) => {
                let line = writeln!(anstream::stdout(), "\x1b[{}m{text}\x1b[0m", colour as u8);
                self.check(line)
            }
            None => self.line(text),
        }
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<()> {
        self.line(serde_json::to_string(value)?)
    }
}

/// A line on standard error. If that is closed, there is nobody to tell.
pub(crate) fn note(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// A progress bar, which shows only on a terminal and leaves nothing behind.
pub(crate) fn progress(len: u64, message: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {elapsed}");
    let bar = ProgressBar::new(len)
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is valid"))
}

/// The lines of a table whose first `words` columns are text, and whose others are figures.
pub(crate) fn table(words: usize, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let mut table = rows.into_iter().collect::<Builder>().build();
    table.with(Style::empty()).with(Padding::new(2, 0, 0, 0));
    table.modify(Columns::new(words..), Alignment::right());
    table
        .to_string()
        .lines()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

/// Each state of a path, beside the move that led to it. `marked` is a step to point at, and why.
pub(crate) fn steps<P: Puzzle>(
    problem: &P,
    start: P::State,
    path: &[P::Move],
    marked: Option<(usize, &str)>,
) -> String {
    let mut state = start;
    let mut steps = vec![(format!("{:>3} start", 0), problem.draw(start), "")];
    for (index, &mv) in path.iter().enumerate() {
        state = problem.apply(state, mv);
        let mark = marked.filter(|it| it.0 == index).map_or("", |it| it.1);
        steps.push((format!("{:>3} {mv}", index + 1), problem.draw(state), mark));
    }
    let mut lines = Vec::new();
    for (label, picture, mark) in &steps {
        let is_tall = picture.contains('\n');
        lines.extend((is_tall && !lines.is_empty()).then(String::new));
        for (index, row) in picture.lines().enumerate() {
            let (label, mark) = if index == 0 {
                (&**label, *mark)
            } else {
                ("", "")
            };
            lines.push(format!("{label:10} {row} {mark}").trim_end().to_owned());
        }
    }
    lines.join("\n")
}

/// For an unsolvable board, a usual goal that it can reach.
pub(crate) fn other_goal(instance: &Instance<Tiles>) -> Option<String> {
    let shape = instance
        .problem
        .is_unsolvable(instance.start)
        .then(|| instance.problem.shape())?;
    let usual = [
        (shape.ordered(), "ordered"),
        (shape.blank_first(), "blank-first"),
        (shape.default_goal(), "123804765"),
    ];
    let (goal, name) = usual
        .into_iter()
        .find(|it| !Tiles::new(shape, it.0).is_unsolvable(instance.start))?;
    let (given, reachable) = (instance.problem.goal(), instance.problem.instance(goal));
    Some(format!(
        "hint: {instance} cannot reach {given}, but it can reach {reachable}; if that is your goal, add --goal {name}"
    ))
}

pub(crate) fn names<M: Display>(path: &[M]) -> Vec<String> {
    path.iter().map(M::to_string).collect()
}

/// The file of `--csv`, if there is one.
pub(crate) struct Csv<R>(Option<(PathBuf, CsvWriter<File, R>)>);

fn unwritable(path: &Path, cause: &io::Error) -> anyhow::Error {
    anyhow!(
        "{} cannot be written: {cause}; choose another --csv",
        path.display()
    )
}

impl<R: Serialize> Csv<R> {
    /// Call this once the input is known to be good, since it empties the file.
    pub(crate) fn create(
        path: Option<&Path>,
        begin: fn(File) -> io::Result<CsvWriter<File, R>>,
    ) -> Result<Self> {
        let create = |path: &Path| {
            let writer = File::create(path)
                .and_then(begin)
                .map_err(|cause| unwritable(path, &cause))?;
            anyhow::Ok((path.to_owned(), writer))
        };
        path.map(create).transpose().map(Self)
    }

    pub(crate) fn write(&mut self, rows: &[R]) -> Result<()> {
        let Some((path, writer)) = &mut self.0 else {
            return Ok(());
        };
        writer.write(rows).map_err(|cause| unwritable(path, &cause))
    }
}

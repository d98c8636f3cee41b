//! Results on standard output; progress, hints and errors on standard error.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use clap::{Arg, Command};
use fewest_core::any::Steps;
use fewest_core::units::count;
use fewest_core::{Error, refuse};
use fewest_harness::user::FailedPart;
use fewest_records::{ResultFile, Row};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Padding, Style};

/// The result of anything that the command does.
pub(crate) type Result<T> = std::result::Result<T, Error>;

/// What each line of a traceback begins with.
const TRACEBACK: &str = "\n  ";

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
    Stopped = 3,
    Interrupted = 130,
}

/// Standard output. When its reader has gone, the rest is dropped and the exit status still holds.
pub(crate) struct Out {
    pub(crate) is_closed: bool,
    has_colour: bool,
    flags: Vec<String>,
}

/// The colours, by their ANSI codes.
#[derive(Clone, Copy)]
pub(crate) enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

impl Out {
    pub(crate) fn new(command: &Command) -> Self {
        let arguments = command.get_subcommands().flat_map(Command::get_arguments);
        let flags = arguments.filter_map(Arg::get_long);
        let choice = anstream::AutoStream::choice(&io::stdout());
        Self {
            is_closed: false,
            has_colour: choice != anstream::ColorChoice::Never,
            flags: flags.map(String::from).collect(),
        }
    }

    /// A line of the library's on standard error, with each setting that it names shown as a flag.
    pub(crate) fn remark(&self, text: impl Display) {
        note(self.with_flags(text));
    }

    /// Remarks a line that may be followed by the indented lines of a traceback.
    pub(crate) fn traced(&self, text: &str) {
        for (number, line) in text.split(TRACEBACK).enumerate() {
            let indent = if number == 0 { "" } else { "  " };
            self.remark(format_args!("{indent}{line}"));
        }
    }

    /// The verdict on a user's part that failed as it ran. A traceback goes to standard error.
    pub(crate) fn failed(&mut self, puzzle: &str, file: &FailedPart) -> Result<()> {
        let (verdict, name, detail) = (&file.verdict, &file.name, &file.detail);
        let (cause, traceback) = detail.split_once(TRACEBACK).unwrap_or((detail, ""));
        let line = self.with_flags(format!("{verdict} {puzzle} heuristic {name}: {cause}"));
        self.coloured(Some(Colour::Red), &printable(line, &[]))?;
        if !traceback.is_empty() {
            self.traced(&format!("  {traceback}"));
        }
        match file.stderr.trim_end() {
            "" => Ok(()),
            stderr => self.line(format_args!("\nIts standard error ended with:\n{stderr}")),
        }
    }

    pub(crate) fn with_flags(&self, text: impl Display) -> String {
        let as_flag =
            |text: String, flag: &String| text.replace(&format!("`{flag}`"), &format!("--{flag}"));
        self.flags.iter().fold(text.to_string(), as_flag)
    }

    pub(crate) fn remarks(&self, lines: &[String]) {
        for line in lines {
            self.remark(line);
        }
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        end_exploring();
        self.check(io::stdout().write_all(bytes))
    }

    fn check(&mut self, written: io::Result<()>) -> Result<()> {
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            Err(cause) => refuse!(Io, "standard output cannot be written: {cause}"),
            Ok(()) => {}
        }
        Ok(())
    }

    pub(crate) fn line(&mut self, text: impl Display) -> Result<()> {
        self.bytes((printable(text, LAYOUT) + "\n").as_bytes())
    }

    pub(crate) fn coloured(&mut self, colour: Option<Colour>, text: &str) -> Result<()> {
        match colour.filter(|_| self.has_colour) {
            Some(colour) => {
                end_exploring();
                let text = printable(text, LAYOUT);
                let line = writeln!(anstream::stdout(), "\x1b[{}m{text}\x1b[0m", colour as u8);
                self.check(line)
            }
            None => self.line(text),
        }
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<()> {
        self.line(serde_json::to_string(value).map_err(Error::new)?)
    }
}

/// A line on standard error. If that is closed, there is nobody to tell.
pub(crate) fn note(text: impl Display) {
    end_exploring();
    _ = writeln!(io::stderr(), "{}", printable(text, &[]));
}

/// The control characters that lay out a result.
const LAYOUT: &[char] = &['\n', '\t'];

/// `text` with its control characters escaped as in JSON, but for those that are `kept`. A file's
/// name may hold any, and they would steer a terminal.
pub(crate) fn printable(text: impl Display, kept: &[char]) -> String {
    let mut shown = String::new();
    for character in text.to_string().chars() {
        if character.is_control() && !kept.contains(&character) {
            _ = write!(shown, "\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A space may be explored inside any verb, so its progress shows until anything else is shown.
static EXPLORING: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub(crate) fn exploring(states: u64) {
    let mut line = EXPLORING.lock().unwrap_or_else(PoisonError::into_inner);
    let line = line
        .get_or_insert_with(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
    line.set_message(format!("exploring: {} states", count(states)));
}

fn end_exploring() {
    *EXPLORING.lock().unwrap_or_else(PoisonError::into_inner) = None;
}

/// A progress bar, which shows only on a terminal and leaves nothing behind.
pub(crate) fn progress(len: u64, message: impl Display) -> ProgressBar {
    end_exploring();
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {elapsed}");
    let bar = ProgressBar::new(len).with_finish(ProgressFinish::AndClear);
    let bar = bar.with_message(printable(message, &[]));
    bar.with_style(style.expect("the template is valid"))
}

/// The lines of a table whose first `words` columns are text, and whose others are figures.
pub(crate) fn table(words: usize, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let mut table = rows.into_iter().collect::<Builder>().build();
    table.with(Style::empty()).with(Padding::new(2, 0, 0, 0));
    table.modify(Columns::new(words..), Alignment::right());
    let text = table.to_string();
    text.lines().map(str::trim_end).map(String::from).collect()
}

/// Each state of a path, beside the move that led to it. `marked` is a step to point at, and why.
pub(crate) fn steps(path: &Steps, marked: Option<(usize, &str)>) -> String {
    let mut labels = vec!["  0 start".to_owned()];
    for (index, name) in path.moves.iter().enumerate() {
        let cost = path.costs.get(index).map(|it| format!(" (+{it})"));
        let (number, cost) = (index + 1, cost.unwrap_or_default());
        labels.push(format!("{number:>3} {name}{cost}"));
    }
    let widths = labels.iter().map(|it| it.chars().count());
    let width = widths.fold(10, usize::max);
    let mut lines = Vec::new();
    for (number, picture) in path.pictures.iter().enumerate() {
        if number > 0 && picture.contains('\n') {
            lines.push(String::new());
        }
        let mark = marked.filter(|&(step, _)| step + 1 == number);
        // Only the first row of a picture has the label and the mark.
        let (mut label, mut mark) = (&*labels[number], mark.map_or("", |(_, why)| why));
        for row in picture.lines() {
            lines.push(format!("{label:width$} {row} {mark}").trim_end().to_owned());
            (label, mark) = ("", "");
        }
    }
    lines.join("\n")
}

/// The file of `--csv`, if there is one.
pub(crate) struct Csv<R>(Option<ResultFile<R>>);

impl<R: Row> Csv<R> {
    pub(crate) fn create(path: Option<&Path>) -> Result<Self> {
        let create = |path| ResultFile::create(path, |line| note(format_args!("note: {line}")));
        Ok(Self(path.map(create).transpose()?))
    }

    pub(crate) fn write(&mut self, rows: &[R]) -> Result<()> {
        self.0.iter_mut().try_for_each(|file| file.write(rows))
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.0.into_iter().try_for_each(ResultFile::finish)
    }
}

//! Results on standard output; progress, hints and errors on standard error.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use fewest_core::any::Steps;
use fewest_core::units::count;
use fewest_core::{Error, ErrorKind};
use fewest_harness::user::FailedPart;
use fewest_records::{ResultFile, Row};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Padding, Style};

/// The result of anything that the command does.
pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns an error about the flags.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err(fewest_core::ErrorKind::Setting.error(format_args!($($message)*)))
    };
}
pub(crate) use refuse;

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
    pub(crate) fn new(command: &clap::Command) -> Self {
        let arguments = command
            .get_subcommands()
            .flat_map(clap::Command::get_arguments);
        let choice = anstream::AutoStream::choice(&io::stdout());
        Self {
            is_closed: false,
            has_colour: choice != anstream::ColorChoice::Never,
            flags: arguments
                .filter_map(|it| it.get_long())
                .map(String::from)
                .collect(),
        }
    }

    /// A line of the library's on standard error, with each setting that it names shown as a flag.
    pub(crate) fn remark(&self, text: impl Display) {
        note(self.with_flags(text));
    }

    /// Remarks a line that may be followed by the indented lines of a traceback.
    pub(crate) fn traced(&self, text: &str) {
        for (number, line) in text.split(TRACEBACK).enumerate() {
            self.remark(format_args!(
                "{}{line}",
                if number == 0 { "" } else { "  " }
            ));
        }
    }

    /// The verdict on a user's part that failed as it ran. A traceback goes to standard error.
    pub(crate) fn failed(&mut self, puzzle: &str, file: &FailedPart) -> Result<()> {
        let (cause, traceback) = file
            .detail
            .split_once(TRACEBACK)
            .unwrap_or((&file.detail, ""));
        let line = self.with_flags(format_args!(
            "{} {puzzle} heuristic {}: {cause}",
            file.verdict, file.name
        ));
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
            Err(cause) => {
                return Err(
                    ErrorKind::Io.error(format!("standard output cannot be written: {cause}"))
                );
            }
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
    let bar = ProgressBar::new(len)
        .with_message(printable(message, &[]))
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
pub(crate) fn steps(path: &Steps, marked: Option<(usize, &str)>) -> String {
    let names = std::iter::once("start").chain(path.moves.iter().map(String::as_str));
    let step = |(number, (name, picture))| {
        let mark = marked.filter(|it| it.0 + 1 == number).map_or("", |it| it.1);
        let cost = usize::checked_sub(number, 1).and_then(|it| path.costs.get(it));
        let cost = cost.map(|it| format!(" (+{it})")).unwrap_or_default();
        (format!("{number:>3} {name}{cost}"), picture, mark)
    };
    let steps: Vec<(_, &String, _)> = names.zip(&path.pictures).enumerate().map(step).collect();
    let width = steps
        .iter()
        .map(|it| it.0.chars().count())
        .fold(10, usize::max);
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
            lines.push(format!("{label:width$} {row} {mark}").trim_end().to_owned());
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

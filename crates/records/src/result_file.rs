//! A file of results on disk, which loses nothing that a user made.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fewest_core::{Error, ErrorKind};
use same_file::Handle;

use crate::schema::Row;
use crate::writer::begin;
use crate::{CsvWriter, Records};

type Stream = Box<dyn Write + Send>;

/// Rows on their way to a path. Whatever is there stays whole until the first row. Then an earlier
/// result is replaced, and any other file is moved aside to a free name that ends in `.bak`.
pub struct ResultFile<R> {
    path: PathBuf,
    /// A pipe, a device or a standard stream: it is opened early, and is never moved or emptied.
    stream: Option<Stream>,
    writer: Option<CsvWriter<Stream, R>>,
    tell: Box<dyn Fn(&str) + Send>,
}

impl<R: Row> ResultFile<R> {
    /// Checks that `path` can be written, and changes nothing. If a file is later moved aside,
    /// `tell` gets a line that says so.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn create(path: &Path, tell: impl Fn(&str) + Send + 'static) -> Result<Self, Error> {
        Ok(Self {
            path: path.to_owned(),
            stream: check(path).map_err(|cause| unwritable(path, &cause))?,
            writer: None,
            tell: Box::new(tell),
        })
    }

    /// Writes and flushes some rows.
    ///
    /// # Errors
    ///
    /// If they cannot be written.
    pub fn write(&mut self, rows: &[R]) -> Result<(), Error> {
        if rows.is_empty() {
            return Ok(());
        }
        let written = self.writer().and_then(|writer| writer.write(rows));
        written.map_err(|cause| unwritable(&self.path, &cause))
    }

    /// Ends a run that went well. If it had no rows, the file gets only the header.
    ///
    /// # Errors
    ///
    /// If that cannot be written.
    pub fn finish(mut self) -> Result<(), Error> {
        let begun = self.writer().map(drop);
        begun.map_err(|cause| unwritable(&self.path, &cause))
    }

    fn writer(&mut self) -> io::Result<&mut CsvWriter<Stream, R>> {
        let writer = match (self.writer.take(), self.stream.take()) {
            (Some(writer), _) => writer,
            (None, Some(stream)) => begin(stream, None)?,
            (None, None) => begin(self.replace()?, None)?,
        };
        Ok(self.writer.insert(writer))
    }

    fn replace(&self) -> io::Result<Stream> {
        let path = followed(&self.path);
        if path.is_file() && !is_a_result(&path) {
            let backup = free_backup(&path);
            fs::rename(&path, &backup)?;
            (self.tell)(&format!(
                "{} was not as fewest writes it, so it is kept as {}",
                path.display(),
                backup.display()
            ));
        }
        Ok(Box::new(File::create(path)?))
    }
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    let path = path.display();
    ErrorKind::Io.error(format!(
        "{path} cannot be written: {cause}; choose another `csv`"
    ))
}

/// Whether `path` can be written, and its stream if it is no ordinary file.
fn check(path: &Path) -> io::Result<Option<Stream>> {
    let file = match OpenOptions::new().write(true).open(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            return try_to_make(&followed(path)).map(|()| None);
        }
        opened => opened?,
    };
    if !file.metadata()?.is_file() {
        return Ok(Some(Box::new(file)));
    }
    // `/dev/stdout` is an ordinary file when the output is redirected to one.
    let handle = Some(Handle::from_file(file)?);
    if handle == Handle::stdout().ok() {
        return Ok(Some(Box::new(io::stdout())));
    }
    if handle == Handle::stderr().ok() {
        return Ok(Some(Box::new(io::stderr())));
    }
    let path = followed(path);
    match try_to_make(&free_backup(&path)) {
        Err(cause) if !is_a_result(&path) => Err(cause),
        _ => Ok(None),
    }
}

fn try_to_make(path: &Path) -> io::Result<()> {
    File::create_new(path)?;
    fs::remove_file(path)
}

/// Where the symbolic links from `path` end, whether or not a file is there.
fn followed(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

/// `NAME.bak`, or else the first of `NAME.2.bak`, `NAME.3.bak`, … that is free.
fn free_backup(path: &Path) -> PathBuf {
    let with = |ending: &str| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        PathBuf::from(name)
    };
    let (mut backup, mut number) = (with(".bak"), 1);
    while backup.symlink_metadata().is_ok() {
        number += 1;
        backup = with(&format!(".{number}.bak"));
    }
    backup
}

/// Whether the file is empty, or holds nothing but what writing its rows gives. A column, a note
/// or a format that a user has added makes it the user's.
fn is_a_result(path: &Path) -> bool {
    fn writes<R: Row>(rows: &[R], file: &[u8]) -> Option<bool> {
        let mut bytes = Vec::new();
        begin(&mut bytes, None).ok()?.write(rows).ok()?;
        let today = String::from_utf8(bytes).ok()?;
        // The first release wrote the same, without the added columns, which were read as empty.
        let first = today
            .replacen(
                &format!(",{}\n", R::ADDED.join(",")),
                "\n",
                R::ADDED.len().min(1),
            )
            .replace(&(",".repeat(R::ADDED.len()) + "\n"), "\n");
        Some(file == today.as_bytes() || file == first.as_bytes())
    }
    let is_unchanged = || {
        let bytes = Records::bytes_of(File::open(path).ok()?).ok()?;
        let records = Records::parse(&bytes).ok()?;
        Some(writes(&records.runs, &bytes)? || writes(&records.claims, &bytes)?)
    };
    fs::metadata(path).is_ok_and(|it| it.len() == 0) || is_unchanged().unwrap_or(false)
}

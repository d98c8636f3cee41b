//! A file of results on disk, which loses nothing that a user made.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use fewest_core::Error;

use crate::guard::{self, Stream, followed, lock};
use crate::schema::Row;
use crate::writer::{begin, csv_writer};
use crate::{CsvWriter, Records};

/// Rows on their way to a path. Whatever is there stays whole until the first row. Then an earlier
/// result is replaced, and any other file is moved aside to a free name that ends in `.bak`.
/// From then on, no other run can write there.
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
        loop {
            let mut file = lock(&path, false)?;
            if is_a_result(&file) {
                file.set_len(0)?;
                file.rewind()?;
                return Ok(Box::new(file));
            }
            let backup = free_backup(&path);
            fs::rename(&path, &backup)?;
            (self.tell)(&format!(
                "{} was not as fewest writes it, so it is kept as {}",
                path.display(),
                backup.display()
            ));
        }
    }
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    guard::unwritable(path, "csv", cause)
}

/// Whether `path` can be written, and its stream if it is no ordinary file.
fn check(path: &Path) -> io::Result<Option<Stream>> {
    if let Some(stream) = guard::stream(path)? {
        return Ok(Some(stream));
    }
    let path = followed(path);
    if !path.exists() || !is_a_result(&lock(&path, false)?) {
        // It takes a new file in that folder. The trial has a name that no other run's file has.
        let trial = ending_in(&path, &format!(".{}.tmp", std::process::id()));
        File::create(&trial)?;
        fs::remove_file(trial)?;
    }
    Ok(None)
}

fn ending_in(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    PathBuf::from(name)
}

/// `NAME.bak`, or else the first of `NAME.2.bak`, `NAME.3.bak`, … that is free.
fn free_backup(path: &Path) -> PathBuf {
    let (mut backup, mut number) = (ending_in(path, ".bak"), 1);
    while backup.symlink_metadata().is_ok() {
        number += 1;
        backup = ending_in(path, &format!(".{number}.bak"));
    }
    backup
}

/// Whether the file is empty, or holds nothing but what writing its rows gives. A column, a note
/// or a format that a user has added makes it the user's.
fn is_a_result(file: &File) -> bool {
    /// An earlier release wrote the same, without some of the last columns.
    fn writes<R: Row>(rows: &[R], file: &[u8]) -> Option<bool> {
        let mut today = Vec::new();
        begin(&mut today, None).ok()?.write(rows).ok()?;
        let columns = file
            .split(|&it| it == b'\n')
            .next()?
            .split(|&it| it == b',')
            .count();
        let mut earlier = csv_writer(Vec::new());
        for row in csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(&*today)
            .byte_records()
        {
            earlier.write_record(row.ok()?.iter().take(columns)).ok()?;
        }
        Some(file == earlier.into_inner().ok()?)
    }
    let is_unchanged = || {
        let bytes = Records::bytes_of(file).ok()?;
        let records = Records::parse(&bytes).ok()?;
        Some(writes(&records.runs, &bytes)? || writes(&records.claims, &bytes)?)
    };
    file.metadata().is_ok_and(|it| it.len() == 0) || is_unchanged().unwrap_or(false)
}

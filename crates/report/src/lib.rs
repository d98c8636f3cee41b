//! Turns the CSV records of `fewest compare` and `fewest verify` into a Markdown page and SVG
//! charts. It measures nothing, and the same input gives the same bytes.

mod chart;
mod claims;
mod draw;
mod markdown;
mod page;
mod printable;
mod races;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use fewest_core::{Error, ErrorKind};
use fewest_records::Records;
use sha2::{Digest, Sha256};

#[doc(hidden)]
pub use self::draw::{Drawn, draw};

/// The first words of every file, by which a later report knows that it may replace it.
const MARK: &str = "<!-- Written by `fewest report`.";

/// One CSV file, read and checked.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    checksum: String,
    records: Records,
}

impl Source {
    /// Reads a file. The report shows its name, and not its folder.
    ///
    /// # Errors
    ///
    /// If it cannot be read or is malformed. The message names the file and the line.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let read = || {
            let file = fs::File::open(path).map_err(|cause| {
                ErrorKind::Io.error(format!("cannot be read: {cause}; check the path"))
            })?;
            let bytes = Records::bytes_of(file)?;
            let name = path.file_name().unwrap_or_default();
            Ok(Self {
                name: name.to_string_lossy().into_owned(),
                records: Records::parse(&bytes)?,
                checksum: checksum(&bytes),
            })
        };
        read().map_err(|it: Error| it.within(path.display()))
    }
}

/// SHA-256, in hexadecimal.
fn checksum(bytes: &[u8]) -> String {
    let digest = Sha256::digest(bytes);
    let digits: Vec<_> = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    digits.concat()
}

/// Writes `README.md`, its short form `headline.md`, and the charts into `folder`. Each line of
/// `meta`, as `name: value`, says something about how the sources were measured.
///
/// # Errors
///
/// If the folder cannot be written, or a file that no report wrote is in the way. Every file
/// is made before any is replaced, and an earlier report's other charts are then removed.
pub fn write(sources: &[Source], meta: &str, folder: &Path) -> Result<(), Error> {
    let files = page::files(sources, meta)?;
    let is_ours = |path: &Path| fs::read(path).map(|old| old.starts_with(MARK.as_bytes()));
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(path) = paths
        .iter()
        .find(|path| is_ours(path).is_ok_and(|ours| !ours))
    {
        let path = path.display();
        return Err(Error::new(format!(
            "{path} is not a report; move it, or choose another --out"
        )));
    }
    let present = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let charts = present.filter(|path| path.extension().is_some_and(|it| it == "svg"));
    let unused: Vec<_> = charts
        .filter(|it| !paths.contains(it) && is_ours(it).unwrap_or(false))
        .collect();
    let stage = |(name, text): &(String, String)| {
        let mut file = AtomicWriteFile::open(folder.join(name))?;
        file.write_all(text.as_bytes()).map(|()| file)
    };
    fs::create_dir_all(folder)
        .and_then(|()| files.iter().map(stage).collect::<io::Result<Vec<_>>>())
        .and_then(|staged| staged.into_iter().try_for_each(AtomicWriteFile::commit))
        .and_then(|()| unused.iter().try_for_each(fs::remove_file))
        .map_err(|it| {
            Error::new(format!(
                "{} cannot be written: {it}; choose another --out",
                folder.display()
            ))
        })
}

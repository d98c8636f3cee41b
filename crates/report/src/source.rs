//! The report's input.

use std::fs::File;
use std::path::Path;

use fewest_core::{Error, ErrorKind};
use fewest_records::Records;
use sha2::{Digest, Sha256};

/// One CSV file, read and checked.
#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name, without its folder.
    pub(crate) name: String,
    /// The SHA-256 of the file, in hexadecimal.
    pub(crate) checksum: String,
    pub(crate) records: Records,
}

impl Source {
    /// Reads a file. The report shows its name, and not its folder.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or is malformed. The message names the file and the line.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::read(path).map_err(|it| it.within(path.display()))
    }

    fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = |it| ErrorKind::Io.error(format!("cannot be read: {it}; check the path"));
        let bytes = Records::bytes_of(&mut File::open(path).map_err(unreadable)?)?;
        let name = path.file_name().unwrap_or_default();
        let digest = Sha256::digest(&bytes);
        let digits: Vec<_> = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self {
            name: name.to_string_lossy().into_owned(),
            checksum: digits.concat(),
            records: Records::parse(&bytes)?,
        })
    }

    /// How many rows the file has.
    pub fn rows(&self) -> usize {
        self.records.runs.len() + self.records.claims.len()
    }
}

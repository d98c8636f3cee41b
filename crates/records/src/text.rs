//! A user's file as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use fewest_core::{Error, ErrorKind, units};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
///
/// # Errors
///
/// If it cannot be read, or has over `most` bytes. The message does not name it.
pub fn read_text(path: &Path, most: u64) -> Result<String, Error> {
    text_of(File::open(path), most)
}

/// The same, of a `source` that may have failed to open.
///
/// # Errors
///
/// Those of [`read_text`].
pub fn text_of(source: io::Result<impl Read>, most: u64) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = source.and_then(|it| it.take(most + 1).read_to_end(&mut bytes));
    read.map_err(|cause| ErrorKind::Io.error(format!("cannot be read: {cause}; check the path")))?;
    if bytes.len() as u64 > most {
        let limit = units::bytes(most);
        return Err(ErrorKind::TooLarge.error(format!("the file is over the limit of {limit}")));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

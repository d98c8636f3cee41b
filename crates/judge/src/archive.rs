//! A test set as Luogu and Hydro take it: a flat zip archive of numbered pairs, and nothing else.
//!
//! Its comment holds a checksum of its files, so an archive that has been added to is not replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use fewest_core::{Error, ErrorKind};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::{Test, foreign};
use crate::process::hold_signals;

pub(crate) fn write(tests: &[Test], path: &Path) -> Result<(), Error> {
    if path.symlink_metadata().is_ok() && !is_ours(path).unwrap_or(false) {
        return Err(foreign(path, "zip"));
    }
    let _held = hold_signals();
    replace(tests, path).map_err(|cause| {
        let path = path.display();
        ErrorKind::Io.error(format!(
            "{path} cannot be written: {cause}; choose another `zip`"
        ))
    })
}

fn replace(tests: &[Test], path: &Path) -> io::Result<()> {
    let (mut archive, mut entries) = (ZipWriter::new(io::Cursor::new(Vec::new())), Vec::new());
    for (name, text) in tests.iter().flat_map(Test::files) {
        archive.start_file(&name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
        entries.push((name, crc32fast::hash(text.as_bytes())));
    }
    archive.set_comment(comment(&entries))?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(archive.finish()?.get_ref())?;
    file.commit()
}

fn is_ours(path: &Path) -> io::Result<bool> {
    let (mut archive, mut entries) = (ZipArchive::new(File::open(path)?)?, Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        entries.push((entry.name()?.into_owned(), entry.crc32()));
    }
    Ok(archive.comment() == comment(&entries).as_bytes())
}

/// `entries` are the files' names and checksums.
fn comment(entries: &[(String, u32)]) -> String {
    let mut all = crc32fast::Hasher::new();
    for (name, checksum) in entries {
        all.update(name.as_bytes());
        all.update(&checksum.to_le_bytes());
    }
    format!("fewest cases {:08x}", all.finalize())
}

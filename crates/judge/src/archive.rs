//! A test set as Luogu and Hydro take it: a flat zip archive of numbered pairs, and nothing else.
//!
//! Its comment holds a checksum of its files, so an archive that has been added to is not replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use fewest_core::Error;
use fewest_records::Guard;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::Test;
use crate::process::hold_signals;

const GUARD: Guard = Guard {
    verb: "cases",
    setting: "zip",
};

pub(crate) fn write(tests: &[Test], path: &Path) -> Result<(), Error> {
    let bytes = pack(tests).map_err(Error::new)?;
    // If the folder cannot be made, the writing says why.
    _ = path.parent().map(fs::create_dir_all);
    let _held = hold_signals();
    GUARD.write_file(path, &bytes, |path| is_ours(path).unwrap_or(false))
}

fn pack(tests: &[Test]) -> io::Result<Vec<u8>> {
    let (mut archive, mut entries) = (ZipWriter::new(io::Cursor::new(Vec::new())), Vec::new());
    for (name, text) in tests.iter().flat_map(Test::files) {
        archive.start_file(&name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
        entries.push((name, crc32fast::hash(text.as_bytes())));
    }
    archive.set_comment(comment(&entries))?;
    Ok(archive.finish()?.into_inner())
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

//! A test set as Luogu and Hydro take it: a flat zip archive of numbered pairs, and nothing else.
//!
//! The archive's comment holds a checksum of its files' names and checksums. An archive that a
//! user has edited or added to no longer matches its comment, and so is never replaced.
//!
//! Nothing is compressed, so the format is short enough to write here. An archive is each file
//! after a *local header*, then a *directory* with one entry for each file, and then an *end
//! record* that says where the directory is. All numbers are little-endian.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use fewest_core::{Error, ErrorKind};
use fewest_records::Guard;

use crate::files::Test;
use crate::process::hold_signals;

const GUARD: Guard = Guard {
    verb: "cases",
    setting: "zip",
};

/// The signature of a local header.
const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
/// The signature of an entry of the directory, and that version 1.0 on Unix has made the entry.
const ENTRY: &[u8] = b"PK\x01\x02\x0a\x03";
/// Version 1.0 can read the file, which has no flags and no compression. Its time is always
/// midnight on 1 January 1980, so that one set always gives the same bytes.
const STORED: &[u8] = b"\x0a\0\0\0\0\0\0\0\x21\0";
/// The file has no comment, is on the first disk, and has the mode `rw-r--r--`.
const ATTRIBUTES: &[u8] = b"\0\0\0\0\0\0\0\0\xa4\x81";
/// The signature of the end record, and that the archive has only one disk.
const END: &[u8] = b"PK\x05\x06\0\0\0\0";

/// Writes the tests to `path`, unless a file is there that this function did not write.
pub(crate) fn write(tests: &[Test], path: &Path) -> Result<(), Error> {
    let too_large = "a zip archive holds under 65,535 files and 4 GiB; write fewer cases";
    let bytes = pack(tests).ok_or_else(|| ErrorKind::TooLarge.error(too_large))?;
    // If the folder cannot be made, writing the file fails too, and says why.
    _ = path.parent().map(fs::create_dir_all);
    let _held = hold_signals();
    GUARD.write_file(path, &bytes, |path| is_ours(path).unwrap_or(false))
}

/// The bytes of the archive, or `None` if a count or an offset does not fit its field.
fn pack(tests: &[Test]) -> Option<Vec<u8>> {
    let long = |number: usize| u32::try_from(number).ok().map(u32::to_le_bytes);
    let short = |number: usize| u16::try_from(number).ok().map(u16::to_le_bytes);
    let mut archive = Vec::new();
    let mut directory = Vec::new();
    for (name, text) in tests.iter().flat_map(Test::files) {
        let checksum = crc32fast::hash(text.as_bytes()).to_le_bytes();
        let size = long(text.len())?;
        let offset = long(archive.len())?;
        // The size is given as compressed and as whole. The last field is the length of extra data.
        let facts = [
            STORED,
            &checksum,
            &size,
            &size,
            &short(name.len())?,
            b"\0\0",
        ]
        .concat();
        archive.extend([LOCAL_HEADER, &facts, name.as_bytes(), text.as_bytes()].concat());
        directory.extend([ENTRY, &facts, ATTRIBUTES, &offset, name.as_bytes()].concat());
    }
    let count = short(2 * tests.len())?;
    let place = [long(directory.len())?, long(archive.len())?].concat();
    let comment = comment(&directory);
    let end = [END, &count, &count, &place, &short(comment.len())?].concat();
    Some([archive, directory, end, comment].concat())
}

/// Whether the file is an archive whose comment matches its directory.
fn is_ours(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    // The end record has 22 bytes, and our comment after it has 21.
    let mut end = [0; 43];
    file.seek(SeekFrom::End(-43))?;
    file.read_exact(&mut end)?;
    if !end.starts_with(END) {
        return Ok(false);
    }
    let offset = u32::from_le_bytes([end[16], end[17], end[18], end[19]]);
    let mut directory = Vec::new();
    file.seek(SeekFrom::Start(offset.into()))?;
    file.read_to_end(&mut directory)?;
    Ok(end.ends_with(&comment(&directory)))
}

/// The comment of an archive that has this directory. Bytes after the last entry are ignored.
fn comment(mut directory: &[u8]) -> Vec<u8> {
    let mut all = crc32fast::Hasher::new();
    // An entry has 46 bytes, with the file's checksum at 16. Its name, extra data and comment
    // follow, and their lengths are at 28, 30 and 32.
    while let Some((entry @ [b'P', b'K', 1, 2, ..], rest)) = directory.split_at_checked(46) {
        let length = |at: usize| usize::from(u16::from_le_bytes([entry[at], entry[at + 1]]));
        all.update(rest.get(..length(28)).unwrap_or_default());
        all.update(&entry[16..20]);
        let skipped = length(28) + length(30) + length(32);
        directory = rest.get(skipped..).unwrap_or_default();
    }
    format!("fewest cases {:08x}", all.finalize()).into_bytes()
}

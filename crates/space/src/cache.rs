//! Tables on disk.
//!
//! A file is the entries, then a line of text that says what they are, then the CRC-32 of both as
//! four little-endian bytes. The name and that line both carry the format's version, so releases
//! with different formats do not overwrite each other's files.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::ops::Deref;
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;
use memmap2::{Mmap, MmapOptions};

/// Linux caches a file in pieces as large as the writes that made it, and maps huge pages faster.
const PIECE: usize = 4 << 20;

/// The bytes of a table.
#[derive(Debug)]
pub enum Entries {
    /// A table that is held in memory.
    Built(Vec<u8>),
    /// A table that is mapped from a file.
    Mapped(Mmap),
}

impl Deref for Entries {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Built(entries) => entries,
            Self::Mapped(entries) => entries,
        }
    }
}

/// Where a table is kept, and what a sound file is like.
pub struct Kept {
    /// The table's file.
    pub path: PathBuf,
    /// A file in the same folder, which is locked while the table is built.
    pub lock: PathBuf,
    /// The line after the entries.
    pub label: String,
    /// The lengths that the entries may have, the greatest last.
    pub lens: Vec<usize>,
}

impl Kept {
    /// Maps the entries. If no sound file is there, it first calls `make_room` with the bytes that
    /// one may take, and saves what `build` gives.
    ///
    /// # Errors
    ///
    /// If the file cannot be saved, or `make_room` or `build` fails.
    pub fn map_or_build<B: AsRef<[u8]>>(
        &self,
        make_room: impl FnOnce(u64) -> io::Result<()>,
        build: impl FnOnce() -> io::Result<B>,
    ) -> io::Result<Entries> {
        if let Ok(entries) = self.map() {
            return Ok(entries);
        }
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::options().create(true).append(true).open(&self.lock)?;
        lock.lock()?;
        // Whoever has waited for the lock finds the file that its holder has saved.
        if let Ok(entries) = self.map() {
            return Ok(entries);
        }
        let (most, label) = (self.lens[self.lens.len() - 1], self.label.as_bytes());
        make_room(file_len(most, label))?;
        let mut file = AtomicWriteFile::open(&self.path)?;
        let len = build_into(&mut file, most, label, build)?;
        file.set_len(len)?;
        file.commit()?;
        self.map()
    }

    /// Maps the entries of the file, if its length, its label and its checksum are right.
    #[allow(unsafe_code)]
    fn map(&self) -> io::Result<Entries> {
        let (mut file, label) = (File::open(&self.path)?, self.label.as_bytes());
        let unsound = || io::Error::other("the file fails its check");
        let whole = file.metadata()?.len();
        let len = self.lens.iter().find(|&&len| file_len(len, label) == whole);
        let &len = len.ok_or_else(unsound)?;
        // SAFETY: a mapped file must not change. This program never writes into one: it replaces the
        // whole file by renaming, which leaves a mapping of the old one as it was.
        let entries = unsafe { MmapOptions::new().len(len).map(&file)? };
        // These are only hints: without them the check reads the same pages, in smaller pieces.
        #[cfg(target_os = "linux")]
        for advice in [memmap2::Advice::HugePage, memmap2::Advice::PopulateRead] {
            entries.advise(advice).ok();
        }
        let mut found = Vec::new();
        file.seek(io::SeekFrom::Start(len as u64))?;
        file.read_to_end(&mut found)?;
        if found != trailer(&entries, label) {
            return Err(unsound());
        }
        Ok(Entries::Mapped(entries))
    }
}

/// Builds a table of at most `len` bytes into `file`, and gives the length that the file is to have.
///
/// Building takes long, so the file is first filled with zeros, which fails at once if there is no
/// room. Unlike asking for the free space, that also finds a quota, and keeps the room for us.
fn build_into<B: AsRef<[u8]>>(
    file: &mut (impl Write + Seek),
    len: usize,
    label: &[u8],
    build: impl FnOnce() -> io::Result<B>,
) -> io::Result<u64> {
    let (zeros, total) = (vec![0; PIECE], file_len(len, label) as usize);
    for done in (0..total).step_by(PIECE) {
        file.write_all(&zeros[..PIECE.min(total - done)])?;
    }
    file.rewind()?;
    let entries = build()?;
    file.write_all(entries.as_ref())?;
    file.write_all(&trailer(entries.as_ref(), label))?;
    file.stream_position()
}

fn file_len(len: usize, label: &[u8]) -> u64 {
    (len + label.len() + size_of::<u32>()) as u64
}

fn trailer(entries: &[u8], label: &[u8]) -> Vec<u8> {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(entries);
    checksum.update(label);
    [label, &checksum.finalize().to_le_bytes()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_is_one_byte_short_is_refused_before_any_building() {
        // Ten entries, a label of six bytes, and four of the checksum.
        let (mut short, mut enough) = (io::Cursor::new([0; 19]), io::Cursor::new([0; 20]));
        let result =
            build_into::<&[u8]>(&mut short, 10, b"label\n", || panic!("it began to build"));
        assert_eq!(result.unwrap_err().kind(), io::ErrorKind::WriteZero);
        build_into(&mut enough, 10, b"label\n", || Ok(b"0123456789")).unwrap();
        assert!(enough.get_ref().starts_with(b"0123456789label\n"));
    }
}

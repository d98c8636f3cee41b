//! Pattern tables on disk.
//!
//! A file is the entries, then a line of text that says what they are, then the CRC-32 of both as
//! four little-endian bytes. The name and that line both carry the format's version, so releases
//! with different formats do not overwrite each other's files.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use memmap2::{Mmap, MmapOptions};

use super::partition::Partition;

const VERSION: u32 = 1;
/// Linux caches a file in pieces as large as the writes that made it, and maps huge pages faster.
const PIECE: usize = 4 << 20;

/// Why the large pattern tables cannot be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board is not 4×4.
    #[error("the large pattern tables are for 4x4 boards only")]
    Shape,
    /// The file cannot be saved.
    #[error("cannot save {mebibytes} MiB of pattern tables as {}: {cause}", path.display())]
    Save {
        /// The file.
        path: PathBuf,
        /// Its size.
        mebibytes: usize,
        /// What the system said.
        cause: io::Error,
    },
}

/// Maps the `len` entries of a partition from `folder`, after saving what `build` gives if no
/// sound file is there.
pub(super) fn map_or_build(
    folder: &Path,
    partition: &Partition,
    len: usize,
    build: impl FnOnce() -> Vec<u8>,
) -> Result<Mmap, Error> {
    let Partition {
        shape,
        blank,
        patterns,
        ..
    } = partition;
    let path = folder.join(format!("patterns-{shape}-blank{blank}.v{VERSION}.bin"));
    let label = format!("fewest pattern tables {VERSION} {shape} {blank} {patterns:04x?}\n");
    let mapped = || map(&path, len, label.as_bytes());
    let saved = |_| {
        fs::create_dir_all(folder)?;
        // Whoever waits here finds the file that the holder of the lock has saved.
        let lock = File::create(path.with_extension("lock"))?;
        lock.lock()?;
        mapped().or_else(|_| {
            let mut file = AtomicWriteFile::open(&path)?;
            build_into(&mut file, len, label.as_bytes(), build)?;
            file.commit()?;
            mapped()
        })
    };
    mapped().or_else(saved).map_err(|cause| Error::Save {
        path: path.clone(),
        mebibytes: len.div_ceil(1 << 20),
        cause,
    })
}

/// Building takes long, so the file is first filled with zeros, which fails at once if there is no
/// room. Unlike asking for the free space, that also finds a quota, and keeps the room for us.
fn build_into(
    file: &mut (impl Write + Seek),
    len: usize,
    label: &[u8],
    build: impl FnOnce() -> Vec<u8>,
) -> io::Result<()> {
    let (zeros, total) = (vec![0; PIECE], file_len(len, label) as usize);
    for done in (0..total).step_by(PIECE) {
        file.write_all(&zeros[..PIECE.min(total - done)])?;
    }
    file.rewind()?;
    let entries = build();
    file.write_all(&entries)?;
    file.write_all(&trailer(&entries, label))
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

#[allow(unsafe_code)]
fn map(path: &Path, len: usize, label: &[u8]) -> io::Result<Mmap> {
    let mut file = File::open(path)?;
    let unsound = || io::Error::other("the file fails its check");
    if file.metadata()?.len() != file_len(len, label) {
        return Err(unsound());
    }
    // SAFETY: a mapped file must not change. This program never writes into one: it replaces the
    // whole file by renaming, which leaves a mapping of the old one as it was.
    let entries = unsafe { MmapOptions::new().len(len).map(&file)? };
    // Only hints: without them the check reads the same pages, in smaller pieces.
    #[cfg(target_os = "linux")]
    for advice in [memmap2::Advice::HugePage, memmap2::Advice::PopulateRead] {
        entries.advise(advice).ok();
    }
    let mut found = Vec::new();
    file.seek(io::SeekFrom::Start(len as u64))?;
    file.read_to_end(&mut found)?;
    if found == trailer(&entries, label) {
        Ok(entries)
    } else {
        Err(unsound())
    }
}

#[cfg(test)]
mod tests {
    use fewest_core::tiles::{Shape, Tiles};
    use fewest_core::{Enumerable, Heuristic, Ranked};

    use super::super::PatternTables;
    use super::super::partition::Size;
    use super::*;

    const NAME: &str = "patterns-3x3-blank0.v1.bin";

    /// Opens small tables through the code that saves large ones, and tells if it had to build.
    fn open_and_check(folder: &Path) -> bool {
        let tiles = Tiles::new(Shape::STANDARD, Shape::STANDARD.ordered());
        let mut built = false;
        let saved = PatternTables::saved(&tiles, Size::Small, folder, &mut |_, _| built = true);
        let (saved, fresh) = (saved.unwrap(), PatternTables::build(&tiles));
        for board in (0..tiles.size()).step_by(97).map(|rank| tiles.unrank(rank)) {
            let [saved, fresh] = [&saved, &fresh].map(|it| u32::from(it.estimate(&tiles, board)));
            assert_eq!(saved, fresh);
        }
        built
    }

    #[test]
    fn a_sound_file_is_built_once_and_keeps_its_format() {
        let folder = tempfile::tempdir().unwrap();
        assert!(open_and_check(folder.path()));
        assert!(!open_and_check(folder.path()));
        // Users keep these files. If the bytes change, so must `VERSION`.
        let bytes = fs::read(folder.path().join(NAME)).unwrap();
        let (entries, trailer) = bytes.split_at(9 * 8 * 7 * 6 * 5 * 4 + 9 * 8);
        let (label, checksum) = trailer.split_at(trailer.len() - 4);
        assert_eq!(label, b"fewest pattern tables 1 3x3 0 [01f8, 0006]\n");
        assert_eq!(
            checksum,
            crc32fast::hash(&[entries, label].concat()).to_le_bytes()
        );
        assert_eq!(crc32fast::hash(entries), 3_967_327_112);
    }

    #[test]
    fn a_cut_off_damaged_or_foreign_file_is_rebuilt() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(NAME);
        open_and_check(folder.path());
        let sound = fs::read(&path).unwrap();

        let mut damaged = sound.clone();
        damaged[1234] ^= 1;
        let other_goal = Tiles::new(Shape::STANDARD, Shape::STANDARD.default_goal());
        PatternTables::saved(&other_goal, Size::Small, folder.path(), &mut |_, _| ()).unwrap();
        let foreign = fs::read(folder.path().join("patterns-3x3-blank4.v1.bin")).unwrap();
        let longer = [&sound[..], b"x"].concat();
        for bytes in [&sound[..sound.len() / 2], &[], &damaged, &foreign, &longer] {
            fs::write(&path, bytes).unwrap();
            assert!(open_and_check(folder.path()));
            assert_eq!(fs::read(&path).unwrap(), sound);
        }
    }

    #[test]
    fn of_several_that_start_together_one_builds_and_all_are_right() {
        let folder = tempfile::tempdir().unwrap();
        let builds = std::thread::scope(|scope| {
            let runs = [(); 4].map(|()| scope.spawn(|| open_and_check(folder.path())));
            runs.map(|run| usize::from(run.join().unwrap()))
        });
        assert_eq!(builds.iter().sum::<usize>(), 1);
    }

    #[test]
    fn a_disk_that_is_one_byte_short_is_refused_before_any_building() {
        // Ten entries, a label of six bytes, and four of the checksum.
        let (mut short, mut enough) = (io::Cursor::new([0; 19]), io::Cursor::new([0; 20]));
        let result = build_into(&mut short, 10, b"label\n", || panic!("it began to build"));
        assert_eq!(result.unwrap_err().kind(), io::ErrorKind::WriteZero);
        build_into(&mut enough, 10, b"label\n", || b"0123456789".to_vec()).unwrap();
        assert!(enough.get_ref().starts_with(b"0123456789label\n"));
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_refused_before_any_building() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let shape = Shape::new(4, 4).unwrap();
        let tiles = Tiles::new(shape, shape.ordered());
        let result = PatternTables::large(&tiles, file.path(), |_, _| panic!("it began to build"));
        assert!(matches!(result, Err(Error::Save { mebibytes: 550, .. })));
    }
}

//! Keeps ranked tables in the cache folder.
//!
//! A table's file is named `ranked-HASH.vVERSION.bin`, where `HASH` is the first 16 hexadecimal
//! digits of the SHA-256 of the table's key. The file holds the entries, then the line
//! `fewest ranked table VERSION DIGEST` with all 64 digits, and then a CRC-32.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use fewest_space::cache::{Entries, Kept};
use sha2::{Digest, Sha256};

/// The version of the format. It must change whenever the meaning of the entries does, and so with
/// any change to the ranks.
const VERSION: u32 = 1;
const LABEL: &str = "fewest ranked table ";
/// The bytes from the beginning of the label to the end of the file: the label, the version and a
/// space, the digest, the line's end, and the checksum.
const TRAILER_BYTES: i64 = LABEL.len() as i64 + 2 + 64 + 1 + 4;

/// A folder, and the limits on the tables that are kept there.
#[derive(Clone)]
pub(crate) struct TableCache {
    pub(crate) folder: PathBuf,
    /// A table with fewer entries is not kept, because it is built in a fraction of a second.
    pub(crate) least_entries: u64,
    /// The most bytes that all the tables together may take.
    pub(crate) most_bytes: u64,
}

impl TableCache {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            least_entries: 1 << 24,
            most_bytes: 1 << 30,
        }
    }

    /// The entries of the table that `key` describes in full. Their length in bytes is one of
    /// `lens`. They are built unless a sound file has them, and stay in memory if no file can be
    /// saved.
    pub(super) fn get(
        &self,
        key: &str,
        lens: Vec<usize>,
        build: &dyn Fn() -> Option<Vec<u8>>,
    ) -> Option<Entries> {
        let digest = <[u8; 32]>::from(Sha256::digest(key));
        let digest = digest.map(|byte| format!("{byte:02x}")).concat();
        let name = format!("ranked-{}.v{VERSION}.bin", &digest[..16]);
        let kept = Kept {
            path: self.folder.join(name),
            lock: self.folder.join("ranked.lock"),
            label: format!("{LABEL}{VERSION} {digest}\n"),
            lens,
        };
        let unsaved = OnceCell::new();
        let cancelled = ErrorKind::Interrupted.into();
        let build_once = || unsaved.get_or_init(build).as_ref().ok_or(cancelled);
        let Ok(entries) = kept.map_or_build(|bytes| self.make_room(bytes), build_once) else {
            return unsaved
                .into_inner()
                .unwrap_or_else(build)
                .map(Entries::Built);
        };
        // The file's time says when it was last used. A failure to set it does no harm, because
        // nothing is removed from a folder that cannot be written.
        let file = File::options().append(true).open(&kept.path);
        _ = file.and_then(|it| it.set_modified(SystemTime::now()));
        Some(entries)
    }

    /// Removes the tables that were used longest ago, until there is room for this many more
    /// `bytes`.
    fn make_room(&self, bytes: u64) -> io::Result<()> {
        let room = self.most_bytes.checked_sub(bytes);
        let room = room.ok_or(ErrorKind::FileTooLarge)?;
        let mut tables = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if let Ok(facts) = path.symlink_metadata()
                && facts.is_file()
                && is_table(&path) == Some(true)
            {
                tables.push((facts.modified()?, facts.len(), path));
            }
        }
        tables.sort_unstable();
        let mut total: u64 = tables.iter().map(|(_, len, _)| len).sum();
        for (_, len, path) in tables {
            if total > room {
                fs::remove_file(path)?;
                total -= len;
            }
        }
        Ok(())
    }
}

/// Whether a file has the name that goes with its label, or `None` if it is no table at all. A copy
/// of a table under another name belongs to the user, and must not be removed.
fn is_table(path: &Path) -> Option<bool> {
    let name = path.file_name()?.to_str()?.strip_prefix("ranked-")?;
    let mut file = File::open(path).ok()?;
    let mut trailer = Vec::new();
    file.seek(SeekFrom::End(-TRAILER_BYTES)).ok()?;
    file.read_to_end(&mut trailer).ok()?;
    let label = String::from_utf8_lossy(&trailer);
    let (version, digest) = label.strip_prefix(LABEL)?.split_once(' ')?;
    Some(name == format!("{}.v{version}.bin", digest.get(..16)?))
}

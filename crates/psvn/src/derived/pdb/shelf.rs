//! The ranked tables in the cache folder.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use fewest_astar::cache::{Entries, Kept};
use sha2::{Digest, Sha256};

/// It changes with the entries' meaning, and so with any change of the ranks.
const VERSION: u32 = 1;
const LABEL: &str = "fewest ranked table ";
/// From the beginning of a label to the end of its file.
const TRAILER_BYTES: i64 = LABEL.len() as i64 + 2 + 64 + 1 + 4;

/// A folder, and which tables are kept there.
#[derive(Clone)]
pub(crate) struct Shelf {
    pub(crate) folder: PathBuf,
    /// A smaller table is built in a fraction of a second.
    pub(crate) least_entries: u64,
    /// For all of them together.
    pub(crate) most_bytes: u64,
}

impl Shelf {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            least_entries: 1 << 24,
            most_bytes: 1 << 30,
        }
    }

    /// The entries of the table that `key` describes in full, which have one of the `lens`. They
    /// are built unless a sound file has them, and stay in memory if none can be saved.
    pub(super) fn get(
        &self,
        key: &str,
        lens: Vec<usize>,
        build: &dyn Fn() -> Option<Vec<u8>>,
    ) -> Option<Entries> {
        let digest = <[u8; 32]>::from(Sha256::digest(key))
            .map(|byte| format!("{byte:02x}"))
            .concat();
        let kept = Kept {
            path: self
                .folder
                .join(format!("ranked-{}.v{VERSION}.bin", &digest[..16])),
            lock: self.folder.join("ranked.lock"),
            label: format!("{LABEL}{VERSION} {digest}\n"),
            lens,
        };
        let mut unsaved = None;
        let slot = &mut unsaved;
        let saved = kept.map_or_build(
            |bytes| self.make_room(bytes),
            move || {
                slot.insert(build())
                    .as_ref()
                    .ok_or(io::ErrorKind::Interrupted.into())
            },
        );
        let Ok(entries) = saved else {
            return unsaved.unwrap_or_else(build).map(Entries::Built);
        };
        // In a folder that cannot be written, nothing is removed either, so the order is of no use.
        _ = File::options()
            .append(true)
            .open(&kept.path)
            .and_then(|it| it.set_modified(SystemTime::now()));
        Some(entries)
    }

    /// Removes the tables that were used longest ago, until so many more `bytes` are in bounds.
    fn make_room(&self, bytes: u64) -> io::Result<()> {
        let room = self.most_bytes.checked_sub(bytes);
        let room = room.ok_or(io::ErrorKind::FileTooLarge)?;
        let mut tables = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if let Ok(facts) = path.symlink_metadata()
                && facts.is_file()
                && is_table(&path)
            {
                tables.push((facts.modified()?, facts.len(), path));
            }
        }
        tables.sort_unstable();
        let mut total: u64 = tables.iter().map(|it| it.1).sum();
        for (_, len, path) in tables {
            if total > room {
                fs::remove_file(path)?;
                total -= len;
            }
        }
        Ok(())
    }
}

/// Whether a file has a table's label, and the name that goes with it. A copy under another name is
/// the user's.
fn is_table(path: &Path) -> bool {
    let own_name = || {
        let (mut file, mut trailer) = (File::open(path).ok()?, Vec::new());
        file.seek(io::SeekFrom::End(-TRAILER_BYTES)).ok()?;
        file.read_to_end(&mut trailer).ok()?;
        let label = String::from_utf8_lossy(&trailer);
        let (version, digest) = label.strip_prefix(LABEL)?.split_once(' ')?;
        Some(format!("ranked-{}.v{version}.bin", digest.get(..16)?))
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("ranked-") && own_name().is_some_and(|own| own == name)
}

//! The one way in which a verb puts files where a user's may be.
//!
//! It replaces only what it wrote before, and only once the new files are whole, so a full disk
//! loses nothing. Two runs on one folder take turns.

use std::fmt::Display;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use fewest_core::{Error, ErrorKind};
use same_file::Handle;

pub(crate) type Stream = Box<dyn Write + Send>;

/// Takes the names of the new files. Gives the names of all the files in the folder that an earlier
/// run wrote, and that nobody has changed since.
type Ours<'a> = &'a dyn Fn(&[String]) -> Vec<String>;

/// The files that one setting of a verb names.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    /// The verb that writes the files, such as `draw`.
    pub verb: &'static str,
    /// The setting that names them, such as `out`.
    pub setting: &'static str,
}

impl Guard {
    /// The first line of an ordinary file, where a verb leaves its mark. A pipe has none: opening
    /// it would wait.
    pub fn first_line(path: &Path) -> Option<String> {
        let file = path.is_file().then(|| File::open(path).ok())??;
        let mut line = String::new();
        BufReader::new(file.take(300)).read_line(&mut line).ok()?;
        Some(line.trim_end().to_owned())
    }

    /// Checks that [`write_file`](Self::write_file) may replace what is at `path`.
    ///
    /// # Errors
    ///
    /// If `path` is a file with something in it, and `is_ours` disowns it.
    pub fn check(self, path: &Path, is_ours: fn(&Path) -> bool) -> Result<(), Error> {
        let has_content = fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() > 0);
        if has_content && !is_ours(path) {
            return Err(self.foreign(path));
        }
        Ok(())
    }

    /// Writes one file, through any link, or to a pipe or a device.
    ///
    /// # Errors
    ///
    /// If [`check`](Self::check) fails, or the file cannot be written.
    pub fn write_file(
        self,
        path: &Path,
        bytes: &[u8],
        is_ours: fn(&Path) -> bool,
    ) -> Result<(), Error> {
        self.check(path, is_ours)?;
        let write = || {
            if let Some(mut stream) = stream(path)? {
                return stream.write_all(bytes);
            }
            let mut file = AtomicWriteFile::open(followed(path))?;
            file.write_all(bytes)?;
            file.commit()
        };
        write().map_err(|cause| unwritable(path, self.setting, cause))
    }

    /// Writes `files`, each a name and a text, in place of all that is `ours`.
    ///
    /// They wait in a hidden folder until all are whole. The old ones then go and the new ones
    /// come, each in the order of their names, and if this process is killed the next run finishes
    /// that. So an index must sort after the files that it vouches for.
    ///
    /// # Errors
    ///
    /// If a file that is not ours is in the way, or the folder cannot be written.
    pub fn write_folder(
        self,
        folder: &Path,
        files: &[(String, String)],
        ours: Ours,
    ) -> Result<(), Error> {
        let hidden = |ending| folder.join(format!(".fewest-{}{ending}", self.verb));
        let (turn, unfinished, stage) = (hidden(".lock"), hidden(".tmp"), hidden(".new"));
        let failed = |cause| unwritable(folder, self.setting, cause);
        fs::create_dir_all(folder).map_err(failed)?;
        let _held = lock(&turn, true).map_err(failed)?;
        let clear = || {
            _ = fs::remove_dir_all(&unfinished);
            _ = fs::remove_dir_all(&stage);
        };
        if stage.exists() {
            _ = self.move_into_place(&stage, folder, ours);
        }
        clear();
        let write = || {
            fs::create_dir(&unfinished)?;
            for (name, text) in files {
                fs::write(unfinished.join(name), text)?;
            }
            fs::rename(&unfinished, &stage)
        };
        let staged = write().map_err(failed);
        let written = staged.and_then(|()| self.move_into_place(&stage, folder, ours));
        clear();
        _ = fs::remove_file(turn);
        written
    }

    fn move_into_place(self, stage: &Path, folder: &Path, ours: Ours) -> Result<(), Error> {
        let failed = |cause| unwritable(folder, self.setting, cause);
        let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
        let entries = fs::read_dir(stage).map_err(failed)?.map(|it| it.map(name));
        let mut new = entries.collect::<io::Result<Vec<_>>>().map_err(failed)?;
        new.sort();
        let mut old = ours(&new);
        old.sort();
        old.dedup();
        for name in &new {
            if old.binary_search(name).is_err() && folder.join(name).symlink_metadata().is_ok() {
                return Err(self.foreign(&folder.join(name)));
            }
        }
        for name in &old {
            fs::remove_file(folder.join(name)).map_err(failed)?;
        }
        for name in &new {
            fs::rename(stage.join(name), folder.join(name)).map_err(failed)?;
        }
        Ok(())
    }

    fn foreign(self, path: &Path) -> Error {
        let Self { verb, setting } = self;
        ErrorKind::Io.error(format!(
            "{} was not written by fewest {verb}, or has been changed since; \
             move it, or choose another `{setting}`",
            path.display()
        ))
    }
}

pub(crate) fn unwritable(path: &Path, setting: &str, cause: impl Display) -> Error {
    let message = format!("cannot be written: {cause}; choose another `{setting}`");
    ErrorKind::Io.error(format!("{} {message}", path.display()))
}

/// The file at `path`, which is made if need be, and which no other run holds until it is closed.
pub(crate) fn lock(path: &Path, waits: bool) -> io::Result<File> {
    let mut options = OpenOptions::new();
    options.read(true).write(true).create(true).truncate(false);
    loop {
        let file = options.open(path)?;
        // Some clusters' file systems have no locks, which is no reason to lose a result.
        if waits {
            _ = file.lock();
        } else if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another run is writing it"));
        }
        // Whoever held it before may have moved it, or removed it.
        if Handle::from_path(path).ok() == Some(Handle::from_file(file.try_clone()?)?) {
            return Ok(file);
        }
    }
}

/// The pipe, device or standard stream at `path`, if it is one. A stream is never moved or emptied.
pub(crate) fn stream(path: &Path) -> io::Result<Option<Stream>> {
    let file = match OpenOptions::new().write(true).open(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    if !file.metadata()?.is_file() {
        return Ok(Some(Box::new(file)));
    }
    // `/dev/stdout` is an ordinary file when the output is redirected to one.
    let handle = Some(Handle::from_file(file)?);
    if handle == Handle::stdout().ok() {
        return Ok(Some(Box::new(io::stdout())));
    }
    Ok((handle == Handle::stderr().ok()).then(|| Box::new(io::stderr()) as Stream))
}

/// Where the symbolic links from `path` end, whether or not a file is there.
pub(crate) fn followed(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

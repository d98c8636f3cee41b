//! A test set on disk: numbered `.in` and `.out` files, and an index.
//!
//! The index also records what was written: each row has checksums of itself and of its two files.
//! A file is replaced only if it is still exactly what an earlier index says.
//!
//! A new set is first written whole into a hidden folder, its index last, and is then moved into
//! place. If this process is killed during that move, the next run finishes it.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use crc32fast::hash;
use fewest_core::{Error, ErrorKind};
use fewest_records::guarded;
use serde::{Deserialize, Serialize};

use crate::process::hold_signals;

const INDEX: &str = "index.csv";
const STAGE: &str = ".fewest-cases";

/// One pair of files.
pub(crate) struct Test {
    pub(crate) number: String,
    pub(crate) input: String,
    pub(crate) output: String,
    /// The instances on one line, and the fewest moves of each.
    pub(crate) instances: String,
    pub(crate) optimal: String,
    pub(crate) purpose: String,
    pub(crate) kills: Vec<String>,
}

impl Test {
    /// The names and the contents of its files.
    pub(crate) fn files(&self) -> [(String, &str); 2] {
        let [input, output] = names(&self.number);
        [(input, &self.input), (output, &self.output)]
    }
}

fn names(number: &str) -> [String; 2] {
    [format!("{number}.in"), format!("{number}.out")]
}

#[derive(Serialize, Deserialize)]
struct Row {
    case: String,
    instance: String,
    optimal: String,
    purpose: String,
    checksum: String,
    /// Release 0.1.0 had no such column, and only the row's own checksum.
    #[serde(default)]
    kills: String,
}

impl Row {
    fn new(test: &Test) -> Self {
        let is_number = test.optimal.parse::<i64>().is_ok();
        let mut row = Self {
            case: test.number.clone(),
            instance: guarded(&test.instances),
            optimal: if is_number {
                test.optimal.clone()
            } else {
                guarded(&test.optimal)
            },
            purpose: test.purpose.clone(),
            checksum: String::new(),
            kills: guarded(&test.kills.join("; ")),
        };
        let [input, output] = test.files().map(|(_, text)| hash(text.as_bytes()));
        row.checksum = format!("{}-{input:08x}-{output:08x}", row.own_checksum());
        row
    }

    fn own_checksum(&self) -> String {
        let Self {
            instance,
            optimal,
            purpose,
            kills,
            ..
        } = self;
        let cells = format!("{instance},{optimal},{purpose}{kills}");
        format!("c{:08x}", hash(cells.as_bytes()))
    }

    /// The checksums of its two files, unless the row has been edited.
    fn file_checksums(&self, number: usize) -> Option<[u32; 2]> {
        let rest = self.checksum.strip_prefix(&self.own_checksum());
        let rest = rest.filter(|_| self.case.parse() == Ok(number))?;
        let line = |text: &str| hash(format!("{text}\n").as_bytes());
        let hex = |text| u32::from_str_radix(text, 16).ok();
        match rest.split('-').collect::<Vec<_>>()[..] {
            [""] => Some([line(&self.instance), line(&self.optimal)]),
            ["", input, output] => Some([hex(input)?, hex(output)?]),
            _ => None,
        }
    }
}

/// The files in `folder` that are as its index says, or `None` if that is missing or edited.
fn written_before(folder: &Path) -> Option<HashSet<String>> {
    const COLUMNS: [&str; 6] = [
        "case", "instance", "optimal", "purpose", "checksum", "kills",
    ];
    let mut index = csv::Reader::from_path(folder.join(INDEX)).ok()?;
    let header: Vec<_> = index.headers().ok()?.iter().collect();
    if header != COLUMNS && header != COLUMNS[..5] {
        return None;
    }
    let mut ours = HashSet::from([INDEX.to_owned()]);
    for (number, row) in (1..).zip(index.into_deserialize::<Row>()) {
        let row = row.ok()?;
        for (name, checksum) in names(&row.case)
            .into_iter()
            .zip(row.file_checksums(number)?)
        {
            if fs::read(folder.join(&name)).is_ok_and(|bytes| hash(&bytes) == checksum) {
                ours.insert(name);
            }
        }
    }
    Some(ours)
}

pub(crate) fn write(tests: &[Test], folder: &Path) -> Result<(), Error> {
    let _held = hold_signals();
    let stage = folder.join(STAGE);
    if stage.join(INDEX).exists() {
        move_into_place(&stage, folder)?;
    }
    let staged = write_stage(tests, &stage).map_err(|cause| unwritable(folder, &cause));
    let moved = staged.and_then(|()| move_into_place(&stage, folder));
    if moved.is_err() {
        _ = fs::remove_dir_all(&stage);
    }
    moved
}

fn write_stage(tests: &[Test], stage: &Path) -> io::Result<()> {
    _ = fs::remove_dir_all(stage);
    fs::create_dir_all(stage)?;
    let unfinished = stage.join("index.part");
    let mut index = csv::Writer::from_path(&unfinished)?;
    for test in tests {
        for (name, text) in test.files() {
            fs::write(stage.join(name), text)?;
        }
        index.serialize(Row::new(test))?;
    }
    index.flush()?;
    drop(index);
    fs::rename(unfinished, stage.join(INDEX))
}

/// The old index goes last and the new one comes last, so this can be repeated from any point.
fn move_into_place(stage: &Path, folder: &Path) -> Result<(), Error> {
    let list = || -> io::Result<Vec<String>> {
        let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
        fs::read_dir(stage)?.map(|entry| entry.map(name)).collect()
    };
    let mut new = list().map_err(|cause| unwritable(folder, &cause))?;
    let old = written_before(folder).unwrap_or_default();
    // A number sorts before the index.
    new.sort();
    let is_foreign =
        |name: &&String| !old.contains(*name) && folder.join(name).symlink_metadata().is_ok();
    if let Some(name) = new.iter().find(is_foreign) {
        return Err(foreign(&folder.join(name), "out"));
    }
    let mut old = Vec::from_iter(old);
    old.sort();
    let replace = || {
        for name in &old {
            fs::remove_file(folder.join(name))?;
        }
        for name in &new {
            fs::rename(stage.join(name), folder.join(name))?;
        }
        fs::remove_dir(stage)
    };
    replace().map_err(|cause| unwritable(folder, &cause))
}

pub(crate) fn foreign(path: &Path, setting: &str) -> Error {
    ErrorKind::Io.error(format!(
        "{} was not written by fewest cases, or has been changed since; move it, or choose another `{setting}`",
        path.display()
    ))
}

fn unwritable(folder: &Path, cause: &io::Error) -> Error {
    let folder = folder.display();
    ErrorKind::Io.error(format!(
        "{folder} cannot be written: {cause}; choose another `out`"
    ))
}

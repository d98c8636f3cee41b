//! A test set on disk: numbered `.in` and `.out` files, and an index.
//!
//! The index also records what was written: each row has checksums of itself and of its two files.
//! A file is replaced only if it is still exactly what an earlier index says.

use std::fs;
use std::path::Path;

use crc32fast::hash;
use fewest_core::Error;
use fewest_records::{Guard, guarded};

use crate::process::hold_signals;

const INDEX: &str = "index.csv";
const COLUMNS: [&str; 6] = [
    "case", "instance", "optimal", "purpose", "checksum", "kills",
];
const GUARD: Guard = Guard {
    verb: "cases",
    setting: "out",
};

/// One pair of files, and what the index says of it.
pub(crate) struct Test {
    /// The stem of the files' names, such as `07`.
    pub(crate) number: String,
    pub(crate) input: String,
    pub(crate) output: String,
    /// The instances of the input, on one line.
    pub(crate) instances: String,
    /// The fewest moves of each instance, on one line.
    pub(crate) optimal: String,
    pub(crate) purpose: String,
    /// The names of the wrong methods and programs that fail this test.
    pub(crate) kills: Vec<String>,
}

impl Test {
    /// The name and the contents of each of the two files.
    pub(crate) fn files(&self) -> [(String, &str); 2] {
        [
            (format!("{}.in", self.number), &self.input),
            (format!("{}.out", self.number), &self.output),
        ]
    }

    /// The test's row of the index, with a cell for each of [`COLUMNS`].
    fn row(&self) -> [String; 6] {
        let instance = guarded(&self.instances);
        // A spreadsheet takes -1 for a number and not for a formula, so that needs no guard.
        let optimal = match self.optimal.parse::<i64>() {
            Ok(_) => self.optimal.clone(),
            Err(_) => guarded(&self.optimal),
        };
        let kills = guarded(&self.kills.join("; "));
        let own = row_checksum(&instance, &optimal, &self.purpose, &kills);
        let [input, output] = self.files().map(|(_, text)| hash(text.as_bytes()));
        let checksum = format!("{own}-{input:08x}-{output:08x}");
        let (case, purpose) = (self.number.clone(), self.purpose.clone());
        [case, instance, optimal, purpose, checksum, kills]
    }
}

/// The part of a row's checksum that covers the row's own cells. It begins with a letter, so that
/// no spreadsheet takes it for a number.
fn row_checksum(instance: &str, optimal: &str, purpose: &str, kills: &str) -> String {
    let cells = format!("{instance},{optimal},{purpose}{kills}");
    format!("c{:08x}", hash(cells.as_bytes()))
}

/// The files in `folder` that are as its index says, or `None` if the index is missing or edited.
///
/// An index of release 0.1.0 is accepted too. It has no column `kills`, and no checksums of files,
/// because each file was one cell of its row and a line end.
fn written_before(folder: &Path) -> Option<Vec<String>> {
    let mut index = csv::Reader::from_path(folder.join(INDEX)).ok()?;
    let header: Vec<_> = index.headers().ok()?.iter().collect();
    if header != COLUMNS && header != COLUMNS[..5] {
        return None;
    }
    let line = |text: &str| hash(format!("{text}\n").as_bytes());
    let hex = |text: &str| u32::from_str_radix(text, 16).ok();
    let mut ours = vec![INDEX.to_owned()];
    for (number, row) in (1_usize..).zip(index.records()) {
        let row = row.ok()?;
        let [case, instance, optimal, purpose, checksum, kills] =
            std::array::from_fn(|column| row.get(column).unwrap_or_default());
        let own = row_checksum(instance, optimal, purpose, kills);
        let checksums = match checksum.split('-').collect::<Vec<_>>()[..] {
            _ if case.parse() != Ok(number) => return None,
            [cells] if cells == own => [line(instance), line(optimal)],
            [cells, input, output] if cells == own => [hex(input)?, hex(output)?],
            _ => return None,
        };
        for (extension, checksum) in ["in", "out"].into_iter().zip(checksums) {
            let name = format!("{case}.{extension}");
            if fs::read(folder.join(&name)).is_ok_and(|bytes| hash(&bytes) == checksum) {
                ours.push(name);
            }
        }
    }
    Some(ours)
}

/// Writes the tests and their index into `folder`, in place of an earlier set.
pub(crate) fn write(tests: &[Test], folder: &Path) -> Result<(), Error> {
    let mut files = Vec::new();
    let mut index = csv::Writer::from_writer(Vec::new());
    index.write_record(COLUMNS).map_err(Error::new)?;
    for test in tests {
        files.extend(test.files().map(|(name, text)| (name, text.to_owned())));
        index.write_record(test.row()).map_err(Error::new)?;
    }
    let index = index.into_inner().map_err(Error::new)?;
    files.push((INDEX.to_owned(), String::from_utf8_lossy(&index).into()));
    let ours = |_: &_| written_before(folder).unwrap_or_default();
    let _held = hold_signals();
    GUARD.write_folder(folder, &files, &ours)
}

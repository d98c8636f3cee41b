//! A test set on disk: numbered `.in` and `.out` files, and an index.
//!
//! The index also records what was written: each row has checksums of itself and of its two files.
//! A file is replaced only if it is still exactly what an earlier index says.

use std::fs;
use std::path::Path;

use crc32fast::hash;
use fewest_core::Error;
use fewest_records::{Guard, guarded};
use serde::{Deserialize, Serialize};

use crate::process::hold_signals;

const INDEX: &str = "index.csv";
const GUARD: Guard = Guard {
    verb: "cases",
    setting: "out",
};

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
fn written_before(folder: &Path) -> Option<Vec<String>> {
    const COLUMNS: [&str; 6] = [
        "case", "instance", "optimal", "purpose", "checksum", "kills",
    ];
    let mut index = csv::Reader::from_path(folder.join(INDEX)).ok()?;
    let header: Vec<_> = index.headers().ok()?.iter().collect();
    if header != COLUMNS && header != COLUMNS[..5] {
        return None;
    }
    let mut ours = vec![INDEX.to_owned()];
    for (number, row) in (1..).zip(index.into_deserialize::<Row>()) {
        let row = row.ok()?;
        for (name, checksum) in names(&row.case)
            .into_iter()
            .zip(row.file_checksums(number)?)
        {
            if fs::read(folder.join(&name)).is_ok_and(|bytes| hash(&bytes) == checksum) {
                ours.push(name);
            }
        }
    }
    Some(ours)
}

pub(crate) fn write(tests: &[Test], folder: &Path) -> Result<(), Error> {
    let (mut files, mut index) = (Vec::new(), csv::Writer::from_writer(Vec::new()));
    for test in tests {
        files.extend(test.files().map(|(name, text)| (name, text.to_owned())));
        index.serialize(Row::new(test)).map_err(Error::new)?;
    }
    let index = index.into_inner().map_err(Error::new)?;
    files.push((
        INDEX.to_owned(),
        String::from_utf8(index).map_err(Error::new)?,
    ));
    let _held = hold_signals();
    GUARD.write_folder(folder, &files, &|_| {
        written_before(folder).unwrap_or_default()
    })
}

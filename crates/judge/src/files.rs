//! A test set on disk: numbered `.in` and `.out` files, and an index.
//!
//! The index also records what was written. A file is replaced only if it is still exactly what an
//! earlier index says, and each row of the index carries a checksum of itself.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fewest_core::Puzzle;
use fewest_harness::Error;
use serde::{Deserialize, Serialize};

use crate::Exam;

const INDEX: &str = "index.csv";
const CASES: usize = 30;

#[derive(Serialize, Deserialize)]
struct Row {
    case: String,
    instance: String,
    optimal: u32,
    purpose: String,
    checksum: String,
}

impl Row {
    fn new(number: usize, instance: String, optimal: u32, purpose: String) -> Self {
        let checksum = crc32fast::hash(format!("{instance},{optimal},{purpose}").as_bytes());
        Self {
            case: format!("{number:02}"),
            instance,
            optimal,
            purpose,
            checksum: format!("c{checksum:08x}"),
        }
    }
}

/// Every file of a set, by name.
fn files(rows: &[Row]) -> csv::Result<BTreeMap<String, Vec<u8>>> {
    let (mut files, mut index) = (BTreeMap::new(), Vec::new());
    let mut writer = csv::Writer::from_writer(&mut index);
    for row in rows {
        writer.serialize(row)?;
        files.insert(
            format!("{}.in", row.case),
            format!("{}\n", row.instance).into_bytes(),
        );
        files.insert(
            format!("{}.out", row.case),
            format!("{}\n", row.optimal).into_bytes(),
        );
    }
    drop(writer);
    files.insert(INDEX.to_owned(), index);
    Ok(files)
}

/// The files that the index in `folder` describes. Its own entry is rebuilt from its rows, so it
/// differs from the real one if anyone has edited that.
fn written_before(folder: &Path) -> csv::Result<BTreeMap<String, Vec<u8>>> {
    let rebuild = |(number, row): (usize, csv::Result<Row>)| {
        row.map(|row| Row::new(number, row.instance, row.optimal, row.purpose))
    };
    let rows = csv::Reader::from_path(folder.join(INDEX))?.into_deserialize();
    files(
        &(1..)
            .zip(rows)
            .map(rebuild)
            .collect::<Result<Vec<_>, _>>()?,
    )
}

impl<P: Puzzle> Exam<P> {
    /// Writes the first 30 cases into `folder`, in place of an earlier set, and tells how many
    /// there are. Unsolvable instances are left out.
    ///
    /// # Errors
    ///
    /// If it would overwrite a file that it did not write, in which case it writes nothing, or if
    /// the folder cannot be written.
    pub fn write(&mut self, folder: &Path) -> Result<usize, Error> {
        let cases = self
            .cases(CASES)
            .into_iter()
            .filter_map(|it| Some((it.moves()?, it)));
        let row = |(number, (moves, case)): (_, (_, crate::Case<P>))| {
            Row::new(number, case.input, moves, case.purpose)
        };
        let rows: Vec<_> = (1..).zip(cases).map(row).collect();
        let new = files(&rows).map_err(Error::new)?;

        let mut old = written_before(folder).unwrap_or_default();
        old.retain(|name, bytes| fs::read(folder.join(name)).is_ok_and(|found| found == *bytes));
        let is_foreign = |name: &&String| {
            !old.contains_key(*name) && folder.join(name).symlink_metadata().is_ok()
        };
        if let Some(name) = new.keys().find(is_foreign) {
            return Err(Error::new(format!(
                "{} was not written by fewest cases, or has been changed since; move it, or choose another --out",
                folder.join(name).display()
            )));
        }
        fs::create_dir_all(folder)
            .and_then(|()| {
                old.keys()
                    .try_for_each(|name| fs::remove_file(folder.join(name)))
            })
            // The index sorts last, and goes first, so that an interrupted set can be replaced.
            .and_then(|()| {
                new.iter()
                    .rev()
                    .try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
            })
            .map_err(|it| {
                Error::new(format!(
                    "{} cannot be written: {it}; choose another --out",
                    folder.display()
                ))
            })?;
        Ok(rows.len())
    }
}

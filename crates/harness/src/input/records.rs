//! Reading back the rows that `compare` and `verify` write.

use serde::de::DeserializeOwned;

use super::header::{self, CLAIMS};
use super::table::{Row, Table};
use crate::{ClaimRecord, Error, Record};
use fewest_records::{CLAIM_COLUMNS, RUN_COLUMNS};

/// The rows of one CSV file. At most one of the two lists has any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Records {
    /// From `fewest compare`.
    pub runs: Vec<Record>,
    /// From `fewest verify`.
    pub claims: Vec<ClaimRecord>,
}

pub(super) fn read(text: &str) -> Result<Records, Error> {
    const REMEDY: &str = "give a CSV that fewest compare or fewest verify wrote";
    let missing = || {
        Error::new(format!(
            "line 1: the header has no column puzzle or strategy; {REMEDY}"
        ))
    };
    let table = header::find(text)?.ok_or_else(missing)?;
    let is_claims = table.has(CLAIMS) || table.has(&["pairs", "coverage"]);
    let columns = if is_claims {
        CLAIM_COLUMNS
    } else {
        RUN_COLUMNS
    };
    if let Some(column) = columns.split(' ').find(|&column| !table.has(&[column])) {
        return Err(table
            .header
            .error(format!("the header has no column {column}; {REMEDY}")));
    }
    // A number that has lost its last digits is still a number, so only the line's end can tell.
    if !text.ends_with('\n') {
        return Err(Error::new(format!(
            "line {} has no line end, so it may be cut off; delete it, or end it if it is whole",
            text.lines().count()
        )));
    }
    let mut records = Records::default();
    if is_claims {
        records.claims = rows(&table)?;
    } else {
        records.runs = rows(&table)?;
    }
    Ok(records)
}

fn rows<R: DeserializeOwned>(table: &Table) -> Result<Vec<R>, Error> {
    let names = csv::StringRecord::from(table.names.clone());
    let mut rows = Vec::new();
    table.for_each_row(|row| {
        if row.cells.len() < names.len() {
            let last = &row.cells[row.cells.len() - 1];
            return Err(row.error(last, "the row is cut off here; delete it"));
        }
        for column in [
            "puzzle",
            "variant",
            if table.has(CLAIMS) {
                "claim"
            } else {
                "strategy"
            },
        ] {
            row.read(column, |cell| {
                if cell.is_empty() {
                    Err("a name is missing; add it")
                } else {
                    Ok(())
                }
            })?;
        }
        rows.push(
            row.cells
                .deserialize(Some(&names))
                .map_err(|it| malformed(row, &names, &it))?,
        );
        Ok(())
    })?;
    Ok(rows)
}

fn malformed(row: &Row, names: &csv::StringRecord, error: &csv::Error) -> Error {
    let csv::ErrorKind::Deserialize { err, .. } = error.kind() else {
        return row.error(row.cells.as_slice(), error);
    };
    match (err.field().map(|index| index as usize), err.kind()) {
        (Some(index), csv::DeserializeErrorKind::ParseInt(_)) => {
            let cause = format!("{} is not a whole number; correct it", &names[index]);
            row.error(&row.cells[index], cause)
        }
        (_, cause) => {
            let cause: String = cause.to_string().chars().take(160).collect();
            row.error(
                &row.cells[0],
                format!("{}; correct it", cause.escape_debug()),
            )
        }
    }
}

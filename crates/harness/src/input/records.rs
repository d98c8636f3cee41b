//! Reading back the rows that `compare` and `verify` write.

use serde::de::DeserializeOwned;

use super::table::{CLAIMS, Row, Table};
use crate::{ClaimRecord, Error, Record};

/// The rows of one CSV file. One of the two lists is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Records {
    /// From `fewest compare`.
    pub runs: Vec<Record>,
    /// From `fewest verify`.
    pub claims: Vec<ClaimRecord>,
}

/// The columns of the first release, which every later file has too.
const RUN_COLUMNS: &str = "puzzle variant suite instance goal strategy promises_optimum store \
    threads status moves optimal verdict expanded generated setup_ns time_ns time_min_ns \
    time_max_ns repeats peak_bytes";
const CLAIM_COLUMNS: &str = "puzzle variant kind claim promises_optimum strategy target coverage \
    pairs wrong counterexample optimal found states_per_depth";

pub(super) fn read(text: &str) -> Result<Records, Error> {
    const REMEDY: &str = "give a CSV that fewest compare or fewest verify wrote";
    let missing = || {
        Error::new(format!(
            "line 1: the header has no column puzzle or strategy; {REMEDY}"
        ))
    };
    let table = Table::find(text)?.ok_or_else(missing)?;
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
    if records == Records::default() {
        return Err(table.header.error(format!("there are no rows; {REMEDY}")));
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

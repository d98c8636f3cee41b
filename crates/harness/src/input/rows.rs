//! The instances in a table's rows, and what the table claims about them.

use std::collections::HashSet;

use fewest_core::{Error, Problem, quoted};

use super::header::{CLAIMS, OPTIMAL, RECORDS};
use super::numbers::whole;
use super::table::{Column, Row, Table};
use super::text::{malformed, uncommented};
use crate::Instance;

/// How many rows show what an ignored column holds.
const SAMPLED_ROWS: usize = 100;
/// A column whose name begins with one of these is ignored whatever it holds.
const REMARKS: &[&str] = &[
    "#",
    "id",
    "index",
    "case",
    "name",
    "note",
    "comment",
    "seed",
    "date",
    "time",
    "expanded",
    "generated",
    "nodes",
];

/// Whether `fewest compare` wrote this table.
pub(crate) fn is_records(table: &Table) -> bool {
    table.has_all(RECORDS)
}

/// Whether these are records, with a row of this puzzle.
pub(crate) fn has_records_of(table: &Table, puzzle: &str) -> Result<bool, Error> {
    let (mut rows, column) = (table.rows(), table.column(&["puzzle"]));
    if is_records(table) {
        while let Some(row) = rows.next()? {
            if row.cell(column).eq_ignore_ascii_case(puzzle) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Reads each row with `read`, or in records each distinct instance of `puzzle`. `header` is one
/// that the puzzle's tables could have.
pub(crate) fn instances<P: Problem>(
    table: &Table,
    puzzle: &str,
    header: &str,
    mut read: impl FnMut(&Row) -> Result<Instance<P>, Error>,
) -> Result<Vec<Instance<P>>, Error> {
    if is_records(table) {
        return recorded(table, puzzle, read);
    }
    if table.has_all(CLAIMS) {
        return Err(table.header.error(
            "these are the claims of fewest verify, and no instances; give them to fewest report",
        ));
    }
    if table.key.is_empty() {
        let cause = format!("for {puzzle} the header needs {header}");
        return Err(table.header.error(cause));
    }
    let (mut rows, optimal) = (table.rows(), table.column(OPTIMAL));
    let mut instances = Vec::new();
    let mut add = |row: &Row| {
        let mut instance = read(row)?;
        if !row.lacks(optimal) {
            row.read(optimal, |cell| claim(&mut instance, cell))?;
        }
        instances.push(instance);
        Ok(())
    };
    // In the index of `fewest cases`, a row has all the instances that one run reads.
    let is_index = table.has_all(&["case", "instance", "purpose", "checksum"]);
    while let Some(row) = rows.next()? {
        let count = |column| row.cell(column).split("; ").count();
        if is_index && count(optimal) > 1 && count(optimal) == count(table.column(&["instance"])) {
            row.for_each_item([table.column(&["instance"]), optimal], &mut add)?;
        } else {
            add(&row)?;
        }
    }
    Ok(instances)
}

/// The `optimal` of a record is a result and no claim, so it is not read.
fn recorded<P: Problem>(
    table: &Table,
    puzzle: &str,
    mut read: impl FnMut(&Row) -> Result<Instance<P>, Error>,
) -> Result<Vec<Instance<P>>, Error> {
    let column = table.column(&["puzzle"]);
    let key = ["variant", "instance", "goal"].map(|name| table.column(&[name]));
    let (mut rows, mut seen, mut instances) = (table.rows(), HashSet::new(), Vec::new());
    while let Some(row) = rows.next()? {
        let is_wanted = row.cell(column).eq_ignore_ascii_case(puzzle);
        if is_wanted && seen.insert(key.map(|column| row.cell(column).to_owned())) {
            instances.push(read(&row)?);
        }
    }
    match table.rows().next()? {
        Some(first) if instances.is_empty() => {
            let cause = format!("there is no {puzzle} instance; name the puzzle of these rows");
            Err(first.locate(column, &malformed(cause)))
        }
        _ => Ok(instances),
    }
}

/// Gives an instance the answer that `text` claims: a number of moves, or that there is none.
pub(crate) fn claim<P: Problem>(instance: &mut Instance<P>, text: &str) -> Result<(), Error> {
    let text = uncommented(text).trim_matches([' ', '\'', '"', '=']);
    // A table with gaps is often saved with its whole numbers as `11.0`. `11.000` may be 11,000.
    let endings = [".", ",", ".0", ",0", ".00", ",00"];
    let digits = endings.iter().find_map(|ending| text.strip_suffix(ending));
    match &*whole(digits.unwrap_or(text)) {
        "" | "-" | "n/a" | "N/A" | "NA" => {}
        "-1" | "−1" => instance.claimed_unsolvable = true,
        word if word.eq_ignore_ascii_case("unsolvable") => instance.claimed_unsolvable = true,
        number => {
            let cause = |_| malformed("write a whole number of moves, unsolvable, or nothing");
            instance.claim(number.parse().map_err(cause)?);
        }
    }
    Ok(())
}

/// Refuses a table in which most cells of a column that is not `read` hold `what`, such as boards.
/// That column may be the question, under a name that is not known.
pub(crate) fn check_ignored(
    table: &Table,
    read: &[Column],
    what: &str,
    holds: impl Fn(&str) -> bool,
    header: &str,
) -> Result<(), Error> {
    if is_records(table) || table.has_all(CLAIMS) {
        return Ok(());
    }
    let is_ignored = |&index: &usize| {
        let name = &table.names[index];
        let is_read = read.contains(&Some(index)) || table.column(OPTIMAL) == Some(index);
        !is_read && !REMARKS.iter().any(|remark| name.starts_with(remark))
    };
    // Each column, and by how many its cells that hold `what` outnumber its other cells.
    let ignored = (0..table.names.len()).filter(is_ignored);
    let mut margins: Vec<(usize, i32)> = ignored.map(|index| (index, 0)).collect();
    let mut rows = table.rows();
    for _ in 0..SAMPLED_ROWS {
        let Some(row) = rows.next()? else { break };
        for (index, margin) in margins.iter_mut().filter(|it| !row.lacks(Some(it.0))) {
            *margin += if holds(row.cell(Some(*index))) { 1 } else { -1 };
        }
    }
    match margins.iter().find(|(_, margin)| *margin > 0) {
        None => Ok(()),
        Some(&(index, _)) => Err(table.header.error(format!(
            "the column {} is full of {what}, and would be ignored; \
             to read it use the header {header}, and to ignore it name it note",
            quoted(&table.names[index])
        ))),
    }
}

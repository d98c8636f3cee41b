//! The lists and tables of any puzzle that can read one instance from one line.
//!
//! An instance may be any text, such as `#..#`. So only `# ` surely begins a comment, and a line is
//! cleaned of other marks only if the puzzle refuses it as it stands.

use fewest_core::{Error, ErrorKind, Puzzle, quoted};

use super::header::{self, Schema};
use super::numbers::whole;
use super::rows;
use super::table::{Names, Row, Table};
use super::text::{all_lines, is_comment, malformed};
use crate::{Input, Instance};

const INSTANCE: Names = &["instance", "state", "start", "initial_state", "start_state"];
const GOAL: Names = &["goal", "target", "goal_state", "target_state"];

type Parse<'a, P> = &'a dyn Fn(&str) -> Result<Instance<P>, Error>;

pub(super) fn instances<P: Puzzle>(
    input: &Input,
    problem: &P,
    parse: Parse<P>,
) -> Result<Vec<Instance<P>>, Error> {
    let text = &input.text();
    let schema = Schema {
        keys: &[&[INSTANCE]],
        optional: &[GOAL],
        is_instance: &|text| parse(text).is_ok(),
    };
    let Some(table) = header::locate(text, &schema) else {
        return of_list(text, parse);
    };
    let (line, is_single) = (table.header, table.names.len() == 1);
    let is_doubtful = parse(line.text.trim()).is_ok();
    // At a terminal, the rows are yet to come.
    let has_rows = input.is_open && !is_single
        || table
            .body
            .lines()
            .any(|it| !it.trim().is_empty() && !is_comment(it));
    if is_doubtful
        && (!has_rows || !is_single && table.names.iter().all(|it| *it == table.names[0]))
    {
        return of_list(text, parse);
    }
    let takes_any_text = || parse("this is no instance").is_ok();
    match header::checked(table, text, &schema).and_then(|it| of_table(&it, problem.name(), parse))
    {
        Err(error) if is_doubtful && !takes_any_text() => of_list(text, parse).or(Err(error)),
        Ok(instances) if is_doubtful && (is_single || !takes_any_text()) => {
            input.doubt.get_or_init(|| format!("note: {} is taken for a header wherever it stands; to solve it, give it as an argument", quoted(line.text)));
            Ok(instances)
        }
        read => read,
    }
}

fn of_list<P: Puzzle>(text: &str, parse: Parse<P>) -> Result<Vec<Instance<P>>, Error> {
    let is_mark = |c: char| c.is_whitespace() || ",;\"".contains(c);
    let mut instances = Vec::new();
    // The first line that begins with `#`, has no space after it, and is no instance.
    let mut doubtful = None;
    for line in all_lines(text) {
        let text = line.text.trim();
        if text.is_empty() || is_comment(text) {
            continue;
        }
        let before_comment = text.split(" #").next().unwrap_or_default();
        let cleaned = before_comment.trim_matches(is_mark);
        match parse(text).or_else(|_| parse(cleaned)) {
            Ok(instance) => instances.push(instance),
            // An empty row of a spreadsheet.
            Err(_) if text.chars().all(is_mark) => {}
            Err(cause) if text.starts_with('#') && cause.kind() != ErrorKind::Script => {
                doubtful.get_or_insert((line, cause));
            }
            Err(cause) => return Err(line.locate(cause)),
        }
    }
    // That line is a comment only if the instances show that this puzzle has no use for `#`.
    let has_sign = |instance: &Instance<P>| instance.to_string().contains('#');
    match doubtful {
        Some((line, cause)) if instances.is_empty() || instances.iter().any(has_sign) => {
            let hint = "if this is a comment, put a space after the #";
            Err(line.locate(cause.kind().error(format!("{cause}; {hint}"))))
        }
        _ => Ok(instances),
    }
}

fn of_table<P: Puzzle>(
    table: &Table,
    puzzle: &str,
    parse: Parse<P>,
) -> Result<Vec<Instance<P>>, Error> {
    let (start, goal) = (table.column(INSTANCE), table.column(GOAL));
    let variant = table
        .column(&["variant"])
        .filter(|_| rows::is_records(table));
    let differs = |row: &Row, column, used: &str| {
        let cause = format!("it differs from the one in use, {}", quoted(used));
        Err(row.locate(column, &malformed(cause)))
    };
    rows::instances(table, puzzle, "instance", |row| {
        let is_other = |column, used: &str| {
            let cell = row.cell(column);
            !row.lacks(column) && cell != used && whole(cell) != used
        };
        let instance = row.read(start, parse)?;
        let problem = &instance.problem;
        if variant.is_some() && is_other(variant, &problem.variant()) {
            return differs(row, variant, &problem.variant());
        }
        if goal.is_some() && is_other(goal, &problem.goal()) {
            // The goal may be written in another of the forms that the puzzle reads.
            let is_goal = |it: Instance<P>| it.to_string() == problem.goal();
            if !parse(row.cell(goal)).is_ok_and(is_goal) {
                return differs(row, goal, &problem.goal());
            }
        }
        Ok(instance)
    })
}

//! Finding a table's header, and with it the delimiter.

use std::borrow::Cow;

use fewest_core::Error;

use super::table::{Names, Table, is_same_name, reader};
use super::text::{Line, all_lines, is_comment};

/// How many lines of title may stand above the header.
const MAX_TITLE_LINES: usize = 99;
const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b' '];

/// The columns that name an instance in the records of `fewest compare`.
pub(super) const RECORDS: &[&str] = &["puzzle", "variant", "instance", "goal"];
/// The records of `fewest verify`.
pub(super) const CLAIMS: &[&str] = &["puzzle", "claim"];
/// The records of `fewest compare`, even if they lack a column.
const RUNS: &[&str] = &["puzzle", "strategy"];

/// Only names that say that the number is the least. `moves` or `depth` may count a scramble.
pub(super) const OPTIMAL: Names = &[
    "optimal",
    "optimum",
    "optimal_moves",
    "optimal_steps",
    "optimal_cost",
    "optimal_depth",
    "optimal_length",
    "optimal_len",
    "optimal_sol_len",
    "optimal_solution_length",
    "optimal_path_length",
    "min_moves",
    "minimum_moves",
    "fewest_moves",
];

/// The columns that a family reads.
pub(crate) struct Schema<'a> {
    /// The sets of columns that hold an instance. Any one of them makes a line a header.
    pub(crate) keys: &'a [&'a [Names]],
    /// The columns that it reads if they are there.
    pub(crate) optional: &'a [Names],
    /// Whether a line or a cell looks like an instance, and so is no title and no comment.
    pub(crate) is_instance: &'a dyn Fn(&str) -> bool,
}

impl Schema<'_> {
    pub(super) const RECORDS_ONLY: Schema<'static> = Schema {
        keys: &[],
        optional: &[],
        is_instance: &|_| false,
    };

    fn columns(&self) -> impl Iterator<Item = Names> {
        let keys = self.keys.iter().copied().flatten();
        let columns = keys.chain(self.optional).copied();
        columns.chain([OPTIMAL]).chain(RECORDS.chunks(1))
    }

    fn knows(&self, name: &str) -> bool {
        self.columns().flatten().any(|it| is_same_name(it, name))
    }
}

/// The table in `text`, or `None` if it is a list.
pub(crate) fn find<'a>(text: &'a str, schema: &Schema<'a>) -> Result<Option<Table<'a>>, Error> {
    locate(text, schema)
        .map(|table| checked(table, text, schema))
        .transpose()
}

/// The same, whatever stands above its header and whatever that names.
pub(super) fn locate<'a>(text: &'a str, schema: &Schema<'a>) -> Option<Table<'a>> {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_data = |cell: &str| {
        has_digit(cell) && !cell.contains(char::is_alphabetic) || (schema.is_instance)(cell)
    };
    // A title may happen to read like a header, so the last before any data is the one.
    let mut found = None;
    for line in all_lines(text).take(MAX_TITLE_LINES + 1) {
        if found.is_some() && line.text.split([',', ';', '\t']).any(is_data) {
            break;
        }
        match table_at(line, schema) {
            Some(table) => found = Some(table),
            None if found.is_some() && has_digit(line.text) => break,
            None => {}
        }
    }
    let mut table = found?;
    let number = table.header.number;
    table.body = text
        .splitn(number + 1, '\n')
        .nth(number)
        .unwrap_or_default()
        .into();
    if table.delimiter == b' ' {
        let single_spaced =
            |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        table.body = Cow::Owned(table.body.lines().map(single_spaced).collect());
    }
    Some(table)
}

/// The table, unless an instance stands above its header, or that names a column twice.
pub(super) fn checked<'a>(
    table: Table<'a>,
    text: &str,
    schema: &Schema,
) -> Result<Table<'a>, Error> {
    let header = table.header;
    let mut title = all_lines(text).take(header.number - 1);
    let is_instance =
        |text: &str| !text.is_empty() && !is_comment(text) && (schema.is_instance)(text);
    if let Some(line) = title.find(|line| is_instance(line.text.trim())) {
        return Err(line.error(format!(
            "this stands above the header on line {}; move it below, or begin it with # and a space",
            header.number
        )));
    }
    for index in schema.columns().filter_map(|names| table.column(names)) {
        let (name, later) = (&table.names[index], &table.names[index + 1..]);
        if later.iter().any(|other| is_same_name(name, other)) {
            return Err(header.error(format!("two columns are named {name}; rename one")));
        }
    }
    Ok(table)
}

/// The table, as yet without its body, whose header is this line.
fn table_at<'a>(header: Line<'a>, schema: &Schema<'a>) -> Option<Table<'a>> {
    // A column may be named `#`, so only a `#` beside a space begins a comment here.
    let line = header.text.split(" # ").next()?;
    // Setting up a parser costs more than solving an instance, and most lines spell no name.
    line.find(|c: char| c.is_ascii_alphabetic())?;
    let lower = line.to_ascii_lowercase();
    let keys = schema.keys.iter().flat_map(|key| key[0]);
    let mut first_words = keys
        .chain(&RECORDS[..1])
        .filter_map(|name| name.split('_').next());
    first_words.find(|word| lower.contains(word))?;
    // To some puzzles, the word `start` is the instance that they begin with.
    if line.starts_with("# ") || line.trim() == "start" && (schema.is_instance)("start") {
        return None;
    }
    let name = |cell: &str| {
        cell.trim_matches(|c: char| c.is_whitespace() || "\"'".contains(c))
            .to_lowercase()
    };
    DELIMITERS.into_iter().find_map(|delimiter| {
        let cells = reader(line, delimiter).into_records().flatten().next()?;
        let mut names: Vec<_> = cells.iter().map(name).collect();
        if delimiter == b' ' {
            // Only known names may be apart by spaces, or any title with one of them would do.
            names.retain(|name| !name.is_empty());
            names.iter().all(|name| schema.knows(name)).then_some(())?;
        }
        let mut table = Table {
            header,
            names,
            delimiter,
            body: Cow::Borrowed(""),
            key: Vec::new(),
            is_instance: schema.is_instance,
        };
        let columns = |key: &&[Names]| key.iter().map(|names| table.column(names)).collect();
        table.key = schema.keys.iter().find_map(columns).unwrap_or_default();
        let is_records = [RECORDS, RUNS, CLAIMS].iter().any(|it| table.has_all(it));
        (is_records || !table.key.is_empty()).then_some(table)
    })
}

//! Finding a table's header, and with it the delimiter.

use super::table::{Table, reader};
use super::text::{Line, lines, words};
use crate::Error;

/// How many lines of title may stand above the header.
const MAX_TITLE_LINES: usize = 99;

/// The columns that make a line a header, by what the rows then are.
pub(super) const RECORDS: &[&str] = &["puzzle", "variant", "instance", "goal"];
pub(super) const PAIRS: &[&str] = &["start", "target"];
pub(super) const BOARDS: &[&str] = &["board"];
/// The index that `fewest cases` writes, of either puzzle.
pub(super) const INDEX: &[&str] = &["instance", "optimal"];
pub(super) const CLAIMS: &[&str] = &["puzzle", "claim"];
/// The records of `fewest compare`, even if they lack a column.
const RUNS: &[&str] = &["puzzle", "strategy"];

/// The table in `text`, or `None` if it is a list.
pub(super) fn find(text: &str) -> Result<Option<Table<'_>>, Error> {
    let mut found = None;
    let numbered = (1..)
        .zip(text.split('\n'))
        .map(|(number, text)| Line { number, text });
    for line in numbered.take(MAX_TITLE_LINES + 1) {
        // A title may happen to read like a header, so the last before any number is the one.
        found = table_at(text, line).or(found);
        let is_data = |table: &Table| table.header.number < line.number && has_digit(line.text);
        if found.as_ref().is_some_and(is_data) {
            break;
        }
    }
    let Some(table) = found else { return Ok(None) };
    let mut title = lines(text).take_while(|line| line.number < table.header.number);
    if let Some(line) = title.find(|line| looks_like_an_instance(line.text)) {
        return Err(line.error(format!(
            "this stands above the header on line {}; move it below, or begin it with #",
            table.header.number
        )));
    }
    for column in [RECORDS, PAIRS, BOARDS, INDEX].concat() {
        if table.names.iter().filter(|name| *name == column).count() > 1 {
            return Err(table
                .header
                .error(format!("two columns are named {column}; rename one")));
        }
    }
    Ok(Some(table))
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn looks_like_an_instance(line: &str) -> bool {
    let is_number = |word: &str| {
        word.bytes()
            .all(|byte| byte.is_ascii_digit() || b"xX_.".contains(&byte))
    };
    let numbers: Vec<_> = words(line)
        .take_while(|word| is_number(word) && has_digit(line))
        .collect();
    numbers.first().is_some_and(|word| word.len() >= 6)
        || numbers.len() > 1 && numbers.len() == words(line).count()
}

fn table_at<'a>(text: &'a str, header: Line<'a>) -> Option<Table<'a>> {
    // A column may be named `#`, so only a `#` beside a space begins a comment here.
    let line = header
        .text
        .split(" # ")
        .next()
        .filter(|it| !it.starts_with("# "))?;
    // Setting up a parser costs more than solving a board, and a line of data spells no name.
    line.split(|c: char| !c.is_ascii_alphabetic())
        .find(|word| word.len() > 1)?;
    let name = |cell: &str| {
        cell.trim_matches(|c: char| c.is_whitespace() || "\"'\u{feff}".contains(c))
            .to_lowercase()
    };
    [b',', b';', b'\t', b' '].into_iter().find_map(|delimiter| {
        let cells = reader(line, delimiter).into_records().flatten().next()?;
        let mut names: Vec<_> = cells.iter().map(name).collect();
        if delimiter == b' ' {
            // Only known names may be apart by spaces, or any title with the word "board" would do.
            names.retain(|name| !name.is_empty());
            let known = [PAIRS, BOARDS, INDEX].concat();
            names
                .iter()
                .all(|name| known.contains(&&**name))
                .then_some(())?;
        }
        let table = Table {
            header,
            names,
            delimiter,
            text,
        };
        let is_header = [RECORDS, RUNS, CLAIMS, PAIRS, BOARDS, INDEX]
            .iter()
            .any(|it| table.has(it));
        is_header.then_some(table)
    })
}

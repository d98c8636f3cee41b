//! Markdown in which a user's text stays text.

use tabled::builder::Builder;
use tabled::settings::Style;

/// A row of a table: for each column, its heading and a cell that is already safe.
pub(crate) type Row<'a> = Vec<(&'a str, String)>;

/// Text with nothing in it that Markdown or HTML would act on.
pub(crate) fn text(raw: &str) -> String {
    let mut safe = String::new();
    for c in raw.chars() {
        match c {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '\\' | '|' | '`' | '*' | '_' | '[' | ']' | '~' | '#' | '$' => safe.extend(['\\', c]),
            _ if c.is_control() => safe.push(' '),
            _ => safe.push(c),
        }
    }
    safe
}

/// A name or a command: as code if it is plain, and as text otherwise.
pub(crate) fn name(raw: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-+./ ".contains(c);
    if raw.is_empty() || !raw.chars().all(is_plain) {
        return text(raw);
    }
    format!("`{raw}`")
}

/// A cell with a figure, or with a dash if the figure does not exist.
pub(crate) fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("–".to_owned(), |it| it.to_string())
}

/// A table whose rows all have the same columns, or nothing if there are no rows.
pub(crate) fn table<'a>(rows: impl IntoIterator<Item = Row<'a>>) -> String {
    let mut builder = Builder::new();
    for row in rows {
        let (header, cells): (Vec<_>, Vec<_>) = row.into_iter().unzip();
        if builder.count_records() == 0 {
            builder.push_record(header);
        }
        builder.push_record(cells);
    }
    builder.build().with(Style::markdown()).to_string()
}

/// The blocks that are not empty, with a blank line between them.
pub(crate) fn blocks(blocks: impl IntoIterator<Item = String>) -> String {
    let blocks: Vec<_> = blocks.into_iter().filter(|it| !it.is_empty()).collect();
    blocks.join("\n\n")
}

/// A body under its introduction, or nothing if the body is empty.
pub(crate) fn section(introduction: &str, body: &str) -> String {
    if body.is_empty() {
        return String::new();
    }
    format!("{introduction}\n\n{body}")
}

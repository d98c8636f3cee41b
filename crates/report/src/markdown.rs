//! Markdown in which a user's text stays text.

use tabled::builder::Builder;
use tabled::settings::Style;

/// The cell for a figure that does not exist.
const NONE: &str = "–";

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
    let is_plain = raw
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "-+./ ".contains(c));
    if is_plain && !raw.is_empty() {
        format!("`{raw}`")
    } else {
        text(raw)
    }
}

pub(crate) fn or_none(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| NONE.to_owned())
}

/// A table of cells that are already safe, or nothing if there are no rows.
pub(crate) fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut builder: Builder = rows.into_iter().collect();
    if builder.count_records() == 0 {
        return String::new();
    }
    builder.insert_record(0, header.iter().copied());
    builder.build().with(Style::markdown()).to_string()
}

/// A user's lines, as a list.
pub(crate) fn list(lines: &[&str]) -> String {
    let items: Vec<_> = lines.iter().map(|it| format!("- {}", text(it))).collect();
    items.join("\n")
}

/// The blocks that are not empty, with a blank line between them.
pub(crate) fn blocks(blocks: impl IntoIterator<Item = String>) -> String {
    let blocks: Vec<_> = blocks
        .into_iter()
        .filter(|block| !block.is_empty())
        .collect();
    blocks.join("\n\n")
}

/// A body under its introduction, or nothing if the body is empty.
pub(crate) fn section(introduction: &str, body: &str) -> String {
    if body.is_empty() {
        String::new()
    } else {
        format!("{introduction}\n\n{body}")
    }
}

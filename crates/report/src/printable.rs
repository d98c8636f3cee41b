//! A user's text in a picture.

/// XML has no way to write most control characters, and a chart has no room for a long name.
pub(crate) fn printable(text: &str, most: usize) -> String {
    let printable = |c: char| {
        if c.is_control() || ('\u{fffe}'..='\u{ffff}').contains(&c) {
            ' '
        } else {
            c
        }
    };
    text.chars().take(most).map(printable).collect()
}

//! `print` and `debug`. They go to standard error, and a search calls a script millions of times.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The lines of one process.
const MAX_LINES: usize = 1000;
const MAX_CHARS: usize = 1000;

/// Shows each line of `text`, unless it `is_muted`.
pub(super) fn unless(is_muted: bool, text: &str) {
    static LINES: AtomicUsize = AtomicUsize::new(0);
    for line in text
        .split('\n')
        .take_while(|_| !is_muted && LINES.load(Relaxed) <= MAX_LINES)
    {
        let shown = match LINES.fetch_add(1, Relaxed) {
            ..MAX_LINES => line.chars().take(MAX_CHARS).collect(),
            MAX_LINES => format!("note: print has shown {MAX_LINES} lines, and shows no more"),
            _ => return,
        };
        // A control character could steer a terminal.
        _ = writeln!(
            io::stderr(),
            "{}",
            shown.replace(|it: char| it.is_control() && it != '\t', " ")
        );
    }
}

//! What a run of a program is given and what it gives, on any system.

use std::ffi::OsString;
use std::fmt::Display;
use std::io;
use std::time::Duration;

use fewest_core::{Error, ErrorKind};
use serde::{Deserialize, Serialize};

use crate::verdict::Verdict;

/// How many bytes of a program's standard error are kept, from its end.
const STDERR_KEPT: usize = 1000;
/// The environment variable in which a program that is a heuristic finds the goal.
pub(super) const GOAL: &str = "FEWEST_GOAL";

/// A command, and the limits on each run of it.
#[derive(Clone, Debug)]
pub struct Program {
    /// The program and its arguments. No shell sees them.
    pub command: Vec<OsString>,
    /// The CPU time of all the program's processes together, 2 s by default. A program that waits
    /// is stopped once the wall time is three times this limit, and two seconds more.
    pub time: Duration,
    /// The bytes of resident memory, 512 MiB by default. The program's stack may grow as large.
    pub memory: u64,
}

impl Program {
    /// A command under the default limits.
    pub fn new(command: Vec<OsString>) -> Self {
        Self {
            command,
            time: Duration::from_secs(2),
            memory: 512 << 20,
        }
    }
}

/// What one run may spend.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Allowance {
    pub(crate) cpu: Duration,
    /// The bytes of resident memory.
    pub(crate) memory: u64,
    /// The bytes of standard output.
    pub(crate) output: usize,
}

/// How a run ended.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum End {
    /// The program exited with status 0, within the limits, and this is its output.
    Printed(Vec<u8>),
    /// The program crashed or passed a limit. The text says what happened.
    Failed(Verdict, String),
}

/// The result of one run.
pub(crate) struct Run {
    pub(crate) end: End,
    /// The end of what the program wrote to standard error.
    pub(crate) stderr: String,
    pub(crate) cpu: Duration,
    pub(crate) peak_bytes: u64,
}

/// A writer that keeps only the last bytes of a program's standard error.
#[derive(Default)]
pub(crate) struct Tail(Vec<u8>);

impl Tail {
    /// The text, with nothing in it that could steer a terminal.
    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.0).replace(|c: char| c.is_control() && c != '\n', " ")
    }
}

impl io::Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.extend(bytes);
        self.0.drain(..self.0.len().saturating_sub(STDERR_KEPT));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The error for a command that the system refuses to start.
pub(super) fn unstartable(command: &[OsString], cause: impl Display) -> Error {
    let name = command.first().map(|name| name.to_string_lossy());
    ErrorKind::Io.error(format!(
        "{:?} cannot be started: {cause}; give an executable and its arguments, as in ./a.out or python3 a.py",
        name.unwrap_or_default()
    ))
}

/// The error for a failure of our own pipes, signals or supervisor. The program is not at fault.
pub(crate) fn unwatchable(cause: impl Display) -> Error {
    ErrorKind::Io.error(format!("the program cannot be watched: {cause}"))
}

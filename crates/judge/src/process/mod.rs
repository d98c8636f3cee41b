//! Running someone else's program.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use fewest_core::{Error, ErrorKind};
use serde::{Deserialize, Serialize};

pub use system::end_programs_before_exit;
pub(crate) use system::{Runner, Running, hold_signals};

use crate::Verdict;

/// How many bytes of a program's standard error are kept, from its end.
const STDERR_KEPT: usize = 1000;

/// A command, and the limits on each run of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The program and its arguments. No shell sees them.
    pub command: Vec<OsString>,
    /// CPU time, of all its processes together: 2 s by default. A program that waits is stopped
    /// after three times this, and two more seconds, of wall time.
    pub time: Duration,
    /// Bytes of resident memory: 512 MiB by default. Its stack may grow as large.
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
    pub(crate) memory: u64,
    pub(crate) output: usize,
}

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum End {
    /// It exited well, within the limits, with this output.
    Printed(Vec<u8>),
    Failed(Verdict, String),
}

pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) stderr: String,
    pub(crate) cpu: Duration,
    pub(crate) peak_bytes: u64,
}

/// The end of a program's standard error.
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

fn unstartable(command: &[OsString], cause: impl std::fmt::Display) -> Error {
    let name = command.first().map(|it| it.to_string_lossy());
    ErrorKind::Io.error(format!(
        "{:?} cannot be started: {cause}; give an executable and its arguments, as in ./a.out or python3 a.py",
        name.unwrap_or_default()
    ))
}

pub(crate) fn unwatchable(cause: impl std::fmt::Display) -> Error {
    ErrorKind::Io.error(format!("the program cannot be watched: {cause}"))
}

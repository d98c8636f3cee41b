//! Running someone else's program once.

#[cfg(target_os = "linux")]
mod descendants;
#[cfg(target_os = "linux")]
mod linux;

use std::ffi::OsString;
use std::time::Duration;

#[cfg(target_os = "linux")]
pub(crate) use linux::Runner;

use crate::Verdict;

/// A command, and the limits on each run of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The program and its arguments. No shell sees them.
    pub command: Vec<OsString>,
    /// CPU time, of all its processes together: 2 s by default. A program that waits is stopped
    /// after three times this, and two more seconds, of wall time.
    pub time: Duration,
    /// Bytes of resident memory: 512 MiB by default.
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

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum End {
    /// It exited well, within the limits, with this output.
    Printed(Vec<u8>),
    Failed(Verdict, String),
}

pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) stderr: Vec<u8>,
    pub(crate) cpu: Duration,
    pub(crate) peak_bytes: u64,
}

/// Elsewhere there is no way to find and end everything that a program has started.
#[cfg(not(target_os = "linux"))]
pub(crate) enum Runner {}

#[cfg(not(target_os = "linux"))]
impl Runner {
    pub(crate) fn new(_: &Program) -> Result<Self, fewest_harness::Error> {
        Err(fewest_harness::Error::new(
            "stress runs on Linux only; here, use fewest cases",
        ))
    }

    pub(crate) fn run(&self, _: &str) -> Result<Run, fewest_harness::Error> {
        match *self {}
    }
}

//! What a supervisor and its caller say to each other, as lines of JSON.
//!
//! The caller sends a [`Job`], and gets [`Started`] and then a [`Report`]. In between it may send
//! `null`, which stops the job. If the job has just ended, that is passed over.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::process::Allowance;

/// The command line of a supervisor.
pub(super) const ARGUMENTS: [&str; 2] = ["fewest", "--supervise"];
/// The variable that it has too, so that no other process need look further.
pub(super) const SUPERVISE: &str = "FEWEST_SUPERVISE";

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) command: Vec<OsString>,
    pub(super) variable: Option<(String, String)>,
    /// Standard input, output and error, as the caller's descriptors under `/proc`.
    pub(super) streams: [PathBuf; 3],
    pub(super) allowance: Option<Allowance>,
}

/// Or else why the program could not be.
pub(super) type Started = Result<(), String>;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) bytes: u64,
}

/// Sent once all of a job's processes are gone.
#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    /// The wait status, if the program ended by itself.
    pub(super) status: Option<i32>,
    pub(super) usage: Usage,
}

/// The wall time after which a program that waits is stopped.
pub(super) fn wall_time(allowance: Allowance) -> Duration {
    let tripled = allowance.cpu.saturating_mul(3);
    tripled.saturating_add(Duration::from_secs(2))
}

pub(super) struct Channel(BufReader<UnixStream>);

impl Channel {
    pub(super) fn new(socket: UnixStream) -> Self {
        Self(BufReader::new(socket))
    }

    pub(super) fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.0.get_mut().write_all(&line)
    }

    pub(super) fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut line = String::new();
        if self.0.read_line(&mut line)? == 0 {
            return Err(io::Error::other("its supervisor has ended"));
        }
        Ok(serde_json::from_str(&line)?)
    }

    /// Whether a message has been read ahead, so that polling the socket would miss it.
    pub(super) fn has_buffered(&self) -> bool {
        !self.0.buffer().is_empty()
    }
}

impl AsFd for Channel {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.get_ref().as_fd()
    }
}

/// Which of the descriptors can be read, after waiting for any of them.
pub(super) fn readable(
    descriptors: &[BorrowedFd],
    timeout: Option<Duration>,
) -> io::Result<Vec<bool>> {
    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

    let watch = |&descriptor| PollFd::new(descriptor, PollFlags::POLLIN);
    let mut watched: Vec<_> = descriptors.iter().map(watch).collect();
    let timeout = timeout.map_or(PollTimeout::NONE, |it| {
        it.try_into().unwrap_or(PollTimeout::MAX)
    });
    while let Err(error) = poll(&mut watched, timeout) {
        if error != nix::Error::EINTR {
            return Err(error.into());
        }
    }
    Ok(watched.iter().map(|it| it.any() != Some(false)).collect())
}

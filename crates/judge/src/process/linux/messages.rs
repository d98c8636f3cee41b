//! What a supervisor and its caller say to each other.
//!
//! The caller sends `Some(job)`, and gets [`Started`] and then a [`Report`]. In between it may send
//! `None`, which stops the job. If the job has just ended, the supervisor ignores the `None`.
//!
//! A message is its length, and then JSON. Nothing is read ahead, so polling the socket always
//! tells whether a message waits.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::process::run::Allowance;

/// The command line of a supervisor.
pub(super) const ARGUMENTS: [&str; 2] = ["fewest", "--supervise"];
/// A variable in a supervisor's environment. A process without it need not read its command line.
pub(super) const SUPERVISE: &str = "FEWEST_SUPERVISE";

/// One run that a supervisor is to make.
#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) command: Vec<OsString>,
    /// The puzzle's goal, for a program that is a heuristic.
    pub(super) goal: Option<String>,
    /// Standard input, output and error, as the paths of the caller's descriptors under `/proc`.
    pub(super) streams: [String; 3],
    /// Without an allowance the program has no limits.
    pub(super) allowance: Option<Allowance>,
}

/// The supervisor's word that the program has started, or why it could not.
pub(super) type Started = Result<(), String>;

/// The CPU time and the peak resident memory of some processes.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) bytes: u64,
}

/// What a supervisor sends once all of a job's processes are gone.
#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    /// The program's wait status, or `None` if the supervisor stopped it.
    pub(super) status: Option<i32>,
    pub(super) usage: Usage,
}

/// The wall time after which a program that waits is stopped.
pub(super) fn wall_time(allowance: Allowance) -> Duration {
    let tripled = allowance.cpu.saturating_mul(3);
    tripled.saturating_add(Duration::from_secs(2))
}

pub(super) fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_vec(message)?;
    socket.write_all(&[&json.len().to_ne_bytes(), &json[..]].concat())
}

/// Waits for the next message. Only the caller ever shows the error for a closed socket.
pub(super) fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<T> {
    let ended = |_| io::Error::other("its supervisor has ended");
    let mut length = [0; size_of::<usize>()];
    socket.read_exact(&mut length).map_err(ended)?;
    let mut json = vec![0; usize::from_ne_bytes(length)];
    socket.read_exact(&mut json).map_err(ended)?;
    Ok(serde_json::from_slice(&json)?)
}

/// Waits until one of the descriptors can be read or the `timeout` passes, and tells which can be.
pub(super) fn readable<const N: usize>(
    descriptors: [BorrowedFd; N],
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut watched = descriptors.map(|descriptor| PollFd::new(descriptor, PollFlags::POLLIN));
    let timeout = timeout.map(|time| PollTimeout::try_from(time).unwrap_or(PollTimeout::MAX));
    while let Err(error) = poll(&mut watched, timeout) {
        if error != nix::Error::EINTR {
            return Err(error.into());
        }
    }
    Ok(watched.map(|descriptor| descriptor.any() != Some(false)))
}

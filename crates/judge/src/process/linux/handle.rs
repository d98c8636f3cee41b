//! The caller's hold on a supervisor.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter};
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fewest_core::Error;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::messages::{ARGUMENTS, Channel, Job, Report, SUPERVISE, Started, readable};
use crate::process::{Allowance, unstartable, unwatchable};

/// The socket of each supervisor, by its process's number.
fn supervisors() -> MutexGuard<'static, BTreeMap<u32, UnixStream>> {
    static SOCKETS: Mutex<BTreeMap<u32, UnixStream>> = Mutex::new(BTreeMap::new());
    SOCKETS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this is held, the signals of [`end_programs_before_exit`] wait.
pub(crate) fn hold_signals() -> impl Sized {
    supervisors()
}

/// Has a supervisor end its program and exit, and waits for that.
fn dismiss(mut socket: &UnixStream) {
    _ = socket.shutdown(Shutdown::Write);
    _ = io::copy(&mut socket, &mut io::sink());
}

/// Makes SIGINT, SIGTERM, SIGHUP and SIGQUIT wait until the judged programs are gone, and until
/// a test set is written, before they end this process. Without it, the programs are gone a moment
/// after.
///
/// It is for an application's `main`, since its handlers stay. A signal that is ignored stays so.
///
/// # Errors
///
/// If the handlers cannot be installed.
pub fn end_programs_before_exit() -> Result<(), Error> {
    let status = procfs::process::Process::myself().and_then(|it| it.status());
    let ignored = status.map_err(unwatchable)?.sigign;
    let ending = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter();
    let heeded = ending.filter(|number| ignored >> (number - 1) & 1 == 0);
    let mut signals = Signals::new(heeded).map_err(unwatchable)?;
    std::thread::spawn(move || {
        if let Some(number) = signals.forever().next() {
            // The lock is held to the end, so no thread starts a program, or reports the lost one.
            let supervisors = supervisors();
            supervisors.values().for_each(dismiss);
            _ = signal_hook::low_level::emulate_default_handler(number);
        }
    });
    Ok(())
}

/// A supervisor, which runs one program at a time. Dropping it ends both.
pub(super) struct Supervisor {
    process: Child,
    pub(super) channel: Channel,
}

impl Supervisor {
    pub(super) fn new() -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let channel = Channel::new(ours.try_clone()?);
        let mut supervisors = supervisors();
        // An executable that only loads this crate as a shared library refuses the argument.
        let process = Command::new("/proc/self/exe")
            .arg0(ARGUMENTS[0])
            .arg(ARGUMENTS[1])
            .env(SUPERVISE, "1")
            .process_group(0)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        supervisors.insert(process.id(), ours);
        Ok(Self { process, channel })
    }

    /// Starts a program. It has its own copies of the `streams` when this returns.
    pub(super) fn start(
        &mut self,
        command: &[OsString],
        variable: Option<(&str, &str)>,
        streams: [BorrowedFd; 3],
        allowance: Option<Allowance>,
    ) -> Result<(), Error> {
        let this = std::process::id();
        let job = Job {
            command: command.to_vec(),
            variable: variable.map(|(name, value)| (name.to_owned(), value.to_owned())),
            streams: streams.map(|it| format!("/proc/{this}/fd/{}", it.as_raw_fd()).into()),
            allowance,
        };
        self.channel.send(&job).map_err(unwatchable)?;
        let started: Started = self.channel.receive().map_err(unwatchable)?;
        started.map_err(|cause| unstartable(command, cause))
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let mut supervisors = supervisors();
        if let Some(socket) = supervisors.remove(&self.process.id()) {
            dismiss(&socket);
        }
        _ = self.process.wait();
    }
}

/// A program without limits. Dropping it ends all that it has started.
pub(crate) struct Running(Supervisor);

impl Running {
    pub(crate) fn start(
        command: &[OsString],
        variable: (&str, &str),
        (stdin, stdout, stderr): (PipeReader, PipeWriter, PipeWriter),
    ) -> Result<Self, Error> {
        let mut supervisor = Supervisor::new().map_err(unwatchable)?;
        let streams = [stdin.as_fd(), stdout.as_fd(), stderr.as_fd()];
        supervisor.start(command, Some(variable), streams, None)?;
        Ok(Self(supervisor))
    }

    /// How it ended, if it does so within `patience`.
    pub(crate) fn wait(&mut self, patience: Duration) -> Result<Option<ExitStatus>, Error> {
        let channel = &mut self.0.channel;
        let has_ended = channel.has_buffered()
            || readable(&[channel.as_fd()], Some(patience)).map_err(unwatchable)?[0];
        if !has_ended {
            return Ok(None);
        }
        let report: Report = channel.receive().map_err(unwatchable)?;
        Ok(report.status.map(ExitStatus::from_raw))
    }
}

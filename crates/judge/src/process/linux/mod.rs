//! On Linux a program runs under a *supervisor*, which is a second process of this same executable.
//! This file is the caller's side.
//!
//! The supervisor starts the program, adopts its orphans, measures them, and kills them all when
//! the run ends or when its socket to this process closes. A second process has three uses:
//!
//! - This process's signals, children and settings are never touched.
//! - Nothing outlives this process, however it ends.
//! - The kernel counts, in a program's peak memory, the process that it was forked from. The
//!   supervisor holds about 1.5 MiB, as the smallest programs do.

mod descendants;
mod messages;
mod supervisor;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, PipeReader, PipeWriter, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fewest_core::Error;
use fewest_core::units::{bytes, time};
use messages::{ARGUMENTS, Job, Report, SUPERVISE, Started, readable, receive, send, wall_time};
use nix::sys::memfd::{MFdFlags, memfd_create};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::run::{Allowance, End, Run, Tail, unstartable, unwatchable};
use crate::verdict::Verdict;

/// Locks the table of every supervisor's socket, by its process's id. While the lock is held, the
/// signals of [`end_programs_before_exit`] wait.
pub(crate) fn hold_signals() -> MutexGuard<'static, BTreeMap<u32, UnixStream>> {
    static SOCKETS: Mutex<BTreeMap<u32, UnixStream>> = Mutex::new(BTreeMap::new());
    SOCKETS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Tells a supervisor to end its program and exit, and waits until it has.
fn dismiss(mut socket: &UnixStream) {
    _ = socket.shutdown(Shutdown::Write);
    _ = io::copy(&mut socket, &mut io::sink());
}

/// Makes SIGINT, SIGTERM, SIGHUP and SIGQUIT wait until the judged programs are gone, and until
/// a test set is written, before they end this process. Without this call, the programs are gone a
/// moment after this process.
///
/// Call it only from an application's `main`, because its handlers are never removed. A signal
/// that is ignored stays ignored.
///
/// # Errors
///
/// If the handlers cannot be installed.
pub fn end_programs_before_exit() -> Result<(), Error> {
    let status = fs::read("/proc/self/status").map_err(unwatchable)?;
    let ignored = descendants::number_in(&status, "SigIgn:", 16).unwrap_or(0);
    let ending = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter();
    let heeded = ending.filter(|number| ignored >> (number - 1) & 1 == 0);
    let mut signals = signal_hook::iterator::Signals::new(heeded).map_err(unwatchable)?;
    std::thread::spawn(move || {
        if let Some(number) = signals.forever().next() {
            // The lock is held to the end, so that no thread starts another program, or reports
            // that its supervisor is lost.
            let sockets = hold_signals();
            sockets.values().for_each(dismiss);
            _ = signal_hook::low_level::emulate_default_handler(number);
        }
    });
    Ok(())
}

/// A supervisor, and the command that it runs, one run at a time. Dropping the runner ends the
/// supervisor and all that the command has started.
pub(crate) struct Runner {
    command: Vec<OsString>,
    supervisor: Child,
    socket: UnixStream,
}

impl Runner {
    /// Starts a supervisor, which waits to be told to [`run`](Self::run) the command.
    pub(crate) fn new(command: &[OsString]) -> Result<Self, Error> {
        let (socket, theirs) = UnixStream::pair().map_err(unwatchable)?;
        let copy = socket.try_clone().map_err(unwatchable)?;
        let mut sockets = hold_signals();
        // An executable that only loads this crate as a shared library does not become a
        // supervisor. The argument makes it fail, where it might otherwise do its usual work.
        let supervisor = Command::new("/proc/self/exe")
            .arg0(ARGUMENTS[0])
            .arg(ARGUMENTS[1])
            .env(SUPERVISE, "1")
            .process_group(0)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(unwatchable)?;
        sockets.insert(supervisor.id(), copy);
        Ok(Self {
            command: command.to_vec(),
            supervisor,
            socket,
        })
    }

    /// Runs the command once under limits, with `input` and a line end as its standard input.
    pub(crate) fn run(&mut self, input: &str, allowance: Allowance) -> Result<Run, Error> {
        // The input is a file and not a pipe, so that a program can map it or ask for its size.
        let stdin = memfd_create("input", MFdFlags::MFD_CLOEXEC).map_err(unwatchable)?;
        let mut stdin = File::from(stdin);
        writeln!(stdin, "{input}").map_err(unwatchable)?;
        // The writing ends stay open here, so a pipe that can be read always has bytes.
        let (output, stdout) = io::pipe().map_err(unwatchable)?;
        let (errors, stderr) = io::pipe().map_err(unwatchable)?;
        let streams = [stdin.as_raw_fd(), stdout.as_raw_fd(), stderr.as_raw_fd()];
        self.spawn(None, streams, Some(allowance))?;
        self.watch(&output, &errors, allowance).map_err(unwatchable)
    }

    /// Starts a program without limits, and with the `goal` in its environment.
    pub(crate) fn start(
        command: &[OsString],
        goal: &str,
        (stdin, stdout, stderr): (PipeReader, PipeWriter, PipeWriter),
    ) -> Result<Self, Error> {
        let runner = Self::new(command)?;
        let streams = [stdin.as_raw_fd(), stdout.as_raw_fd(), stderr.as_raw_fd()];
        runner.spawn(Some(goal), streams, None).map(|()| runner)
    }

    /// How the program ended, or `None` if it is still running after `patience`.
    pub(crate) fn wait(&mut self, patience: Duration) -> Result<Option<ExitStatus>, Error> {
        if readable([self.socket.as_fd()], Some(patience)).map_err(unwatchable)? == [false] {
            return Ok(None);
        }
        let report: Report = receive(&self.socket).map_err(unwatchable)?;
        Ok(report.status.map(ExitStatus::from_raw))
    }

    /// Has the supervisor start the command. When this returns, the program has its own copies of
    /// the `streams`, which are its standard input, output and error.
    fn spawn(
        &self,
        goal: Option<&str>,
        streams: [RawFd; 3],
        allowance: Option<Allowance>,
    ) -> Result<(), Error> {
        let job = Job {
            command: self.command.clone(),
            goal: goal.map(str::to_owned),
            streams: streams.map(|fd| format!("/proc/{}/fd/{fd}", std::process::id())),
            allowance,
        };
        send(&self.socket, &Some(job)).map_err(unwatchable)?;
        let started: Started = receive(&self.socket).map_err(unwatchable)?;
        started.map_err(|cause| unstartable(&self.command, cause))
    }

    /// Reads what the program prints until it has ended, and stops it if it prints too much.
    fn watch(&self, output: &PipeReader, errors: &PipeReader, most: Allowance) -> io::Result<Run> {
        let mut printed = Vec::new();
        let mut tail = Tail::default();
        let mut buffer = [0; 16 << 10];
        let mut has_ended = false;
        while printed.len() <= most.output {
            let sources = [output.as_fd(), errors.as_fd(), self.socket.as_fd()];
            let [has_output, has_errors, has_report] = readable(sources, None)?;
            if has_output {
                let length = nix::unistd::read(output, &mut buffer)?;
                printed.extend(&buffer[..length]);
            }
            if has_errors {
                let length = nix::unistd::read(errors, &mut buffer)?;
                tail.write_all(&buffer[..length])?;
            }
            // The pipes hold all that was printed only if the report came before this look at them.
            if has_ended && !has_output && !has_errors {
                break;
            }
            has_ended = has_report;
        }
        if !has_ended {
            send(&self.socket, &None::<Job>)?;
        }
        let report = receive(&self.socket)?;
        Ok(Run {
            end: end(&report, printed, most),
            stderr: tail.text(),
            cpu: report.usage.cpu,
            peak_bytes: report.usage.bytes,
        })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let mut sockets = hold_signals();
        sockets.remove(&self.supervisor.id());
        dismiss(&self.socket);
        _ = self.supervisor.wait();
    }
}

/// How a run ended. A limit that was passed counts before the exit status.
fn end(Report { status, usage }: &Report, output: Vec<u8>, most: Allowance) -> End {
    let shown = |duration: Duration| time(duration.as_nanos() as f64);
    if output.len() > most.output {
        let detail = format!("it printed more than {}", bytes(most.output as u64));
        End::Failed(Verdict::BadOutput, detail)
    } else if usage.bytes > most.memory {
        let detail = format!("it held more than {}", bytes(most.memory));
        End::Failed(Verdict::MemoryLimit, detail)
    } else if usage.cpu > most.cpu {
        let detail = format!("it used more than {} of CPU time", shown(most.cpu));
        End::Failed(Verdict::TimeLimit, detail)
    } else if *status == Some(0) {
        End::Printed(output)
    } else if let Some(status) = status.map(ExitStatus::from_raw) {
        End::Failed(Verdict::Crashed, format!("it ended with {status}"))
    } else {
        let guess = if usage.cpu < most.cpu / 10 {
            "it seems to wait for something"
        } else {
            "the machine may be too busy to judge it"
        };
        let (wall, cpu) = (shown(wall_time(most)), shown(usage.cpu));
        let detail = format!("it had not ended after {wall}, and had used {cpu} of CPU time");
        End::Failed(Verdict::TimeLimit, format!("{detail}: {guess}"))
    }
}

//! Ends a Python process that hangs, holds too much memory, is interrupted or is no longer wanted.

use std::io::{self, Write};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::thread::sleep;
use std::time::Duration;

use fewest_core::Limits;

use crate::per_thread::lock;

/// Time is counted in ticks and not read from a clock, so that a job which was suspended has not
/// hung when it goes on.
const TICK: Duration = Duration::from_millis(20);
/// The time that a process gets to tell where it hangs, to finish a call after Ctrl-C, or to close
/// its files.
pub(super) const GRACE: Duration = Duration::from_millis(500);
/// How long a call may take if the user gives no time limit, and how long starting may always take.
const PATIENCE: Duration = Duration::from_secs(10);
/// A call always gets this long, because a time limit that is meant for searches may be less than
/// an import takes.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

/// Why the watchdog has ended the process.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// One call had taken this long.
    Hung(Duration),
    OutOfMemory,
    Cancelled,
}

/// Starts the *guard*, a shell that leads a new process group, and makes `python` join that group.
/// Python runs without a guard if there is no shell.
///
/// Each line of the guard's input interrupts the group, and the end of its input kills the group.
/// So nothing is left behind even if this process is killed.
#[cfg(unix)]
fn start_guard(python: &mut Command) -> Option<Child> {
    use std::{os::unix::process::CommandExt, process::Stdio};
    let script = "trap '' INT; while read _; do kill -s INT 0; done; kill -s KILL 0";
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]).process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null());
    let guard = shell.spawn().ok()?;
    python.process_group(guard.id() as i32);
    Some(guard)
}

#[cfg(not(unix))]
fn start_guard(_: &mut Command) -> Option<Child> {
    None
}

/// A Python process and, on Unix, all that it starts. The threads that call Python share this with
/// the thread that [`watch`]es it.
pub(super) struct Watchdog {
    python: Mutex<Child>,
    guard: Mutex<Option<Child>>,
    /// This grows by one when a call begins and when it ends, so it is odd during a call. Starting
    /// counts as the first call.
    pub(super) calls: AtomicU64,
    /// The interpreter's own process id. The process that was started may be only a launcher.
    pub(super) pid: AtomicU32,
    pub(super) peak_bytes: AtomicU64,
    pub(super) reason: OnceLock<Reason>,
}

impl Watchdog {
    /// Starts Python, and a thread that holds it to the `limits` and to `most_bytes` of memory.
    pub(super) fn start(
        mut command: Command,
        limits: Limits,
        most_bytes: u64,
    ) -> io::Result<Arc<Self>> {
        let mut guard = start_guard(&mut command);
        let python = command.spawn();
        let python = python.inspect_err(|_| _ = guard.as_mut().map(Child::wait))?;
        let watchdog = Arc::new(Self {
            python: Mutex::new(python),
            guard: Mutex::new(guard),
            calls: AtomicU64::new(1),
            pid: AtomicU32::new(0),
            peak_bytes: AtomicU64::new(0),
            reason: OnceLock::new(),
        });
        let watched = Arc::downgrade(&watchdog);
        std::thread::Builder::new().spawn(move || watch(&watched, &limits, most_bytes))?;
        Ok(watchdog)
    }

    /// Gives Python the time of `grace` to end by itself, and then kills it and all that it has
    /// started. Tells how Python ended, in words.
    pub(super) fn end(&self, grace: Duration) -> String {
        let mut python = lock(&self.python);
        for _ in 0..grace.as_millis() {
            if !matches!(python.try_wait(), Ok(None)) {
                break;
            }
            sleep(Duration::from_millis(1));
        }
        _ = python.kill();
        // Waiting for the guard closes its input, which makes it kill the group.
        _ = lock(&self.guard).as_mut().map(Child::wait);
        let status = python.wait();
        status.map_or_else(|cause| cause.to_string(), |status| status.to_string())
    }

    /// The most memory that the process has held. On Linux this reads the figure afresh. On other
    /// systems there is no such file, and each reply from Python tells the figure.
    pub(super) fn measure(&self) -> u64 {
        let path = format!("/proc/{}/status", self.pid.load(Relaxed));
        let status = std::fs::read_to_string(path).unwrap_or_default();
        let mut words = status.split_whitespace().skip_while(|&it| it != "VmHWM:");
        let bytes = words.nth(1).and_then(|it| it.parse().ok()).unwrap_or(0) << 10;
        self.peak_bytes.fetch_max(bytes, Relaxed).max(bytes)
    }
}

/// Watches a process until it must be ended, and ends it. Returns `None` as soon as the process's
/// owner has dropped the watchdog.
fn watch(watched: &Weak<Watchdog>, limits: &Limits, most_bytes: u64) -> Option<()> {
    let mut last_call = 0;
    // How long the present call has run, and how long calls have run since Ctrl-C.
    let (mut waited, mut cancelled) = (Duration::ZERO, Duration::ZERO);
    let reason = loop {
        sleep(TICK);
        let watchdog = watched.upgrade()?;
        let call = watchdog.calls.load(Relaxed);
        if call != last_call {
            (last_call, waited) = (call, Duration::ZERO);
        } else if call.is_multiple_of(2) {
            continue;
        } else {
            waited += TICK;
        }
        cancelled += TICK * u32::from(limits.is_cancelled());
        let limit = limits.time.filter(|_| call > 1);
        let patience = limit.unwrap_or(PATIENCE).max(LEAST_PATIENCE);
        if watchdog.measure() > most_bytes {
            break Reason::OutOfMemory;
        } else if cancelled > GRACE {
            break Reason::Cancelled;
        } else if waited >= patience {
            break Reason::Hung(patience);
        }
    };
    let watchdog = watched.upgrade()?;
    watchdog.reason.get_or_init(|| reason);
    if let Reason::Hung(_) = reason {
        // An interrupt makes Python reply with the traceback of the place where it hangs.
        if let Some(guard) = &*lock(&watchdog.guard) {
            _ = guard.stdin.as_ref().map(|mut input| input.write_all(b"\n"));
        }
        sleep(GRACE);
    }
    watchdog.end(Duration::ZERO);
    None
}

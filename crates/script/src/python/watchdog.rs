//! Ends a Python process that hangs, holds too much memory, is interrupted or is no longer wanted.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::time::Duration;

use fewest_core::Limits;

/// Time is counted in ticks, so a job that is suspended has not hung when it goes on.
const TICK: Duration = Duration::from_millis(20);
/// What a process gets to tell where it hangs, to finish a call after Ctrl-C, or to close its files.
const GRACE_TICKS: u32 = 25;

/// Leads the process group. Each line interrupts the group, and the end of its input kills the
/// group. So nothing is left behind even if this process is killed.
#[cfg(unix)]
const GUARD: &str = "trap '' INT; while read _; do kill -s INT 0; done; kill -s KILL 0";

/// Why the watchdog has ended the process.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    Hung(Duration),
    OutOfMemory,
    Cancelled,
}

/// A process and, on Unix, all that it starts.
pub(super) struct Group {
    pub(super) python: Child,
    guard: Option<Child>,
}

impl Group {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        let mut guard = {
            use std::os::unix::process::CommandExt;
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", GUARD]).process_group(0);
            let guard = shell.stdin(Stdio::piped()).stdout(Stdio::null()).spawn();
            guard
                .ok()
                .inspect(|it| _ = command.process_group(it.id() as i32))
        };
        #[cfg(not(unix))]
        let mut guard: Option<Child> = None;
        let python = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let python = python.inspect_err(|_| _ = guard.as_mut().map(Child::wait))?;
        Ok(Self { python, guard })
    }

    fn interrupt(&mut self) {
        if let Some(input) = self.guard.as_mut().and_then(|it| it.stdin.as_mut()) {
            _ = input.write_all(b"\n");
        }
    }

    /// Lets it end by itself if it soon does. Gives how it ended, in words.
    pub(super) fn end(&mut self) -> String {
        for _ in 0..GRACE_TICKS * TICK.as_millis() as u32 {
            if !matches!(self.python.try_wait(), Ok(None)) {
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        self.kill();
        let status = self.python.wait();
        status.map_or_else(|cause| cause.to_string(), |it| it.to_string())
    }

    fn kill(&mut self) {
        _ = self.python.kill();
        // Waiting closes its input.
        _ = self.guard.as_mut().map(Child::wait);
    }
}

pub(super) struct Watchdog {
    group: Mutex<Group>,
    /// It grows when a call begins and when it ends, so it is odd during one.
    pub(super) calls: AtomicU64,
    /// The interpreter's own, since the process that was started may be a launcher.
    pub(super) pid: AtomicU32,
    pub(super) peak_bytes: AtomicU64,
    pub(super) reason: OnceLock<Reason>,
}

impl Watchdog {
    /// How long a call may take where the user gives no time limit, and how long starting may.
    const PATIENCE: Duration = Duration::from_secs(10);
    /// A time limit that is meant for searches may be less than an import takes.
    const LEAST_PATIENCE: Duration = Duration::from_secs(1);

    pub(super) fn start(group: Group, limits: Limits, most_bytes: u64) -> io::Result<Arc<Self>> {
        let watchdog = Arc::new(Self {
            group: Mutex::new(group),
            calls: AtomicU64::new(1),
            pid: AtomicU32::new(0),
            peak_bytes: AtomicU64::new(0),
            reason: OnceLock::new(),
        });
        let watched = Arc::downgrade(&watchdog);
        std::thread::Builder::new().spawn(move || Self::watch(&watched, &limits, most_bytes))?;
        Ok(watchdog)
    }

    pub(super) fn group(&self) -> MutexGuard<'_, Group> {
        self.group.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Brings the peak up to date, on Linux. Elsewhere each reply tells it.
    pub(super) fn measure(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid.load(Relaxed)));
        let status = status.ok()?;
        let kibibytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
        let bytes = kibibytes.parse::<u64>().ok()? << 10;
        Some(self.peak_bytes.fetch_max(bytes, Relaxed))
    }

    fn watch(watched: &Weak<Self>, limits: &Limits, most_bytes: u64) -> Option<()> {
        let (mut last_call, mut waited, mut cancelled_ticks) = (0, Duration::ZERO, 0);
        let reason = loop {
            std::thread::sleep(TICK);
            let it = watched.upgrade()?;
            let call = it.calls.load(Relaxed);
            if call == last_call && call.is_multiple_of(2) {
                continue;
            }
            waited = if call == last_call {
                waited + TICK
            } else {
                Duration::ZERO
            };
            last_call = call;
            cancelled_ticks += u32::from(limits.is_cancelled());
            it.measure();
            let patience = match limits.time {
                Some(time) if call > 1 => time.max(Self::LEAST_PATIENCE),
                _ => Self::PATIENCE,
            };
            if it.peak_bytes.load(Relaxed) > most_bytes {
                break Reason::OutOfMemory;
            } else if cancelled_ticks > GRACE_TICKS {
                break Reason::Cancelled;
            } else if waited >= patience {
                break Reason::Hung(patience);
            }
        };
        watched.upgrade()?.reason.get_or_init(|| reason);
        if matches!(reason, Reason::Hung(_)) {
            watched.upgrade()?.group().interrupt();
            std::thread::sleep(TICK * GRACE_TICKS);
        }
        watched.upgrade()?.group().kill();
        None
    }
}

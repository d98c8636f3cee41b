//! One run of a program, watched until it ends or passes a limit.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use fewest_harness::Error;
use fewest_harness::units::{bytes, time};
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::signal::Signal;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::descendants::{Descendants, Usage, collect, high_water};
use super::{End, Program, Run};
use crate::Verdict;

const MAX_OUTPUT: usize = 64 << 10;
const STDERR_KEPT: usize = 1000;
const WATCH_EVERY: Duration = Duration::from_millis(10);

pub(crate) struct Runner<'a> {
    program: &'a Program,
    descendants: Descendants,
    /// Between runs a signal ends this process at once. During one it is noted, and waits until
    /// the program's processes are gone.
    is_idle: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(program: &'a Program) -> Result<Self, Error> {
        let prepare = || {
            let (is_idle, signal) = (Arc::new(AtomicBool::new(true)), Arc::default());
            let status = procfs::process::Process::myself().and_then(|it| it.status());
            let is_under_nohup = status.is_ok_and(|it| it.sigign >> (SIGHUP - 1) & 1 == 1);
            for number in [SIGINT, SIGQUIT, SIGTERM]
                .into_iter()
                .chain((!is_under_nohup).then_some(SIGHUP))
            {
                signal_hook::flag::register_conditional_default(number, Arc::clone(&is_idle))?;
                signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            }
            io::Result::Ok(Self {
                program,
                descendants: Descendants::new()?,
                is_idle,
                signal,
            })
        };
        prepare().map_err(|cause| Error::new(format!("programs cannot be watched here: {cause}")))
    }

    pub(crate) fn run(&self, input: &str) -> Result<Run, Error> {
        self.is_idle.store(false, SeqCst);
        let run = self.spawn().map(|child| self.watch(child, input));
        self.is_idle.store(true, SeqCst);
        match self.signal.load(SeqCst) {
            0 => {}
            number => _ = signal_hook::low_level::emulate_default_handler(number as i32),
        }
        run.map_err(|cause| {
            let name = self.program.command.first().map(|it| it.to_string_lossy()).unwrap_or_default();
            Error::new(format!(
                "{name:?} cannot be started: {cause}; give an executable and its arguments, as in ./a.out or python3 a.py"
            ))
        })
    }

    #[allow(unsafe_code)]
    fn spawn(&self) -> io::Result<Child> {
        let (name, arguments) = self
            .program
            .command
            .split_first()
            .ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(name);
        command.args(arguments).process_group(0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // Should this process be killed outright, the program at least goes with it.
        // SAFETY: the closure makes one system call and allocates nothing, as a forked child must.
        unsafe { command.pre_exec(|| Ok(nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?)) };
        command.spawn()
    }

    fn watch(&self, mut child: Child, input: &str) -> Run {
        let (pid, began) = (child.id() as i32, Instant::now());
        // One line fits in a pipe, so this never waits. A program is free not to read it.
        _ = child
            .stdin
            .take()
            .map(|mut stdin| stdin.write_all(format!("{input}\n").as_bytes()));
        let mut pipes = Pipes::of(&mut child);
        let (mut seen, mut next_look) = (Usage::default(), WATCH_EVERY);
        let ended = loop {
            pipes.read(1);
            let ended = collect(pid);
            if ended.is_none() && began.elapsed() >= next_look {
                let now = self.descendants.usage();
                seen = Usage {
                    cpu: now.cpu.max(seen.cpu),
                    bytes: now.bytes.max(seen.bytes),
                };
                next_look = began.elapsed() + WATCH_EVERY;
            }
            let is_over = self.excess(seen, pipes.output.len()).is_some()
                || began.elapsed() > self.backstop();
            if ended.is_some() || is_over || self.signal.load(SeqCst) != 0 {
                break ended;
            }
        };
        let (status, own) = ended.unzip();
        let own = own.unwrap_or_default();
        let cpu = seen.cpu.max(own.cpu + self.descendants.end(pid));
        while pipes.output.len() <= MAX_OUTPUT && pipes.read(0) {}

        // A child's peak counts the copy of this process that it began as. So it tells of the
        // program only where it is above that, and is otherwise an upper bound.
        let is_its_own = own.bytes > high_water(std::process::id() as i32);
        let usage = Usage {
            cpu,
            bytes: seen.bytes.max(if is_its_own { own.bytes } else { 0 }),
        };
        Run {
            end: self
                .excess(usage, pipes.output.len())
                .unwrap_or_else(|| self.end(status, pipes.output)),
            stderr: pipes.errors,
            cpu,
            peak_bytes: if usage.bytes == 0 {
                own.bytes
            } else {
                usage.bytes
            },
        }
    }

    fn backstop(&self) -> Duration {
        self.program
            .time
            .saturating_mul(3)
            .saturating_add(Duration::from_secs(2))
    }

    fn excess(&self, usage: Usage, printed: usize) -> Option<End> {
        let Program {
            time: cpu, memory, ..
        } = *self.program;
        let (verdict, detail) = if printed > MAX_OUTPUT {
            (
                Verdict::BadOutput,
                format!("it printed more than {}", bytes(MAX_OUTPUT as u64)),
            )
        } else if usage.bytes > memory {
            (
                Verdict::MemoryLimit,
                format!("it held more than {}", bytes(memory)),
            )
        } else if usage.cpu > cpu {
            (
                Verdict::TimeLimit,
                format!(
                    "it used more than {} of CPU time",
                    time(cpu.as_nanos() as f64)
                ),
            )
        } else {
            return None;
        };
        Some(End::Failed(verdict, detail))
    }

    fn end(&self, status: Option<ExitStatus>, output: Vec<u8>) -> End {
        match status {
            Some(status) if status.success() => End::Printed(output),
            Some(status) => End::Failed(Verdict::Crashed, format!("it ended with {status}")),
            None => {
                let waited = time(self.backstop().as_nanos() as f64);
                End::Failed(
                    Verdict::TimeLimit,
                    format!("it was still waiting after {waited}"),
                )
            }
        }
    }
}

/// A program's standard output and standard error, each until its end.
struct Pipes {
    open: [Option<File>; 2],
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Pipes {
    fn of(child: &mut Child) -> Self {
        let ends = [
            child.stdout.take().map(OwnedFd::from),
            child.stderr.take().map(OwnedFd::from),
        ];
        Self {
            open: ends.map(|end| end.map(File::from)),
            output: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// Waits up to `millis` for either, reads what has come, and tells whether anything had.
    fn read(&mut self, millis: u8) -> bool {
        let is_ready = |files: &[Option<File>], millis: u8| {
            let files = files
                .iter()
                .flatten()
                .map(|it| PollFd::new(it.as_fd(), PollFlags::POLLIN));
            poll(&mut files.collect::<Vec<_>>(), millis).is_ok_and(|ready| ready > 0)
        };
        let is_any_ready = is_ready(&self.open, millis);
        for (pipe, kept) in self
            .open
            .iter_mut()
            .zip([&mut self.output, &mut self.errors])
        {
            let mut buffer = [0; 16 << 10];
            if is_ready(std::slice::from_ref(pipe), 0) {
                match pipe.as_mut().map(|file| file.read(&mut buffer)) {
                    Some(Ok(len @ 1..)) => kept.extend(&buffer[..len]),
                    _ => *pipe = None,
                }
            }
        }
        self.errors
            .drain(..self.errors.len().saturating_sub(STDERR_KEPT));
        is_any_ready
    }
}

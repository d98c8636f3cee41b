//! Finding and starting the interpreter, and asking it one thing at a time. `bridge.py` answers.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fewest_core::units::{bytes, time};
use fewest_core::{ErrorKind, Limit, Limits};

use super::watchdog::{Group, Reason, Watchdog};
use super::{Failure, Mishap};

const BRIDGE: &str = include_str!("bridge.py");
const REMEDY: &str = "install Python 3.9 or later, or set FEWEST_PYTHON to the interpreter";

pub(crate) fn pack(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    numbers.into_iter().flat_map(u32::to_ne_bytes).collect()
}

pub(crate) fn unpack(bytes: &[u8]) -> Vec<u32> {
    let (words, _) = bytes.as_chunks();
    words.iter().copied().map(u32::from_ne_bytes).collect()
}

/// The interpreters to try, in order.
fn interpreters() -> Vec<OsString> {
    if let Some(named) = std::env::var_os("FEWEST_PYTHON").filter(|it| !it.is_empty()) {
        return vec![named];
    }
    let beside = |command: &Path| {
        let folder = command.parent()?;
        let python = folder.join(format!("python{}", std::env::consts::EXE_SUFFIX));
        let is_virtual = folder.parent()?.join("pyvenv.cfg").is_file();
        is_virtual.then(|| python.into_os_string())
    };
    let on_path: &[_] = if cfg!(windows) {
        &["python", "py", "python3"]
    } else {
        &["python3", "python"]
    };
    let own = std::env::current_exe().ok().and_then(|it| beside(&it));
    own.into_iter()
        .chain(on_path.iter().map(OsString::from))
        .collect()
}

/// A running interpreter. Dropping it ends it.
pub(crate) struct Process {
    /// There are none once it has ended.
    pipes: Mutex<Option<(ChildStdin, BufReader<ChildStdout>)>>,
    watchdog: Arc<Watchdog>,
    ending: OnceLock<Failure>,
    limits: Limits,
}

impl Process {
    /// An interpreter may hold `memory`, and a margin in which a search can stop of itself.
    pub(crate) fn start(limits: &Limits, memory: u64) -> Result<Self, Failure> {
        // What is on the path may be a launcher that takes longer than Python itself.
        static FOUND: OnceLock<OsString> = OnceLock::new();
        let most_bytes = memory.saturating_add((memory / 2).max(32 << 20));
        let mut causes = Vec::new();
        for name in FOUND
            .get()
            .cloned()
            .map_or_else(interpreters, |it| vec![it])
        {
            match Self::start_as(&name, limits, most_bytes) {
                Ok((process, path)) => {
                    FOUND.get_or_init(|| {
                        Some(path)
                            .filter(|it| Path::new(it).is_file())
                            .unwrap_or(name)
                    });
                    return Ok(process);
                }
                Err(_) if limits.is_cancelled() => return Err(cancelled()),
                Err(cause) => causes.push(format!("{}: {cause}", name.display())),
            }
        }
        let message = format!("Python cannot be started ({}); {REMEDY}", causes.join("; "));
        Err(Mishap::NotRun.with(ErrorKind::Io, message))
    }

    /// The process, and the path of the interpreter by its own account.
    fn start_as(name: &OsString, limits: &Limits, most_bytes: u64) -> io::Result<(Self, OsString)> {
        // Python 2 can run this line too. The current folder must not shadow the standard library.
        let first_line = format!(
            "import sys; sys.version_info < (3, 9) and sys.exit(); sys.path[:] = filter(None, sys.path); \
             exec(sys.stdin.buffer.read({}))",
            BRIDGE.len()
        );
        let mut command = Command::new(name);
        command.args([
            "-B",
            "-u",
            "-c",
            &first_line,
            &std::process::id().to_string(),
        ]);
        let mut group = Group::start(command.env("PYTHONHASHSEED", "0"))?;
        let pipes = group
            .python
            .stdin
            .take()
            .zip(group.python.stdout.take().map(BufReader::new));
        let mut process = Self {
            pipes: Mutex::new(pipes),
            watchdog: Watchdog::start(group, *limits, most_bytes)?,
            ending: OnceLock::new(),
            limits: *limits,
        };
        let greeting = process.pipes.get_mut().ok().and_then(|pipes| {
            let (input, output) = pipes.as_mut()?;
            input.write_all(BRIDGE.as_bytes()).ok()?;
            // A site's own start-up code may print first.
            output
                .take(1 << 16)
                .split(b'\n')
                .map_while(Result::ok)
                .find_map(|line| {
                    let line = String::from_utf8_lossy(&line);
                    let (pid, path) = line.strip_prefix("fewest ")?.split_once(' ')?;
                    Some((pid.parse().ok()?, OsString::from(path)))
                })
        });
        let (pid, path) =
            greeting.ok_or_else(|| io::Error::other("it is too old, or no Python"))?;
        process.watchdog.pid.store(pid, Relaxed);
        process.watchdog.calls.fetch_add(1, Relaxed);
        Ok((process, path))
    }

    /// The most memory that it has held, as of a moment ago.
    pub(crate) fn peak_bytes(&self) -> u64 {
        self.watchdog.peak_bytes.load(Relaxed)
    }

    /// The same, as of now.
    pub(crate) fn measure(&self) -> u64 {
        self.watchdog.measure();
        self.peak_bytes()
    }

    /// Calls a function of the bridge. A failure is blamed on `file`.
    pub(crate) fn call(
        &self,
        file: &str,
        name: &str,
        fields: &[&[u8]],
    ) -> Result<Vec<Vec<u8>>, Failure> {
        let mut pipes = self.pipes.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(ending) = self.ending.get() {
            return Err(ending.clone());
        }
        self.watchdog.calls.fetch_add(1, Relaxed);
        let reply = pipes
            .as_mut()
            .and_then(|(input, output)| exchange(input, output, name, fields).ok());
        self.watchdog.calls.fetch_add(1, Relaxed);
        let (mut kind, mut reply) = (None, reply.unwrap_or_default());
        if let [_, peak, ..] = &reply[..] {
            let peak = String::from_utf8_lossy(peak).parse().unwrap_or(0);
            self.watchdog.peak_bytes.fetch_max(peak, Relaxed);
            kind = reply.drain(..2).next();
        }
        let (kind, reason) = (kind.as_deref(), self.watchdog.reason.get());
        if kind == Some(b"") && reason.is_none() {
            return Ok(reply);
        }
        let told = |index: usize| {
            let field = reply.get(index).filter(|_| kind != Some(b""));
            field
                .map(|it| String::from_utf8_lossy(it))
                .unwrap_or_default()
        };
        let (place, cause, traceback) = (told(0), told(1), told(2));
        let failure = |mishap: Mishap, kind, cause: &str| {
            mishap.with(kind, format!("{file}{place}: {cause}{traceback}"))
        };
        if let (Some(kind), None) = (kind, reason) {
            let mishap = if kind == b"bad-output" {
                Mishap::BadOutput
            } else {
                Mishap::Crashed
            };
            return Err(failure(mishap, ErrorKind::Script, &cause));
        }
        *pipes = None;
        let status = self.watchdog.group().end();
        let ending = match reason {
            Some(Reason::Cancelled) => cancelled(),
            Some(Reason::Hung(waited)) => {
                let kind = self
                    .limits
                    .time
                    .map_or(ErrorKind::Script, |_| ErrorKind::Stopped);
                let waited = time(waited.as_nanos() as f64);
                let cause = format!(
                    "a call is still running after {waited}, so a loop may never end; if it is only slow, raise `time-limit`"
                );
                failure(Mishap::Hung, kind, &cause)
            }
            Some(Reason::OutOfMemory) => {
                let error =
                    Limit::Memory.error(format_args!("Python at {}", bytes(self.peak_bytes())));
                failure(Mishap::OutOfMemory, ErrorKind::Stopped, &error.to_string())
            }
            None => failure(
                Mishap::Crashed,
                ErrorKind::Script,
                &format!("Python ended in the middle of a call, with {status}"),
            ),
        };
        Err(self.ending.get_or_init(|| ending).clone())
    }
}

fn cancelled() -> Failure {
    Failure {
        mishap: Mishap::NotRun,
        error: Limit::Cancelled.error("Python in the middle of a call"),
    }
}

/// A message is the number of its fields, their lengths, and their bytes.
fn exchange(
    input: &mut ChildStdin,
    output: &mut impl Read,
    name: &str,
    fields: &[&[u8]],
) -> io::Result<Vec<Vec<u8>>> {
    let fields = [&[name.as_bytes()], fields].concat();
    let lengths = fields.iter().map(|it| it.len() as u32);
    let head = pack(std::iter::once(fields.len() as u32).chain(lengths));
    input.write_all(&[head, fields.concat()].concat())?;
    let mut read = |length: u32| {
        let mut bytes = Vec::with_capacity(length.min(1 << 16) as usize);
        let count = output.take(length.into()).read_to_end(&mut bytes)?;
        if count < length as usize {
            return Err(io::Error::from(io::ErrorKind::UnexpectedEof));
        }
        Ok(bytes)
    };
    let count = unpack(&read(4)?)[0];
    unpack(&read(count.saturating_mul(4))?)
        .into_iter()
        .map(read)
        .collect()
}

impl Drop for Process {
    fn drop(&mut self) {
        // At the end of its input it exits as any script does, and closes the user's files.
        *self.pipes.get_mut().unwrap_or_else(PoisonError::into_inner) = None;
        self.watchdog.group().end();
    }
}

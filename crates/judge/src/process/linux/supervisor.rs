//! The supervisor's own process, which begins before `main` and never reaches it.

#![allow(unsafe_code)]

use std::fs::{self, File};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

use nix::libc;
use nix::sys::prctl;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigHandler, SigSet, Signal, signal};
use nix::sys::signalfd::{SfdFlags, SignalFd};

use super::descendants;
use super::messages::{
    ARGUMENTS, Job, Report, SUPERVISE, Started, Usage, readable, receive, send, wall_time,
};
use crate::process::run::GOAL;

const MEASURE_EVERY: Duration = Duration::from_millis(10);

/// The loader calls this before `main`, so an executable that uses this crate needs no code to
/// become a supervisor. A call from `main` could not replace it, because a test has no `main` of
/// its own. Nor could a `fork` without an `exec`, because the caller's memory would then count in
/// the peak of every program.
#[used]
// SAFETY: the section holds pointers to functions of this type. This one needs nothing of Rust's
// runtime, and returns at once unless this process was started as a supervisor.
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = supervise_if_asked;

extern "C" fn supervise_if_asked() {
    // SAFETY: `getauxval` only reads what the kernel passed to this process.
    let is_privileged = unsafe { libc::getauxval(libc::AT_SECURE) } != 0;
    // A set-user-ID executable must not run commands for whoever sets a variable.
    if !is_privileged && is_supervisor() {
        // The supervisor serves until its socket fails, as it does when the caller closes it or dies.
        _ = serve();
        descendants::end_all(None);
        // SAFETY: `_exit` runs no code of the host program, whose `main` has never begun.
        unsafe { libc::_exit(0) }
    }
}

/// Whether this process was started exactly as a `Runner` starts a supervisor. The variable alone
/// proves nothing, because any process may inherit it.
fn is_supervisor() -> bool {
    std::env::var_os(SUPERVISE).is_some()
        && fs::read("/proc/self/cmdline")
            .is_ok_and(|it| it == format!("{}\0", ARGUMENTS.join("\0")).as_bytes())
        && fs::metadata("/proc/self/fd/0").is_ok_and(|it| it.file_type().is_socket())
}

/// Runs the caller's jobs one after another. It returns only with an error.
fn serve() -> io::Result<()> {
    // A supervisor that cannot list processes could not end them, so it refuses to start any.
    fs::read_dir("/proc")?;
    prctl::set_child_subreaper(true)?;
    // Where SIGCHLD is ignored, the kernel discards a child's status and usage.
    // SAFETY: this installs no handler.
    unsafe { signal(Signal::SIGCHLD, SigHandler::SigDfl) }?;
    // Only the end of its caller ends a supervisor.
    SigSet::all().thread_block()?;
    let flags = SfdFlags::SFD_NONBLOCK | SfdFlags::SFD_CLOEXEC;
    let children = SignalFd::with_flags(&Signal::SIGCHLD.into(), flags)?;

    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    loop {
        let Some(job) = receive(&socket)? else {
            continue;
        };
        match spawn(&job) {
            Ok(pid) => {
                send(&socket, &Started::Ok(()))?;
                send(&socket, &watch(&job, pid, &socket, &children)?)?;
            }
            Err(cause) => send(&socket, &Started::Err(cause.to_string()))?,
        }
    }
}

/// Starts the job's program in a process group of its own, and gives its process's id.
fn spawn(job: &Job) -> io::Result<i32> {
    let (name, arguments) = job.command.split_first().ok_or(io::ErrorKind::NotFound)?;
    let [stdin, stdout, stderr] = &job.streams;
    let mut command = Command::new(name);
    command
        .args(arguments)
        .env_remove(SUPERVISE)
        .envs(job.goal.iter().map(|goal| (GOAL, goal)))
        .process_group(0)
        .stdin(File::open(stdin)?)
        .stdout(File::options().write(true).open(stdout)?)
        .stderr(File::options().write(true).open(stderr)?);
    let stack = job.allowance.map(|it| it.memory);
    let prepare = move || {
        SigSet::empty().thread_set_mask()?;
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        if let Some(bytes) = stack {
            let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
            let bytes = libc::rlim_t::try_from(bytes).unwrap_or(most);
            setrlimit(Resource::RLIMIT_STACK, bytes.min(most), most)?;
            // Narrowing a crash down would otherwise leave a core file for every step.
            setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        }
        Ok(())
    };
    // SAFETY: the closure makes system calls and allocates nothing, as a forked child must.
    unsafe { command.pre_exec(prepare) };
    Ok(command.spawn()?.id() as i32)
}

/// Waits until the program ends, passes a limit or is stopped by the caller, and then ends all
/// that it has started. `children` becomes readable whenever a child ends.
fn watch(job: &Job, pid: i32, socket: &UnixStream, children: &SignalFd) -> io::Result<Report> {
    let began = Instant::now();
    let mut next_look = MEASURE_EVERY;
    let mut usage = Usage::default();
    let ended = loop {
        let timeout = job.allowance.map(|_| MEASURE_EVERY);
        let [is_stopped, _] = readable([socket.as_fd(), children.as_fd()], timeout)?;
        children.read_signal()?;
        if is_stopped {
            receive::<Option<Job>>(socket)?;
            break None;
        }
        if let Some(ended) = descendants::collect(pid) {
            break Some(ended);
        }
        if let Some(allowance) = job.allowance.filter(|_| began.elapsed() >= next_look) {
            let now = descendants::usage();
            usage.cpu = usage.cpu.max(now.cpu);
            usage.bytes = usage.bytes.max(now.bytes);
            next_look = began.elapsed() + MEASURE_EVERY;
            let is_late = began.elapsed() > wall_time(allowance);
            if is_late || usage.cpu > allowance.cpu || usage.bytes > allowance.memory {
                break None;
            }
        }
    };
    let (status, own) = ended.unzip();
    let own = own.unwrap_or_default();
    let others = descendants::end_all(Some(pid));
    usage.cpu = usage.cpu.max(own.cpu + others.cpu);
    usage.bytes = usage.bytes.max(own.bytes).max(others.bytes);
    Ok(Report { status, usage })
}

//! Running a program on a system other than Linux.
//!
//! There is no way here to find, measure and end everything that a program has started. So a
//! program can be a heuristic, which runs without limits, but it cannot be judged.

use std::ffi::OsString;
use std::io::{PipeReader, PipeWriter};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use fewest_core::{Error, ErrorKind};

use super::run::{Allowance, GOAL, Run, unstartable, unwatchable};

/// On Linux, makes a signal that ends this process wait until the judged programs are gone.
/// Here it does nothing, because the programs share this process's console and get its Ctrl-C.
///
/// # Errors
///
/// It never fails on this system.
pub fn end_programs_before_exit() -> Result<(), Error> {
    Ok(())
}

/// Does nothing, because no signal is handled on this system.
pub(crate) fn hold_signals() -> impl Sized {}

/// A running program without limits. Dropping it ends the program's first process.
pub(crate) struct Runner(Child);

fn only_on_linux<T>() -> Result<T, Error> {
    let message = "programs are judged on Linux only; here, use fewest cases, without `kill`";
    Err(ErrorKind::Io.error(message))
}

impl Runner {
    /// Always fails, because runs under limits need Linux.
    pub(crate) fn new(_: &[OsString]) -> Result<Self, Error> {
        only_on_linux()
    }

    /// Always fails, because runs under limits need Linux.
    pub(crate) fn run(&mut self, _: &str, _: Allowance) -> Result<Run, Error> {
        only_on_linux()
    }

    /// Starts a program without limits, and with the `goal` in its environment.
    pub(crate) fn start(
        command: &[OsString],
        goal: &str,
        (stdin, stdout, stderr): (PipeReader, PipeWriter, PipeWriter),
    ) -> Result<Self, Error> {
        let [name, arguments @ ..] = command else {
            return Err(unstartable(command, "the command is empty"));
        };
        let mut program = Command::new(name);
        program.args(arguments).env(GOAL, goal);
        let child = program.stdin(stdin).stdout(stdout).stderr(stderr).spawn();
        child.map(Self).map_err(|cause| unstartable(command, cause))
    }

    /// How the program ended, or `None` if it is still running after `patience`.
    pub(crate) fn wait(&mut self, patience: Duration) -> Result<Option<ExitStatus>, Error> {
        let began = Instant::now();
        while matches!(self.0.try_wait(), Ok(None)) && began.elapsed() < patience {
            std::thread::sleep(Duration::from_millis(5));
        }
        self.0.try_wait().map_err(unwatchable)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

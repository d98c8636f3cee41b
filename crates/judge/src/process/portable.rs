//! Beyond Linux there is no way to find, measure and end everything that a program has started.

use std::ffi::OsString;
use std::io::{PipeReader, PipeWriter};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use fewest_core::{Error, ErrorKind};

use super::{Allowance, Run, unstartable, unwatchable};

/// On Linux, makes a signal that ends this process wait until the judged programs are gone.
/// Here it does nothing: they share this process's console, and get its Ctrl-C.
///
/// # Errors
///
/// None here.
pub fn end_programs_before_exit() -> Result<(), Error> {
    Ok(())
}

pub(crate) fn hold_signals() -> impl Sized {}

/// A program without limits. Dropping it ends its first process.
pub(crate) struct Running(Child);

impl Running {
    pub(crate) fn start(
        command: &[OsString],
        (name, value): (&str, &str),
        (stdin, stdout, stderr): (PipeReader, PipeWriter, PipeWriter),
    ) -> Result<Self, Error> {
        let (program, arguments) = command
            .split_first()
            .ok_or_else(|| unstartable(command, "the command is empty"))?;
        let child = Command::new(program)
            .args(arguments)
            .env(name, value)
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr)
            .spawn();
        child.map(Self).map_err(|cause| unstartable(command, cause))
    }

    /// How it ended, if it does so within `patience`.
    pub(crate) fn wait(&mut self, patience: Duration) -> Result<Option<ExitStatus>, Error> {
        let began = Instant::now();
        loop {
            let status = self.0.try_wait().map_err(unwatchable)?;
            if status.is_some() || began.elapsed() >= patience {
                return Ok(status);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) enum Runner {}

impl Runner {
    pub(crate) fn new(_: &[OsString]) -> Result<Self, Error> {
        let message = "programs are judged on Linux only; here, use fewest cases, without `kill`";
        Err(ErrorKind::Io.error(message))
    }

    pub(crate) fn run(&mut self, _: &str, _: Allowance) -> Result<Run, Error> {
        match *self {}
    }
}

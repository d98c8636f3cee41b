//! Runs of a program as a judge makes them: from a file, and under limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use fewest_core::Error;
use fewest_records::units::{bytes, time};
use nix::sys::memfd::{MFdFlags, memfd_create};

use super::handle::Supervisor;
use super::messages::{Job, Report, readable, wall_time};
use crate::Verdict;
use crate::process::{Allowance, End, Run, Tail, unwatchable};

pub(crate) struct Runner {
    command: Vec<OsString>,
    supervisor: Supervisor,
}

impl Runner {
    pub(crate) fn new(command: &[OsString]) -> Result<Self, Error> {
        Ok(Self {
            command: command.to_vec(),
            supervisor: Supervisor::new().map_err(unwatchable)?,
        })
    }

    /// One run, with `input` and a line end as its standard input.
    pub(crate) fn run(&mut self, input: &str, allowance: Allowance) -> Result<Run, Error> {
        let stdin = file_of(input).map_err(unwatchable)?;
        let (output, stdout) = io::pipe().map_err(unwatchable)?;
        let (errors, stderr) = io::pipe().map_err(unwatchable)?;
        let streams = [stdin.as_fd(), stdout.as_fd(), stderr.as_fd()];
        self.supervisor
            .start(&self.command, None, streams, Some(allowance))?;

        // The writing ends stay open here, so a pipe that can be read always has bytes.
        let mut pipes = Pipes {
            ends: [output, errors],
            output: Vec::new(),
            errors: Tail::default(),
        };
        let report = self.watch(&mut pipes, allowance.output);
        let report = report.map_err(unwatchable)?;
        Ok(Run {
            stderr: pipes.errors.text(),
            end: end(&report, pipes.output, allowance),
            cpu: report.usage.cpu,
            peak_bytes: report.usage.bytes,
        })
    }

    /// Reads what the program prints until it has ended, and stops it if that is too much.
    fn watch(&mut self, pipes: &mut Pipes, most: usize) -> io::Result<Report> {
        let channel = &mut self.supervisor.channel;
        let mut has_ended = channel.has_buffered();
        while !has_ended && pipes.output.len() <= most {
            let [output, errors] = pipes.ends.each_ref().map(AsFd::as_fd);
            let ready = readable(&[output, errors, channel.as_fd()], None)?;
            pipes.read(&ready)?;
            has_ended = ready[2];
        }
        if !has_ended {
            channel.send(&None::<Job>)?;
        }
        let report = channel.receive()?;
        while pipes.output.len() <= most {
            let ends = pipes.ends.each_ref().map(AsFd::as_fd);
            let ready = readable(&ends, Some(Duration::ZERO))?;
            if !ready.contains(&true) {
                break;
            }
            pipes.read(&ready)?;
        }
        Ok(report)
    }
}

/// A file, and no pipe, so that a program can map it or ask for its size.
fn file_of(input: &str) -> io::Result<File> {
    let mut file = File::from(memfd_create("input", MFdFlags::MFD_CLOEXEC)?);
    file.write_all(format!("{input}\n").as_bytes())?;
    Ok(file)
}

/// A program's standard output and standard error.
struct Pipes {
    ends: [PipeReader; 2],
    output: Vec<u8>,
    errors: Tail,
}

impl Pipes {
    fn read(&mut self, ready: &[bool]) -> io::Result<()> {
        let kept: [&mut dyn Write; 2] = [&mut self.output, &mut self.errors];
        let mut buffer = [0; 16 << 10];
        for ((end, kept), &is_ready) in self.ends.iter_mut().zip(kept).zip(ready) {
            if is_ready {
                let length = end.read(&mut buffer)?;
                kept.write_all(&buffer[..length])?;
            }
        }
        Ok(())
    }
}

fn end(report: &Report, output: Vec<u8>, allowance: Allowance) -> End {
    let shown = |duration: Duration| time(duration.as_nanos() as f64);
    let (verdict, detail) = match report.status.map(ExitStatus::from_raw) {
        _ if output.len() > allowance.output => (
            Verdict::BadOutput,
            format!("it printed more than {}", bytes(allowance.output as u64)),
        ),
        _ if report.usage.bytes > allowance.memory => (
            Verdict::MemoryLimit,
            format!("it held more than {}", bytes(allowance.memory)),
        ),
        _ if report.usage.cpu > allowance.cpu => (
            Verdict::TimeLimit,
            format!("it used more than {} of CPU time", shown(allowance.cpu)),
        ),
        None => (
            Verdict::TimeLimit,
            format!(
                "it had not ended after {}, and had used {} of CPU time: {}",
                shown(wall_time(allowance)),
                shown(report.usage.cpu),
                if report.usage.cpu < allowance.cpu / 10 {
                    "it seems to wait for something"
                } else {
                    "the machine may be too busy to judge it"
                }
            ),
        ),
        Some(status) if status.success() => return End::Printed(output),
        Some(status) => (Verdict::Crashed, format!("it ended with {status}")),
    };
    End::Failed(verdict, detail)
}

//! Everything that a program has started.
//!
//! This process adopts orphans, so whatever a program starts stays its descendant, even after a
//! double fork or a new session.

use std::collections::{HashMap, HashSet};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use nix::libc;
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;
use procfs::process::{Process, Stat};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) bytes: u64,
}

pub(super) struct Descendants {
    /// Children that this process had before, such as a shell's process substitution.
    strangers: HashSet<i32>,
}

fn myself() -> i32 {
    Pid::this().as_raw()
}

/// A process's own peak of resident memory.
pub(super) fn high_water(pid: i32) -> u64 {
    let status = Process::new(pid).and_then(|it| it.status());
    status.ok().and_then(|it| it.vmhwm).unwrap_or(0) * 1024
}

/// Collects a child if it has ended, with what it and the children that it waited for have used.
#[allow(unsafe_code)]
pub(super) fn collect(pid: i32) -> Option<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, so zeros are valid, and both pointers outlive the call.
    let (ended, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (
            libc::wait4(pid, &raw mut status, libc::WNOHANG, &raw mut usage),
            usage,
        )
    };
    let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    let usage = Usage {
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        bytes: usage.ru_maxrss as u64 * 1024,
    };
    (ended == pid).then(|| (ExitStatus::from_raw(status), usage))
}

impl Descendants {
    pub(super) fn new() -> io::Result<Self> {
        procfs::process::all_processes().map_err(io::Error::other)?;
        let mut descendants = Self {
            strangers: HashSet::new(),
        };
        descendants.strangers = descendants.members().iter().map(|it| it.pid).collect();
        nix::sys::prctl::set_child_subreaper(true)?;
        Ok(descendants)
    }

    fn members(&self) -> Vec<Stat> {
        let mut by_parent = HashMap::<_, Vec<_>>::new();
        let processes = procfs::process::all_processes()
            .into_iter()
            .flatten()
            .flatten();
        for stat in processes.filter_map(|it| it.stat().ok()) {
            by_parent.entry(stat.ppid).or_default().push(stat);
        }
        let mut members = by_parent.remove(&myself()).unwrap_or_default();
        members.retain(|it| !self.strangers.contains(&it.pid));
        let mut next = 0;
        while let Some(parent) = members.get(next) {
            members.extend(by_parent.remove(&parent.pid).unwrap_or_default());
            next += 1;
        }
        members
    }

    /// What the members have used so far, and hold now.
    pub(super) fn usage(&self) -> Usage {
        let members = self.members();
        let ticks = members
            .iter()
            .map(|it| it.utime + it.stime + (it.cutime + it.cstime) as u64);
        // After a fork, pages are shared. Each member is charged its share of them.
        let share = |stat: &Stat| {
            let rollup = Process::new(stat.pid)
                .and_then(|it| it.smaps_rollup())
                .ok()?;
            rollup
                .memory_map_rollup
                .iter()
                .next()?
                .extension
                .map
                .get("Pss")
                .copied()
        };
        let resident: u64 = members
            .iter()
            .filter(|_| members.len() > 1)
            .filter_map(share)
            .sum();
        Usage {
            cpu: Duration::from_millis(ticks.sum::<u64>() * 1000 / procfs::ticks_per_second()),
            bytes: members
                .iter()
                .map(|it| high_water(it.pid))
                .fold(resident, u64::max),
        }
    }

    /// Kills and collects every member, and gives the CPU time that they used.
    pub(super) fn end(&self, group: i32) -> Duration {
        let mut cpu = Duration::ZERO;
        loop {
            // A member that changed its user cannot be killed, and is not waited for.
            let mut is_done = true;
            for member in self.members() {
                if member.pgrp == group {
                    // One signal to the group leaves its members no time to fork.
                    _ = killpg(Pid::from_raw(group), Signal::SIGKILL);
                }
                is_done &= kill(Pid::from_raw(member.pid), Signal::SIGKILL).is_err();
                cpu += collect(member.pid).map_or(Duration::ZERO, |(_, usage)| usage.cpu);
            }
            if is_done {
                return cpu;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

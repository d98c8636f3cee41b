//! Everything that a program has started.
//!
//! The supervisor adopts orphans, so whatever a program starts stays its descendant, even after a
//! double fork or a new session. It has no others.

use std::collections::HashMap;
use std::time::Duration;

use nix::libc;
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{Id, WaitPidFlag, waitid};
use nix::unistd::Pid;
use procfs::process::{Process, Stat};

use super::messages::Usage;

/// Collects a child if it has ended: its wait status, and what it and the children that it waited
/// for have used.
#[allow(unsafe_code)]
pub(super) fn collect(pid: i32) -> Option<(i32, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, so zeros are valid, and both pointers outlive the call.
    let (ended, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        let ended = libc::wait4(pid, &raw mut status, libc::WNOHANG, &raw mut usage);
        (ended, usage)
    };
    let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    let usage = Usage {
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        bytes: usage.ru_maxrss as u64 * 1024,
    };
    (ended == pid).then_some((status, usage))
}

fn list() -> Vec<Stat> {
    // Most runs leave no child, and this says so far sooner than reading all of `/proc`.
    let peek = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    if waitid(Id::All, peek) == Err(nix::Error::ECHILD) {
        return Vec::new();
    }
    let mut by_parent = HashMap::<_, Vec<_>>::new();
    let processes = procfs::process::all_processes().into_iter().flatten();
    for stat in processes.filter_map(|it| it.ok()?.stat().ok()) {
        by_parent.entry(stat.ppid).or_default().push(stat);
    }
    let mut found = by_parent.remove(&Pid::this().as_raw()).unwrap_or_default();
    let mut next = 0;
    while let Some(parent) = found.get(next) {
        found.extend(by_parent.remove(&parent.pid).unwrap_or_default());
        next += 1;
    }
    found
}

/// A process's own peak of resident memory.
fn peak(stat: &Stat) -> Option<u64> {
    Some(Process::new(stat.pid).ok()?.status().ok()?.vmhwm? * 1024)
}

/// A process's resident memory, where each page that a fork has shared is split among its holders.
fn share(stat: &Stat) -> Option<u64> {
    let rollup = Process::new(stat.pid).ok()?.smaps_rollup().ok()?;
    let whole = rollup.memory_map_rollup.iter().next()?;
    whole.extension.map.get("Pss").copied()
}

/// What they have used so far, and hold now.
pub(super) fn usage() -> Usage {
    let all = list();
    let ticks = |it: &Stat| it.utime + it.stime + (it.cutime + it.cstime) as u64;
    let ticks: u64 = all.iter().map(ticks).sum();
    let together = match all.len() {
        0 | 1 => 0,
        _ => all.iter().filter_map(share).sum(),
    };
    Usage {
        cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        bytes: all.iter().filter_map(peak).fold(together, u64::max),
    }
}

/// Kills and collects them all, and gives what they used. `group` is the program's process group.
pub(super) fn end_all(group: Option<i32>) -> Usage {
    let mut total = Usage::default();
    loop {
        // One that changed its user cannot be killed, and is not waited for.
        let mut is_done = true;
        for process in list() {
            if Some(process.pgrp) == group {
                // One signal to the group leaves its members no time to fork.
                _ = killpg(Pid::from_raw(process.pgrp), Signal::SIGKILL);
            }
            is_done &= kill(Pid::from_raw(process.pid), Signal::SIGKILL).is_err();
            if let Some((_, usage)) = collect(process.pid) {
                total.cpu += usage.cpu;
                total.bytes = total.bytes.max(usage.bytes);
            }
        }
        if is_done {
            return total;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

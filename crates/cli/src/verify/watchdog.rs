//! The last resort against an evaluation that never ends.
//!
//! The interpreter counts its own steps, but not those inside a built-in function, and nothing can
//! interrupt one of those. So the process ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::Exit;
use crate::output::note;

const SECONDS: u32 = 4;

pub(super) struct Watchdog {
    /// Raised at each start and each end, so it is odd during an evaluation.
    ticks: Arc<AtomicU64>,
    /// Dropping this ends the watching thread.
    _leash: Sender<()>,
}

impl Watchdog {
    pub(super) fn start() -> Self {
        let (ticks, (leash, dropped)) = (Arc::new(AtomicU64::new(0)), mpsc::channel());
        let watched = Arc::clone(&ticks);
        std::thread::spawn(move || {
            let (mut last, mut seconds) = (0, 0);
            while dropped.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                let now = watched.load(Relaxed);
                seconds = if now == last && now % 2 == 1 {
                    seconds + 1
                } else {
                    0
                };
                last = now;
                if seconds == SECONDS {
                    note(format_args!(
                        "error: --forbid: it is still running after {SECONDS} s, so it may never end; correct the expression"
                    ));
                    std::process::exit(Exit::BadInput as i32);
                }
            }
        });
        Self {
            ticks,
            _leash: leash,
        }
    }

    pub(super) fn watch<T>(&self, evaluate: impl FnOnce() -> T) -> T {
        self.ticks.fetch_add(1, Relaxed);
        let result = evaluate();
        self.ticks.fetch_add(1, Relaxed);
        result
    }
}

//! Long searches: their progress on a terminal, and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fewest_core::units::{count, rounded};
use fewest_core::{Limits, Progress, Watch};
use indicatif::ProgressBar;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::output::{Exit, note};

/// A search shows nothing before this.
const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);

static TERMINAL: LazyLock<Terminal> = LazyLock::new(Terminal::new);
static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

struct Terminal {
    /// While no search runs, Ctrl-C ends the process as usual.
    is_idle: Arc<AtomicBool>,
    shown: Mutex<Option<Shown>>,
}

struct Shown {
    bar: ProgressBar,
    /// What the bar says while no search is long.
    title: String,
    /// Said once, when the first search turns out to be long.
    hint: Option<String>,
    drawn: Instant,
}

impl Terminal {
    fn new() -> Self {
        let is_idle = Arc::new(AtomicBool::new(true));
        // If the signal cannot be caught, it ends the process, which loses only the last bound.
        _ = flag::register_conditional_default(SIGINT, Arc::clone(&is_idle));
        _ = flag::register(SIGINT, Arc::clone(&IS_INTERRUPTED));
        Self {
            is_idle,
            shown: Mutex::new(None),
        }
    }

    fn shown(&self) -> MutexGuard<'_, Option<Shown>> {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Watch for Terminal {
    fn is_cancelled(&self) -> bool {
        is_interrupted()
    }

    fn report(&self, progress: Progress) {
        if progress.elapsed < PATIENCE {
            return;
        }
        let mut shown = self.shown();
        let Some(shown) = shown.as_mut().filter(|it| it.drawn.elapsed() >= REDRAW) else {
            return;
        };
        shown.drawn = Instant::now();
        if let Some(hint) = shown.hint.take() {
            shown.bar.suspend(|| note(hint));
        }
        shown.bar.set_message(format!(
            "at least {} moves; {} expanded, {} a second",
            progress.lower_bound,
            count(progress.expanded),
            rounded(progress.expanded as f64 / progress.elapsed.as_secs_f64()),
        ));
    }
}

/// Lets Ctrl-C cancel the work while it is [being watched](Watching).
pub(super) fn watched(limits: Limits) -> Limits {
    limits.watched_by(&*TERMINAL)
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

/// For the building of large tables, which has nothing to report.
pub(super) fn exit_if_interrupted() {
    if is_interrupted() {
        std::process::exit(Exit::Interrupted as i32);
    }
}

/// While this lasts, Ctrl-C cancels the searches, and a long one shows its progress.
pub(super) struct Watching(());

impl Watching {
    pub(super) fn begin(bar: &ProgressBar, hint: Option<String>) -> Self {
        TERMINAL.is_idle.store(false, Relaxed);
        *TERMINAL.shown() = (!bar.is_hidden()).then(|| Shown {
            bar: bar.clone(),
            title: bar.message(),
            hint,
            drawn: Instant::now(),
        });
        Self(())
    }

    /// Takes the figures of a search that has ended off the bar.
    #[allow(clippy::unused_self, reason = "the bar is shown only while this lasts")]
    pub(super) fn search_ended(&self) {
        if let Some(shown) = &*TERMINAL.shown() {
            shown.bar.set_message(shown.title.clone());
        }
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        *TERMINAL.shown() = None;
        // A second Ctrl-C must not cut off the report of the first.
        TERMINAL.is_idle.store(!is_interrupted(), Relaxed);
    }
}

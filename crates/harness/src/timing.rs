//! Weighing and timing one strategy on one instance.

use std::time::Duration;

use fewest_core::{Answer, Error, Instant, Limits, Outcome, Puzzle, cost_of, replays};

use crate::allocator::counted;
use crate::instance::Instance;
use crate::strategy::{Prepared, Search, StoreName, Strategy};

/// A search shorter than this would mostly pay for the caches that the one before it had emptied.
const SHORT: Duration = Duration::from_millis(2);
/// How often a short search runs before it is timed.
const WARM_UPS: usize = 2;

/// A strategy with its tables built.
pub(crate) struct Timer<P> {
    prepared: Prepared<P>,
    /// The search that is timed. It keeps its memory between instances, as it does in a batch.
    search: Box<dyn Search<P>>,
    pub(crate) setup: Duration,
    table_bytes: u64,
}

/// What a strategy did on one instance.
pub(crate) struct Measurement<M> {
    pub(crate) outcome: Outcome<M>,
    /// Whether every path replayed, and every run that finished gave the same cost.
    pub(crate) is_valid: bool,
    /// Least first, and at least one.
    pub(crate) times: Vec<Duration>,
    pub(crate) peak_bytes: Option<u64>,
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

impl<P: Puzzle> Timer<P> {
    pub(crate) fn new(
        strategy: &Strategy<P>,
        problem: &P,
        store: Option<StoreName>,
    ) -> Result<Self, Error> {
        let ((prepared, setup), usage) = counted(|| timed(|| strategy.prepare(problem, store)));
        let prepared = prepared?;
        Ok(Self {
            search: prepared.search(),
            setup: if strategy.has_tables {
                setup
            } else {
                Duration::ZERO
            },
            table_bytes: prepared.mapped_bytes + usage.map_or(0, |usage| usage.kept),
            prepared,
        })
    }

    /// All the runs of one strategy come together, so that its time does not depend on what else
    /// is in the race.
    pub(crate) fn measure(
        &mut self,
        instance: &Instance<P>,
        limits: &Limits,
        repeats: usize,
    ) -> Measurement<P::Move> {
        let (problem, start) = (&instance.problem, instance.start);
        let is_stopped = |outcome: &Outcome<_>| matches!(outcome.answer, Answer::Stopped(_));
        let is_sound = |outcome: &Outcome<_>| {
            outcome
                .path()
                .is_none_or(|path| replays(problem, start, path))
        };

        let cost = |outcome: &Outcome<_>| outcome.path().map(|path| cost_of(problem, start, path));
        // Memory is weighed on a fresh search, so that no earlier instance's buffers are counted.
        let fresh = || self.prepared.search().solve(problem, start, limits);
        let ((mut outcome, first_time), usage) = counted(|| timed(fresh));
        let (mut is_valid, mut times) = (is_sound(&outcome), Vec::new());
        let warm_ups = if first_time < SHORT { WARM_UPS } else { 0 };
        for run in 0..warm_ups + repeats {
            if is_stopped(&outcome) {
                break;
            }
            let (again, time) = timed(|| self.search.solve(problem, start, limits));
            times.extend((run >= warm_ups).then_some(time));
            is_valid &= is_sound(&again) && (is_stopped(&again) || cost(&again) == cost(&outcome));
            outcome = again;
        }
        if times.is_empty() {
            times.push(first_time);
        }
        times.sort_unstable();
        Measurement {
            outcome: outcome.priced(problem, start),
            is_valid,
            times,
            peak_bytes: usage.map(|usage| usage.peak + self.table_bytes),
        }
    }
}

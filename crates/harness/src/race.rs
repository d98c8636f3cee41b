//! Measuring strategies side by side, one instance at a time.

use std::time::{Duration, Instant};

use fewest_core::{Answer, Limits, Outcome, Puzzle, replays};

use crate::allocator::counted;
use crate::cross_check::{Said, Testimony, cross_check};
use crate::strategy::Stores;
use crate::{Catalog, Error, Instance, Prepared, Record, Search, StoreName, Strategy};

/// Who runs in a [`Race`], and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RaceSettings {
    /// The name for the records' `suite` column.
    pub suite: String,
    /// The strategies, by name. None means all that run by default.
    pub strategies: Vec<String>,
    /// The stores for each strategy that has a choice. None means its default.
    pub stores: Vec<StoreName>,
    /// How often each search is timed: 3 by default, and at least once.
    pub repeats: usize,
    /// The limits on each search.
    pub limits: Limits,
}

impl RaceSettings {
    /// The default settings, under the name `suite`.
    pub fn new(suite: &str) -> Self {
        Self {
            suite: suite.to_owned(),
            strategies: Vec::new(),
            stores: Vec::new(),
            repeats: 3,
            limits: Limits::NONE,
        }
    }
}

/// Strategies that solve the same instances, and are cross-checked, timed and weighed.
pub struct Race<'a, P> {
    problem: P,
    settings: RaceSettings,
    entrants: Vec<(&'a Strategy<P>, Option<StoreName>)>,
    /// By entrant, from the first instance on.
    runners: Vec<Runner<P>>,
}

struct Runner<P> {
    prepared: Prepared<P>,
    /// The search that is timed. It keeps its memory between instances, as it does in a batch.
    search: Box<dyn Search<P>>,
    setup: Duration,
    table_bytes: u64,
}

/// What one entrant did on one instance.
struct Run<M> {
    outcome: Outcome<M>,
    is_steady: bool,
    times: Vec<Duration>,
    peak_bytes: Option<u64>,
}

impl<'a, P: Puzzle> Race<'a, P> {
    /// A race for the problems that share tables with `problem`. It builds none until it runs.
    ///
    /// # Errors
    ///
    /// If a strategy is unknown, or cannot take the problem or a store.
    pub fn new(
        catalog: &'a Catalog<P>,
        problem: &P,
        settings: &RaceSettings,
    ) -> Result<Self, Error> {
        let named = settings
            .strategies
            .iter()
            .map(|name| catalog.strategy(name));
        let mut strategies = named.collect::<Result<Vec<_>, _>>()?;
        if strategies.is_empty() {
            strategies.extend(
                catalog
                    .strategies
                    .iter()
                    .filter(|it| it.runs_by_default(problem)),
            );
        }
        let has_choice = |strategy: &&Strategy<P>| matches!(strategy.stores, Stores::Any(_));
        // A store is for those that have a choice. If none has, all are asked, and refuse it.
        let is_for_all = !strategies.iter().any(has_choice);
        let mut entrants: Vec<(&Strategy<P>, _)> = Vec::new();
        for strategy in strategies {
            let mut wanted: Vec<_> = settings.stores.iter().copied().map(Some).collect();
            if wanted.is_empty() || !(is_for_all || has_choice(&strategy)) {
                wanted = vec![None];
            }
            for store in wanted {
                let store = strategy.store(problem, store)?;
                if !entrants
                    .iter()
                    .any(|it| (it.0.name(), it.1) == (strategy.name(), store))
                {
                    entrants.push((strategy, store));
                }
            }
        }
        Ok(Self {
            problem: problem.clone(),
            settings: settings.clone(),
            entrants,
            runners: Vec::new(),
        })
    }

    /// Runs every entrant on one instance, and gives a record for each.
    ///
    /// # Errors
    ///
    /// If tables cannot be built, or the instance does not share the race's.
    pub fn run(&mut self, instance: &Instance<P>) -> Result<Vec<Record>, Error> {
        if !self.problem.shares_tables(&instance.problem) {
            return Err(Error::new(
                "the instance has another size or goal; start a race for it",
            ));
        }
        for &(strategy, store) in &self.entrants[self.runners.len()..] {
            self.runners
                .push(Runner::new(strategy, &self.problem, store)?);
        }
        let limits = &self.settings.limits;
        let mut runs: Vec<_> = self
            .runners
            .iter()
            .map(|it| it.weigh(instance, limits))
            .collect();
        // The entrants take turns within each repeat, so that a noisy moment hits them alike.
        for _ in 0..self.settings.repeats.max(1) {
            for (runner, run) in self.runners.iter_mut().zip(&mut runs) {
                runner.time(instance, limits, run);
            }
        }
        Ok(self.records(instance, runs))
    }

    fn records(&self, instance: &Instance<P>, runs: Vec<Run<P::Move>>) -> Vec<Record> {
        let (problem, start) = (&instance.problem, instance.start);
        let testimony = |((strategy, _), run): (&(&'a Strategy<P>, _), &Run<_>)| Testimony {
            strategy: strategy.name(),
            promises_optimum: strategy.promises_optimum(),
            said: match &run.outcome.answer {
                _ if !run.is_steady => Said::Nonsense,
                Answer::Solved(path) if !replays(problem, start, path) => Said::Nonsense,
                Answer::Solved(_) | Answer::Unsolvable => Said::Moves(run.outcome.moves()),
                Answer::Stopped(_) => Said::Nothing,
            },
        };
        let testimonies: Vec<_> = self.entrants.iter().zip(&runs).map(testimony).collect();
        let given = instance.optimal.map(u32::from);
        let (optimal, verdicts) = cross_check(given, problem.is_unsolvable(start), &testimonies);

        let nanos = |time: Duration| time.as_nanos() as u64;
        let record = |(index, mut run): (usize, Run<P::Move>)| {
            let (strategy, store) = self.entrants[index];
            run.times.sort();
            let repeats = run.times.len();
            let mut record = Record::new(problem, start, strategy.name(), &run.outcome);
            record.suite.clone_from(&self.settings.suite);
            record.promises_optimum = strategy.promises_optimum();
            record.store = store.map(|it| it.to_string()).unwrap_or_default();
            if strategy.is_parallel() {
                record.threads = rayon::current_num_threads();
            }
            (record.optimal, record.verdict) = (optimal, verdicts[index]);
            record.setup_ns = nanos(self.runners[index].setup);
            record.time_ns = nanos((run.times[(repeats - 1) / 2] + run.times[repeats / 2]) / 2);
            record.time_min_ns = nanos(run.times[0]);
            record.time_max_ns = nanos(run.times[repeats - 1]);
            (record.repeats, record.peak_bytes) = (repeats, run.peak_bytes);
            record
        };
        runs.into_iter().enumerate().map(record).collect()
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

impl<P: Puzzle> Runner<P> {
    fn new(strategy: &Strategy<P>, problem: &P, store: Option<StoreName>) -> Result<Self, Error> {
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

    /// The memory pass, on a fresh search so that no earlier instance's buffers are counted.
    /// A search that is stopped here is not run again, and keeps the time of this pass.
    fn weigh(&self, instance: &Instance<P>, limits: &Limits) -> Run<P::Move> {
        let solve = || {
            self.prepared
                .search()
                .solve(&instance.problem, instance.start, limits)
        };
        let ((outcome, time), usage) = counted(|| timed(solve));
        let is_stopped = matches!(outcome.answer, Answer::Stopped(_));
        Run {
            outcome,
            is_steady: true,
            times: Vec::from_iter(is_stopped.then_some(time)),
            peak_bytes: usage.map(|usage| usage.peak + self.table_bytes),
        }
    }

    fn time(&mut self, instance: &Instance<P>, limits: &Limits, run: &mut Run<P::Move>) {
        if matches!(run.outcome.answer, Answer::Stopped(_)) {
            return;
        }
        let (outcome, time) =
            timed(|| self.search.solve(&instance.problem, instance.start, limits));
        run.times.push(time);
        run.is_steady &= match &outcome.answer {
            Answer::Stopped(_) => true,
            Answer::Solved(path) if !replays(&instance.problem, instance.start, path) => false,
            Answer::Solved(_) | Answer::Unsolvable => outcome.moves() == run.outcome.moves(),
        };
        run.outcome = outcome;
    }
}

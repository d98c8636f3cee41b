//! Measuring strategies side by side, one instance at a time.

use std::marker::PhantomData;
use std::time::Duration;

use fewest_core::{Error, ErrorKind, Limits, Puzzle};
use fewest_records::Record;

use crate::catalog::Catalog;
use crate::cross_check::{Answer, Entry, cross_check};
use crate::instance::Instance;
use crate::strategy::{Guarantee, StoreName, Strategy};
use crate::timing::{Measurement, Timer};

/// Who runs in a [`Race`], and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RaceSettings {
    /// The name for the records' `suite` column.
    pub suite: String,
    /// The strategies, by name or [composed](Catalog::compose). None means all that run by default.
    pub strategies: Vec<String>,
    /// The stores for each strategy that has a choice. None means its default.
    pub stores: Vec<StoreName>,
    /// How often each search is timed: 3 by default, and at least once.
    pub repeats: usize,
    /// The limits on each search.
    pub limits: Limits,
    /// Whether a strategy that a limit has stopped sits out the later instances, which are deeper.
    pub drops_stopped: bool,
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
            drops_stopped: false,
        }
    }
}

/// Strategies that solve the same instances, and are cross-checked, timed and weighed.
pub struct Race<'a, P> {
    problem: P,
    settings: RaceSettings,
    entrants: Vec<Entrant<P>>,
    catalog: PhantomData<&'a Strategy<P>>,
}

struct Entrant<P> {
    strategy: Strategy<P>,
    store: Option<StoreName>,
    /// From the first instance on.
    timer: Option<Timer<P>>,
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
        let named = settings.strategies.iter().map(|name| catalog.compose(name));
        let mut strategies = named.collect::<Result<Vec<_>, _>>()?;
        if strategies.is_empty() {
            strategies.extend(catalog.defaults(problem).cloned());
        }
        // A store is for those that have a choice. If none has, all are asked, and refuse it.
        let is_for_all = !strategies.iter().any(|it| it.stores.has_choice());
        let mut entrants = Vec::<Entrant<P>>::new();
        for strategy in strategies {
            let mut wanted: Vec<_> = settings.stores.iter().copied().map(Some).collect();
            if wanted.is_empty() || !(is_for_all || strategy.stores.has_choice()) {
                wanted = vec![None];
            }
            for store in wanted {
                let store = strategy.store(problem, store)?;
                let is_same =
                    |it: &Entrant<P>| (it.strategy.name(), it.store) == (strategy.name(), store);
                if !entrants.iter().any(is_same) {
                    entrants.push(Entrant {
                        strategy: strategy.clone(),
                        store,
                        timer: None,
                    });
                }
            }
        }
        Ok(Self {
            problem: problem.clone(),
            settings: settings.clone(),
            entrants,
            catalog: PhantomData,
        })
    }

    /// Whether every entrant's tables serve `problem`.
    pub(crate) fn takes(&self, problem: &P) -> bool {
        self.entrants
            .iter()
            .all(|it| it.strategy.serves(&self.problem, problem))
    }

    /// Runs every entrant on one instance, and gives a record for each.
    ///
    /// # Errors
    ///
    /// If tables cannot be built, or the instance does not share the race's.
    pub fn run(&mut self, instance: &Instance<P>) -> Result<Vec<Record>, Error> {
        if !self.takes(&instance.problem) {
            return Err(ErrorKind::Setting
                .error("the instance has another size or goal; start a race for it"));
        }
        let RaceSettings {
            limits, repeats, ..
        } = self.settings;
        let (mut records, mut answers) = (Vec::new(), Vec::new());
        for entrant in &mut self.entrants {
            let timer = match &mut entrant.timer {
                Some(timer) => timer,
                unbuilt => {
                    unbuilt.insert(Timer::new(&entrant.strategy, &self.problem, entrant.store)?)
                }
            };
            let measurement = timer.measure(instance, &limits, repeats.max(1));
            answers.push(match measurement.outcome.finished() {
                _ if !measurement.is_valid => Answer::Invalid,
                Ok(_) => Answer::Moves(measurement.outcome.cost),
                Err(_) => Answer::Stopped,
            });
            records.push(entrant.record(instance, &measurement));
        }

        let entries = self.entrants.iter().zip(&records).zip(&answers);
        let entries = entries.map(|((entrant, record), &answer)| Entry {
            is_unchecked: entrant.strategy.guarantee() == Guarantee::Unchecked,
            strategy: &record.strategy,
            promises_optimum: record.promises_optimum,
            within: record.within,
            promise: record.promise,
            length: record.moves,
            lower_bound: record.lower_bound,
            answer,
        });
        let (optimal, verdicts) = cross_check(instance.given(), &entries.collect::<Vec<_>>());
        for (record, verdict) in records.iter_mut().zip(verdicts) {
            record.suite.clone_from(&self.settings.suite);
            (record.optimal, record.verdict) = (optimal, verdict);
        }
        if self.settings.drops_stopped {
            let mut answers = answers.into_iter();
            self.entrants
                .retain(|_| answers.next() != Some(Answer::Stopped));
        }
        Ok(records)
    }
}

impl<P: Puzzle> Entrant<P> {
    fn record(&self, instance: &Instance<P>, measurement: &Measurement<P::Move>) -> Record {
        let Measurement { outcome, times, .. } = measurement;
        let nanos = |time: Duration| time.as_nanos() as u64;
        let mut record = Record::new(
            &instance.problem,
            instance.start,
            self.strategy.name(),
            outcome,
        );
        record.promise = self.strategy.promise_on(&instance.problem);
        record.promises_optimum = self.strategy.promises_optimum() && record.promise.is_none();
        record.within = self.strategy.within();
        record.lower_bound = self.strategy.lower_bound(outcome);
        record.peer_of = self.strategy.counterpart().map(String::from);
        record.store = self.store.map(|it| it.to_string()).unwrap_or_default();
        if self.strategy.is_parallel() {
            record.threads = rayon::current_num_threads();
        }
        record.setup_ns = self.timer.as_ref().map_or(0, |it| nanos(it.setup));
        record.repeats = times.len();
        record.time_ns = nanos((times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2);
        record.time_min_ns = nanos(times[0]);
        record.time_max_ns = nanos(times[times.len() - 1]);
        record.peak_bytes = measurement.peak_bytes;
        record
    }
}

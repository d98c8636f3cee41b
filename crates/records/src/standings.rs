//! What the records of one race add up to.

use std::collections::HashMap;

use crate::units::percent;
use crate::{Record, Status, Verdict};

/// The records of one puzzle, variant, goal and suite, by strategy and store.
#[derive(Debug)]
pub struct Standings<'a> {
    /// Any one of the records, for what they have in common.
    pub first: &'a Record,
    /// In order of first appearance.
    pub entrants: Vec<Standing<'a>>,
    /// How many instances there are.
    pub instances: usize,
}

/// One strategy with one store.
#[derive(Debug)]
pub struct Standing<'a> {
    /// Any one of its records, for what they have in common.
    pub first: &'a Record,
    /// By instance.
    runs: Vec<Option<&'a Record>>,
}

/// One entrant's figures over the instances that it and its rivals all finished.
#[derive(Clone, Copy, Debug)]
pub struct Averages {
    /// How many instances those are: at least one.
    pub instances: usize,
    /// The mean of the times.
    pub mean_ns: f64,
    /// The geometric mean of the times.
    pub geometric_ns: f64,
    /// The 10th, 50th and 90th percentile of the times.
    pub percentiles_ns: [f64; 3],
    /// The mean of `expanded`.
    pub expanded: f64,
    /// The mean of `generated`.
    pub generated: f64,
    /// The mean effective branching factor, if any instance took a search.
    pub branching: Option<f64>,
    /// The greatest `peak_bytes`.
    pub peak_bytes: Option<u64>,
}

impl<'a> Standings<'a> {
    /// Splits records into races, in order of first appearance, so that unlike rows never mix.
    pub fn of(records: &'a [Record]) -> Vec<Self> {
        let (mut races, mut indices) = (Vec::<Vec<_>>::new(), HashMap::new());
        for record in records {
            let key = (&record.puzzle, &record.variant, &record.goal, &record.suite);
            let index = *indices.entry(key).or_insert(races.len());
            races.resize(races.len().max(index + 1), Vec::new());
            races[index].push(record);
        }
        races.iter().map(|records| Self::of_one(records)).collect()
    }

    fn of_one(records: &[&'a Record]) -> Self {
        let mut entrants = Vec::<Standing>::new();
        // An instance that a suite holds twice is two instances.
        let (mut entrant_of, mut seen, mut slots) =
            (HashMap::new(), HashMap::new(), HashMap::new());
        for &record in records {
            let who = (&record.strategy, &record.store, record.threads);
            let entrant = *entrant_of.entry(who).or_insert_with(|| {
                entrants.push(Standing {
                    first: record,
                    runs: Vec::new(),
                });
                entrants.len() - 1
            });
            let occurrence = seen.entry((entrant, &record.instance)).or_insert(0);
            *occurrence += 1;
            let next = slots.len();
            let slot = *slots.entry((&record.instance, *occurrence)).or_insert(next);
            let runs = &mut entrants[entrant].runs;
            runs.resize(runs.len().max(slot + 1), None);
            runs[slot] = Some(record);
        }
        for entrant in &mut entrants {
            entrant.runs.resize(slots.len(), None);
        }
        Self {
            first: records[0],
            entrants,
            instances: slots.len(),
        }
    }

    /// The first entrant with this strategy.
    pub fn entrant(&self, strategy: &str) -> Option<&Standing<'a>> {
        self.entrants
            .iter()
            .find(|it| it.first.strategy == strategy)
    }

    /// An entrant's figures over the instances that every entrant finished.
    pub fn averages(&self, entrant: &Standing<'a>) -> Option<Averages> {
        entrant.averages(&self.entrants.iter().collect::<Vec<_>>())
    }

    /// How many times as fast as `naive` an entrant is, by total time.
    pub fn speed_up(&self, entrant: &Standing<'a>) -> Option<f64> {
        let naive = self.averages(self.entrant("naive")?)?;
        Some(naive.mean_ns / self.averages(entrant)?.mean_ns)
    }

    /// The entrant with the least total time among those that can be trusted and
    /// finished the most.
    pub fn winner(&self) -> Option<&Standing<'a>> {
        self.best(|_| true)
    }

    /// The winner among the `eligible`.
    pub fn best(&self, eligible: impl Fn(&Standing) -> bool) -> Option<&Standing<'a>> {
        let trusted = || {
            self.entrants
                .iter()
                .filter(|it| it.is_trusted() && eligible(it))
        };
        let most = trusted().map(Standing::finished).max()?;
        let leaders: Vec<_> = trusted().filter(|it| it.finished() == most).collect();
        let timed = leaders
            .iter()
            .filter_map(|&it| Some((it, it.averages(&leaders)?.mean_ns)));
        timed
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(entrant, _)| entrant)
    }
}

impl<'a> Standing<'a> {
    /// Its records.
    pub fn records(&self) -> impl Iterator<Item = &'a Record> {
        self.runs.iter().flatten().copied()
    }

    /// Its records beside another entrant's, on the instances that both ran.
    pub fn beside(&self, other: &Self) -> impl Iterator<Item = (&'a Record, &'a Record)> {
        self.runs
            .iter()
            .zip(&other.runs)
            .filter_map(|(&a, &b)| a.zip(b))
    }

    /// On how many instances it came to an answer.
    pub fn finished(&self) -> usize {
        self.records().filter(|it| it.status.is_finished()).count()
    }

    /// How many of its answers are wrong, promised or not.
    pub fn wrong(&self) -> usize {
        let is_wrong = |it: &&Record| matches!(it.verdict, Verdict::Wrong | Verdict::KnownWrong);
        self.records().filter(is_wrong).count()
    }

    /// Whether it promises the optimum and has not been caught out.
    pub fn is_trusted(&self) -> bool {
        self.first.promises_optimum && self.wrong() == 0
    }

    /// Right or wrong, in a few words.
    pub fn verdict(&self) -> String {
        let (wrong, finished) = (self.wrong(), self.finished());
        let checked = self
            .records()
            .filter(|it| it.verdict != Verdict::Unchecked)
            .count();
        let share = format!(
            "{wrong} of {checked} ({})",
            percent(wrong as u64, checked as u64)
        );
        if self.records().any(|it| it.verdict == Verdict::Wrong) {
            format!("WRONG: {share}")
        } else if !self.first.promises_optimum && wrong == 0 {
            "known wrong, not caught here".to_owned()
        } else if !self.first.promises_optimum {
            format!("known wrong: {share}")
        } else if checked == 0 {
            "unchecked".to_owned()
        } else if checked < finished {
            format!("right, {} unchecked", finished - checked)
        } else {
            "right".to_owned()
        }
    }

    /// The time that its tables took to build, if it has any.
    pub fn setup_ns(&self) -> Option<u64> {
        self.records()
            .map(|it| it.setup_ns)
            .max()
            .filter(|&nanos| nanos > 0)
    }

    /// Its figures over the instances that it and all the `rivals` finished, if there are any.
    pub fn averages(&self, rivals: &[&Self]) -> Option<Averages> {
        let finished =
            |entrant: &Self, slot: usize| entrant.runs[slot].filter(|it| it.status.is_finished());
        let slots = (0..self.runs.len())
            .filter(|&slot| rivals.iter().all(|it| finished(it, slot).is_some()));
        let runs: Vec<_> = slots.filter_map(|slot| finished(self, slot)).collect();
        let mut times: Vec<_> = runs.iter().map(|it| it.time_ns.max(1) as f64).collect();
        times.sort_by(f64::total_cmp);
        Some(Averages {
            instances: runs.len(),
            mean_ns: mean(times.iter().copied())?,
            geometric_ns: mean(times.iter().map(|time| time.ln()))?.exp(),
            percentiles_ns: [0.1, 0.5, 0.9].map(|share| percentile(&times, share)),
            expanded: mean(runs.iter().map(|it| it.expanded as f64))?,
            generated: mean(runs.iter().map(|it| it.generated as f64))?,
            branching: mean(runs.iter().filter_map(|it| branching(it))),
            peak_bytes: runs.iter().filter_map(|it| it.peak_bytes).max(),
        })
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, len) = values.fold((0.0, 0), |(sum, len), value| (sum + value, len + 1));
    (len > 0).then(|| sum / f64::from(len))
}

fn percentile(sorted: &[f64], share: f64) -> f64 {
    let position = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[position as usize], sorted[position.ceil() as usize]);
    below + (above - below) * position.fract()
}

/// The `b` for which a uniform tree as deep as the answer, 1 + b + … + bᵈ, has `generated` states.
fn branching(record: &Record) -> Option<f64> {
    let depth = record.moves.filter(|&moves| moves > 0)?;
    if record.status != Status::Solved || record.expanded == 0 {
        return None;
    }
    let (mut low, mut high) = (1.0, (record.generated as f64).max(2.0));
    for _ in 0..64 {
        let b = f64::midpoint(low, high);
        let states = (b.powf(f64::from(depth) + 1.0) - 1.0) / (b - 1.0);
        if states < record.generated as f64 {
            low = b;
        } else {
            high = b;
        }
    }
    Some(high)
}

//! One entrant's records in a race.

use crate::units::percent;
use crate::{Averages, Promise, Record, Verdict};

/// One strategy with one store.
#[derive(Debug)]
pub struct Standing<'a> {
    /// Any one of its records, for what they have in common.
    pub first: &'a Record,
    /// Its records, after the number of their instance in the race, and sorted by it.
    pub(crate) runs: Vec<(usize, &'a Record)>,
}

impl<'a> Standing<'a> {
    /// Its records.
    pub fn records(&self) -> impl Iterator<Item = &'a Record> {
        self.runs.iter().map(|&(_, record)| record)
    }

    fn on(&self, instance: usize) -> Option<&'a Record> {
        let index = self.runs.binary_search_by_key(&instance, |it| it.0).ok()?;
        Some(self.runs[index].1)
    }

    /// Its records beside another entrant's, on the instances that both ran.
    pub fn beside(&self, other: &Self) -> impl Iterator<Item = (&'a Record, &'a Record)> {
        let runs = self.runs.iter();
        runs.filter_map(|&(instance, record)| Some((record, other.on(instance)?)))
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
        } else if let Some(promise) = self.first.promise {
            self.kept(promise)
        } else if let Some(factor) = self.first.within {
            match finished - checked.min(finished) {
                0 => format!("within {factor}×"),
                unchecked => format!("within {factor}×, {unchecked} unchecked"),
            }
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

    /// The promise, and how far above the optimum the answers are, all together.
    fn kept(&self, promise: Promise) -> String {
        let name = if promise == Promise::Path {
            "a path"
        } else {
            "fewest moves"
        };
        let answers = self.records().filter_map(|it| it.cost.zip(it.optimal));
        let (cost, least) = answers.fold((0, 0), |sum, it| {
            (sum.0 + u64::from(it.0), sum.1 + u64::from(it.1))
        });
        let worse = if self.records().any(Record::has_costs) {
            "dearer"
        } else {
            "longer"
        };
        match cost.saturating_sub(least) {
            _ if self.records().all(|it| it.verdict == Verdict::Unchecked) => {
                format!("{name}, unchecked")
            }
            0 => format!("{name}, no {worse}"),
            more if least == 0 => format!("{name}, {more} {worse}"),
            more => format!("{name}, {} {worse}", percent(more, least)),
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
        self.averages_where(|instance| {
            let is_finished = |it: &Record| it.status.is_finished();
            rivals
                .iter()
                .all(|it| it.on(instance).is_some_and(is_finished))
        })
    }

    /// Its figures over the instances that it finished and that `counts` accepts, by number.
    pub(crate) fn averages_where(&self, counts: impl Fn(usize) -> bool) -> Option<Averages> {
        let runs = self.runs.iter();
        let counted = runs.filter(|(instance, it)| it.status.is_finished() && counts(*instance));
        Averages::of(&counted.map(|it| it.1).collect::<Vec<_>>())
    }
}

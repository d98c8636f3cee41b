//! What the records of one race add up to.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::units::counted;
use crate::{Averages, Record, Standing};

/// The records of one puzzle, variant, suite and goal, by strategy and store.
#[derive(Debug)]
pub struct Standings<'a> {
    /// Any one of the records, for what they have in common.
    pub first: &'a Record,
    /// In order of first appearance.
    pub entrants: Vec<Standing<'a>>,
    /// How many instances there are.
    pub instances: usize,
    /// How many goals they have: one, unless there were too many for a race each.
    pub goals: usize,
    /// For each instance, whether every entrant finished it.
    is_common: Vec<bool>,
}

/// `records` in groups with equal keys, in order of first appearance.
fn grouped<'a, K: Hash + Eq>(
    records: impl IntoIterator<Item = &'a Record>,
    key: impl Fn(&'a Record) -> K,
) -> Vec<Vec<&'a Record>> {
    let (mut groups, mut indices) = (Vec::new(), HashMap::new());
    for record in records {
        let index = *indices.entry(key(record)).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(record);
    }
    groups
}

impl<'a> Standings<'a> {
    /// The strategy that speed-ups are measured against.
    pub const BASELINE: &'static str = "naive";
    /// With more goals than this, the records of a puzzle, variant and suite are one race.
    pub const MAX_GOALS: usize = 8;

    /// Splits records into races, in order of first appearance, so that unlike rows never mix.
    pub fn of(records: &'a [Record]) -> Vec<Self> {
        let kind = |it: &'a Record| (&it.puzzle, &it.variant, &it.suite);
        let mut goals = HashMap::<_, HashSet<_>>::new();
        for record in records {
            goals.entry(kind(record)).or_default().insert(&record.goal);
        }
        let races = grouped(records, |it| {
            let is_pooled = goals[&kind(it)].len() > Self::MAX_GOALS;
            (kind(it), (!is_pooled).then_some(&it.goal))
        });
        races.iter().map(|records| Self::of_one(records)).collect()
    }

    fn of_one(records: &[&'a Record]) -> Self {
        let who = |it: &'a Record| (&it.strategy, &it.store, it.threads);
        let (mut entrants, mut numbers) = (Vec::new(), HashMap::new());
        for own in grouped(records.iter().copied(), who) {
            // An instance that a suite holds twice is two instances.
            let (mut runs, mut occurrences) = (Vec::new(), HashMap::new());
            for &record in &own {
                let instance = (&record.instance, &record.goal);
                let occurrence = occurrences.entry(instance).or_insert(0);
                *occurrence += 1;
                let next = numbers.len();
                let number = *numbers.entry((instance, *occurrence)).or_insert(next);
                runs.push((number, record));
            }
            runs.sort_by_key(|&(number, _)| number);
            let first = own[0];
            entrants.push(Standing { first, runs });
        }
        let mut finishers = vec![0; numbers.len()];
        for (number, record) in entrants.iter().flat_map(|it| &it.runs) {
            finishers[*number] += usize::from(record.status.is_finished());
        }
        let goals: HashSet<_> = records.iter().map(|it| &it.goal).collect();
        Self {
            first: records[0],
            instances: numbers.len(),
            goals: goals.len(),
            is_common: finishers.iter().map(|&it| it == entrants.len()).collect(),
            entrants,
        }
    }

    /// The puzzle, its variant and the suite, on one line, and how many goals if they are pooled.
    pub fn title(&self) -> String {
        self.titled("")
    }

    /// The title, with the goal if there is just one.
    pub fn description(&self) -> String {
        self.titled(&self.first.goal)
    }

    fn titled(&self, goal: &str) -> String {
        let goal = match (self.goals, goal) {
            (1, "") => String::new(),
            (1, _) => format!(", goal {goal}"),
            (goals, _) => format!(", {}", counted(goals as u64, "goal")),
        };
        let Record {
            puzzle,
            variant,
            suite,
            ..
        } = self.first;
        format!("{puzzle} {variant}{goal}, suite {suite}").replace(char::is_control, " ")
    }

    /// Whether its instances are meant for a [`DepthTable`](crate::DepthTable). Slow strategies
    /// skip the deep ones, so averages over what all finished would mislead.
    pub fn is_by_depth(&self) -> bool {
        self.first.suite == "by-depth"
    }

    /// Whether its puzzle has costs, as far as the records show.
    pub fn has_costs(&self) -> bool {
        self.entrants
            .iter()
            .flat_map(Standing::records)
            .any(Record::has_costs)
    }

    /// The entrants with this strategy: one for each store.
    pub fn with_strategy(&self, strategy: &str) -> impl Iterator<Item = &Standing<'a>> {
        let entrants = self.entrants.iter();
        entrants.filter(move |it| it.first.strategy == strategy)
    }

    /// The first entrant with this strategy.
    pub fn entrant(&self, strategy: &str) -> Option<&Standing<'a>> {
        self.with_strategy(strategy).next()
    }

    /// The first entrant with the strategy [`Self::BASELINE`].
    pub fn baseline(&self) -> Option<&Standing<'a>> {
        self.entrant(Self::BASELINE)
    }

    /// An entrant's strategy, and its store where the strategy ran with several.
    pub fn label(&self, entrant: &Standing) -> String {
        let Record {
            strategy, store, ..
        } = entrant.first;
        if self
            .with_strategy(strategy)
            .any(|it| it.first.store != *store)
        {
            format!("{strategy} on {store}")
        } else {
            strategy.clone()
        }
    }

    /// How many instances every entrant finished.
    pub fn common(&self) -> usize {
        self.is_common.iter().filter(|&&it| it).count()
    }

    /// An entrant's figures over the instances that every entrant finished.
    pub fn averages(&self, entrant: &Standing<'a>) -> Option<Averages> {
        entrant.averages_where(|instance| self.is_common[instance])
    }

    /// How many times as fast as the baseline an entrant is, by total time.
    pub fn speed_up(&self, entrant: &Standing<'a>) -> Option<f64> {
        let baseline = self.averages(self.baseline()?)?;
        Some(baseline.mean_ns / self.averages(entrant)?.mean_ns)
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

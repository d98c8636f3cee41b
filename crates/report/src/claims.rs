//! The tables that the records of `verify` give.

use std::collections::{BTreeMap, HashMap};

use fewest_records::units::{count, counted, percent, ratio};
use fewest_records::{ClaimKind, ClaimRecord, Coverage, Standings};

use crate::markdown::{name, or_none, section, table, text};

pub(crate) const KINDS: [ClaimKind; 3] =
    [ClaimKind::Rule, ClaimKind::Heuristic, ClaimKind::Strategy];

const RULES: &str = "## Pruning rules

A pair is wrong if the rule leaves no optimal path. A counterexample reads as the moves found, \
for the fewest possible. Work saved is against `naive`.";

const HEURISTICS: &str = "## Heuristics

A state is wrong if its estimate is above its distance. A counterexample reads as the estimate, \
for the distance.";

/// The rows of one claim on one variant.
pub(crate) struct Claim<'a> {
    first: &'a ClaimRecord,
    /// A target that was checked twice counts once: by a check that refutes, else by the wider.
    by_target: BTreeMap<&'a str, &'a ClaimRecord>,
}

fn is_refuted(record: &ClaimRecord) -> bool {
    record.all_tried()[1] > 0
}

/// In order of first appearance.
pub(crate) fn group<'a>(records: impl Iterator<Item = &'a ClaimRecord>) -> Vec<Claim<'a>> {
    let (mut claims, mut indices) = (Vec::new(), HashMap::new());
    for record in records {
        let key = (
            &record.puzzle,
            &record.variant,
            record.kind.to_string(),
            &record.claim,
        );
        let index = *indices.entry(key).or_insert_with(|| {
            claims.push(Claim {
                first: record,
                by_target: BTreeMap::new(),
            });
            claims.len() - 1
        });
        let kept = claims[index]
            .by_target
            .entry(&record.target)
            .or_insert(record);
        if (is_refuted(record), record.pairs) > (is_refuted(kept), kept.pairs) {
            *kept = record;
        }
    }
    claims
}

impl Claim<'_> {
    pub(crate) fn kind(&self) -> ClaimKind {
        self.first.kind
    }

    fn sum(&self, figure: fn(&ClaimRecord) -> u64) -> u64 {
        self.by_target
            .values()
            .fold(0, |sum, it| sum.saturating_add(figure(it)))
    }

    fn cells(&self) -> Vec<String> {
        let (pairs, wrong) = (
            self.sum(|it| it.all_tried()[0]),
            self.sum(|it| it.all_tried()[1]),
        );
        let rows = self.by_target.values();
        let is_whole = rows.clone().all(|it| it.coverage == Coverage::Exhaustive);
        let all = if self.first.kind == ClaimKind::Heuristic {
            "all states"
        } else {
            "all starts"
        };
        let targets = counted(rows.len() as u64, "target");
        let covered = match (
            rows.clone().filter_map(|it| it.depth).min(),
            self.first.coverage,
        ) {
            _ if is_whole => format!("{all} of"),
            (Some(depth), Coverage::Explored) => format!("explored states within {depth} of"),
            (Some(depth), _) => format!("states within {depth} of"),
            (None, Coverage::OneStart) => "one start of".to_owned(),
            (None, _) => "a sample of".to_owned(),
        };
        let smallest = rows
            .filter(|it| is_refuted(it))
            .min_by_key(|it| (it.optimal.is_none(), it.optimal));
        let example = smallest.map(|it| {
            let found = it
                .found
                .map_or("none".to_owned(), |moves| moves.to_string());
            format!(
                "{}: {found} for {}",
                text(&it.counterexample),
                it.optimal.map_or("less".to_owned(), |it| it.to_string())
            )
        });
        let mark = if self.first.promises_optimum {
            ""
        } else {
            " (known wrong)"
        };
        vec![
            text(&format!("{} {}", self.first.puzzle, self.first.variant)),
            name(&self.first.claim) + mark,
            if pairs == 0 && self.sum(|it| it.stopped) == 0 {
                or_none(None)
            } else {
                format!("{covered} {targets}")
            },
            match self.sum(|it| it.stopped) {
                0 => count(pairs),
                stopped => format!("{}, and {} stopped", count(pairs), count(stopped)),
            },
            if wrong == 0 {
                "0".to_owned()
            } else {
                format!("{} ({})", count(wrong), percent(wrong, pairs))
            },
            or_none(example),
        ]
    }

    /// Its verdict, and the mean over the targets of the share of the distance that it captures.
    fn grade(&self) -> [String; 2] {
        let rows = || self.by_target.values();
        let ended_early = rows().find(|it| !["", "holds", "refuted"].contains(&&*it.verdict));
        let shares: Vec<_> = rows().filter_map(|it| it.captured).collect();
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        let verdict = match ended_early {
            Some(row) => &row.verdict,
            None if rows().any(|it| is_refuted(it)) => "refuted",
            None if rows().all(|it| it.coverage == Coverage::Exhaustive) => "holds",
            None => "passes",
        };
        let share = (ended_early.is_none() && !shares.is_empty())
            .then(|| percent((mean * 1e6).round() as u64, 1_000_000));
        [text(verdict), or_none(share)]
    }

    /// From the largest race that ran both `naive` and the strategy with this rule.
    fn work_saved(&self, races: &[&Standings]) -> Option<String> {
        let ClaimRecord {
            puzzle,
            variant,
            strategy,
            ..
        } = self.first;
        let alike = races
            .iter()
            .filter(|it| (&it.first.puzzle, &it.first.variant) == (puzzle, variant));
        let both = alike.filter_map(|race| {
            let (naive, pruned) = (race.baseline()?, race.entrant(strategy)?);
            naive.averages(&[pruned]).zip(pruned.averages(&[naive]))
        });
        let (naive, pruned) = both
            .filter(|it| it.1.expanded > 0.0)
            .max_by_key(|it| it.0.instances)?;
        Some(format!(
            "{} fewer expanded, {} fewer generated",
            ratio(naive.expanded / pruned.expanded),
            ratio(naive.generated / pruned.generated)
        ))
    }
}

/// Each claim on the variant where it was checked on the most pairs, and wherever it failed.
pub(crate) fn widest<'a>(claims: &'a [Claim<'a>]) -> Vec<&'a Claim<'a>> {
    let key = |it: &Claim<'a>| (&it.first.puzzle, it.first.kind.to_string(), &it.first.claim);
    let mut most = HashMap::new();
    for claim in claims {
        let pairs = most.entry(key(claim)).or_insert(0);
        *pairs = claim.sum(|it| it.pairs).max(*pairs);
    }
    let is_shown = |claim: &&Claim<'a>| {
        claim.sum(|it| it.pairs) == most[&key(claim)] || claim.sum(|it| it.all_tried()[1]) > 0
    };
    claims.iter().filter(is_shown).collect()
}

/// The section on the claims of one kind. Rules get the work that they save.
pub(crate) fn of_kind(claims: &[&Claim], kind: ClaimKind, races: &[&Standings]) -> String {
    let (introduction, unit) = match kind {
        ClaimKind::Rule => (RULES, "Pairs"),
        ClaimKind::Heuristic => (HEURISTICS, "States"),
        _ => ("## Strategies against the sweep", "Pairs"),
    };
    let mut header = vec![
        "Puzzle",
        "Name",
        "Checked on",
        unit,
        "Wrong",
        "Smallest counterexample",
    ];
    header.extend((kind == ClaimKind::Rule).then_some("Work saved"));
    let has_grades = kind == ClaimKind::Heuristic
        && claims
            .iter()
            .any(|it| it.kind() == kind && !it.first.verdict.is_empty());
    header.extend(
        ["Verdict", "Distance captured"]
            .into_iter()
            .filter(|_| has_grades),
    );
    let row = |claim: &&Claim| {
        let mut cells = claim.cells();
        cells.extend((kind == ClaimKind::Rule).then(|| or_none(claim.work_saved(races))));
        cells.extend(claim.grade().into_iter().filter(|_| has_grades));
        cells
    };
    let rows = claims.iter().filter(|it| it.first.kind == kind).map(row);
    section(introduction, &table(&header, rows))
}

/// One sentence on each rule that a strategy uses.
pub(crate) fn findings(claims: &[Claim]) -> Vec<String> {
    let sentence = |claim: &Claim| {
        let it = claim.first;
        let (pairs, wrong) = (claim.sum(|it| it.pairs), claim.sum(|it| it.wrong));
        let share = if wrong == 0 {
            "none".to_owned()
        } else {
            percent(wrong, pairs)
        };
        format!(
            "- The rule {} of {} is wrong on {share} of {} pairs of {}.",
            name(&it.claim),
            name(&it.strategy),
            count(pairs),
            text(&format!("{} {}", it.puzzle, it.variant))
        )
    };
    let is_used_rule = |it: &&Claim| it.kind() == ClaimKind::Rule && !it.first.strategy.is_empty();
    widest(claims)
        .into_iter()
        .filter(is_used_rule)
        .map(sentence)
        .collect()
}

/// For the largest variant of each puzzle, a label and the states per depth of its first target.
pub(crate) fn depths<'a>(claims: &[Claim<'a>]) -> Vec<(String, &'a [u64])> {
    let size = |record: &ClaimRecord| {
        record
            .states_per_depth
            .iter()
            .map(|&it| u128::from(it))
            .sum::<u128>()
    };
    let mut by_puzzle = BTreeMap::new();
    for Claim { first, .. } in claims
        .iter()
        .filter(|it| size(it.first) > 0 && it.first.depth.is_none())
    {
        let largest = by_puzzle.entry(&first.puzzle).or_insert(*first);
        if size(first) > size(largest) {
            *largest = first;
        }
    }
    let label = |it: &ClaimRecord| format!("{} {}, to {}", it.puzzle, it.variant, it.target);
    by_puzzle
        .into_values()
        .map(|it| (label(it), &it.states_per_depth[..]))
        .collect()
}

/// For each of those, how many states are within the median depth, and within half of it.
pub(crate) fn median_depths(claims: &[Claim]) -> String {
    let row = |(label, counts): (String, &[u64])| {
        let add = |sum: &mut u64, states: &u64| {
            *sum = sum.saturating_add(*states);
            Some(*sum)
        };
        let within: Vec<_> = counts.iter().scan(0, add).collect();
        let half = within[within.len() - 1].div_ceil(2);
        let median = within.partition_point(|&states| states < half);
        vec![
            text(&label),
            median.to_string(),
            count(within[median]),
            count(within[median.div_ceil(2)]),
        ]
    };
    let header = [
        "Puzzle",
        "Median depth",
        "States within it",
        "States within half of it",
    ];
    table(&header, depths(claims).into_iter().map(row))
}

//! The tables that the records of `verify` give.

use std::collections::{BTreeMap, HashMap};

use fewest_records::units::{count, counted, percent, ratio};
use fewest_records::{ClaimKind, ClaimRecord, Coverage, Standings};

use crate::markdown::{name, or_none, table, text};

/// The rows of one claim on one variant.
pub(crate) struct Claim<'a> {
    first: &'a ClaimRecord,
    /// A target that was checked twice counts once: by a check that refutes, else by the wider.
    by_target: BTreeMap<&'a str, &'a ClaimRecord>,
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
        if (record.wrong > 0, record.pairs) > (kept.wrong > 0, kept.pairs) {
            *kept = record;
        }
    }
    claims
}

impl Claim<'_> {
    fn sum(&self, figure: fn(&ClaimRecord) -> u64) -> u64 {
        self.by_target
            .values()
            .fold(0, |sum, it| sum.saturating_add(figure(it)))
    }

    fn cells(&self) -> Vec<String> {
        let (pairs, wrong) = (self.sum(|it| it.pairs), self.sum(|it| it.wrong));
        let rows = self.by_target.values();
        let is_whole = rows.clone().all(|it| it.coverage == Coverage::Exhaustive);
        let all = if self.first.kind == ClaimKind::Heuristic {
            "all states"
        } else {
            "all starts"
        };
        let targets = counted(rows.len() as u64, "target");
        let smallest = rows.filter(|it| it.wrong > 0).min_by_key(|it| it.optimal);
        let example = smallest.map(|it| {
            let found = it
                .found
                .map_or("none".to_owned(), |moves| moves.to_string());
            format!(
                "{}: {found} for {}",
                text(&it.counterexample),
                it.optimal.unwrap_or(0)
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
            format!("{} of {targets}", if is_whole { all } else { "a sample" }),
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
            let (naive, pruned) = (race.entrant("naive")?, race.entrant(strategy)?);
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

/// The claims of one kind. Rules get the work that they save.
pub(crate) fn of_kind(claims: &[Claim], kind: ClaimKind, races: &[&Standings]) -> String {
    let unit = if kind == ClaimKind::Heuristic {
        "States"
    } else {
        "Pairs"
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
    let row = |claim: &Claim| {
        let mut cells = claim.cells();
        cells.extend((kind == ClaimKind::Rule).then(|| or_none(claim.work_saved(races))));
        cells
    };
    table(
        &header,
        claims.iter().filter(|it| it.first.kind == kind).map(row),
    )
}

/// One sentence on each rule that a strategy uses, from its widest check on each puzzle.
pub(crate) fn findings(claims: &[Claim]) -> String {
    let rules = || {
        claims
            .iter()
            .filter(|it| it.first.kind == ClaimKind::Rule && !it.first.strategy.is_empty())
    };
    let sentence = |claim: &Claim| {
        let ClaimRecord {
            puzzle,
            variant,
            claim: rule,
            strategy,
            ..
        } = claim.first;
        let mut namesakes =
            rules().filter(|it| (&it.first.puzzle, &it.first.claim) == (puzzle, rule));
        let (pairs, wrong) = (claim.sum(|it| it.pairs), claim.sum(|it| it.wrong));
        let share = if wrong == 0 {
            "none".to_owned()
        } else {
            percent(wrong, pairs)
        };
        let (rule, strategy, place) = (
            name(rule),
            name(strategy),
            text(&format!("{puzzle} {variant}")),
        );
        namesakes.all(|it| it.sum(|it| it.pairs) <= pairs).then(|| {
            format!(
                "- The rule {rule} of {strategy} is wrong on {share} of {} pairs of {place}.",
                count(pairs)
            )
        })
    };
    rules().filter_map(sentence).collect::<Vec<_>>().join("\n")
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
    for Claim { first, .. } in claims.iter().filter(|it| size(it.first) > 0) {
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

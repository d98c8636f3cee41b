//! The tables that only some races have.

use fewest_records::units::{bytes, ratio, time};
use fewest_records::{DepthTable, Standing, Standings, Status};

use super::figures::{Column, strategy};
use crate::markdown::{blocks, name, or_none, table, text};

/// For a race that limits cut short: each entrant against the winner, on all that both finished.
/// The instances that every entrant finished are only the easiest.
pub(crate) fn beside_the_winner(race: &Standings) -> String {
    let winner = race.winner();
    let row = |entrant: &Standing| {
        let own = entrant.averages(winner.as_slice());
        let winners = winner.and_then(|it| it.averages(&[entrant]));
        let cell = |column: Column| column.cell(race, entrant, own);
        vec![
            strategy(entrant, winner),
            cell(Column::Answers),
            entrant.finished().to_string(),
            cell(Column::Mean),
            or_none(winners.map(|it| time(it.mean_ns))),
            cell(Column::Memory),
            cell(Column::Tables),
        ]
    };
    let header = [
        "Strategy",
        "Answers",
        "Finished",
        "Mean",
        "The winner's",
        Column::Memory.name(),
        "Tables",
    ];
    table(&header, race.entrants.iter().map(row))
}

/// The textbook's table at a few evenly spaced depths.
pub(crate) fn by_some_depths(race: &Standings) -> String {
    const MOST_DEPTHS: usize = 8;
    let mut table = DepthTable::of(race);
    let stride = table.rows.len().div_ceil(MOST_DEPTHS).max(1);
    table.rows = table
        .rows
        .into_iter()
        .skip(stride - 1)
        .step_by(stride)
        .collect();
    in_parts(&table, &["Depth"])
}

/// The textbook's table at every depth.
pub(crate) fn by_depth(race: &Standings) -> String {
    in_parts(&DepthTable::of(race), &["Depth", "Instances"])
}

/// A table in as many parts as it takes to keep each narrow. Each begins with the `labels`.
fn in_parts(depths: &DepthTable, labels: &[&str]) -> String {
    const MOST_COLUMNS: usize = 8;
    let (lines, strategies) = (depths.text(), depths.columns.len());
    let parts = strategies.div_ceil(MOST_COLUMNS - labels.len());
    let width = strategies.div_ceil(parts);
    let part = |(index, columns): (usize, &[String])| {
        let names: Vec<_> = columns.iter().map(|it| name(it)).collect();
        let mut header = labels.to_vec();
        header.extend(names.iter().map(String::as_str));
        let row = |line: &Vec<String>| {
            let cells = &line[line.len() - strategies..];
            [
                &line[..labels.len()],
                &cells[index * width..][..names.len()],
            ]
            .concat()
        };
        table(&header, lines[1..].iter().map(row))
    };
    blocks(depths.columns.chunks(width).enumerate().map(part))
}

/// Where each strategy ran into a limit, if any did.
pub(crate) fn limits(race: &Standings) -> String {
    if race
        .entrants
        .iter()
        .all(|it| it.finished() == it.records().count())
    {
        return String::new();
    }
    let row = |entrant: &Standing| {
        let with = |status| entrant.records().filter(move |it| it.status == status);
        let stopped = entrant.records().filter(|it| !it.status.is_finished());
        let mut row = vec![
            name(&race.label(entrant)),
            or_none(
                with(Status::Solved)
                    .filter_map(|it| it.cost)
                    .max()
                    .map(|it| it.to_string()),
            ),
            or_none(
                stopped
                    .filter_map(|it| it.optimal)
                    .min()
                    .map(|it| it.to_string()),
            ),
        ];
        let limits = [
            Status::MemoryLimit,
            Status::TimeLimit,
            Status::ExpansionLimit,
        ];
        row.extend(limits.map(|limit| with(limit).count().to_string()));
        row
    };
    let header = [
        "Strategy",
        "Deepest solved",
        "Shallowest stopped",
        "Out of memory",
        "Out of time",
        "Out of expansions",
    ];
    table(&header, race.entrants.iter().map(row))
}

/// Each strategy's stores, against the fastest of them.
pub(crate) fn stores(race: &Standings) -> String {
    let row = |entrant: &Standing| {
        let rivals: Vec<_> = race.with_strategy(&entrant.first.strategy).collect();
        let own = entrant
            .averages(&rivals)
            .filter(|it| rivals.len() > 1 && it.expanded > 0.0)?;
        let means = rivals
            .iter()
            .filter_map(|it| it.averages(&rivals))
            .map(|it| it.mean_ns);
        Some(vec![
            name(&entrant.first.strategy),
            text(&entrant.first.store),
            own.instances.to_string(),
            time(own.mean_ns / own.expanded),
            ratio(own.mean_ns / means.fold(f64::INFINITY, f64::min)),
            or_none(own.peak_bytes.map(bytes)),
        ])
    };
    let header = [
        "Strategy",
        "Store",
        "Instances",
        "Per expansion",
        "Cost against the best",
        Column::Memory.name(),
    ];
    table(&header, race.entrants.iter().filter_map(row))
}

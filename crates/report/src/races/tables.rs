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

/// The textbook's table, in as many parts as it takes to keep each narrow.
pub(crate) fn by_depth(race: &Standings) -> String {
    const MOST_STRATEGIES: usize = 6;
    let lines = DepthTable::of(race).text();
    let part = |(index, strategies): (usize, &[String])| {
        let names: Vec<_> = strategies.iter().map(|it| name(it)).collect();
        let mut header = vec!["Depth", "Instances"];
        header.extend(names.iter().map(String::as_str));
        let row = |line: &Vec<String>| {
            let (labels, cells) = line.split_at(2);
            [labels, &cells[index * MOST_STRATEGIES..][..names.len()]].concat()
        };
        table(&header, lines[1..].iter().map(row))
    };
    blocks(lines[0][2..].chunks(MOST_STRATEGIES).enumerate().map(part))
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
                    .filter_map(|it| it.moves)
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

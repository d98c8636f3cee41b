//! A table with a row for each entrant, and a choice of columns.

use fewest_records::units::{bytes, count, ratio, rounded, time};
use fewest_records::{Averages, Standing, Standings};

use crate::markdown::{name, or_none, table, text};

/// A figure of an entrant. Averages are over the instances that all finished.
#[derive(Clone, Copy)]
pub(crate) enum Column {
    Store,
    Answers,
    Finished,
    Median,
    GeometricMean,
    Spread,
    Mean,
    SpeedUp,
    Expanded,
    Generated,
    PerExpansion,
    Branching,
    Memory,
    Tables,
}

impl Column {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Store => "Store",
            Self::Answers => "Answers",
            Self::Finished => "Finished",
            Self::Median => "Median",
            Self::GeometricMean => "Geometric mean",
            Self::Spread => "10% to 90%",
            Self::Mean => "Mean",
            Self::SpeedUp => "Speed-up",
            Self::Expanded => "Expanded",
            Self::Generated => "Generated",
            Self::PerExpansion => "Per expansion",
            Self::Branching => "Branching",
            Self::Memory => "Max memory",
            Self::Tables => "Tables",
        }
    }

    pub(super) fn cell(
        self,
        race: &Standings,
        entrant: &Standing,
        averages: Option<Averages>,
    ) -> String {
        let searched = averages.filter(|it| it.expanded > 0.0);
        let percentiles = averages.map(|it| it.percentiles_ns.map(time));
        or_none(match self {
            Self::Store => Some(text(&entrant.first.store)).filter(|it| !it.is_empty()),
            Self::Answers => Some(entrant.verdict()),
            Self::Finished => Some(format!("{} of {}", entrant.finished(), race.instances)),
            Self::Median => percentiles.map(|[_, median, _]| median),
            Self::GeometricMean => averages.map(|it| time(it.geometric_ns)),
            Self::Spread => percentiles.map(|[low, _, high]| format!("{low} to {high}")),
            Self::Mean => averages.map(|it| time(it.mean_ns)),
            Self::SpeedUp => race.speed_up(entrant).map(ratio),
            Self::Expanded => averages.map(|it| count(it.expanded.round() as u64)),
            Self::Generated => averages.map(|it| count(it.generated.round() as u64)),
            Self::PerExpansion => searched.map(|it| time(it.mean_ns / it.expanded)),
            Self::Branching => averages.and_then(|it| it.branching).map(rounded),
            Self::Memory => averages.and_then(|it| it.peak_bytes).map(bytes),
            Self::Tables => entrant.setup_ns().map(|nanos| time(nanos as f64)),
        })
    }
}

/// An entrant's strategy, in bold if it is the `winner`, and its threads if it has several.
pub(super) fn strategy(entrant: &Standing, winner: Option<&Standing>) -> String {
    let mut cell = name(&entrant.first.strategy);
    if winner.is_some_and(|it| std::ptr::eq(it.first, entrant.first)) {
        cell = format!("**{cell}**");
    }
    match entrant.first.threads {
        0 | 1 => cell,
        threads => format!("{cell}, {threads} threads"),
    }
}

/// The strategies, and these `columns` after them.
pub(crate) fn figures(race: &Standings, columns: &[Column]) -> String {
    let winner = race.winner();
    let row = |entrant: &Standing| {
        let averages = race.averages(entrant);
        let mut row = vec![strategy(entrant, winner)];
        row.extend(columns.iter().map(|it| it.cell(race, entrant, averages)));
        row
    };
    let mut header = vec!["Strategy"];
    header.extend(columns.iter().map(|it| it.name()));
    table(&header, race.entrants.iter().map(row))
}

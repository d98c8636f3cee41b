//! The tables that the records of `compare` give.

use fewest_records::units::{bytes, count, counted, ratio, rounded, time};
use fewest_records::{Record, Standing, Standings, Status};

use crate::markdown::{NONE, name, or_none, table, text};

/// A peer's strategy is named for the one of ours that it is compared with, after this.
const PEER: &str = "pathfinding-";

/// What a race is there to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Strategies,
    Stores,
    Peer,
}

pub(crate) fn purpose(race: &Standings) -> Purpose {
    let mut entrants = race.entrants.iter();
    if entrants
        .clone()
        .any(|it| it.first.strategy.starts_with(PEER))
    {
        Purpose::Peer
    } else if entrants.any(|it| with_strategy(race, &it.first.strategy).count() > 1) {
        Purpose::Stores
    } else {
        Purpose::Strategies
    }
}

fn with_strategy<'a>(
    race: &'a Standings,
    strategy: &'a str,
) -> impl Iterator<Item = &'a Standing<'a>> {
    race.entrants
        .iter()
        .filter(move |it| it.first.strategy == strategy)
}

/// The puzzle, its variant and the suite, as plain text.
pub(crate) fn title(race: &Standings) -> String {
    let Record {
        puzzle,
        variant,
        suite,
        ..
    } = race.first;
    format!("{puzzle} {variant}, suite {suite}")
}

/// The size of a race, and the instances behind its averages.
pub(crate) fn scope(race: &Standings) -> String {
    let common = race
        .averages(&race.entrants[0])
        .map_or(0, |it| it.instances);
    let goal = match &*race.first.goal {
        "" => String::new(),
        goal => format!(" with the goal {}", text(goal)),
    };
    let instances = counted(race.instances as u64, "instance");
    format!("{instances}{goal}. Averages are over the {common} that every strategy finished.")
}

/// Which strategy to use, and why.
pub(crate) fn advice(race: &Standings) -> String {
    let title = text(&title(race));
    let Some(winner) = race.winner() else {
        return format!("- **{title}**: no strategy can be trusted here.");
    };
    let describe = |entrant: &Standing| {
        let own = entrant.averages(&[]).map(|it| time(it.mean_ns));
        let setup = entrant
            .setup_ns()
            .map(|ns| format!(", after {} for its tables", time(ns as f64)));
        format!(
            "{}{} finished {} of {} in {} each{}",
            name(&entrant.first.strategy),
            if entrant.verdict() == "unchecked" {
                ", which nothing checked,"
            } else {
                ""
            },
            entrant.finished(),
            race.instances,
            or_none(own),
            setup.unwrap_or_default()
        )
    };
    let plain = race
        .best(|it| it.setup_ns().is_none())
        .filter(|_| winner.setup_ns().is_some());
    let plain = plain.map(|it| format!(" With no tables, {}.", describe(it)));
    format!(
        "- **{title}**: {}.{}",
        describe(winner),
        plain.unwrap_or_default()
    )
}

const COLUMNS: [&str; 14] = [
    "Strategy",
    "Store",
    "Answers",
    "Finished",
    "Median",
    "Geometric mean",
    "10% to 90%",
    "Mean",
    "Speed-up",
    "Expanded",
    "Per expansion",
    "Branching",
    "Peak memory",
    "Tables",
];

fn row(race: &Standings, entrant: &Standing) -> [String; 14] {
    let (first, averages) = (entrant.first, race.averages(entrant));
    let is_winner = race
        .winner()
        .is_some_and(|it| std::ptr::eq(it.first, first));
    let strategy = name(&first.strategy);
    let threads = if first.threads > 1 {
        format!(", {} threads", first.threads)
    } else {
        String::new()
    };
    let searched = averages.filter(|it| it.expanded > 0.0);
    [
        if is_winner {
            format!("**{strategy}**{threads}")
        } else {
            strategy + &threads
        },
        if first.store.is_empty() {
            NONE.to_owned()
        } else {
            text(&first.store)
        },
        entrant.verdict(),
        format!("{} of {}", entrant.finished(), race.instances),
        or_none(averages.map(|it| time(it.percentiles_ns[1]))),
        or_none(averages.map(|it| time(it.geometric_ns))),
        or_none(averages.map(|it| {
            format!(
                "{} to {}",
                time(it.percentiles_ns[0]),
                time(it.percentiles_ns[2])
            )
        })),
        or_none(averages.map(|it| time(it.mean_ns))),
        or_none(race.speed_up(entrant).map(ratio)),
        or_none(averages.map(|it| count(it.expanded.round() as u64))),
        or_none(searched.map(|it| time(it.mean_ns / it.expanded))),
        or_none(averages.and_then(|it| it.branching).map(rounded)),
        or_none(averages.and_then(|it| it.peak_bytes).map(bytes)),
        or_none(entrant.setup_ns().map(|ns| time(ns as f64))),
    ]
}

pub(crate) fn headline(race: &Standings) -> String {
    table(
        &COLUMNS,
        race.entrants.iter().map(|it| row(race, it).to_vec()),
    )
}

/// The headline in the few columns that a front page has room for.
pub(crate) fn short_headline(race: &Standings) -> String {
    const KEPT: [usize; 6] = [0, 2, 7, 8, 9, 12];
    let short = |entrant| {
        let row = row(race, entrant);
        KEPT.map(|column| row[column].clone()).to_vec()
    };
    table(
        &KEPT.map(|column| COLUMNS[column]),
        race.entrants.iter().map(short),
    )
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
            name(&entrant.first.strategy),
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
        let rivals: Vec<_> = with_strategy(race, &entrant.first.strategy).collect();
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
        "Peak memory",
    ];
    table(&header, race.entrants.iter().filter_map(row))
}

/// Each of our strategies beside the peer's, over all the races.
pub(crate) fn peer<'a>(races: impl Iterator<Item = &'a Standings<'a>>) -> String {
    let row = |race: &Standings, peer: &Standing| {
        let ours = race.entrant(peer.first.strategy.strip_prefix(PEER)?)?;
        let (a, b) = (ours.averages(&[peer])?, peer.averages(&[ours])?);
        let is_right = ours.wrong() + peer.wrong() == 0;
        Some(vec![
            text(&format!("{} {}", race.first.puzzle, race.first.variant)),
            name(&ours.first.strategy),
            a.instances.to_string(),
            time(a.mean_ns),
            time(b.mean_ns),
            if is_right {
                format!("**{}**", ratio(b.mean_ns / a.mean_ns))
            } else {
                "WRONG".to_owned()
            },
            or_none(a.peak_bytes.map(bytes)),
            or_none(b.peak_bytes.map(bytes)),
        ])
    };
    let header = [
        "Puzzle",
        "Strategy",
        "Instances",
        "Mean time",
        "The peer's",
        "Speed-up",
        "Peak memory",
        "The peer's",
    ];
    table(
        &header,
        races.flat_map(|race| race.entrants.iter().filter_map(move |it| row(race, it))),
    )
}

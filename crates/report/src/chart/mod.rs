//! What each chart shows. A chart with nothing to show is `None`.

mod look;
mod plot;

use std::collections::BTreeMap;

use fewest_core::Error;
use fewest_records::{Record, Standing, Standings, Status, units};

use self::look::Look;
use self::plot::{Axis, Plot, Series};
use crate::races::{Purpose, purpose, title};

type Chart = Result<Option<String>, Error>;

const DEPTH: Axis = Axis::linear("fewest moves");

fn label(entrant: &Standing) -> String {
    let mark = if entrant.first.promises_optimum {
        ""
    } else {
        " (known wrong)"
    };
    format!("{}{mark}", entrant.first.strategy)
}

/// A line for each strategy through the geometric mean of a figure at each depth.
fn by_depth(race: &Standings, what: &str, y: Axis, figure: fn(&Record) -> u64) -> Chart {
    let line = |entrant: &Standing| {
        let mut logs = BTreeMap::<u32, Vec<f64>>::new();
        for record in entrant
            .records()
            .filter(|it| it.status == Status::Solved && figure(it) > 0)
        {
            if let Some(depth) = record.optimal.or(record.moves).filter(|&depth| depth > 0) {
                logs.entry(depth)
                    .or_default()
                    .push((figure(record) as f64).ln());
            }
        }
        let point = |(depth, logs): (u32, Vec<f64>)| {
            (
                f64::from(depth),
                (logs.iter().sum::<f64>() / logs.len() as f64).exp(),
            )
        };
        Series::line(
            if purpose(race) == Purpose::Stores {
                format!("{} {}", label(entrant), entrant.first.store)
            } else {
                label(entrant)
            },
            Look::of(entrant.first),
            logs.into_iter().map(point).collect(),
        )
    };
    Plot::new(
        format!("{what}: {}", title(race)),
        DEPTH,
        y,
        race.entrants.iter().map(line),
    )
    .svg()
}

pub(crate) fn time(race: &Standings) -> Chart {
    by_depth(race, "Time", Axis::log("time", units::time), |it| {
        it.time_ns
    })
}

pub(crate) fn expanded(race: &Standings) -> Chart {
    by_depth(race, "Expansions", Axis::count("states expanded"), |it| {
        it.expanded
    })
}

pub(crate) fn memory(race: &Standings) -> Chart {
    let decimal = |bytes: f64| match bytes {
        ..999.5 => format!("{bytes:.0} B"),
        ..999_500.0 => format!("{:.0} kB", bytes / 1e3),
        _ => format!("{} MB", units::count((bytes / 1e6).round() as u64)),
    };
    by_depth(
        race,
        "Peak memory",
        Axis::log("peak memory", decimal),
        |it| it.peak_bytes.unwrap_or(0),
    )
}

/// The best strategy that searches, against the most familiar other one, instance by instance.
pub(crate) fn duel(race: &Standings) -> Chart {
    let Some(best) = race.best(|it| it.records().any(|it| it.expanded > 0)) else {
        return Ok(None);
    };
    let familiar = ["astar", "bidir", "naive"]
        .into_iter()
        .filter_map(|name| race.entrant(name));
    let mut others = familiar.chain(&race.entrants);
    let Some(other) = others.find(|it| it.first.strategy != best.first.strategy) else {
        return Ok(None);
    };
    let time = |it: &Record| {
        if it.status.is_finished() {
            it.time_ns.max(1) as f64
        } else {
            f64::INFINITY
        }
    };
    let points = other.beside(best).map(|(x, y)| (time(x), time(y)));
    let (finished, stopped) = points.partition(|(x, y)| x.is_finite() && y.is_finite());
    let series = [
        Series::dots("both finished".to_owned(), Look::of(best.first), finished),
        Series::dots("stopped: at the edge".to_owned(), Look::STOPPED, stopped),
    ];
    let (x, y) = (
        format!("time of {}", label(other)),
        format!("time of {}", label(best)),
    );
    let (x, y) = (Axis::log(&x, units::time), Axis::log(&y, units::time));
    Plot::new(format!("Per instance: {}", title(race)), x, y, series)
        .with_diagonal()
        .svg()
}

pub(crate) fn depths(spaces: &[(String, &[u64])]) -> Chart {
    let line = |(index, (label, counts)): (usize, &(String, &[u64]))| {
        let points = (0..).zip(*counts).filter(|it| *it.1 > 0);
        let points = points.map(|(depth, &count)| (f64::from(depth), count as f64));
        Series::line(label.clone(), Look::neutral(index), points.collect())
    };
    let lines = spaces.iter().enumerate().map(line);
    Plot::new(
        "States at each distance from the goal".to_owned(),
        DEPTH,
        Axis::count("states"),
        lines,
    )
    .svg()
}

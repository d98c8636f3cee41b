//! What each chart shows. A chart with nothing to show is `None`.

mod look;
mod plot;

use std::collections::BTreeMap;

use fewest_core::Error;
use fewest_records::{Record, Standing, Standings, Status, units};

use self::look::Look;
use self::plot::{Axis, Plot, Series};

type Chart = Result<Option<String>, Error>;

const DEPTH: Axis = Axis::linear("fewest moves");

fn label(race: &Standings, entrant: &Standing) -> String {
    let mark = if entrant.first.promises_nothing() {
        " (known wrong)"
    } else {
        ""
    };
    format!("{}{mark}", race.label(entrant))
}

/// A line for each strategy through the geometric mean of a figure at each depth.
fn by_depth(race: &Standings, what: &str, y: Axis, figure: fn(&Record) -> u64) -> Chart {
    let line = |(entrant, look): (&Standing, Look)| {
        let mut logs = BTreeMap::<u32, Vec<f64>>::new();
        for record in entrant
            .records()
            .filter(|it| it.status == Status::Solved && figure(it) > 0)
        {
            if let Some(depth) = record.optimal.or(record.cost).filter(|&depth| depth > 0) {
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
        let points = logs.into_iter().map(point).collect();
        Series::line(label(race, entrant), look, points)
    };
    Plot::new(
        format!("{what}: {}", race.title()),
        if race.has_costs() {
            Axis::linear("least cost")
        } else {
            DEPTH
        },
        y,
        race.entrants.iter().zip(Look::of(race)).map(line),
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

/// The best strategy that searches, against the next best, instance by instance.
pub(crate) fn duel(race: &Standings) -> Chart {
    let searches = |it: &Standing| it.records().any(|it| it.expanded > 0);
    let Some(best) = race.best(searches) else {
        return Ok(None);
    };
    let is_other = |it: &Standing| it.first.strategy != best.first.strategy;
    let next = race.best(|it| searches(it) && is_other(it));
    let Some(other) = next.or_else(|| race.entrants.iter().find(|it| is_other(it))) else {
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
        Series::dots("both finished".to_owned(), Look::FINISHED, finished),
        Series::dots("stopped: at the edge".to_owned(), Look::STOPPED, stopped),
    ];
    let (x, y) = (
        format!("time of {}", label(race, other)),
        format!("time of {}", label(race, best)),
    );
    let (x, y) = (Axis::log(&x, units::time), Axis::log(&y, units::time));
    Plot::new(format!("Per instance: {}", race.title()), x, y, series)
        .with_diagonal()
        .svg()
}

pub(crate) fn depths(spaces: &[(String, &[u64])]) -> Chart {
    let line = |((label, counts), look): (&(String, &[u64]), Look)| {
        let points = (0..).zip(*counts).filter(|it| *it.1 > 0);
        let points = points.map(|(depth, &count)| (f64::from(depth), count as f64));
        Series::line(label.clone(), look, points.collect())
    };
    let lines = spaces.iter().zip(Look::all()).map(line);
    Plot::new(
        "States at each distance from the goal".to_owned(),
        DEPTH,
        Axis::count("states"),
        lines,
    )
    .svg()
}

//! What `compare` prints.

use fewest_core::units::{bytes, count, counted, ratio, time};
use fewest_harness::compare::{Blame, Raced};
use fewest_records::{DepthTable, Promise, Record, Standing, Standings, Verdict};

use super::output::{Colour, Out, Result, printable, table};

fn answer(record: &Record) -> String {
    record
        .cost
        .map_or(record.status.to_string(), |moves| moves.to_string())
}

/// An instance on which the cross-check failed, and every answer to it.
pub(super) fn failure(raced: &Raced, blame: Blame, out: &mut Out) -> Result<()> {
    let Raced {
        instance, records, ..
    } = raced;
    let (puzzle, given) = (instance.problem().name(), instance.claimed());
    let cause = match (blame, given, records.first().and_then(|it| it.optimal)) {
        (Blame::Source(found), Some(given), _) => {
            let proof = found.map_or("it cannot reach the goal".to_owned(), |moves| {
                format!("a path of {moves} replays")
            });
            format!(": the input says {given}, but {proof}; correct the input, or check its goal")
        }
        (_, Some(given), _) => format!(": the suite {} says {given}", records[0].suite),
        (_, None, Some(moves)) => format!(": the shortest path that replays takes {moves}"),
        (_, None, None) => String::new(),
    };

    out.coloured(
        Some(Colour::Red),
        &printable(format!("WRONG on {puzzle} {instance}{cause}"), &[]),
    )?;

    let row = |it: &Record| {
        vec![
            it.strategy.clone(),
            it.store.clone(),
            answer(it),
            it.verdict.to_string(),
        ]
    };
    out.line(table(4, records.iter().map(row)).join("\n") + "\n")
}

pub(super) fn print(race: &Standings, out: &mut Out) -> Result<()> {
    let title = printable(race.description(), &[]);
    out.line(format!(
        "{title}: {}\n",
        counted(race.instances as u64, "instance")
    ))?;
    if race.is_by_depth() {
        out.line(table(0, DepthTable::of(race).text()).join("\n"))?;
        out.line(format!("\n  {}", DepthTable::CAPTION))?;
    } else {
        averages(race, out)?;
    }
    smallest_faults(race, out)?;
    out.line("")
}

fn averages(race: &Standings, out: &mut Out) -> Result<()> {
    let header = [
        "strategy",
        "store",
        "answers",
        "finished",
        "time",
        "speed-up",
        "expanded",
        "peak memory",
        "tables",
    ];
    let row = |entrant: &Standing| {
        let averages = race.averages(entrant);
        let cells = [
            Some(entrant.first.strategy.clone()),
            Some(entrant.first.store.clone()).filter(|it| !it.is_empty()),
            Some(entrant.verdict()),
            Some(entrant.finished().to_string()),
            averages.map(|it| time(it.mean_ns)),
            race.speed_up(entrant).map(ratio),
            averages.map(|it| count(it.expanded.round() as u64)),
            averages.and_then(|it| it.peak_bytes).map(bytes),
            entrant.setup_ns().map(|ns| time(ns as f64)),
        ];
        cells.map(|cell| cell.unwrap_or("-".to_owned())).to_vec()
    };
    let rows = [header.map(String::from).to_vec()]
        .into_iter()
        .chain(race.entrants.iter().map(row));
    let colour = |it: &Standing| match (it.is_trusted(), it.first.promises_optimum) {
        (true, _) => None,
        (false, true) => Some(Colour::Red),
        (false, false) if !it.first.promises_nothing() => (it.wrong() > 0).then_some(Colour::Red),
        (false, false) => Some(Colour::Yellow),
    };
    let colours = [None].into_iter().chain(race.entrants.iter().map(colour));
    for (line, colour) in table(3, rows).iter().zip(colours) {
        out.coloured(colour, line)?;
    }

    let baseline = race
        .baseline()
        .map(|it| format!(", and speed-up is over {}", it.first.strategy));
    let (common, baseline) = (race.common(), baseline.unwrap_or_default());
    out.line(format!(
        "\n  Over the {common} that all finished: time and expanded are means{baseline}."
    ))
}

/// For each strategy that misses the optimum and may, the shallowest instance that shows it.
fn smallest_faults(race: &Standings, out: &mut Out) -> Result<()> {
    for entrant in &race.entrants {
        let known_wrong = entrant
            .records()
            .filter(|it| matches!(it.verdict, Verdict::KnownWrong | Verdict::Longer));
        if let Some(it) = known_wrong.min_by_key(|it| it.optimal) {
            let optimal = it
                .optimal
                .map_or("unsolvable".to_owned(), |moves| moves.to_string());
            let counts = if it.promise == Some(Promise::FewestMoves) {
                " counts moves, and"
            } else {
                ""
            };
            let least = if race.has_costs() {
                "least cost"
            } else {
                "fewest"
            };
            out.line(format!(
                "  {}{counts} answers {} for {}, where the {least} is {optimal}.",
                it.strategy,
                answer(it),
                it.instance
            ))?;
        }
    }
    Ok(())
}

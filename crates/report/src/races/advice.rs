//! Which strategy to use, in a sentence or two.

use fewest_records::units::{count, time};
use fewest_records::{Standing, Standings, Verdict};

use crate::markdown::{name, or_none, text};

/// The winner, and the best with no tables if the winner has some.
pub(crate) fn advice(race: &Standings) -> String {
    let title = text(&race.title());
    let Some(winner) = race.winner() else {
        return format!("- **{title}**: no strategy can be trusted here.");
    };
    let plain = race.best(|it| it.setup_ns().is_none());
    let plain = plain.filter(|_| winner.setup_ns().is_some());
    // Two means compare only if they are over the same instances.
    let both: Vec<_> = plain.into_iter().chain([winner]).collect();
    let mean = |it: &Standing| or_none(it.averages(&both).map(|it| time(it.mean_ns)));
    let shared = winner.averages(&both).map_or(0, |it| it.instances);
    let is_even = shared == winner.finished();

    let describe = |entrant: &Standing| {
        let mut words = vec![name(&entrant.first.strategy)];
        if entrant.records().all(|it| it.verdict == Verdict::Unchecked) {
            words.push(", which nothing checked,".to_owned());
        }
        let finished = count(entrant.finished() as u64);
        words.push(format!(
            " finished {finished} of {}",
            count(race.instances as u64)
        ));
        words.extend(is_even.then(|| format!(" in {} each", mean(entrant))));
        let setup = entrant.setup_ns().map(|nanos| time(nanos as f64));
        words.extend(setup.map(|it| format!(", after {it} for its tables")));
        words.concat()
    };
    let mut sentences = vec![format!("- **{title}**: {}.", describe(winner))];
    if let Some(plain) = plain {
        sentences.push(format!("With no tables, {}.", describe(plain)));
        if !is_even && shared > 0 {
            let (shared, first, second) = (count(shared as u64), mean(winner), mean(plain));
            sentences.push(format!(
                "On the {shared} that both finished, their means are {first} and {second}."
            ));
        }
    }
    sentences.join(" ")
}

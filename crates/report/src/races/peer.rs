//! Our strategies against another library's.

use fewest_records::units::{bytes, ratio, time};
use fewest_records::{Averages, Standing, Standings};

use crate::markdown::{name, or_none, table, text};

/// The store that is most like a peer's: a hash table with a fast hasher.
const HASH_TABLE: &str = "fx";

/// The peers' libraries. A peer's name is its library's, and then perhaps that of its counterpart.
pub(crate) fn libraries(races: &[&Standings]) -> String {
    let library = |entrant: &Standing| {
        let (strategy, ours) = (&entrant.first.strategy, entrant.first.peer_of.as_ref()?);
        strategy.split(&format!("-{ours}")).next().map(name)
    };
    let entrants = races.iter().flat_map(|it| &it.entrants);
    let mut names: Vec<_> = entrants.filter_map(library).collect();
    names.sort();
    names.dedup();
    names.join(", ")
}

/// Each peer beside its counterpart, over all the races.
pub(crate) fn peer(races: &[&Standings]) -> String {
    let header = [
        "Puzzle",
        "Strategy",
        "Instances",
        "Mean",
        "The peer's",
        "Speed-up",
        "On a hash table",
        "Max memory, and the peer's",
    ];
    let rows = races
        .iter()
        .flat_map(|race| race.entrants.iter().flat_map(|it| rows(race, it)));
    table(&header, rows)
}

/// A row for the peer's counterpart, and for each form of it, as `naive-bitwise` is of `naive`.
fn rows(race: &Standings, peer: &Standing) -> Vec<Vec<String>> {
    let Some(counterpart) = &peer.first.peer_of else {
        return Vec::new();
    };
    let prefix = format!("{counterpart}-");
    let strategies = race.entrants.iter().map(|it| &it.first.strategy);
    let mut ours: Vec<_> = strategies.filter(|it| it.starts_with(&prefix)).collect();
    ours.dedup();
    let ours = [counterpart].into_iter().chain(ours);
    ours.filter_map(|it| row(race, it, peer)).collect()
}

fn row(race: &Standings, strategy: &str, peer: &Standing) -> Option<Vec<String>> {
    let on_store = |is_hashed| {
        let mut entrants = race.with_strategy(strategy);
        entrants.find(|it| (it.first.store == HASH_TABLE) == is_hashed)
    };
    let hashed = on_store(true);
    let ours = on_store(false).or(hashed)?;
    let all: Vec<_> = [ours, peer].into_iter().chain(hashed).collect();
    let (own, theirs) = (ours.averages(&all)?, peer.averages(&all)?);
    let speed_up = |entrant: &Standing| {
        if entrant.wrong() + peer.wrong() > 0 {
            return "WRONG".to_owned();
        }
        or_none(
            entrant
                .averages(&all)
                .map(|it| ratio(theirs.mean_ns / it.mean_ns)),
        )
    };
    let memory = |it: Averages| or_none(it.peak_bytes.map(bytes));
    Some(vec![
        text(&format!("{} {}", race.first.puzzle, race.first.variant)),
        name(strategy),
        own.instances.to_string(),
        time(own.mean_ns),
        time(theirs.mean_ns),
        format!("**{}**", speed_up(ours)),
        or_none(hashed.map(speed_up)),
        format!("{}, {}", memory(own), memory(theirs)),
    ])
}

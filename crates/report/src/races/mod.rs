//! The text and tables that the records of `compare` give.

mod advice;
mod figures;
mod peer;
mod tables;

use fewest_records::Standings;
use fewest_records::units::{count, counted};

pub(crate) use self::advice::advice;
pub(crate) use self::figures::{Column, figures};
pub(crate) use self::peer::{libraries, peer};
pub(crate) use self::tables::{beside_the_winner, by_depth, by_some_depths, limits, stores};
use crate::markdown::text;

/// What a race is there to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Strategies,
    Depths,
    Stores,
    Peer,
}

pub(crate) fn purpose(race: &Standings) -> Purpose {
    let records = || race.entrants.iter().map(|it| it.first);
    if records().any(|it| it.peer_of.is_some()) {
        Purpose::Peer
    } else if race.is_by_depth() {
        Purpose::Depths
    } else if records().any(|it| race.with_strategy(&it.strategy).count() > 1) {
        Purpose::Stores
    } else {
        Purpose::Strategies
    }
}

/// Whether every entrant finished every instance.
pub(crate) fn is_whole(race: &Standings) -> bool {
    race.common() == race.instances
}

pub(crate) fn heading(race: &Standings) -> String {
    format!("### {}", text(&race.title()))
}

/// How many instances there are, and their goal if they have just one.
pub(crate) fn size(race: &Standings) -> String {
    let instances = counted(race.instances as u64, "instance");
    if race.goals > 1 || race.first.goal.is_empty() {
        format!("{instances}.")
    } else {
        format!("{instances} with the goal {}.", text(&race.first.goal))
    }
}

/// The size of a race, and the instances behind its averages.
pub(crate) fn scope(race: &Standings) -> String {
    if is_whole(race) {
        return size(race);
    }
    let (size, common) = (size(race), count(race.common() as u64));
    format!("{size} Averages are over the {common} that every strategy finished.")
}

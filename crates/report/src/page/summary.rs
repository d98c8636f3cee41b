//! `README.md`: the results that a reader can take in.

use fewest_records::{ClaimKind, DepthTable, Standings};

use super::contents::{COLUMNS, Contents, DETAILS, HASH_TABLE, MOST_FEATURED};
use super::gallery::Images;
use crate::claims;
use crate::markdown::{blocks, list, section};
use crate::races::{self, Column, Purpose};

pub(super) const NO_ROWS: &str = "The files have no rows.";

const WINNER: &str = "The winner, in bold, is the fastest that promises the optimum and was never \
wrong, among those that finished the most.";

const LIMITED: &str = "Each row's two means are over the instances that both it and the winner \
finished.";

pub(super) fn page(contents: &Contents) -> String {
    let advice: Vec<_> = contents
        .featured(false)
        .map(|it| races::advice(it.0))
        .collect();
    let peers = contents.with(Purpose::Peer);
    let against = format!("## Against {}\n\n{HASH_TABLE}", races::libraries(&peers));
    let all: Vec<_> = contents.races.iter().map(|it| &it.1).collect();
    let widest = claims::widest(&contents.claims);
    // Other claims are in the details, unless they are all that there is to show.
    let has_rules = widest.iter().any(|it| it.kind() == ClaimKind::Rule);
    let kinds = if has_rules {
        &claims::KINDS[..1]
    } else {
        &claims::KINDS
    };
    blocks([
        "# Results".to_owned(),
        introduction(contents),
        section("## Which strategy to use", &advice.join("\n")),
        section(
            &format!("## Strategies\n\n{WINNER} {COLUMNS}"),
            &blocks(contents.featured(false).map(strategies)),
        ),
        section(
            &format!("## By depth\n\n{}", DepthTable::CAPTION),
            &blocks(contents.featured(true).map(by_depth)),
        ),
        section(&against, &races::peer(&peers)),
        blocks(
            kinds
                .iter()
                .map(|&kind| claims::of_kind(&widest, kind, &all)),
        ),
        section("## How it was measured", &list(&contents.facts)),
    ])
}

fn introduction(contents: &Contents) -> String {
    if contents.sources.iter().all(|it| it.rows() == 0) {
        return NO_ROWS.to_owned();
    }
    let link = format!("[The details]({DETAILS}) have every figure, chart and check.");
    if contents.has_more() {
        format!("{link} Only the first {MOST_FEATURED} races are shown here, and have charts.")
    } else {
        link
    }
}

fn strategies((race, images): (&Standings, &Images)) -> String {
    use Column::{Answers, Finished, Mean, Memory, SpeedUp, Store, Tables};
    let (scope, table) = if races::is_whole(race) || races::purpose(race) == Purpose::Stores {
        let columns = [Store, Answers, Finished, Mean, SpeedUp, Memory, Tables];
        (races::scope(race), races::figures(race, &columns))
    } else {
        (
            format!("{} {LIMITED}", races::size(race)),
            races::beside_the_winner(race),
        )
    };
    blocks([races::heading(race), scope, table, images.first.clone()])
}

fn by_depth((race, images): (&Standings, &Images)) -> String {
    blocks([
        races::heading(race),
        races::size(race),
        races::by_some_depths(race),
        images.first.clone(),
    ])
}

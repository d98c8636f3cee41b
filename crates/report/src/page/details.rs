//! `details.md`: every figure and every chart.

use fewest_records::units::count;
use fewest_records::{DepthTable, Standings};

use super::contents::{COLUMNS, Contents, SUMMARY};
use crate::markdown::{blocks, list, section, table, text};
use crate::races::{self, Column, Purpose};
use crate::{Source, claims};

const MORE_COLUMNS: &str = "Expanded and generated are means. Branching is the factor of a uniform \
tree with as many states as the search generated.";

const STORES: &str = "## Stores and hashers

The same searches with each visited set: `dense` is an array, `fx` and `ahash` are hashbrown with \
those hashers, `std` is the standard table with SipHash, and `btree` is an ordered map like \
`std::map`.";

const DEPTHS: &str = "## States per depth

Two queues each go half the depth, so they save the most where the count is still climbing \
steeply at that point and half the depth holds a small share of the states.";

pub(super) fn page(contents: &Contents) -> String {
    let races = |purpose| {
        let races = contents.with(purpose).into_iter();
        blocks(races.map(|it| race(contents, it, purpose)))
    };
    let all: Vec<_> = contents.races.iter().map(|it| &it.1).collect();
    let claims: Vec<_> = contents.claims.iter().collect();
    let libraries = races::libraries(&contents.with(Purpose::Peer));
    let depths = [
        claims::median_depths(&contents.claims),
        contents.states_per_depth.clone(),
    ];
    blocks([
        "# Results in detail".to_owned(),
        format!("[The summary]({SUMMARY}) is shorter. {COLUMNS} {MORE_COLUMNS}"),
        section("## Strategies", &races(Purpose::Strategies)),
        section(
            &format!("## By depth\n\n{}", DepthTable::CAPTION),
            &races(Purpose::Depths),
        ),
        section(STORES, &races(Purpose::Stores)),
        section(&format!("## Against {libraries}"), &races(Purpose::Peer)),
        blocks(claims::KINDS.map(|kind| claims::of_kind(&claims, kind, &all))),
        section(DEPTHS, &blocks(depths)),
        section(
            "## Sources",
            &blocks([list(&contents.facts), sources(contents.sources)]),
        ),
    ])
}

fn race(contents: &Contents, race: &Standings, purpose: Purpose) -> String {
    use Column::{
        Answers, Branching, Expanded, Finished, Generated, GeometricMean, Mean, Median, Memory,
        PerExpansion, SpeedUp, Spread, Store, Tables,
    };
    let mut parts = vec![races::heading(race)];
    if purpose == Purpose::Depths {
        parts.extend([races::size(race), races::by_depth(race)]);
        parts.push(races::figures(race, &[Store, Answers, Finished]));
    } else {
        parts.push(races::scope(race));
        parts.extend((purpose == Purpose::Stores).then(|| races::stores(race)));
        let tables: [&[Column]; 3] = [
            &[Store, Answers, Finished, Memory, Tables],
            &[Store, Median, GeometricMean, Spread, Mean, SpeedUp],
            &[Store, Expanded, Generated, PerExpansion, Branching],
        ];
        parts.extend(tables.map(|columns| races::figures(race, columns)));
        let stopped = "Where the limits stop each strategy, in moves and in runs:";
        parts.push(section(stopped, &races::limits(race)));
    }
    if let Some(images) = contents.images(race) {
        parts.push(images.first.clone());
        parts.extend(images.others.iter().cloned());
    }
    blocks(parts)
}

fn sources(sources: &[Source]) -> String {
    let row = |it: &Source| {
        vec![
            text(&it.name),
            count(it.rows() as u64),
            format!("`{}`", it.checksum),
        ]
    };
    table(&["File", "Rows", "SHA-256"], sources.iter().map(row))
}

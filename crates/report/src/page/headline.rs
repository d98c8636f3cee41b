//! `headline.md`: what a project's front page has room for.

use fewest_records::Standings;

use super::contents::{COLUMNS, Contents, HASH_TABLE};
use crate::claims;
use crate::markdown::{blocks, name, section, text};
use crate::races::{self, Column, Purpose};

pub(super) fn page(contents: &Contents) -> String {
    let featured = contents.featured(false).map(|it| it.0);
    let (whole, limited): (Vec<_>, Vec<_>) = featured.partition(|it| races::is_whole(it));
    let mut findings = claims::findings(&contents.claims);
    findings.extend(limited.into_iter().map(races::advice));
    let images = contents.featured(false).chain(contents.featured(true));
    let chart = images
        .map(|it| it.1.first.clone())
        .find(|it| !it.is_empty());
    let tables = blocks(whole.into_iter().map(table));
    let peers = contents.with(Purpose::Peer);
    let against = format!(
        "**Against {}**, on one thread. {HASH_TABLE}",
        races::libraries(&peers)
    );
    blocks([
        findings.join("\n"),
        chart.unwrap_or_default(),
        section(COLUMNS, &tables),
        section(&against, &races::peer(&peers)),
        durations(&contents.facts),
    ])
}

fn table(race: &Standings) -> String {
    use Column::{Answers, Expanded, Mean, Memory, SpeedUp, Tables};
    let title = format!("**{}**: {}", text(&race.title()), races::size(race));
    let columns = [Answers, Mean, SpeedUp, Expanded, Memory, Tables];
    section(&title, &races::figures(race, &columns))
}

/// The facts of the form `time of COMMAND: DURATION`, in one sentence.
fn durations(facts: &[&str]) -> String {
    let duration = |fact: &&str| {
        let (command, time) = fact.strip_prefix("time of ")?.split_once(": ")?;
        Some(format!("{} took {}", name(command), text(time)))
    };
    let durations: Vec<_> = facts.iter().filter_map(duration).collect();
    if durations.is_empty() {
        return String::new();
    }
    format!("On the same machine, {}.", durations.join(", "))
}

//! What goes where in the report.

use fewest_core::Error;
use fewest_records::units::count;
use fewest_records::{ClaimKind, Standings};

use crate::claims::{self, Claim};
use crate::markdown::{blocks, section, table, text};
use crate::races::{self, Purpose};
use crate::{MARK, Source, chart};

const ADVICE: &str = "## Which strategy to use

The fastest that promises the optimum and was never wrong, among those that finished the most. \
Times are means.";

const STRATEGIES: &str = "## Strategies

Speed-up is over `naive`, by mean time. Expanded is a mean, and peak memory the greatest. \
Branching is the factor of a uniform tree with as many states as the search generated. Tables is \
the one-off time to build them, which the other times leave out. The winner is in bold; a strategy \
that is known to be wrong never wins.";

const STORES: &str = "## Stores and hashers

The same searches with each visited set: `dense` is an array, `fx` and `ahash` are hashbrown with \
those hashers, `std` is the standard table with SipHash, and `btree` is an ordered map like \
`std::map`.";

const PEER: &str = "## Against `pathfinding`

One thread, the same instances, packed states and heuristics, paths included. Speed-up is the ratio \
of the total times.";

const RULES: &str = "## Pruning rules

A pair is wrong if the rule leaves no optimal path. A counterexample reads as the moves found, \
for the fewest possible. Work saved is against `naive`.";

const HEURISTICS: &str = "## Heuristics

A state is wrong if its estimate is above its distance. A counterexample reads as the estimate, \
for the distance.";

const DEPTHS: &str = "## States per depth

Two queues each go half the depth, so they save the most where the count is still climbing \
steeply at that point and half the depth holds a small share of the states.";

/// Every file of the report, by name.
pub(crate) fn files(sources: &[Source], meta: &str) -> Result<Vec<(String, String)>, Error> {
    // Times compare only within one run, so rows of different files never share a race.
    let races: Vec<_> = sources
        .iter()
        .flat_map(|it| Standings::of(&it.records.runs))
        .collect();
    let claims = claims::group(sources.iter().flat_map(|it| &it.records.claims));
    let with = |purpose| {
        races
            .iter()
            .filter(move |race| races::purpose(race) == purpose)
    };
    let mut charts = Charts::default();

    // Runs with several stores stand in for the strategies where there are no others.
    let main = with(Purpose::Strategies)
        .next()
        .map_or(Purpose::Stores, |_| Purpose::Strategies);
    let advice: Vec<_> = with(main).map(races::advice).collect();
    let strategies = with(main).map(|race| strategies(race, &mut charts));
    let strategies = blocks(strategies.collect::<Result<Vec<_>, _>>()?);
    let stores = with(Purpose::Stores)
        .map(|race| blocks([heading(race), races::stores(race), details(race)]));
    let peer = races::peer(with(Purpose::Peer));
    let all: Vec<_> = races.iter().collect();
    let mark = format!("{MARK} Edits will be lost. -->");
    let page = blocks([
        mark.clone(),
        "# Results".to_owned(),
        section(
            ADVICE,
            &blocks([advice.join("\n"), claims::findings(&claims)]),
        ),
        section(STRATEGIES, &strategies),
        section(STORES, &blocks(stores)),
        section(PEER, &peer),
        blocks(with(Purpose::Peer).map(details)),
        section(RULES, &claims::of_kind(&claims, ClaimKind::Rule, &all)),
        section(
            HEURISTICS,
            &claims::of_kind(&claims, ClaimKind::Heuristic, &all),
        ),
        section(
            "## Strategies against the sweep",
            &claims::of_kind(&claims, ClaimKind::Strategy, &all),
        ),
        section(DEPTHS, &depths(&claims, &mut charts)?),
        section("## Sources", &provenance(sources, meta)),
    ]);

    let finished_by_all = |race: &&Standings| {
        race.entrants
            .iter()
            .all(|it| it.finished() == race.instances)
    };
    let (whole, limited): (Vec<_>, Vec<_>) = with(main).partition(finished_by_all);
    let short = |race: &Standings| {
        let title = format!("**{}**: {}", text(&races::title(race)), races::scope(race));
        section(&title, &races::short_headline(race))
    };
    let headline = blocks([
        mark,
        blocks([
            claims::findings(&claims),
            limited
                .into_iter()
                .map(races::advice)
                .collect::<Vec<_>>()
                .join("\n"),
        ])
        .replace("\n\n", "\n"),
        blocks(whole.into_iter().map(short)),
        section("**Against `pathfinding`**, on one thread:", &peer),
    ]);
    let pages = [("README.md", page), ("headline.md", headline)];
    charts
        .0
        .extend(pages.map(|(name, text)| (name.to_owned(), text + "\n")));
    Ok(charts.0)
}

#[derive(Default)]
struct Charts(Vec<(String, String)>);

impl Charts {
    /// Keeps a chart under a name that is safe and unused, and gives the Markdown that shows it.
    fn add(&mut self, name: &str, caption: &str, svg: Option<String>) -> String {
        let Some(svg) = svg else { return String::new() };
        let words = name
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|it| !it.is_empty());
        let stem: String = words
            .collect::<Vec<_>>()
            .join("-")
            .to_lowercase()
            .chars()
            .take(80)
            .collect();
        let mut file = format!("{stem}.svg");
        if self.0.iter().any(|(other, _)| *other == file) {
            file = format!("{stem}_{}.svg", self.0.len());
        }
        let image = format!("![{caption}]({file})");
        self.0.push((file, format!("{MARK} -->\n{svg}")));
        image
    }
}

fn heading(race: &Standings) -> String {
    format!("### {}", text(&races::title(race)))
}

fn details(race: &Standings) -> String {
    let title = format!("{}: {}", text(&races::title(race)), races::scope(race));
    format!(
        "<details><summary>In full</summary>\n\n{title}\n\n{}\n\n</details>",
        races::headline(race)
    )
}

fn strategies(race: &Standings, charts: &mut Charts) -> Result<String, Error> {
    let first = race.first;
    let mut add = |kind: &str, caption, svg| {
        charts.add(
            &format!("{}-{}-{kind}-{}", first.puzzle, first.variant, first.suite),
            caption,
            svg,
        )
    };
    Ok(blocks([
        heading(race),
        races::scope(race),
        races::headline(race),
        section(
            "Where the limits stop each strategy, in moves and in runs:",
            &races::limits(race),
        ),
        add("time", "Time against depth", chart::time(race)?),
        add(
            "expanded",
            "Expansions against depth",
            chart::expanded(race)?,
        ),
        add("memory", "Peak memory", chart::memory(race)?),
        add("duel", "One strategy against another", chart::duel(race)?),
    ]))
}

fn depths(claims: &[Claim], charts: &mut Charts) -> Result<String, Error> {
    let series = claims::depths(claims);
    let row = |(label, counts): &(String, &[u64])| {
        let within = |depth: usize| {
            counts
                .iter()
                .take(depth + 1)
                .fold(0, |sum: u64, it| sum.saturating_add(*it))
        };
        let typical =
            (0..counts.len()).find(|&depth| within(depth) >= within(counts.len()).div_ceil(2));
        let typical = typical.unwrap_or(0);
        vec![
            text(label),
            typical.to_string(),
            count(within(typical)),
            count(within(typical.div_ceil(2))),
        ]
    };
    let header = [
        "Puzzle",
        "Median depth",
        "States within it",
        "States within half of it",
    ];
    let image = charts.add(
        "states-per-depth",
        "States per depth",
        chart::depths(&series)?,
    );
    Ok(blocks([table(&header, series.iter().map(row)), image]))
}

fn provenance(sources: &[Source], meta: &str) -> String {
    let fact = |line: &str| format!("- {}", text(line.trim()));
    let facts: Vec<_> = meta
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(fact)
        .collect();
    let row = |source: &Source| {
        let rows = source.records.runs.len() + source.records.claims.len();
        vec![
            text(&source.name),
            count(rows as u64),
            format!("`{}`", source.checksum),
        ]
    };
    blocks([
        facts.join("\n"),
        table(&["File", "Rows", "SHA-256"], sources.iter().map(row)),
    ])
}

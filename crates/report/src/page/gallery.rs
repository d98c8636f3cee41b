//! The charts of a report, under safe names.

use fewest_core::Error;
use fewest_records::Standings;

use crate::chart;

/// The Markdown that shows each chart of a race, or nothing where it has no such chart.
#[derive(Default)]
pub(super) struct Images {
    /// Time against depth, or expansions in a race by depth.
    pub(super) first: String,
    pub(super) others: Vec<String>,
}

#[derive(Default)]
pub(super) struct Gallery {
    /// Each a name and a text.
    pub(super) files: Vec<(String, String)>,
}

impl Gallery {
    /// Keeps a chart under a name that is safe and unused, and gives the Markdown that shows it.
    pub(super) fn add(&mut self, name: &str, caption: &str, svg: Option<String>) -> String {
        let Some(svg) = svg else { return String::new() };
        let words = name.split(|c: char| !c.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|it| !it.is_empty()).collect();
        let mut stem = words.join("-").to_lowercase();
        stem.truncate(80);
        let mut file = format!("{stem}.svg");
        if self.files.iter().any(|(other, _)| *other == file) {
            file = format!("{stem}_{}.svg", self.files.len());
        }
        let image = format!("![{caption}]({file})");
        self.files.push((file, svg));
        image
    }

    /// Draws the charts of a race.
    pub(super) fn add_race(&mut self, race: &Standings) -> Result<Images, Error> {
        let it = race.first;
        let mut add = |kind: &str, caption, svg| {
            let name = format!("{}-{}-{kind}-{}", it.puzzle, it.variant, it.suite);
            self.add(&name, caption, svg)
        };
        let expanded = add(
            "expanded",
            "Expansions against depth",
            chart::expanded(race)?,
        );
        if race.is_by_depth() {
            return Ok(Images {
                first: expanded,
                others: Vec::new(),
            });
        }
        Ok(Images {
            first: add("time", "Time against depth", chart::time(race)?),
            others: vec![
                expanded,
                add("memory", "Peak memory", chart::memory(race)?),
                add("duel", "One strategy against another", chart::duel(race)?),
            ],
        })
    }
}

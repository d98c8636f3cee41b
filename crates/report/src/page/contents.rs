//! What the three pages are made from, and the words that they share.

use fewest_core::Error;
use fewest_records::Standings;

use super::gallery::{Gallery, Images};
use crate::claims::{self, Claim};
use crate::races::{self, Purpose};
use crate::{Source, chart};

pub(crate) const SUMMARY: &str = "README.md";
pub(crate) const DETAILS: &str = "details.md";

/// So many races get charts and a place in the summary. The details have the tables of all.
pub(super) const MOST_FEATURED: usize = 12;

pub(super) const COLUMNS: &str = "Speed-up is over `naive`. Tables is the one-off time to build \
them, which the other times leave out. Max memory is that of the worst instance: heap and tables, \
without the stack.";

pub(super) const HASH_TABLE: &str = "Speed-up is with our default store. On a hash table, as the \
peer has, it shows what the search alone gains.";

pub(super) struct Featured {
    /// Its index in the races.
    race: usize,
    images: Images,
}

pub(super) struct Contents<'a> {
    pub(super) sources: &'a [Source],
    /// The lines that say how the sources were measured.
    pub(super) facts: Vec<&'a str>,
    pub(super) races: Vec<(Purpose, Standings<'a>)>,
    pub(super) claims: Vec<Claim<'a>>,
    featured: Vec<Featured>,
    /// The Markdown that shows the chart of states per depth.
    pub(super) states_per_depth: String,
    pub(super) gallery: Gallery,
}

impl<'a> Contents<'a> {
    pub(super) fn of(sources: &'a [Source], meta: &'a str) -> Result<Self, Error> {
        // Times compare only within one run, so rows of different files never share a race.
        let races = sources
            .iter()
            .flat_map(|it| Standings::of(&it.records.runs));
        let races: Vec<_> = races.map(|it| (races::purpose(&it), it)).collect();
        let claims = claims::group(sources.iter().flat_map(|it| &it.records.claims));

        // Runs with several stores stand in for the strategies where there are no others.
        let has_strategies = races.iter().any(|it| it.0 == Purpose::Strategies);
        let is_featured = |&race: &usize| match races[race].0 {
            Purpose::Strategies | Purpose::Depths => true,
            Purpose::Stores => !has_strategies,
            Purpose::Peer => false,
        };
        let (mut gallery, mut featured) = (Gallery::default(), Vec::new());
        for race in (0..races.len()).filter(is_featured).take(MOST_FEATURED) {
            let images = gallery.add_race(&races[race].1)?;
            featured.push(Featured { race, images });
        }
        let depths = chart::depths(&claims::depths(&claims))?;
        Ok(Self {
            sources,
            facts: meta
                .lines()
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .collect(),
            states_per_depth: gallery.add("states-per-depth", "States per depth", depths),
            races,
            claims,
            featured,
            gallery,
        })
    }

    pub(super) fn with(&self, purpose: Purpose) -> Vec<&Standings<'a>> {
        let races = self.races.iter().filter(|it| it.0 == purpose);
        races.map(|it| &it.1).collect()
    }

    /// The featured races that are by depth, or those that are not.
    pub(super) fn featured(
        &self,
        is_by_depth: bool,
    ) -> impl Iterator<Item = (&Standings<'a>, &Images)> {
        let all = self
            .featured
            .iter()
            .map(|it| (&self.races[it.race].1, &it.images));
        all.filter(move |(race, _)| race.is_by_depth() == is_by_depth)
    }

    /// Whether there may be races that the summary has no room for.
    pub(super) fn has_more(&self) -> bool {
        self.featured.len() == MOST_FEATURED && self.races.len() > MOST_FEATURED
    }

    pub(super) fn images(&self, race: &Standings) -> Option<&Images> {
        let mut featured = self.featured(race.is_by_depth());
        featured.find(|it| std::ptr::eq(it.0, race)).map(|it| it.1)
    }
}

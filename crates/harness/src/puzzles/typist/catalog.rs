//! The typist's strategies, rules and heuristics.

use std::sync::Arc;

use fewest_astar::typist::{Manhattan, Positional};
use fewest_core::typist::{Key, Screen, Typist};
use fewest_core::{Limit, Limits, Meter, Outcome};
use fewest_pruned::{LastTouch, Published};
use fewest_table::Skeletons;

use crate::{Catalog, Claim, Prepared, Search, Strategy};

impl Catalog<Typist> {
    /// Everything that the project has for the typist.
    pub fn typist() -> Self {
        let table = |typist: &Typist| {
            let skeletons = LookUp(Arc::new(Skeletons::new(typist.keyboard())));
            Ok(Prepared::new(move || skeletons.clone()))
        };
        let strategies = vec![
            Strategy::naive(),
            Strategy::naive_parallel(),
            Strategy::pruned("pruned", LastTouch)
                .described("breadth-first search under the rule last-touch"),
            Strategy::pruned("pruned-published", Published::Both)
                .described("breadth-first search under the rule published")
                .known_wrong(),
            Strategy::bidir(),
            Strategy::alternating().known_wrong(),
            Strategy::astar("astar", Manhattan::new).described("A* with the heuristic manhattan"),
            Strategy::astar("astar-positional", Positional::new)
                .described("A* with the heuristic positional")
                .known_wrong(),
            Strategy::with_tables("table", table).described("look-up of move skeletons"),
        ];
        let claims = vec![
            Claim::rule("last-touch", |_| LastTouch).used_by("pruned"),
            Claim::rule("published", |_| Published::Both)
                .used_by("pruned-published")
                .known_wrong(),
            Claim::rule("published-cursor", |_| Published::Cursor).known_wrong(),
            Claim::rule("published-edit", |_| Published::Edit).known_wrong(),
            Claim::heuristic("manhattan", Manhattan::new).used_by("astar"),
            Claim::heuristic("positional", Positional::new)
                .used_by("astar-positional")
                .known_wrong(),
        ];
        Self { strategies, claims }
    }
}

/// A table as a search. It expands nothing, so no limit stops it.
#[derive(Clone)]
struct LookUp(Arc<Skeletons>);

impl Search<Typist> for LookUp {
    fn solve(&mut self, typist: &Typist, start: Screen, _: &Limits) -> Outcome<Key> {
        let path = |_: &mut Meter| Ok(Some(self.0.path(start, typist.target())));
        Meter::run(typist, start, &Limits::NONE, path)
    }

    fn moves(&mut self, typist: &Typist, start: Screen, _: &Limits) -> Result<Option<u32>, Limit> {
        Ok(Some(self.0.moves(start, typist.target())))
    }
}

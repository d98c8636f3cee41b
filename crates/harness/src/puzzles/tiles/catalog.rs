//! The strategies, rules and heuristics of tiles.

use fewest_astar::tiles::{LinearConflict, Lines, Manhattan, Misplaced, PatternTables};
use fewest_core::tiles::{Sliding, Tiles};
use fewest_pruned::NeverUndo;

use super::tables;
use crate::compose::assemble;
use crate::strategy::Algorithm::{AStar, IdaStar, Naive};
use crate::{Cache, Catalog, Part, Strategy};

impl Catalog<Tiles> {
    /// Everything that the project has for tiles. Only `idastar-pdb-large` uses the `cache`.
    pub fn tiles(cache: Cache) -> Self {
        let never_undo = Part::rule("never-undo", |_| NeverUndo);
        let manhattan = Part::heuristic("manhattan", Manhattan::new);
        let pdb = Part::heuristic_with_tables("pdb", PatternTables::build);
        let misplaced = Part::heuristic("misplaced", Misplaced::new);
        let linear_conflict = Part::heuristic("linear-conflict", LinearConflict::new);

        let mut catalog = Self::new([
            Strategy::naive(),
            Strategy::naive_parallel(),
            assemble("pruned", Naive, &[&never_undo])
                .described("breadth-first search under the rule never-undo"),
            Strategy::bidir(),
            Strategy::alternating(),
            assemble("astar", AStar, &[&manhattan]).described("A* with the heuristic manhattan"),
            tables::for_any_labels(tables::look_up()).preferred(5),
            assemble("idastar", IdaStar, &[&manhattan])
                .described("IDA* with the heuristic manhattan"),
            tables::for_any_labels(tables::small_patterns(&pdb)).preferred(4),
            tables::for_any_labels(tables::large_patterns(cache)),
        ]);
        catalog.claims = vec![
            never_undo.claim().clone().used_by("pruned"),
            manhattan.claim().clone().used_by("astar"),
            pdb.claim().clone().used_by("idastar-pdb"),
        ];
        catalog.parts = vec![
            never_undo,
            manhattan,
            pdb,
            misplaced,
            linear_conflict,
            no_repeats(),
        ];
        with_usual_choices(catalog)
    }
}

/// The rule `no-repeats`, at any width.
pub(super) fn no_repeats<T: Sliding>() -> Part<T> {
    Part::automaton("no-repeats", |tiles: &T| {
        fewest_pruned::no_repeats(tiles.grid())
    })
}

/// The same catalog, with what `by-depth`, a picture and a bounded search run at any width.
pub(super) fn with_usual_choices<T: Sliding>(mut catalog: Catalog<T>) -> Catalog<T> {
    catalog.by_depth = &[
        "ids",
        "naive",
        "bidir",
        "astar+misplaced",
        "astar",
        "astar+linear-conflict",
        "idastar",
    ];
    catalog.drawn = &["naive", "bidir", "astar+misplaced", "astar", "idastar"];
    catalog.weighted = "astar+linear-conflict";
    catalog.with_subgoals(Lines)
}

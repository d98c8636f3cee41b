//! The strategies, rules and heuristics of wide boards.

use fewest_astar::tiles::WideHeuristic;
use fewest_core::tiles::WideTiles;
use fewest_pruned::NeverUndo;

use crate::compose::assemble;
use crate::puzzles::tiles::catalog::{no_repeats, with_usual_choices};
use crate::strategy::Algorithm::{AStar, IdaStar, Naive};

use crate::{Catalog, Part, Strategy};

pub(super) fn catalog() -> Catalog<WideTiles> {
    let heuristic = |name, make: fn(&WideTiles) -> WideHeuristic| Part::heuristic(name, make);
    let manhattan = heuristic("manhattan", WideHeuristic::manhattan);
    let misplaced = heuristic("misplaced", WideHeuristic::misplaced);
    let linear_conflict = heuristic("linear-conflict", WideHeuristic::linear_conflict);
    let never_undo = Part::rule("never-undo", |_| NeverUndo);

    let mut catalog = Catalog::new([
        Strategy::hashed_naive(),
        assemble("pruned", Naive, &[&never_undo])
            .described("breadth-first search under the rule never-undo"),
        Strategy::hashed_bidir(),
        assemble("astar", AStar, &[&manhattan]).described("A* with the heuristic manhattan"),
        assemble("idastar", IdaStar, &[&manhattan]).described("IDA* with the heuristic manhattan"),
        assemble("idastar+linear-conflict", IdaStar, &[&linear_conflict])
            .described("IDA* with the heuristic linear-conflict")
            .preferred(4),
    ]);
    catalog.parts = vec![
        never_undo,
        manhattan,
        misplaced,
        linear_conflict,
        no_repeats(),
    ];

    catalog.is_vast = true;
    with_usual_choices(catalog)
}

//! Finds the fewest moves that solve a puzzle, and checks searches, heuristics and pruning rules
//! against the true distances.

#[cfg(feature = "cli")]
mod command;

#[cfg(feature = "cli")]
pub use command::CommandLine;
pub use fewest_astar::{self as astar, AStar, idastar};
pub use fewest_bidir::{self as bidir, Bidir, Turns};
pub use fewest_core::{
    Answer, Counters, Enumerable, Error, ErrorKind, Forbid, Heuristic, Limit, Limits, Meter,
    Outcome, Problem, Puzzle, Ranked, Reversible, Rule, moves_along, replays, store, tiles, typist,
};
pub use fewest_harness::{
    self as harness, Catalog, Claim, CountingAllocator, Family, Guarantee, Instance, Part, Race,
    RaceSettings, Sampling, Settings, Solver, Strategy, Subject,
};
pub use fewest_judge as judge;
pub use fewest_naive::{self as naive, Bfs, Sweep};
pub use fewest_pruned::{self as pruned, PrunedBfs};
pub use fewest_records::{self as records, Verdict};
#[cfg(feature = "report")]
pub use fewest_report as report;
#[cfg(feature = "script")]
pub use fewest_script as script;
pub use fewest_table as table;
pub use fewest_verify::{self as verify, check_heuristic, check_rule, check_strategy};

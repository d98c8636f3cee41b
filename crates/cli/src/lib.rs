//! Finds the fewest moves that solve a puzzle, and checks a heuristic, a pruning rule or a solver
//! against the true distance of every state.
//!
//! A puzzle is a start and two closures, as for the `pathfinding` crate:
//!
//! ```
#![doc = include_str!("../examples/front_page.rs")]
//! ```
//!
//! It prints the smallest counterexample, as `unwrap` would in a test:
//!
//! ```text
//! the heuristic is not admissible at (1, 3)
//!   estimate:      3
//!   true distance: 1
//!   optimal path:  (1, 3) -> (4, 0)
//!   wrong on:      4 of 16 states
//! ```
//!
//! [`StateSpace`] also takes costs, and solves in an endless space. [`Explored`] has the other
//! checks: of consistency, of a pruning rule, and of your own solver.
//!
//! # From closures to traits
//!
//! A puzzle whose state is a small `Copy` value can implement traits instead, and each gives more:
//!
//! | Implement | To get |
//! |---|---|
//! | [`Problem`] | named moves, and the searches [`Bfs`], [`PrunedBfs`], [`AStar`] and [`idastar()`] |
//! | [`Reversible`] | [`Bidir`], the search from both ends |
//! | [`Ranked`], [`Enumerable`] | a [`Sweep`] in two bytes per state, for [`check_heuristic`], [`check_rule`] and [`check_strategy`] |
//! | [`Puzzle`] | a [`Race`] of the strategies in a [`Catalog`] |
//! | [`Family`] | every verb of the command line |
//!
//! The front page of [`harness`] takes one puzzle through them. [`tiles`] and [`typist`] are built in.
//!
//! # Features
//!
//! The default feature `cli` is the command, and turns on `report` (tables and charts), `script`
//! (expressions, and puzzles written as scripts) and `psvn` (puzzles written in PSVN). Nothing on
//! this page needs them, so `default-features = false` leaves out clap, plotters and rhai.

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "script")]
#[doc(hidden)]
pub mod session;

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
pub use fewest_naive::{self as naive, Bfs, Sweep, SweepError};
pub use fewest_pruned::{self as pruned, PrunedBfs};
#[cfg(feature = "psvn")]
pub use fewest_psvn as psvn;
pub use fewest_records::{self as records, Verdict};
#[cfg(feature = "report")]
pub use fewest_report as report;
#[cfg(feature = "script")]
pub use fewest_script as script;
pub use fewest_table as table;
pub use fewest_verify::{
    self as verify, Check, Counterexample, Explored, Fault, Reason, Refutation, Solution,
    StateSpace, check_heuristic, check_rule, check_strategy,
};

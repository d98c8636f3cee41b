//! Judges anyone's program against the exact answers, and writes test sets that catch the wrong
//! programs which people really write.
//!
//! A puzzle supplies its instances through a [`CaseGenerator`], and a [`TestPlan`] puts them in
//! order. [`TestPlan::stress`] runs a program on them, and [`TestPlan::test_set`] saves them as an
//! online judge takes them. An [`Estimator`] runs a program that is a heuristic.
//!
//! Nothing here is generic over a puzzle. Instances and paths are those of [`fewest_core::any`].

mod archive;
mod case;
mod estimator;
mod files;
mod finding;
mod format;
mod generator;
mod hunt;
mod online;
mod plan;
mod process;
mod reduce;
mod set;
mod stress;
mod suggest;
mod tester;
mod verdict;

pub use case::Case;
pub use estimator::{Estimator, EstimatorFailure};
pub use finding::{Failure, Finding};
pub use generator::{CaseGenerator, Instances, KnownWrongMethod, Suspect};
pub use online::{Judge, Reads};
pub use plan::TestPlan;
pub use process::{Program, end_programs_before_exit};
pub use set::{Kill, TestSet, WrongSolution};
pub use verdict::Verdict;

//! Judges anyone's program against the exact answers, and writes test sets that catch the wrong
//! programs which people really write.
//!
//! An [`Exam`] holds the instances for one puzzle, which come from a [`Subject`]. [`Exam::stress`]
//! runs a program on them, and [`Exam::write`] saves them as an online judge takes them. An
//! [`Estimator`] runs a program that is a heuristic.

mod archive;
mod built_in;
mod estimator;
mod exam;
mod files;
mod finding;
mod format;
mod hunt;
mod process;
mod reduce;
mod set;
mod stress;
mod suggest;
mod tester;
mod verdict;

pub use estimator::{Estimator, EstimatorFailure};
pub use exam::{Case, Exam};
pub use fewest_harness::{Judge, KnownWrongMethod, Subject, Suspect};
pub use finding::{Failure, Finding};
pub use process::{Program, end_programs_before_exit};
pub use set::{Kill, TestSet, WrongSolution};
pub use suggest::likely_judges;
pub use verdict::Verdict;

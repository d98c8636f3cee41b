//! Judges anyone's program against the exact answers, and writes test sets that catch the wrong
//! programs which people really write.
//!
//! An [`Exam`] holds the instances for one puzzle. [`Exam::stress`] runs a program on them, and
//! [`Exam::write`] saves them as an online judge takes them.

mod built_in;
mod estimator;
mod exam;
mod files;
mod hunt;
mod process;
mod stress;
mod verdict;

pub use estimator::{Estimator, EstimatorFailure};
pub use exam::{Case, Exam};
pub use fewest_harness::{KnownWrongMethod, Subject, Suspect};
pub use process::{Program, end_programs_before_exit};
pub use stress::{Failure, Finding};
pub use verdict::Verdict;

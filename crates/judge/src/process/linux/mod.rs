//! On Linux a program runs under a supervisor: a second process of this same executable.
//!
//! The supervisor starts the program, adopts its orphans, measures them, and kills them all when
//! the run ends or when its socket to this process closes. That has three uses:
//!
//! - This process's signals, children and settings are never touched.
//! - Nothing outlives this process, however it ends.
//! - The kernel counts, in a program's peak memory, the process that it was forked from. The
//!   supervisor holds about 1.5 MiB, as the smallest programs do.

mod descendants;
mod handle;
mod messages;
mod runner;
mod supervisor;

pub use handle::end_programs_before_exit;
pub(crate) use handle::{Running, hold_signals};
pub(crate) use runner::Runner;

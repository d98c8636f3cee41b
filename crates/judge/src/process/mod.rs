//! Running someone else's program. Each system has its own `Runner`, with the same methods.

mod run;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

pub use run::Program;
pub(crate) use run::{Allowance, End, Tail, unwatchable};
pub use system::end_programs_before_exit;
pub(crate) use system::{Runner, hold_signals};

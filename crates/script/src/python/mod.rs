//! A user's Python, in a process of its own. This is no sandbox.

mod function;
mod process;
mod watchdog;

pub(crate) use function::{Function, Memory, PythonFile};
pub(crate) use process::{Process, pack, unpack};

//! A user's Python, in a process of its own. This is no sandbox.

mod function;
mod process;
mod watchdog;

pub(crate) use function::Memory;
pub use function::{Function, PythonFile};
pub(crate) use process::{Process, pack, unpack};

use fewest_core::{Error, ErrorKind};

/// How a user's Python failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// It raised an exception, or its process ended.
    Crashed,
    /// A function gave a value that makes no sense.
    BadOutput,
    /// A call did not end.
    Hung,
    /// It held too much memory.
    OutOfMemory,
    /// It is not at fault: there is no interpreter, or the user interrupted it.
    NotRun,
}

/// A failure, as a kind and in words. The lines of a traceback follow the error's first, indented.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The kind.
    pub mishap: Mishap,
    /// The words.
    pub error: Error,
}

impl Mishap {
    fn with(self, kind: ErrorKind, message: impl std::fmt::Display) -> Failure {
        Failure {
            mishap: self,
            error: kind.error(message),
        }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        failure.error
    }
}

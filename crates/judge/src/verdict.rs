//! The verdicts.

use std::fmt;

use serde::Serialize;

/// The verdict on a program, as an online judge gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer was right.
    Accepted,
    /// It printed a wrong answer.
    WrongAnswer,
    /// It used too much CPU time, or waited too long.
    TimeLimit,
    /// It held too much memory.
    MemoryLimit,
    /// A signal ended it, or it exited with a status other than 0.
    Crashed,
    /// It printed something other than one answer.
    BadOutput,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

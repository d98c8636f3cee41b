//! The verdicts that a judged program can get.

use std::fmt;

use serde::Serialize;

/// The verdict on a program, as an online judge gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every answer was right.
    Accepted,
    /// The program printed a wrong answer.
    WrongAnswer,
    /// The program used too much CPU time, or waited too long.
    TimeLimit,
    /// The program held too much memory.
    MemoryLimit,
    /// A signal ended the program, or it exited with a status other than 0.
    Crashed,
    /// The program printed something other than one answer.
    BadOutput,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

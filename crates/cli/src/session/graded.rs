//! A folder of heuristics in Python. Each file is checked or raced as if it were alone, and one
//! that fails gets a verdict in place of its results.

use std::path::Path;

use fewest_core::{Enumerable, Puzzle};
use fewest_harness::Claim;
use fewest_judge::Verdict;
use fewest_script::{Failure, Function, Mishap};

use super::bench::ESTIMATE;

/// A file whose function has failed.
#[derive(Clone)]
pub struct Ungraded {
    /// Its name.
    pub file: String,
    /// How it failed.
    pub verdict: Verdict,
    /// The same in a line, and then the lines of its traceback.
    pub detail: String,
}

impl Ungraded {
    pub(super) fn new(file: &str, failure: &Failure) -> Self {
        Self {
            file: file.to_owned(),
            verdict: match failure.mishap {
                Mishap::Crashed | Mishap::NotRun => Verdict::Crashed,
                Mishap::BadOutput => Verdict::BadOutput,
                Mishap::Hung => Verdict::TimeLimit,
                Mishap::OutOfMemory => Verdict::MemoryLimit,
            },
            detail: failure.error.to_string(),
        }
    }

    /// Whether a strategy has it as a part.
    pub fn is_in(&self, strategy: &str) -> bool {
        strategy.split('+').any(|it| it == part_name(&self.file))
    }
}

/// Whether a path names a Python file.
pub fn is_python(path: &str) -> bool {
    Path::new(path)
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("py"))
}

/// A file's name, as a word in that of a strategy.
pub(super) fn part_name(file: &str) -> String {
    let name = file.replace('%', "%25").replace('+', "%2B");
    if name.trim() != name || name.starts_with("within-") {
        format!("_{name}")
    } else {
        name
    }
}

/// The strategy with each of the `files` in place of its part `estimate`, if it has that.
pub(super) fn with_each(strategy: &str, files: &[&str]) -> Vec<String> {
    let mut words: Vec<_> = strategy.split('+').map(|it| it.trim().to_owned()).collect();
    match words.iter().position(|it| it == ESTIMATE) {
        Some(place) if !files.is_empty() => {
            let with = |file: &&str| {
                words[place] = part_name(file);
                words.join("+")
            };
            files.iter().map(with).collect()
        }
        _ => vec![strategy.to_owned()],
    }
}

/// That a function is admissible. If one that `is_graded` fails, the check goes on, and means nothing.
pub(super) fn claim<P: Puzzle + Enumerable>(
    name: &str,
    function: Function<P>,
    is_graded: bool,
) -> Claim<P> {
    /// With fewer states there may be thousands of targets, and starting Python is most of the work.
    const WORTH_A_RESTART: usize = 10_000;
    Claim::estimates(name, move |problem: &P, states| {
        let estimates = function.estimates(problem, states);
        if !is_graded {
            return estimates;
        }
        if states.len() >= WORTH_A_RESTART {
            function.rest();
        }
        Ok(estimates.unwrap_or_else(|_| vec![0; states.len()]))
    })
}

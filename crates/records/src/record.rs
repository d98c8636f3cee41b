//! The rows of the two CSV files. Users keep these, so a later release may only add columns, and
//! must read a file that lacks them.

use std::fmt;
use std::io::{self, Write};
use std::marker::PhantomData;

use fewest_core::{Outcome, Puzzle};
use serde::{Deserialize, Serialize};

/// The columns of the first release, in the order of the fields. A column that is added later must
/// be optional when a file is read.
pub const RUN_COLUMNS: &str = "puzzle variant suite instance goal strategy promises_optimum \
    store threads status moves optimal verdict expanded generated setup_ns time_ns time_min_ns \
    time_max_ns repeats peak_bytes";
/// The same for a [`ClaimRecord`].
pub const CLAIM_COLUMNS: &str = "puzzle variant kind claim promises_optimum strategy target \
    coverage pairs wrong stopped counterexample optimal found states_per_depth";

/// One strategy, with one store, on one instance: a row of `fewest compare`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// `typist` or `tiles`.
    pub puzzle: String,
    /// Digits × base, or rows × columns.
    pub variant: String,
    /// The suite's or the input file's name.
    #[serde(with = "inert")]
    pub suite: String,
    /// The pair, or the board.
    pub instance: String,
    /// The goal, unless the instance names it.
    pub goal: String,
    /// The strategy's name.
    #[serde(with = "inert")]
    pub strategy: String,
    /// Whether it claims always to find the fewest moves.
    #[serde(deserialize_with = "any_case")]
    pub promises_optimum: bool,
    /// The store's name, or nothing where there is no visited set.
    pub store: String,
    /// The threads that the search used.
    pub threads: usize,
    /// How it ended.
    pub status: Status,
    /// Its answer.
    pub moves: Option<u32>,
    /// The right answer, as far as the input or the cross-check knows it.
    pub optimal: Option<u32>,
    /// How the two compare.
    pub verdict: Verdict,
    /// See [`fewest_core::Counters`].
    pub expanded: u64,
    /// See [`fewest_core::Counters`].
    pub generated: u64,
    /// The one-off building of tables, the same in each row that used them.
    pub setup_ns: u64,
    /// The median time of the search.
    pub time_ns: u64,
    /// The least.
    pub time_min_ns: u64,
    /// The greatest.
    pub time_max_ns: u64,
    /// How often it was timed.
    pub repeats: usize,
    /// The most bytes that it held at once, if the counting allocator is installed.
    pub peak_bytes: Option<u64>,
}

impl Record {
    /// The row for what `strategy` made of one instance: as yet unchecked, untimed and in no suite.
    #[doc(hidden)]
    pub fn new<P: Puzzle>(
        problem: &P,
        start: P::State,
        strategy: &str,
        outcome: &Outcome<P::Move>,
    ) -> Self {
        Self {
            puzzle: problem.name().to_owned(),
            variant: problem.variant(),
            suite: String::new(),
            instance: problem.instance(start),
            goal: if P::INSTANCE_NAMES_GOAL {
                String::new()
            } else {
                problem.goal()
            },
            strategy: strategy.to_owned(),
            promises_optimum: true,
            store: String::new(),
            threads: 1,
            status: Status::of(&outcome.answer),
            moves: outcome.moves(),
            optimal: None,
            verdict: Verdict::Unchecked,
            expanded: outcome.counters.expanded,
            generated: outcome.counters.generated,
            setup_ns: 0,
            time_ns: 0,
            time_min_ns: 0,
            time_max_ns: 0,
            repeats: 0,
            peak_bytes: None,
        }
    }
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// With a path.
    Solved,
    /// With the finding that there is none.
    Unsolvable,
    /// At the limit on time.
    TimeLimit,
    /// At the limit on memory.
    MemoryLimit,
    /// At the limit on expansions.
    ExpansionLimit,
}

impl Status {
    /// The status of an answer.
    pub fn of<M>(answer: &fewest_core::Answer<M>) -> Self {
        use fewest_core::{Answer, Limit};
        match answer {
            Answer::Solved(_) => Self::Solved,
            Answer::Unsolvable => Self::Unsolvable,
            Answer::Stopped(Limit::Time) => Self::TimeLimit,
            Answer::Stopped(Limit::Memory) => Self::MemoryLimit,
            Answer::Stopped(_) => Self::ExpansionLimit,
        }
    }

    /// Whether the search came to an answer before any limit.
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Solved | Self::Unsolvable)
    }
}

/// What the cross-check makes of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It is the optimum.
    Agrees,
    /// It breaks a promise, or its path does not replay.
    Wrong,
    /// It is not the optimum, and the strategy promises nothing.
    KnownWrong,
    /// The search was stopped, or there is nothing to compare with.
    Unchecked,
}

/// One claim on one target: a row of `fewest verify`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClaimRecord {
    /// `typist` or `tiles`.
    pub puzzle: String,
    /// Digits × base, or rows × columns.
    pub variant: String,
    /// What the claim is about.
    pub kind: ClaimKind,
    /// The name of the rule, heuristic or strategy.
    #[serde(with = "inert")]
    pub claim: String,
    /// Whether it is expected to hold.
    #[serde(deserialize_with = "any_case")]
    pub promises_optimum: bool,
    /// The strategy that uses it, if one does.
    #[serde(with = "inert")]
    pub strategy: String,
    /// The target number, or the goal board.
    pub target: String,
    /// Whether every start was checked.
    pub coverage: Coverage,
    /// The starts checked. For a heuristic, the states.
    pub pairs: u64,
    /// On how many the claim fails.
    pub wrong: u64,
    /// The searches that a limit stopped, which are not among the pairs.
    pub stopped: u64,
    /// The smallest instance on which it fails.
    pub counterexample: String,
    /// That instance's fewest moves.
    pub optimal: Option<u32>,
    /// What the search finds for it, or what the heuristic estimates.
    pub found: Option<u32>,
    /// How many states are 0, 1, 2, … moves from the target.
    #[serde(with = "spaced")]
    pub states_per_depth: Vec<u64>,
}

impl ClaimRecord {
    /// The row for a claim about `problem` that has not been tried on any start.
    #[doc(hidden)]
    pub fn new<P: Puzzle>(problem: &P, kind: ClaimKind, claim: &str) -> Self {
        Self {
            puzzle: problem.name().to_owned(),
            variant: problem.variant(),
            kind,
            claim: claim.to_owned(),
            promises_optimum: true,
            strategy: String::new(),
            target: problem.goal(),
            coverage: Coverage::Sample,
            pairs: 0,
            wrong: 0,
            stopped: 0,
            counterexample: String::new(),
            optimal: None,
            found: None,
            states_per_depth: Vec::new(),
        }
    }
}

/// What a claim is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClaimKind {
    /// A pruning rule.
    Rule,
    /// A heuristic.
    Heuristic,
    /// A whole strategy.
    Strategy,
}

/// How much of a target's starts a check has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Coverage {
    /// All.
    Exhaustive,
    /// Some: a seeded sample, or those on which no limit stopped the search.
    Sample,
}

macro_rules! display_as_in_csv {
    ($($name:ty),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.serialize(f)
            }
        }
    )*};
}

display_as_in_csv!(Status, Verdict, Coverage, ClaimKind);

/// Writes rows under a header, and flushes each batch, so an interrupted run keeps what it has.
#[derive(Debug)]
pub struct CsvWriter<W: Write, R>(csv::Writer<W>, PhantomData<R>);

impl<W: Write> CsvWriter<W, Record> {
    /// Begins a file of [`Record`]s.
    ///
    /// # Errors
    ///
    /// Those of the underlying writer.
    pub fn runs(out: W) -> io::Result<Self> {
        Self::begin(out, RUN_COLUMNS)
    }
}

impl<W: Write> CsvWriter<W, ClaimRecord> {
    /// Begins a file of [`ClaimRecord`]s.
    ///
    /// # Errors
    ///
    /// Those of the underlying writer.
    pub fn claims(out: W) -> io::Result<Self> {
        Self::begin(out, CLAIM_COLUMNS)
    }
}

impl<W: Write, R: Serialize> CsvWriter<W, R> {
    fn begin(out: W, columns: &str) -> io::Result<Self> {
        let mut writer = csv::WriterBuilder::new()
            .has_headers(false)
            .from_writer(out);
        writer.write_record(columns.split(' '))?;
        writer.flush().map(|()| Self(writer, PhantomData))
    }

    /// Writes and flushes some rows.
    ///
    /// # Errors
    ///
    /// Those of the underlying writer.
    pub fn write(&mut self, rows: &[R]) -> io::Result<()> {
        for row in rows {
            self.0.serialize(row)?;
        }
        self.0.flush()
    }
}

/// A spreadsheet saves `true` as `TRUE`.
fn any_case<'a, D: serde::Deserializer<'a>>(cell: D) -> Result<bool, D::Error> {
    let flag = String::deserialize(cell)?.to_lowercase().parse();
    flag.map_err(|_| serde::de::Error::custom("promises_optimum is not true or false"))
}

/// A user's text. If a spreadsheet would run it as a formula, an apostrophe goes before it.
mod inert {
    use serde::{Deserialize, Deserializer, Serializer};

    fn is_formula(text: &str) -> bool {
        text.trim_start_matches(['\'', ' '])
            .starts_with(['=', '+', '-', '@', '\t', '\r'])
    }

    pub(super) fn serialize<S: Serializer>(text: &str, out: S) -> Result<S::Ok, S::Error> {
        let guard = if is_formula(text) { "'" } else { "" };
        out.serialize_str(&format!("{guard}{text}"))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(cell: D) -> Result<String, D::Error> {
        let text = String::deserialize(cell)?;
        let guarded = text.strip_prefix('\'').filter(|rest| is_formula(rest));
        Ok(guarded.unwrap_or(&text).to_owned())
    }
}

/// Numbers in one cell, apart by spaces.
mod spaced {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(super) fn serialize<S: Serializer>(numbers: &[u64], out: S) -> Result<S::Ok, S::Error> {
        let numbers: Vec<_> = numbers.iter().map(u64::to_string).collect();
        out.serialize_str(&numbers.join(" "))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(cell: D) -> Result<Vec<u64>, D::Error> {
        let text = String::deserialize(cell)?;
        let numbers: Result<_, _> = text.split_whitespace().map(str::parse).collect();
        numbers.map_err(|_| de::Error::custom("states_per_depth is not a list of whole numbers"))
    }
}

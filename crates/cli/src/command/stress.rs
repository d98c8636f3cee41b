//! `fewest stress`.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use fewest_core::Puzzle;
use fewest_harness::Family;
use fewest_harness::units::{bytes, counted, time};
use fewest_judge::{Exam, Failure, Finding, Program, Verdict};
use serde::Serialize;

use super::flags::{mebibytes, seconds};
use super::output::{Colour, Exit, Out, names, progress, steps};

/// Check your own program, in any language, against the exact answers. This is no sandbox
#[derive(Args)]
#[command(after_help = "Examples:
  fewest stress typist -- ./a.out
  fewest stress tiles --cases 50 -- python3 solution.py")]
pub(crate) struct Stress {
    /// The puzzle
    pub(super) puzzle: String,
    /// The program and its arguments. It reads one instance, and prints the fewest moves
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// How many instances to try, at most a million
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    cases: u32,
    /// Tiles: also send a board that cannot be solved, and expect -1 or "unsolvable"
    #[arg(long)]
    unsolvable: bool,
    /// The CPU time for each instance [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The resident memory for each instance [default: 512]
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    memory_limit: Option<u64>,
    /// The seed of the instances
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: Verdict,
    instance: Option<&'a str>,
    expected: Option<i64>,
    got: Option<i64>,
    cases: usize,
    path: Option<Vec<String>>,
    detail: Option<&'a str>,
    suspect: Option<&'a str>,
    slowest_ns: u128,
    peak_bytes: u64,
}

impl Stress {
    pub(super) fn run<F: Family>(&self, family: &F, out: &mut Out) -> Result<Exit> {
        let exam = Exam::new(family.subject()?, self.seed)?;
        if self.unsolvable && !exam.has_unsolvable() {
            bail!("every instance can be solved; leave --unsolvable out");
        }
        let exit = self.stress(exam, out)?;
        out.remarks(&family.notes(&[]));
        Ok(exit)
    }

    fn stress<P: Puzzle>(&self, exam: Exam<P>, out: &mut Out) -> Result<Exit> {
        let mut exam = if self.unsolvable {
            exam.with_unsolvable()
        } else {
            exam
        };
        let mut program = Program::new(self.command.clone());
        program.time = self.time_limit.unwrap_or(program.time);
        program.memory = self.memory_limit.unwrap_or(program.memory);
        fewest_judge::end_programs_before_exit()?;
        let bar = progress(self.cases.into(), "testing".to_owned());
        let finding = exam.stress(&program, self.cases as usize, || bar.inc(1))?;
        drop(bar);

        match &finding.failure {
            _ if self.json => out.json(&json(&finding))?,
            Some(failure) => self.explain(failure, finding.cases, out)?,
            None => {
                let cases = counted(finding.cases as u64, "instance");
                out.coloured(
                    Some(Colour::Green),
                    &format!("accepted: right on the {cases} tried"),
                )?;
                let (slowest, largest) = (
                    time(finding.slowest.as_nanos() as f64),
                    bytes(finding.peak_bytes),
                );
                out.line(format_args!(
                    "The slowest run took {slowest} of CPU time, and the largest held {largest}."
                ))?;
            }
        }
        Ok(if finding.failure.is_some() {
            Exit::CheckFailed
        } else {
            Exit::Done
        })
    }

    fn explain<P: Puzzle>(&self, failure: &Failure<P>, number: usize, out: &mut Out) -> Result<()> {
        let Failure {
            verdict,
            case,
            detail,
            ..
        } = failure;
        let expected = case
            .moves()
            .map_or("-1 or unsolvable".to_owned(), |moves| moves.to_string());
        out.coloured(
            Some(Colour::Red),
            &format!("{verdict} on instance {number}\n"),
        )?;
        out.line(format_args!("input     {}  ({})", case.input, case.purpose))?;
        out.line(format_args!("expected  {expected}\nbut       {detail}"))?;
        if let (Verdict::WrongAnswer, Some(path)) = (verdict, &case.path) {
            out.line(format_args!(
                "\n{}",
                steps(&case.instance.problem, case.instance.start, path, None)
            ))?;
        }
        if let Some(suspect) = failure.suspect {
            out.line(format_args!(
                "\nIts answers match {}, which is known to be wrong.\n{}",
                suspect.name, suspect.flaw
            ))?;
        }
        if !failure.stderr.trim().is_empty() {
            out.line(format_args!(
                "\nIts standard error ended with:\n{}",
                failure.stderr.trim_end()
            ))?;
        }
        let words: Vec<_> = self.command.iter().map(|it| it.to_string_lossy()).collect();
        let command = shlex::try_join(words.iter().map(|it| &**it))?;
        out.line(format_args!(
            "\nTo see it again:\n  {} | {command}",
            printing(&case.input)?
        ))
    }
}

/// A shell command that prints `text` and a line end.
fn printing(text: &str) -> Result<String> {
    let is_plain = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
    Ok(if text.split(' ').all(is_plain) {
        format!("echo {text}")
    } else {
        format!("printf '%s\\n' {}", shlex::try_join(text.split('\n'))?)
    })
}

fn json<P: Puzzle>(finding: &Finding<P>) -> Json<'_> {
    let failure = finding.failure.as_ref();
    Json {
        verdict: finding.verdict(),
        instance: failure.map(|it| &*it.case.input),
        expected: failure.map(|it| it.case.moves().map_or(-1, i64::from)),
        got: failure.and_then(|it| it.got),
        cases: finding.cases,
        path: failure.and_then(|it| it.case.path.as_deref()).map(names),
        detail: failure.map(|it| &*it.detail),
        suspect: failure.and_then(|it| it.suspect).map(|it| it.name),
        slowest_ns: finding.slowest.as_nanos(),
        peak_bytes: finding.peak_bytes,
    }
}

//! Trying a program on an exam, and explaining its first failure.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use fewest_core::Puzzle;
use fewest_harness::{Error, Subject, Suspect};

use crate::Verdict;
use crate::exam::{Case, Exam};
use crate::hunt::attempt;
use crate::process::{Allowance, End, Program, Runner};

/// A failure is simplified for at most this many runs, and this long.
const SHRINK_RUNS: usize = 300;
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// What a stress test found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Finding<P: Puzzle> {
    /// How many cases were tried, a failed one included.
    pub cases: usize,
    /// The most CPU time that one took.
    pub slowest: Duration,
    /// The most resident memory that one held.
    pub peak_bytes: u64,
    /// The first failure, if there was one.
    pub failure: Option<Failure<P>>,
}

/// A case that a program fails.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure<P: Puzzle> {
    /// How it fails.
    pub verdict: Verdict,
    /// The case: for a wrong answer, the simplest that was found to fail too.
    pub case: Case<P>,
    /// The program's answer, if it gave one. It is -1 for "unsolvable".
    pub got: Option<i64>,
    /// What happened, in words.
    pub detail: String,
    /// The end of what the program wrote to standard error.
    pub stderr: String,
    /// A known-wrong method that gives the same answers as the program.
    pub suspect: Option<Suspect>,
}

impl<P: Puzzle> Finding<P> {
    /// The verdict on the program.
    pub fn verdict(&self) -> Verdict {
        self.failure
            .as_ref()
            .map_or(Verdict::Accepted, |it| it.verdict)
    }
}

impl<P: Puzzle> Exam<P> {
    /// Runs `program` on the first `count` cases, up to its first failure. `progress` is called
    /// after each.
    ///
    /// This is no sandbox. The program runs under a second process of the calling executable, which
    /// ends all that it starts. The caller's signals and other children are left alone.
    ///
    /// # Errors
    ///
    /// If the program cannot be started, or the system is not Linux.
    pub fn stress(
        &mut self,
        program: &Program,
        count: usize,
        mut progress: impl FnMut(),
    ) -> Result<Finding<P>, Error> {
        let mut runner = Runner::new(&program.command)?;
        let allowance = Allowance {
            cpu: program.time,
            memory: program.memory,
            output: 64 << 10,
        };
        let mut finding = Finding {
            cases: 0,
            slowest: Duration::ZERO,
            peak_bytes: 0,
            failure: None,
        };
        for case in self.cases(count) {
            let run = runner.run(&case.input, allowance)?;
            finding.cases += 1;
            finding.slowest = finding.slowest.max(run.cpu);
            finding.peak_bytes = finding.peak_bytes.max(run.peak_bytes);
            progress();
            if let Some(mut failure) = grade(case, &run.end, &run.stderr) {
                if failure.verdict == Verdict::WrongAnswer {
                    failure = self.shrink(&mut runner, allowance, failure)?;
                    failure.suspect = self.recognise(&mut runner, allowance, &failure)?;
                }
                finding.failure = Some(failure);
                break;
            }
        }
        Ok(finding)
    }

    /// Moves to a simpler case with a wrong answer for as long as there is one nearby.
    fn shrink(
        &mut self,
        runner: &mut Runner,
        allowance: Allowance,
        mut failure: Failure<P>,
    ) -> Result<Failure<P>, Error> {
        let (began, mut tried) = (Instant::now(), HashSet::new());
        let size = |subject: &dyn Subject<P>, case: &Case<P>| {
            (case.moves(), subject.complexity(&case.instance))
        };
        'simpler: loop {
            let nearby = self.subject.neighbours(&failure.case.instance).into_iter();
            let mut nearby: Vec<_> = nearby
                .map(|it| self.case(it, "simplified from a case that failed"))
                .collect();
            let size = |case: &Case<P>| size(&*self.subject, case);
            nearby.retain(|case| case.path.is_some() && size(case) < size(&failure.case));
            nearby.sort_by_key(size);
            for case in nearby {
                if tried.len() >= SHRINK_RUNS || began.elapsed() > SHRINK_TIME {
                    break;
                }
                if !tried.insert(case.input.clone()) {
                    continue;
                }
                let run = runner.run(&case.input, allowance)?;
                if let Some(simpler) = grade(case, &run.end, &run.stderr)
                    .filter(|it| it.verdict == Verdict::WrongAnswer)
                {
                    failure = simpler;
                    continue 'simpler;
                }
            }
            return Ok(failure);
        }
    }

    /// The first suspect that answers as the program does on the failure and on every chosen case,
    /// as far as it finishes them, and shares at least one wrong answer with it.
    fn recognise(
        &mut self,
        runner: &mut Runner,
        allowance: Allowance,
        failure: &Failure<P>,
    ) -> Result<Option<Suspect>, Error> {
        let mut left = Vec::new();
        for method in &mut self.methods {
            let variants = method.variants.iter_mut();
            left.extend(variants.map(|variant| (method.suspect, variant, false)));
        }
        for case in [&failure.case].into_iter().chain(&self.chosen) {
            if left.is_empty() {
                break;
            }
            let End::Printed(output) = runner.run(&case.input, allowance)?.end else {
                continue;
            };
            left.retain_mut(|(_, way, shares_a_fault)| {
                let Some(moves) = attempt(&mut ***way, case).moves() else {
                    return true;
                };
                *shares_a_fault |= Some(moves) != case.moves();
                parse(&output) == Some(moves.into())
            });
        }
        Ok(left.iter().find(|it| it.2).map(|it| it.0))
    }
}

/// The one answer in a program's output.
fn parse(output: &[u8]) -> Option<i64> {
    match std::str::from_utf8(output)
        .ok()?
        .trim_start_matches('\u{feff}')
        .trim()
    {
        word if word.eq_ignore_ascii_case("unsolvable") => Some(-1),
        word => word.parse().ok(),
    }
}

fn grade<P: Puzzle>(case: Case<P>, end: &End, stderr: &str) -> Option<Failure<P>> {
    let expected = case.moves().map_or(-1, i64::from);
    let (verdict, got, detail) = match end {
        End::Failed(verdict, detail) => (*verdict, None, detail.clone()),
        End::Printed(output) => match parse(output) {
            Some(got) if got == expected => return None,
            Some(got) => (
                Verdict::WrongAnswer,
                Some(got),
                format!("it printed {}", output.trim_ascii().escape_ascii()),
            ),
            None if output.trim_ascii().is_empty() => {
                (Verdict::BadOutput, None, "it printed nothing".to_owned())
            }
            None => {
                let piece = output[..output.len().min(40)].escape_ascii();
                (
                    Verdict::BadOutput,
                    None,
                    format!("it printed \"{piece}\", which is not one number"),
                )
            }
        },
    };
    Some(Failure {
        verdict,
        case,
        got,
        detail,
        stderr: stderr.to_owned(),
        suspect: None,
    })
}

//! `stress` and `cases`. They run other programs, so only a client on Linux has them.

use std::time::Duration;

use fewest_core::Puzzle;
use fewest_harness::{Family, Judge, Suspect};
use fewest_judge::{Exam, Failure, Program, TestSet, Verdict, WrongSolution, likely_judges};

use super::bench::Bench;
use super::{Path, Result, Session, refuse};

/// The instances that a program is given.
pub struct Request {
    /// The judge whose forms they have.
    pub judge: Option<&'static Judge>,
    /// How many. With none, `stress` tries all.
    pub cases: Option<usize>,
    /// Whether some cannot be solved.
    pub with_unsolvable: bool,
    /// Whether `stress` goes on after a failure.
    pub keeps_going: bool,
    /// Their seed.
    pub seed: u64,
}

/// A [`Finding`](fewest_judge::Finding), whatever its puzzle. The fields of the same names mean the same.
#[allow(missing_docs)]
pub struct Tested {
    pub cases: usize,
    pub passed: usize,
    pub is_proof: bool,
    pub slowest: Duration,
    pub peak_bytes: u64,
    pub longer_paths: usize,
    /// The input of one such path, its length, and the fewest moves.
    pub longer_path: Option<(String, u32, u32)>,
    pub rules_out_one_in: usize,
    pub failure: Option<Failed>,
    pub likely_judges: Vec<&'static Judge>,
    /// If all can be tried, how many instances that is, and how many of those can be solved.
    pub size: Option<(usize, usize)>,
}

/// The same for a [`Failure`] and its case.
#[allow(missing_docs)]
pub struct Failed {
    pub number: usize,
    pub verdict: Verdict,
    /// The case's own input.
    pub instance: String,
    pub path: Option<Path>,
    pub cost: Option<u32>,
    pub purpose: String,
    pub kills: Vec<&'static str>,
    pub input: String,
    pub instances: usize,
    pub place: usize,
    pub expected: String,
    pub got: Option<i64>,
    pub detail: String,
    pub stderr: String,
    pub suspect: Option<Suspect>,
}

impl Failed {
    fn new<P: Puzzle>(failure: Failure<P>) -> Self {
        let Failure {
            number,
            verdict,
            case,
            input,
            instances,
            place,
            expected,
            got,
            detail,
            stderr,
            suspect,
            ..
        } = failure;
        let path = case
            .path
            .map(|it| Path::new(&case.instance.problem, case.instance.start, &it));
        Self {
            number,
            verdict,
            instance: case.input,
            path,
            cost: case.cost,
            purpose: case.purpose,
            kills: case.kills,
            input,
            instances,
            place,
            expected,
            got,
            detail,
            stderr,
            suspect,
        }
    }

    /// The right answer, or `None` if the case is unsolvable.
    pub fn moves(&self) -> Option<usize> {
        self.cost.map(|it| it as usize)
    }
}

impl Session {
    /// Tries a program. `progress` is told how many cases there are each time that one ends.
    ///
    /// # Errors
    ///
    /// If the instances cannot be made, or the program cannot be started.
    pub fn stress(
        &self,
        request: &Request,
        program: &Program,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Tested> {
        self.0.verbs().stress(request, program, progress)
    }

    /// A test set that the `wrong` solutions fail. `progress` is called after each run of one.
    ///
    /// # Errors
    ///
    /// If the instances cannot be made, or a solution cannot be run.
    pub fn cases(
        &self,
        request: &Request,
        wrong: &[WrongSolution],
        progress: &mut dyn FnMut(),
    ) -> Result<TestSet> {
        self.0.verbs().cases(request, wrong, progress)
    }
}

pub(super) trait Verb {
    fn stress(
        &self,
        request: &Request,
        program: &Program,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Tested>;

    fn cases(
        &self,
        request: &Request,
        wrong: &[WrongSolution],
        progress: &mut dyn FnMut(),
    ) -> Result<TestSet>;
}

impl<F: Family> Bench<F> {
    fn exam(&self, request: &Request) -> Result<Exam<F::Puzzle>> {
        let exam = Exam::new(self.family.subject()?, request.seed)?;
        let exam = match (request.judge, request.with_unsolvable) {
            (Some(judge), true) if judge.unsolvable.is_none() => {
                refuse!(
                    "{} gives no unsolvable instance; leave `unsolvable` out",
                    judge.name
                )
            }
            (Some(judge), _) => exam.with_judge(judge),
            (None, true) if exam.has_unsolvable() => exam.with_unsolvable(),
            (None, true) => {
                refuse!("every instance that is drawn can be solved; leave `unsolvable` out")
            }
            (None, false) => exam,
        };
        self.family.status()?;
        // Until now there was no program to end, and Ctrl-C needed no help.
        fewest_judge::end_programs_before_exit().map(|()| exam)
    }
}

impl<F: Family> Verb for Bench<F> {
    fn stress(
        &self,
        request: &Request,
        program: &Program,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Tested> {
        let mut exam = self.exam(request)?;
        if request.keeps_going {
            exam = exam.keeping_going();
        }
        let finding = if let Some(cases) = request.cases {
            exam.stress(program, cases, || progress(cases))?
        } else {
            let (all, _) = exam.size()?;
            exam.stress_all(program, || progress(all))?
        };
        self.family.status()?;
        Ok(Tested {
            likely_judges: if const { F::JUDGES.is_empty() } {
                Vec::new()
            } else {
                likely_judges::<F>(program, &finding, request.judge)
            },
            size: exam.size().ok(),
            rules_out_one_in: finding.rules_out_one_in(),
            cases: finding.cases,
            passed: finding.passed,
            is_proof: finding.is_proof,
            slowest: finding.slowest,
            peak_bytes: finding.peak_bytes,
            longer_paths: finding.longer_paths,
            longer_path: finding
                .longer_path
                .map(|(case, moves)| (case.input.clone(), moves, case.moves().unwrap_or(0))),
            failure: finding.failure.map(Failed::new),
        })
    }

    fn cases(
        &self,
        request: &Request,
        wrong: &[WrongSolution],
        progress: &mut dyn FnMut(),
    ) -> Result<TestSet> {
        let set = self
            .exam(request)?
            .test_set(request.cases.unwrap_or(0), wrong, progress)?;
        self.family.status().map(|()| set)
    }
}

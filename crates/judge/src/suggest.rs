//! Which judge a program that fails at once was written for.

use std::time::Duration;

use fewest_core::store::ByPointer;
use fewest_core::{Limits, Puzzle};
use fewest_harness::{Family, Judge, Settings};
use fewest_naive::Bfs;

use crate::format::{Answer, Format};
use crate::tester::Tester;
use crate::{Exam, Failure, Finding, Program, Verdict};

/// A program may loop on input that is not meant for it.
const MAX_TIME: Duration = Duration::from_secs(1);

/// If the program failed its first instance, the other judges of `F` that it seems to be for: those
/// whose first three instances it answers rightly, or else those whose form its output has.
pub fn likely_judges<F: Family>(
    program: &Program,
    finding: &Finding<F::Puzzle>,
    current: Option<&'static Judge>,
) -> Vec<&'static Judge> {
    let is_limit =
        |it: &Failure<_>| matches!(it.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    let failure = finding.failure.as_ref();
    let Some(failure) = failure.filter(|it| finding.cases == 1 && !is_limit(it)) else {
        return Vec::new();
    };
    let others = F::JUDGES.iter().filter(|&judge| Some(judge) != current);
    let mut program = program.clone();
    program.time = program.time.min(MAX_TIME);
    let passed = all_at_once(F::JUDGES, &|judge| {
        (Some(judge) != current).then(|| passing::<F>(&program, judge))?
    });
    if passed.is_empty() {
        let looks_like = |judge: &&'static Judge| looks_like(failure, judge, current);
        return others.filter(looks_like).collect();
    }
    passed
}

/// What `trial` gives for each of the judges, on a thread each.
fn all_at_once(
    judges: &'static [Judge],
    trial: &(dyn Fn(&'static Judge) -> Option<&'static Judge> + Sync),
) -> Vec<&'static Judge> {
    std::thread::scope(|scope| {
        let trials: Vec<_> = judges
            .iter()
            .map(|judge| scope.spawn(move || trial(judge)))
            .collect();
        trials
            .into_iter()
            .filter_map(|it| it.join().ok()?)
            .collect()
    })
}

/// The judge, if the program passes its first instances.
fn passing<F: Family>(program: &Program, judge: &'static Judge) -> Option<&'static Judge> {
    let family: F = judge.family(&Settings::default()).ok()?;
    // These instances are near the goal, so they are solved before any table could be built.
    let mut bfs = Bfs::new(ByPointer::Fx);
    let search = move |problem: &_, start, limits: &Limits| bfs.search(problem, start, limits);
    let mut exam = Exam::opening(family.subject().ok()?, Box::new(search), 1, 2);
    exam.lay_out_for(judge);
    let format = exam.setter.format;
    let mut tester = Tester::new(program, format).ok()?;
    let per_run = if format.reads_many() { 3 } else { 1 };
    for cases in exam.chosen.chunks(per_run) {
        tester.run(cases).ok()?.result.ok()?;
    }
    Some(judge)
}

/// Whether the output begins with an answer that has the form of `judge`, and not the current one.
fn looks_like<P: Puzzle>(
    failure: &Failure<P>,
    judge: &'static Judge,
    current: Option<&'static Judge>,
) -> bool {
    let line = failure.stdout.lines().next().unwrap_or_default().trim();
    let problem = &failure.case.instance.problem;
    match Format(Some(judge)).answer(problem, line) {
        Some(Answer::Unsolvable) => current.and_then(|it| it.unsolvable) != Some(line),
        Some(_) => !line.is_empty() && Format(current).answer(problem, line).is_none(),
        None => false,
    }
}

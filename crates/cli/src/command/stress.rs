//! `fewest stress`.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use fewest_harness::Family;
use fewest_judge::{Exam, likely_judges};
use fewest_records::units::count;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::finding::Explained;
use super::flags::{JudgeFlag, RunLimits};
use super::output::{Exit, Out, note, progress};

/// Check your own program, in any language, against the exact answers. This is no sandbox
#[derive(Args)]
#[command(after_help = "Examples:
  fewest stress typist -- ./a.out
  fewest stress tiles --cases 50 -- python3 solution.py
  fewest stress --judge hdu-1043 --all -- ./a.out")]
pub(crate) struct Stress {
    /// The puzzle
    #[arg(required_unless_present = "judge")]
    pub(super) puzzle: Option<String>,
    /// The program and its arguments. Without --judge, it reads one instance and prints the fewest moves
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    pub(super) judge: JudgeFlag,
    /// How many instances to try, at most a million
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    cases: u32,
    /// Try every instance, on all cores, if there are at most four million
    #[arg(long, conflicts_with = "cases")]
    all: bool,
    /// Also send instances that cannot be solved, and expect -1 or "unsolvable"
    #[arg(long)]
    unsolvable: bool,
    #[command(flatten)]
    limits: RunLimits,
    /// The seed of the instances
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Stress {
    pub(super) fn run<F: Family>(&self, family: &F, out: &mut Out) -> Result<Exit> {
        let judge = self.judge.of::<F>();
        let mut exam = Exam::new(family.subject()?, self.seed)?;
        if let Some(judge) = judge {
            if self.unsolvable && judge.unsolvable.is_none() {
                bail!(
                    "{} gives no unsolvable instance; leave --unsolvable out",
                    judge.name
                );
            }
            exam = exam.with_judge(judge);
        } else if self.unsolvable {
            if !exam.has_unsolvable() {
                bail!("every instance that is drawn can be solved; leave --unsolvable out");
            }
            exam = exam.with_unsolvable();
        }
        family.status()?;

        let program = self.limits.program(self.command.clone());
        fewest_judge::end_programs_before_exit()?;
        let finding = if self.all {
            let mut progress = Estimate::new(exam.size()?.0 as u64);
            exam.stress_all(&program, || progress.advance())?
        } else {
            let bar = progress(self.cases.into(), "testing".to_owned());
            exam.stress(&program, self.cases as usize, || bar.inc(1))?
        };
        family.status()?;

        let explained = Explained {
            likely_judges: likely_judges::<F>(&program, &finding, judge),
            size: exam.size().ok(),
            command: &self.command,
            finding,
            judge,
        };
        if self.json {
            explained.json(out)?;
        } else {
            explained.text(out)?;
        }
        out.remarks(&family.notes(&[]));
        Ok(match explained.finding.failure {
            Some(_) => Exit::CheckFailed,
            None => Exit::Done,
        })
    }
}

/// A progress bar with the time that is left. A long run also says that once, for a log.
struct Estimate {
    bar: ProgressBar,
    is_told: bool,
}

impl Estimate {
    fn new(total: u64) -> Self {
        let bar = progress(total, "testing".to_owned());
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} to go");
        bar.set_style(style.expect("the template is valid"));
        Self {
            bar,
            is_told: false,
        }
    }

    fn advance(&mut self) {
        self.bar.inc(1);
        // The first hundred are chosen to be hard or easy, and say little of the rest.
        let done = self.bar.position();
        if !self.is_told && done > 100 && self.bar.elapsed() > Duration::from_secs(5) {
            self.is_told = true;
            let total = self.bar.length().unwrap_or(done);
            let whole = HumanDuration(self.bar.elapsed().mul_f64(total as f64 / done as f64));
            let total = count(total);
            self.bar.suspend(|| {
                note(format_args!(
                    "note: all {total} instances will take about {whole}"
                ));
            });
        }
    }
}

//! `fewest cases`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use fewest_harness::Family;
use fewest_judge::Exam;

use super::output::{Exit, Out};

/// Write a small test set for an online judge, which every known-wrong method fails
#[derive(Args)]
#[command(after_help = "Example:\n  fewest cases typist --out tests")]
pub(crate) struct Cases {
    /// The puzzle
    pub(super) puzzle: String,
    /// The folder for the .in and .out files, and index.csv
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The seed of the cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Cases {
    pub(super) fn run<F: Family>(&self, family: &F, out: &mut Out) -> Result<Exit> {
        let count = Exam::new(family.subject()?, self.seed)?.write(&self.out)?;
        out.line(format_args!(
            "wrote {count} cases; {} says what each is for",
            self.out.join("index.csv").display()
        ))?;
        out.remarks(&family.notes(&[]));
        Ok(Exit::Done)
    }
}

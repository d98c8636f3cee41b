//! `fewest cases`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use fewest_judge::Exam;

use crate::Exit;
use crate::flags::{PuzzleName, VariantFlags};
use crate::output::Out;

/// Write a small test set for an online judge, which every known-wrong method fails
#[derive(Args)]
#[command(after_help = "Example:\n  fewest cases typist --out tests")]
pub(crate) struct Cases {
    /// The puzzle
    puzzle: PuzzleName,
    /// The folder for the .in and .out files, and index.csv
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The seed of the cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    variant: VariantFlags,
}

impl Cases {
    pub(crate) fn run(&self, out: &mut Out) -> Result<Exit> {
        let variant = self.variant.of(self.puzzle)?;
        let count = match self.puzzle {
            PuzzleName::Typist => Exam::typist(variant.keyboard()?, self.seed)?.write(&self.out)?,
            PuzzleName::Tiles => Exam::tiles(variant.tiles()?, self.seed)?.write(&self.out)?,
        };
        out.line(format_args!(
            "wrote {count} cases; {} says what each is for",
            self.out.join("index.csv").display()
        ))?;
        Ok(Exit::Done)
    }
}
